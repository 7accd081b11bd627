//! What someone does next. Much of it makes no sense at that moment, and is refused.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::person::Screen;
use super::witness::Witness;
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::testing::plan;
use crate::protocol::*;
use crate::rules::testing::{PER_TURN, format};
use crate::rules::{Clock, Variant};
use crate::service::Session;
use crate::service::tests::terms;
use crate::store::talk::LINES_FOR_A_SIDE;

pub fn next_command(screen: &mut Screen, witness: &Witness, rng: &mut impl Rng) -> Command {
    if rng.random_ratio(2, 3)
        && let Some(command) = at_the_board(&mut screen.session, rng)
    {
        return command;
    }
    match rng.random_range(0..16) {
        0..4 => Command::Lobby(in_the_lobby(&mut screen.session, rng)),
        4 => in_training(screen, rng),
        _ => in_a_tournament(&mut screen.session, witness, rng).into(),
    }
}

/// Nothing for someone who has no game, or who waits for a move.
fn at_the_board(session: &mut Session, rng: &mut impl Rng) -> Option<Command> {
    let (me, agenda) = (session.me()?.player.id, session.agenda());
    let id = agenda.live_game.or(agenda.slow_games.first().map(|game| game.id))?;
    let Some(view) = session.table().filter(|view| view.record.id == id) else {
        return Some(Command::Open(id));
    };
    let (game, seat) = (&view.record.game, view.record.seat_of(me)?);
    if view.seats[seat].screen != Some(session.id) {
        return Some(Command::TakeSeat);
    }
    if rng.random_ratio(1, 12) && view.chat.len() < LINES_FOR_A_SIDE / 2 {
        return Some(Command::Say(format!("line {:x}", rng.random::<u32>())));
    }
    let ply = game.moves().len();
    Some(Command::Act(match rng.random_range(0..40) {
        0 | 1 => Action::Resign,
        2 => Action::OfferDraw,
        3 => Action::Claim,
        4 => Action::Pass { ply },
        _ if game.to_move() != Some(seat) => return None,
        _ => Action::Move { ply, play: game.legal_moves(&view.dictionary).choose(rng)?.clone() },
    }))
}

fn in_the_lobby(session: &mut Session, rng: &mut impl Rng) -> LobbyCommand {
    let usual = terms(PER_TURN).format;
    let offers = [session.agenda().offers.clone(), session.overview().open_tables.clone()].concat();
    let offer = offers.choose(rng).map_or(GameId(1), |offer| offer.id);
    let clock = *[PER_TURN, PER_TURN, Clock::correspondence(1)].choose(rng).unwrap();
    match rng.random_range(0..12) {
        0 | 1 => LobbyCommand::Seek(usual),
        2 => LobbyCommand::StopSeeking,
        3 => LobbyCommand::Host { terms: terms(clock), bots: Vec::new() },
        4 => {
            let name = format!("person{}", rng.random_range(0..super::PEOPLE));
            LobbyCommand::Challenge { terms: terms(clock), name }
        }
        5 | 6 => LobbyCommand::Join(offer),
        7 => LobbyCommand::StepAway(offer),
        8 => LobbyCommand::PlayRated(usual, Level::FIRST),
        9 => LobbyCommand::Rematch,
        _ => LobbyCommand::Withdraw(offer),
    }
}

fn in_training(screen: &mut Screen, rng: &mut impl Rng) -> Command {
    let drill = *[Drill::Puzzles, Drill::Rush, Drill::MissedWords].choose(rng).unwrap();
    match (rng.random_range(0..10), &screen.task, screen.daily.take()) {
        (.., Some(daily)) => {
            let play = daily.game.legal_moves(&daily.dictionary).remove(0);
            Command::Solve { lang: Lang::En, day: daily.day, play }
        }
        (0 | 1, ..) => Command::Daily(Lang::En),
        (2..8, Some(task), _) => {
            let longest = task.game.legal_moves(&task.dictionary).remove(0);
            TrainingCommand::Answer(rng.random_ratio(2, 3).then_some(longest)).into()
        }
        _ => TrainingCommand::Start(Lang::En, drill).into(),
    }
}

/// Three run at a time, so that people are called to two boards at once.
fn in_a_tournament(
    session: &mut Session,
    witness: &Witness,
    rng: &mut impl Rng,
) -> TournamentCommand {
    let unfinished = witness.unfinished_tournaments();
    let me = session.me().unwrap().player.id;
    let open = session.tournament().filter(|view| !view.tournament.phase.is_over());
    let entrants = open.as_ref().map_or(&[][..], |view| &view.tournament.competitors);
    match rng.random_range(0..100) {
        // One that is left waiting for its organiser must not stand in the way of all others.
        roll if roll == 0 || unfinished.len() < 3 => {
            let system = *[System::Rounds, System::Arena].choose(rng).unwrap();
            let format = format(Lang::En, Variant::Classic, 4, 2);
            TournamentCommand::New(Plan { format, ..plan(system, 3) })
        }
        roll if roll < 10 || open.is_none() => {
            let weight = |one: &&Tournament| if one.is_organised_by(me) { 5 } else { 1 };
            TournamentCommand::Open(unfinished.choose_weighted(rng, weight).unwrap().id)
        }
        10 => TournamentCommand::Cancel,
        11 | 12 => TournamentCommand::Withdraw,
        13 if !entrants.is_empty() => {
            TournamentCommand::Remove(entrants.choose(rng).unwrap().player.id)
        }
        14..60 if entrants.len() > 2 => TournamentCommand::Start,
        60..64 => TournamentCommand::AskToEnter,
        64..76 => TournamentCommand::Direct(direction(open.as_ref().unwrap(), rng)),
        _ => TournamentCommand::Enter,
    }
}

fn direction(view: &TournamentView, rng: &mut impl Rng) -> Direction {
    let tournament = &view.tournament;
    let entrants = tournament.competitors.iter().map(|competitor| &competitor.player);
    let known = Vec::from_iter(entrants.chain(tournament.marked(Mark::Asking)));
    let someone = known.choose(rng).map_or(PlayerId(1), |player| player.id);
    match rng.random_range(0..12) {
        _ if tournament.held_until.is_some() => Direction::GoOn,
        0 | 1 => Direction::Hold,
        2 => Direction::Mute(someone),
        3 => Direction::Unmute(someone),
        4 => Direction::ChatOff,
        5 => Direction::ChatOn,
        6 => Direction::Decline(someone),
        _ => Direction::LetIn(someone),
    }
}
