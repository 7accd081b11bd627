//! A game as one viewer has it: in play, at its end, and in review.

mod playing;
pub mod result;
pub mod review;
pub mod scores;
pub mod status;
mod take_back;
pub mod warning;
pub mod words;

pub use playing::Playing;
pub use result::Outcome;

use super::{Choice, Place, World, people};
use crate::protocol::{Player, TableView};
use crate::rules::{Play, Seat, Source};
use crate::text::describe;

pub fn name(seat: Seat, table: &TableView, world: &World) -> String {
    describe::seat(world.lang, &table.record.seats, seat)
}

fn capitals(play: &Play) -> String {
    play.word.to_string().to_uppercase()
}

/// The people whom the viewer plays against. A spectator has none.
pub fn opponents<'a>(table: &'a TableView, world: &World) -> Vec<&'a Player> {
    let record = &table.record;
    let seats = (0..record.seats.len()).filter(|&seat| record.screen_seat(seat) == seat);
    let players = seats.filter_map(|seat| record.seats[seat].player());
    players.filter(|player| world.held_seat().is_some() && !world.is_me(player.id)).collect()
}

/// Whether a game at a private table has ended. Nobody is then offered to block or report those
/// whom they have played, though whoever has written in the chat can still be, from there.
pub fn is_over_among_friends(table: &TableView) -> bool {
    table.record.is_among_friends() && table.record.game.ending().is_some()
}

/// The opponents who can be blocked or reported even if they have said nothing.
pub fn opponents_to_moderate<'a>(table: &'a TableView, world: &World) -> Vec<&'a Player> {
    if is_over_among_friends(table) { Vec::new() } else { opponents(table, world) }
}

/// Blocking and reporting those at the table, which stand by its chat where there is room.
pub fn moderation(table: &TableView, world: &World) -> Vec<Choice> {
    people::moderation(&opponents_to_moderate(table, world), &table.chat, world)
}

/// Players read the spectators' chat only when the game is over, and its title says so.
pub fn chat_title(table: &TableView, world: &World) -> String {
    if table.oversight.no_chat {
        return t!(world.lang, "tournament-chat-is-off");
    }
    let is_unheard = world.held_seat().is_none() && table.record.game.ending().is_none();
    t!(world.lang, if is_unheard { "game-spectators-chat" } else { "lobby-chat" })
}

fn back_to_the_tournament(table: &TableView, world: &World) -> Option<Choice> {
    let place = Place::TournamentOf(table.record.id);
    let is_of_one = table.record.source == Source::Tournament;
    is_of_one.then(|| Choice::of(world.lang, "tournament-back", place))
}

/// Goes to the next correspondence game that waits for the player.
fn next_game(table: &TableView, world: &World) -> Option<Choice> {
    let next = world.agenda.next_slow_game(world.my_id()?, Some(table.record.id))?;
    Some(Choice::of(world.lang, "result-next-game", Place::Game(next)))
}
