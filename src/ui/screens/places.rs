//! How the terminal gets to each place that a choice can lead to.

use super::account;
use super::prelude::*;
use super::rules::Rules;
use crate::protocol::TournamentCommand;

/// Where a screen needs something from the server, the reply to the command opens it.
pub fn open(place: Place, world: &World, out: &mut Effects) {
    match place {
        Place::Lobby => out.add(Effect::Home),
        Place::Rules => out.push(Rules::default()),

        Place::Back => out.close(),
        Place::Game(id) if world.agenda.offer(id).is_some() => out.push(super::Room::new(id)),
        Place::Game(id) => out.send(Command::Open(id)),
        Place::Review(_, spot) => out.push(super::game::Stepper::new(spot)),

        Place::Tournament(id) => out.send(TournamentCommand::Open(id).into()),
        Place::TournamentOf(game) => out.send(TournamentCommand::OpenFor(game).into()),

        Place::Leaderboard(query) => out.send(Command::Leaderboard(query)),
        Place::Profile(player) => out.send(Command::Profile(player.id)),
        Place::SetPassword => out.push(account::set_password(false)),
    }
}
