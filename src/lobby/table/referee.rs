//! What a player's action comes to. Pure: the table's task stores and shows the outcome.

use std::time::Duration;

use jiff::Timestamp;

use super::appeals::Appeals;
use super::take_backs::TakeBacks;
use crate::dictionary::Dictionary;
use crate::protocol::{Action, Record, Refusal, SeatView};
use crate::rules::{Event, Exit, Foul, Game, Seat, Source, Timed};
use crate::support::steady_time;

/// The events that an action causes. Offers of a draw are kept in `seats`, and other requests in
/// `appeals` and `take_backs`. They cause none until everyone agrees.
pub fn judge(
    record: &Record,
    seats: &mut [SeatView],
    appeals: &mut Appeals,
    take_backs: &mut TakeBacks,
    dictionary: &Dictionary,
    seat: Seat,
    action: Action,
) -> Result<Vec<Event>, Refusal> {
    let game = &record.game;
    if !game.is_playing(seat) {
        return Err(Foul::GameOver.into());
    }
    match action {
        Action::Move { ply, .. }
        | Action::Pass { ply }
        | Action::Appeal { ply, .. }
        | Action::TakeBack { ply }
        | Action::AnswerTakeBack { ply, .. }
            if ply != game.moves().len() =>
        {
            Err(Refusal::StalePly)
        }
        Action::Move { play, .. } => {
            game.check(seat, &play, dictionary)?;
            Ok(vec![Event::Move { seat, play }])
        }
        Action::Pass { .. } => {
            game.check_turn(seat)?;
            Ok(vec![Event::Pass { seat }])
        }
        Action::Appeal { play, .. } => {
            let events = appeals.make(record, dictionary, seat, play)?;
            // An appeal is a way of playing on, which declines a request to go back.
            take_backs.open = None;
            Ok(events)
        }
        Action::AnswerAppeal { word, allow } => appeals.answer(seat, &word, allow),
        Action::TakeBack { .. } if appeals.open.is_some() => Err(Refusal::TakeBackAsked),
        Action::TakeBack { .. } => take_backs.ask(record, record.seat_to_take_back(seat)),
        Action::AnswerTakeBack { asker, allow, .. } => take_backs.answer(seat, asker, allow),
        Action::TakeHint => {
            record.check_help(seat)?;
            Ok(if game.hinted() { Vec::new() } else { vec![Event::Hint { seat }] })
        }
        Action::Abort if !record.can_be_aborted() => Err(Refusal::StalePly),
        Action::Resign | Action::Abort => Ok(vec![Event::Resign { seat }]),
        Action::OfferDraw if record.source == Source::Tournament && !game.is_half_played() => {
            Err(Refusal::DrawTooEarly)
        }
        Action::OfferDraw | Action::AcceptDraw => {
            let on_offer = game.remaining().any(|seat| seats[seat].offers_draw);
            if !on_offer && action == Action::AcceptDraw {
                return Err(Refusal::NoDrawOffered);
            } else if !on_offer && seats[seat].has_offered_draw {
                return Err(Refusal::OneOfferATurn);
            }
            if !on_offer {
                seats[seat].has_offered_draw = true;
            }
            for here in game.remaining().filter(|&other| record.are_at_one_device(seat, other)) {
                seats[here].offers_draw = true;
            }
            let agreed = game.remaining().all(|seat| seats[seat].offers_draw);
            Ok(if agreed { vec![Event::DrawAgreed] } else { Vec::new() })
        }
        Action::DeclineDraw => {
            withdraw_draw_offers(seats);
            Ok(Vec::new())
        }
        Action::Claim => {
            let gone = game.remaining().filter(|&other| other != seat && seats[other].claimable);
            let events: Vec<_> = gone.map(|seat| Event::Abandon { seat }).collect();
            if events.is_empty() { Err(Refusal::NothingToClaim) } else { Ok(events) }
        }
    }
}

/// Playing on declines another's offer of a draw, and so does any change in who is playing.
pub fn lapse_draw_offers(seats: &mut [SeatView], event: &Event) {
    if let Event::Move { seat, .. }
    | Event::Pass { seat }
    | Event::Timeout { seat }
    | Event::Spare { seat } = *event
    {
        seats[seat].has_offered_draw = false;
    }
    match *event {
        Event::Move { seat, .. } | Event::Pass { seat } if seats[seat].offers_draw => {}
        _ => withdraw_draw_offers(seats),
    }
}

fn withdraw_draw_offers(seats: &mut [SeatView]) {
    for seat in seats.iter_mut() {
        seat.offers_draw = false;
    }
}

/// The record after the events, and the log entries that take it there.
pub fn advance(
    record: &Record,
    dictionary: &Dictionary,
    events: Vec<Event>,
    mut spent: Duration,
) -> (Record, Vec<Timed>) {
    let mut next = record.clone();
    let mut log = Vec::new();
    let mut apply = |game: &mut Game, event| {
        // Leaving in the opening would let a player pick the start word, the opponent or the first
        // move.
        let is_binding = record.source.binds_from_the_start() && game.is_opening();
        let event = match event {
            Event::Resign { seat } if is_binding => Event::Forfeit { seat, exit: Exit::Resigned },
            Event::Timeout { seat } if is_binding => Event::Forfeit { seat, exit: Exit::TimedOut },
            Event::Abandon { seat } if is_binding => Event::Forfeit { seat, exit: Exit::Abandoned },
            other => other,
        };
        // The first event is charged with all the time that was spent, and the others with none.
        let timed = Timed { event, spent: std::mem::take(&mut spent) };
        // An event is refused here only when an earlier one has ended the game.
        if game.apply(&timed).is_ok() {
            log.push(timed);
        }
    };
    for event in events {
        apply(&mut next.game, event);
    }
    if next.game.to_move().is_some() && next.game.is_exhausted(dictionary) {
        apply(&mut next.game, Event::NoMoves);
    }
    next.clock_since =
        if next.game.ending().is_some() { Timestamp::now() } else { steady_time::now() };
    next.events += log.len() as u32;
    if next.game.has_allowed_words() {
        next.rated = false;
    }
    (next, log)
}

/// Each seat's longest word as a dictionary prints it; the earliest of equals.
pub fn longest_words(game: &Game, dictionary: &Dictionary) -> Vec<Option<String>> {
    let longest = |seat| {
        let own = game.plays().rev().filter(|&(by, _)| by == seat);
        own.max_by_key(|(_, play)| play.points()).map(|(_, play)| dictionary.listed(&play.word))
    };
    (0..game.standings().len()).map(longest).collect()
}
