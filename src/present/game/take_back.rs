//! Asking to take a move back, and answering another player who asks.

use super::{capitals, name};
use crate::present::{Choice, World};
use crate::protocol::{Action, TableView};
use crate::rules::Seat;

/// The word that a seat would take back, or what a pass is called.
fn last_move(seat: Seat, table: &TableView, world: &World) -> Option<String> {
    let game = &table.record.game;
    let play = game.moves()[game.move_to_take_back(seat)?].play.as_ref();
    Some(play.map_or_else(|| t!(world.lang, "game-pass-entry"), capitals))
}

/// The viewer's own request, if they have a move to take back and nobody is asking anything.
pub fn request(table: &TableView, world: &World) -> Option<Choice> {
    let seat = world.viewpoint(table).playing_seat();
    let seat = seat.filter(|_| table.take_back.is_none() && table.appeal.is_none())?;
    let question = t!(world.lang, "back-question", word = last_move(seat, table, world)?);
    let ply = table.record.game.moves().len();
    Some(Choice::of(world.lang, "back-title", Action::TakeBack { ply }).about(ply).asking(question))
}

/// Yes and no, for a viewer who is asked.
pub fn answers(table: &TableView, world: &World) -> Vec<Choice> {
    let Some(request) = world.viewpoint(table).take_back_to_answer() else { return Vec::new() };
    let (ply, asker) = (table.record.game.moves().len(), request.seat);
    let answer = |label, allow| {
        Choice::of(world.lang, label, Action::AnswerTakeBack { ply, asker, allow })
            .about(format!("{ply} {asker}"))
    };
    vec![answer("back-allow", true), answer("back-decline", false)]
}

/// What a seat asks for, in a sentence.
pub fn asks(seat: Seat, table: &TableView, world: &World) -> String {
    let word = last_move(seat, table, world).unwrap_or_default();
    t!(world.lang, "back-asks", name = name(seat, table, world), word = word)
}
