//! What the passing of time does to a game: turns that run out, and players who stay away.

use std::time::Duration;

use tokio::time::Instant;

use super::{CROWD_INTERVAL, SetAside, TableTask};
use crate::lobby::table::resting;
use crate::protocol::SeatView;
use crate::rules::{Event, Seat, Source};

/// A request stops the clock for at most this long, so that a game whose players have all gone
/// still comes to an end.
const LONGEST_STOP: Duration = Duration::from_secs(120);

/// A slow game is laid to rest once nobody has been at its table for this long.
const REST_AFTER: Duration = Duration::from_secs(60);

impl TableTask<'_> {
    pub(super) async fn attendance_changed(&mut self) {
        let is_attended = |seats: &[SeatView]| seats.iter().any(|seat| seat.screen.is_some());
        let was_attended = is_attended(&self.seats);
        if self.take_attendance() {
            self.show();
        } else {
            self.crowd_changed = true;
        }
        // A game is listed as being played only while a player is at it.
        if is_attended(&self.seats) != was_attended {
            self.wiring.lobby.send(|lobby| lobby.overview.mark_stale()).await;
        }
    }

    /// Notes who is at the board, and returns whether that changed.
    pub(super) fn take_attendance(&mut self) -> bool {
        let before = self.seats.clone();
        let screens = self.wiring.attendance.borrow_and_update();
        self.was_attended |= screens.has_a_player();
        let claim_at = Instant::now() + self.wiring.resources.timings.now().claim.get();
        let claim_at = claim_at.max(self.timer.waits_until().unwrap_or(claim_at));
        for (seat, occupant) in self.record.seats.iter().enumerate() {
            self.seats[seat].screen = screens.holder(self.record.screen_seat(seat));
            let expected = occupant.player().is_some() && self.record.clock().is_live();
            let gone = expected && self.seats[seat].screen.is_none();
            self.claim_at[seat] = gone.then(|| self.claim_at[seat].unwrap_or(claim_at));
            // Nobody is called disconnected in the moment it takes to reach a new game's board.
            let has_been_here = before[seat].screen.is_some() || before[seat].disconnected;
            self.seats[seat].disconnected = gone && (has_been_here || self.record.events > 0);
            self.seats[seat].claimable &= gone;
        }
        if self.record.game.remaining().all(|seat| self.claim_at[seat].is_none()) {
            self.timer.stop_waiting();
        }
        self.seats != before
    }

    /// Whether all the people of a live game have left it or, after a restart, never came back.
    /// Someone who walks out on bots alone still loses.
    fn is_deserted(&self) -> bool {
        let people =
            self.record.game.remaining().filter(|&seat| self.record.seats[seat].player().is_some());
        let all_gone = people.clone().all(|seat| self.claim_at[seat].is_some());
        match people.count() {
            0 => false,
            1 => all_gone && !self.was_attended,
            _ => all_gone,
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        let game = &self.record.game;
        Some(self.timer.deadline(game.standings()[game.to_move()?].time_left))
    }

    /// Stops a live game's clock while the players decide on a request, and starts it once they
    /// have.
    pub(super) fn stop_the_clock_for_a_request(&mut self, asked_at: Instant) {
        if self.undecided().is_empty() {
            self.timer.resume();
        } else if self.record.clock().is_live() {
            self.timer.stop(asked_at, LONGEST_STOP);
        }
    }

    /// The time that the seat to move has left, if a request has stopped its clock.
    pub(super) fn stopped_clock(&self) -> Option<Duration> {
        Some(self.deadline()? - self.timer.stopped_until()?)
    }

    /// The deadline, unless it is a rated bot's, which must not lose a turn to a busy server.
    fn expiry(&self) -> Option<Instant> {
        let is_bot = self.record.seats[self.record.game.to_move()?].bot().is_some();
        let deadline = self.deadline().filter(|_| !(is_bot && self.record.rated))?;
        Some(deadline + self.time_owed())
    }

    /// What the server's own lag may have cost the seat to move, which is not charged to them.
    pub(super) fn time_owed(&self) -> Duration {
        self.wiring.resources.overload.time_owed()
    }

    /// When the table will ask to stop. One that holds what is stored nowhere has to stay.
    fn rests_at(&self) -> Option<Instant> {
        let screens = self.wiring.attendance.borrow();
        let is_deserted = !screens.has_a_player() && screens.spectators == 0;
        let has_no_requests = self.appeals.is_empty() && self.take_backs.is_empty();
        (is_deserted && has_no_requests && resting::can_rest(&self.record))
            .then(|| self.shown_at + REST_AFTER)
    }

    /// Asks the lobby to keep the game without a table, if it is time to.
    pub(super) async fn is_laid_to_rest(&mut self) -> bool {
        let (id, now) = (self.record.id, Instant::now());
        let is_time = self.rests_at().is_some_and(|time| time <= now)
            && self.deadline() > Some(now + REST_AFTER);
        is_time && self.wiring.lobby.ask(move |lobby| Ok(lobby.let_rest(id))).await == Ok(true)
    }

    /// Screens change their clocks over to the reserve when the table shows itself at this time.
    fn reserve_begins(&self) -> Option<Instant> {
        self.wiring.published.borrow().reserve_begins(self.shown_at.into_std()).map(Instant::from)
    }

    pub(super) fn next_alarm(&self) -> Option<Instant> {
        let game = &self.record.game;
        let unclaimed =
            game.remaining().filter(|&seat| game.is_playing(seat) && !self.seats[seat].claimable);
        let claims = unclaimed.filter_map(|seat| self.claim_at[seat]);
        let crowd = self.crowd_changed.then(|| self.shown_at + CROWD_INTERVAL);
        let starts_again = self.timer.waits_until().or(self.timer.stopped_until());
        let clocks = [starts_again, self.reserve_begins(), self.expiry(), self.rests_at()];
        claims.chain(crowd).chain(clocks.into_iter().flatten()).min()
    }

    pub(super) async fn check_the_time(&mut self, now: Instant) -> Result<(), SetAside> {
        let is_past = |time: Option<Instant>| time.is_some_and(|time| time <= now);
        for (seat, &claim_at) in self.seats.iter_mut().zip(&self.claim_at) {
            seat.claimable = is_past(claim_at);
        }
        let Some(seat) = self.record.game.to_move() else { return Ok(()) };
        if !is_past(self.expiry()) {
            return Ok(());
        }
        let event = if self.is_deserted() {
            Event::Abort
        } else if self.is_spared(seat) {
            Event::Spare { seat }
        } else {
            Event::Timeout { seat }
        };
        self.commit(vec![event], now, None).await
    }

    /// A tournament's game begins by itself, so a beginner may still be finding their way about.
    fn is_spared(&self, seat: Seat) -> bool {
        self.record.source == Source::Tournament
            && self.record.game.is_opening()
            && self.is_watched(seat)
    }
}
