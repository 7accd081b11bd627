//! What a table means for one viewer: what needs their attention, and what they can do.

use super::{Appeal, Pause, PlayerId, SessionId, TableView, TakeBackRequest};
use crate::rules::{Game, Play, Seat, Source};

/// A table as one viewer sees it, which decides what they are told and may do.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub table: &'a TableView,
    /// This is `None` for a spectator.
    pub seat: Option<Seat>,
    /// This is `None` for a page that is only read.
    session: Option<SessionId>,
}

/// What needs attention at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alert<'a> {
    HeldElsewhere,
    Paused(Pause),
    Claimable(Seat),
    Disconnected(Seat),
    AppealToAnswer(&'a Appeal),
    AppealPending(&'a Appeal),
    TakeBackToAnswer(&'a TakeBackRequest),
    TakeBackPending(&'a TakeBackRequest),
    OwnDrawOffer,
    DrawOffer(Seat),
}

impl<'a> Viewpoint<'a> {
    pub fn new(table: &'a TableView, viewer: Option<PlayerId>, session: Option<SessionId>) -> Self {
        Self { table, seat: viewer.and_then(|viewer| table.record.seat_of(viewer)), session }
    }

    pub fn game(self) -> &'a Game {
        &self.table.record.game
    }

    /// The viewer's seat, for as long as they are in the game.
    pub fn playing_seat(self) -> Option<Seat> {
        self.seat.filter(|&seat| self.game().is_playing(seat))
    }

    pub fn is_to_move(self) -> bool {
        self.seat.is_some() && self.seat == self.game().to_move()
    }

    /// The seats in the order of play, starting from the viewer's own.
    pub fn seats(self) -> impl Iterator<Item = Seat> + use<> {
        let first = self.seat.unwrap_or(0);
        (first..self.table.seats.len()).chain(0..first)
    }

    pub fn is_held_elsewhere(self) -> bool {
        let holder = self.seat.and_then(|seat| self.table.seats[seat].screen);
        holder.zip(self.session).is_some_and(|(holder, own)| holder != own)
    }

    fn opponents(self) -> impl Iterator<Item = Seat> {
        self.game().remaining().filter(move |&seat| Some(seat) != self.seat)
    }

    /// Another player who offers the viewer a draw.
    pub fn draw_offered_by(self) -> Option<Seat> {
        self.playing_seat().filter(|&own| !self.table.seats[own].offers_draw)?;
        self.opponents().find(|&seat| self.table.seats[seat].offers_draw)
    }

    /// Another player who has been gone long enough for the viewer to claim the game.
    pub fn claimable(self) -> Option<Seat> {
        self.playing_seat()?;
        self.opponents().find(|&seat| self.table.seats[seat].claimable)
    }

    pub fn appeal_to_answer(self) -> Option<&'a Appeal> {
        let seat = self.seat?;
        self.table.appeal.as_ref().filter(|appeal| appeal.undecided.contains(&seat))
    }

    /// Whether the viewer could ask the others to let a refused word count.
    pub fn may_appeal(self) -> bool {
        self.table.record.allows_appeals() && self.table.appeal.is_none() && self.is_to_move()
    }

    pub fn take_back_to_answer(self) -> Option<&'a TakeBackRequest> {
        let seat = self.seat?;
        self.table.take_back.as_ref().filter(|request| request.undecided.contains(&seat))
    }

    pub fn may_take_hints(self) -> bool {
        self.playing_seat().is_some_and(|seat| self.table.record.allows_hints(seat))
    }

    /// Whether an appeal that was open a moment ago has ended without its word being played.
    pub fn has_dropped(self, Appeal { seat, play, .. }: &Appeal) -> bool {
        self.table.appeal.is_none()
            && self.game().to_move() == Some(*seat)
            && self.game().board().letter(play.cell).is_none()
    }

    pub fn alert(self) -> Option<Alert<'a>> {
        let TableView { seats, pause, appeal, take_back, .. } = self.table;
        let disconnected = self.opponents().find(|&seat| seats[seat].disconnected);
        let offers_draw = self.seat.is_some_and(|seat| seats[seat].offers_draw);
        let alerts = [
            self.is_held_elsewhere().then_some(Alert::HeldElsewhere),
            pause.map(Alert::Paused),
            // What waits for the viewer's answer comes before what only informs them.
            self.appeal_to_answer().map(Alert::AppealToAnswer),
            self.take_back_to_answer().map(Alert::TakeBackToAnswer),
            self.draw_offered_by().map(Alert::DrawOffer),
            self.claimable().map(Alert::Claimable),
            appeal.as_ref().map(Alert::AppealPending),
            take_back.as_ref().map(Alert::TakeBackPending),
            disconnected.map(Alert::Disconnected),
            offers_draw.then_some(Alert::OwnDrawOffer),
        ];
        alerts.into_iter().flatten().next()
    }

    /// A draw can be offered only if every side is a person, and in a tournament only once half of
    /// the board is played.
    pub fn may_offer_a_draw(self) -> bool {
        let (record, game) = (&self.table.record, self.game());
        let is_too_early =
            game.is_opening() || (record.source == Source::Tournament && !game.is_half_played());
        let is_on_offer = self.table.seats.iter().any(|seat| seat.offers_draw);
        self.playing_seat().is_some() && !record.has_bots() && !is_too_early && !is_on_offer
    }

    /// The viewer's longest word, or for a spectator the game's. Of equals, the first.
    pub fn best_word(self) -> Option<&'a Play> {
        let plays = self.game().plays().rev();
        let own = plays.filter(|&(seat, _)| self.seat.is_none_or(|own| own == seat));
        own.map(|(_, play)| play).max_by_key(|play| play.points())
    }
}
