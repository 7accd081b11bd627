//! A player asks the others to let them take their last move back.

use crate::protocol::{Record, Refusal, TakeBackRequest};
use crate::rules::{Event, Foul, Seat};

/// The requests to take a move back in the present position. Any event makes them all lapse.
#[derive(Default)]
pub struct TakeBacks {
    pub open: Option<TakeBackRequest>,
    have_asked: Vec<Seat>,
}

impl TakeBacks {
    /// Bots always agree, so a player who has no other company takes the move back at once.
    pub fn ask(&mut self, record: &Record, seat: Seat) -> Result<Vec<Event>, Refusal> {
        record.game.move_to_take_back(seat).ok_or(Foul::NothingToTakeBack)?;
        if self.open.is_some() || self.have_asked.contains(&seat) {
            return Err(Refusal::TakeBackAsked);
        }
        self.have_asked.push(seat);
        let undecided = record.seats_to_ask(seat);
        Ok(self.settle(TakeBackRequest { seat, undecided }))
    }

    /// One refusal ends a request, and the last consent takes the move back.
    pub fn answer(&mut self, seat: Seat, asker: Seat, allow: bool) -> Result<Vec<Event>, Refusal> {
        let is_asked = |request: &mut TakeBackRequest| {
            request.seat == asker && request.undecided.contains(&seat)
        };
        let mut request = self.open.take_if(is_asked).ok_or(Refusal::NoAppeal)?;
        request.undecided.retain(|&other| other != seat);
        Ok(if allow { self.settle(request) } else { Vec::new() })
    }

    fn settle(&mut self, request: TakeBackRequest) -> Vec<Event> {
        if request.undecided.is_empty() {
            return vec![Event::TakeBack { seat: request.seat }];
        }
        self.open = Some(request);
        Vec::new()
    }

    /// Whether there is nothing to remember.
    pub fn is_empty(&self) -> bool {
        self.have_asked.is_empty()
    }

    pub fn undecided(&self) -> Vec<Seat> {
        self.open.as_ref().map(|request| request.undecided.clone()).unwrap_or_default()
    }
}
