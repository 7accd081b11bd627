//! Between frames: keeping the clock running, and deciding when the next frame is due.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Interactive, Parting};
use crate::service::Change;
use crate::ssh::input::Received;
use crate::ssh::streams::{Failure, Output, Streams};

/// A flood longer than this ends the session. No paste that is made by mistake is so long.
const MAX_DROPPED_BYTES: usize = 1 << 20;

/// A resize costs a whole frame, so those that come this close together share one.
const RESIZE_REST: Duration = Duration::from_millis(50);

/// A key that came this recently may be followed by another.
const TYPING_PAUSE: Duration = Duration::from_millis(100);
const TICK_PATIENCE: Duration = Duration::from_millis(250);

/// All the screens tick on the same beats, this far apart, so the server wakes once for many ticks.
const BEAT: Duration = Duration::from_millis(10);

fn next_beat_from(time: Instant) -> Instant {
    static FIRST_BEAT: LazyLock<Instant> = LazyLock::new(Instant::now);
    let since_a_beat = (time - *FIRST_BEAT).as_nanos() % BEAT.as_nanos();
    time + (BEAT - Duration::from_nanos(since_a_beat as u64))
}

enum Wake {
    Part(Parting),
    Input,
    Tick,
    /// The frame is out of date, and is to be drawn after this long.
    Stale(Duration),
}

impl Interactive {
    /// Returns when there is input to act on, a whole frame to draw, or a reason to part.
    pub(super) async fn wait_for_a_frame(
        &mut self,
        streams: &Streams<impl Output>,
    ) -> Result<Option<Parting>, Failure> {
        if self.idleness.is_too_long(self.session.is_waiting()) {
            return Ok(Some(Parting::Idle));
        }
        loop {
            let tick = self.next_tick().map(|tick| self.time_to_show(tick.into()));
            let wake = self.wait(streams, tick).await;
            let now = Instant::now();
            if self.idleness.deadline() <= now
                && self.idleness.is_too_long(self.session.is_waiting())
            {
                return Ok(Some(Parting::Idle));
            }
            match (wake, self.decoder.dropping()) {
                (Wake::Part(parting), _) => return Ok(Some(parting)),
                (_, Some(MAX_DROPPED_BYTES..)) => return Err(Failure::Flooded),
                // Input that is being dropped changes nothing, so no frame is drawn for it.
                (Wake::Input, Some(_)) => {}
                (Wake::Input, _) => {
                    // A stream of input must not keep the rest of the world off the screen.
                    self.behind |=
                        self.freshness.stale_at.is_some_and(|time| time <= now.into_std());
                    self.behind |= self.session.has_news();
                    return Ok(None);
                }
                (Wake::Stale(Duration::ZERO), _) => {
                    self.behind = true;
                    self.freshness.stale_at = None;
                    return Ok(None);
                }
                (Wake::Stale(lag), _) => self.freshness.ends_by(now.into_std() + lag),
                (Wake::Tick, _) => {
                    let mut bytes = String::new();
                    self.paint_clock(now.into_std(), &mut bytes);
                    streams.output.write(bytes.into_bytes()).await?;
                }
            }
        }
    }

    /// A tick waits a moment for a player who is typing, so that the next letter can carry it.
    fn time_to_show(&self, tick: Instant) -> Instant {
        let is_typing = self.decoder.silence() < TYPING_PAUSE;
        next_beat_from(
            tick + self.tick_lag + if is_typing { TICK_PATIENCE } else { Duration::ZERO },
        )
    }

    async fn wait(&mut self, streams: &Streams<impl Output>, tick: Option<Instant>) -> Wake {
        let mut bytes = [0; 256];
        let stale_at = self.freshness.stale_at.map(Instant::from_std);
        let due = stale_at
            .into_iter()
            .chain(self.decoder.deadline())
            .fold(self.idleness.deadline(), Instant::min);
        let tick = tick.filter(|&tick| tick < due);
        if self.alarm.deadline() != tick.unwrap_or(due) {
            self.alarm.as_mut().reset(tick.unwrap_or(due));
        }
        let lag = tokio::select! {
            biased;
            received = streams.input.receive(&mut bytes) => match received {
                Received::Bytes(count) => {
                    self.idleness.note_input();
                    self.decoder.feed(&bytes[..count]);
                    // Input that decodes to nothing must let other sessions have the thread too.
                    tokio::task::consume_budget().await;
                    return Wake::Input;
                }
                Received::Resize(size) => {
                    Box::pin(sleep(RESIZE_REST)).await;
                    self.size = streams.input.take_new_size().unwrap_or(size);
                    self.painter.forget();
                    Duration::ZERO
                }
                Received::End => return Wake::Part(Parting::Quit),
            },
            () = &mut self.alarm => {
                if tick.is_some() {
                    return Wake::Tick;
                }
                self.decoder.expire();
                Duration::ZERO
            }
            change = self.session.changed() => match change {
                Change::Answer(answer) => {
                    self.take_answer(answer);
                    Duration::ZERO
                }
                Change::Dismissed(why) => return Wake::Part(Parting::Dismissed(why)),
                Change::Stopping => return Wake::Part(Parting::Restart),
                change => self.session.lag_for(&change),
            },
        };
        Wake::Stale(lag)
    }
}
