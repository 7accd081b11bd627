//! How the terminal gets to each place that a choice can lead to.

use super::look_up::LookUp;
use super::new_table::NewTable;
use super::prelude::*;
use super::rules::Rules;
use super::{PuzzleScreen, account, ladder, lists, people, returning, tournament};
use crate::present;
use crate::present::training::{DailyPuzzle, Drilling};
use crate::protocol::{Drill, TournamentCommand};

/// Where a screen needs something from the server, the reply to the command opens it.
pub fn open(place: Place, world: &World, out: &mut Effects) {
    match place {
        Place::Lobby => out.add(Effect::Home),
        Place::Inbox => out.push(lists::inbox(world.lang)),
        Place::Rules => out.push(Rules::default()),
        // The queue opens by itself over the lobby of whoever is in it.
        Place::Queue => out.add(Effect::Home),
        Place::NewTable => out.push(NewTable::open(world)),
        Place::AtOneDevice => out.push(super::one_device::AtOneDevice::open(world)),
        Place::JoinByCode => out.push(lists::code_prompt()),
        Place::OpenSeat(id, _) => out.lobby(LobbyCommand::Join(id)),
        Place::NextBot(format) => out.push(ladder::next_bot(format, world)),
        Place::AllBots(format) => out.push(ladder::AllBots::new(format, world)),
        Place::Lesson(words) => out.send(Command::Lesson(words)),
        Place::Course(words) => out.send(Command::Course(words)),
        Place::Daily(words) => out.push(PuzzleScreen::new(DailyPuzzle::new(words, None))),
        Place::PastDailies(words) => out.send(TrainingCommand::PastDailies(words).into()),
        Place::Drill(words, Drill::Rush) => {
            out.push(PuzzleScreen::new(Drilling::new(words, Drill::Rush, false)))
        }
        Place::Drill(words, drill) => out.send(TrainingCommand::Start(words, drill).into()),
        Place::LookUp(words) => out.push(LookUp::new(words)),

        Place::Back => out.close(),
        Place::Game(id) if world.agenda.offer(id).is_some() => out.push(super::Room::new(id)),
        Place::Game(id) => out.send(Command::Open(id)),
        Place::Review(_, spot) => out.push(super::game::Stepper::new(spot)),
        Place::Analysis(_, ply) => super::game::open_analysis(ply, world, out),
        Place::Retry(_) => super::game::open_retry(world, out),

        Place::Tournament(id) => out.send(TournamentCommand::Open(id).into()),
        Place::TournamentOf(game) => out.send(TournamentCommand::OpenFor(game).into()),
        Place::Tournaments => out.push(tournament::ListScreen::default()),
        Place::NewTournament if world.is_guest() => account::offer_to_a_guest(world.lang, out),
        Place::NewTournament => out.push(tournament::NewTournament::new(world)),

        Place::Leaderboard(query) => out.send(Command::Leaderboard(query)),
        Place::Profile(player) => out.send(Command::Profile(player.id)),
        Place::History(query) => out.send(Command::History(query.into())),
        Place::Export => out.push(super::history::export_dialog(world)),
        Place::People => out.push(people::page(world.lang)),
        Place::Friends => out.send(Command::Friends),
        Place::LiveGames => out.push(lists::live_games(world.lang)),
        Place::Challenge(name) => out.push(NewTable::challenge(world, &name)),
        Place::SetPassword => {
            out.push(account::set_password(present::account::needs_the_old_password(world)))
        }
        Place::Rename => out.push(account::rename(world)),
        Place::Notifications => out.push(account::notifications(world.lang)),
        Place::SignIn => out.push(account::sign_in()),
        Place::WayBack => out.push(returning::way_back(world)),
        Place::NewRecoveryCode => returning::ask_for_a_recovery_code(world, out),
        Place::DeleteAccount => out.push(account::delete()),
    }
}
