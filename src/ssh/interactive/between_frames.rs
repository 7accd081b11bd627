//! Between frames: keeping the clock running, and deciding when the next frame is due.

use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::time::{Instant, sleep, sleep_until};

use super::{Interactive, Parting};
use crate::service::Change;
use crate::ssh::streams::{Failure, Output, Streams};

/// A flood longer than this ends the session. No paste that is made by mistake is so long.
const MAX_DROPPED_BYTES: usize = 1 << 20;

/// A resize costs a whole frame, so those that come this close together share one.
const RESIZE_REST: Duration = Duration::from_millis(50);

/// A key that came this recently may be followed by another.
const TYPING_PAUSE: Duration = Duration::from_millis(100);
const TICK_PATIENCE: Duration = Duration::from_millis(250);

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
        streams: &mut Streams<impl Output>,
    ) -> Result<Option<Parting>, Failure> {
        if self.idleness.is_too_long(self.session.is_waiting()) {
            return Ok(Some(Parting::Idle));
        }
        loop {
            let tick = self.next_tick().map(|tick| Instant::from_std(tick) + self.tick_lag());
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
    fn tick_lag(&self) -> Duration {
        let is_typing = self.decoder.silence() < TYPING_PAUSE;
        self.session.lag_for(&Change::Table)
            + if is_typing { TICK_PATIENCE } else { Duration::ZERO }
    }

    async fn wait(&mut self, streams: &mut Streams<impl Output>, tick: Option<Instant>) -> Wake {
        let mut bytes = [0; 256];
        let stale_at = self.freshness.stale_at.map(Instant::from_std);
        let due = stale_at
            .into_iter()
            .chain(self.decoder.deadline())
            .fold(self.idleness.deadline(), Instant::min);
        let tick = tick.filter(|&tick| tick < due);
        let lag = tokio::select! {
            biased;
            read = streams.input.read(&mut bytes) => {
                let Ok(count @ 1..) = read else { return Wake::Part(Parting::Quit) };
                self.idleness.note_input();
                self.decoder.feed(&bytes[..count]);
                return Wake::Input;
            }
            () = sleep_until(tick.unwrap_or(due)) => {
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
            Ok(()) = self.size.changed() => {
                sleep(RESIZE_REST).await;
                self.size.mark_unchanged();
                self.painter.forget();
                Duration::ZERO
            }
        };
        Wake::Stale(lag)
    }
}
