//! Tournaments through sessions.

mod arenas;
mod directing;
mod earning;
mod inbox;
mod limits;
mod privacy;
mod returning;
mod telling;

use std::collections::BTreeSet;

use super::playing::{own_seat, play_until, resign};
use super::*;
use crate::protocol::testing::plan;
use crate::rules::Source;
use crate::rules::testing::{BEST, Style};
use crate::rules::tournament::Outcome;

const ID: TournamentId = TournamentId(1);
const PAUSE: u64 = 31;
const HALFWAY: usize = 10;
const NO_SHOW: u64 = 61;

async fn wait(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds)).await;
}

async fn order(session: &mut Session, command: TournamentCommand) -> Result<()> {
    session.execute(command.into()).await.map(drop)
}

fn join(code: &Code) -> Command {
    Command::ReadInvitation(code.clone())
}

/// A tournament with players 1 to `players` in it, organised by the next account.
struct Evening {
    venue: Venue,
    organiser: Session,
    players: Vec<Session>,
    code: Code,
}

impl Evening {
    async fn open(plan: Plan, players: i64) -> Self {
        let venue = Venue::open(players + 2).await;
        let mut organiser = venue.screen(players + 1).await;
        order(&mut organiser, TournamentCommand::New(plan)).await.unwrap();
        let code = organiser.tournament().unwrap().code.clone().unwrap();
        let mut evening = Self { venue, organiser, players: Vec::new(), code };
        for id in 1..=players {
            evening.arrive(id).await;
        }
        evening
    }

    async fn started(system: System, length: u32, players: i64) -> Self {
        let mut evening = Self::open(plan(system, length), players).await;
        order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
        evening
    }

    async fn arrive(&mut self, id: i64) {
        let mut session = self.venue.screen(id).await;
        assert_eq!(session.execute(join(&self.code)).await, Ok(Reply::TournamentOpened(ID)));
        self.players.push(session);
    }

    fn player(&mut self, id: i64) -> &mut Session {
        self.players.iter_mut().find(|session| session.me().unwrap().player.id.0 == id).unwrap()
    }

    fn disconnect(&mut self, id: i64) {
        self.players.retain(|session| session.me().unwrap().player.id.0 != id);
    }

    /// Everyone comes back to a server that starts from what is stored now.
    async fn crash(&mut self) {
        self.venue = self.venue.after_a_crash().await;
        for session in self.players.iter_mut().chain([&mut self.organiser]) {
            *session = self.venue.screen(session.me().unwrap().player.id.0).await;
            order(session, TournamentCommand::Open(ID)).await.unwrap();
        }
        settle().await;
    }

    fn view(&mut self) -> Arc<TournamentView> {
        self.organiser.tournament().unwrap()
    }

    /// Each player's id and points, best first.
    fn points(&mut self) -> Vec<(i64, u32)> {
        let view = self.view();
        view.standings
            .iter()
            .map(|score| (view.tournament.competitors[score.entrant].player.id.0, score.points))
            .collect()
    }

    fn participation(&mut self, id: i64) -> Option<Participation> {
        self.view().tournament.participation(PlayerId(id))
    }

    /// Ends up to `most` of the games in play. The player with the greater id resigns halfway.
    async fn end_games(&mut self, most: usize) {
        for game in Vec::from_iter(self.view().games.iter().take(most).cloned()) {
            let loser = game.players_in_play().max().unwrap().0;
            assert_eq!(self.player(loser).agenda().live_game, Some(game.id));
            self.play(&game, BEST, HALFWAY).await;
            resign(self.player(loser)).await;
        }
        settle().await;
    }

    /// Brings both players to the board, and has them make this many moves.
    async fn play(&mut self, game: &Summary, style: Style, moves: usize) {
        let is_seated = |session: &Session| {
            game.players_in_play().any(|player| player == session.me().unwrap().player.id)
        };
        let mut pair = Vec::from_iter(self.players.extract_if(.., |session| is_seated(session)));
        for session in &mut pair {
            session.execute(Command::Open(game.id)).await.unwrap();
        }
        play_until(&mut pair, &[style; 2], moves).await;
        self.players.extend(pair);
    }

    async fn play_to_the_end(&mut self) {
        for _ in 0..100 {
            if self.view().tournament.phase.is_over() {
                return;
            }
            self.end_games(usize::MAX).await;
            wait(10).await;
        }
        panic!("stalled at {:?}", self.view());
    }

    async fn trophies(&self, id: i64) -> usize {
        self.venue.service.profile(PlayerId(id), None).await.unwrap().trophies.count
    }
}

#[tokio::test(start_paused = true)]
async fn all_play_all_when_the_rounds_allow_and_the_winner_gets_a_mark() {
    let mut evening = Evening::started(System::Rounds, 5, 3).await;
    assert_eq!((evening.view().tournament.rounds(), evening.view().games.len()), (3, 1));
    evening.end_games(1).await;
    let view = evening.view();
    assert_eq!((view.tournament.round(), view.games.len(), view.begun().count()), (2, 0, 1));
    assert_eq!(view.countdown.unwrap().0, Milestone::Round);
    evening.play_to_the_end().await;
    assert_eq!(evening.points(), [(1, 4), (2, 2), (3, 0)]);
    assert_eq!((evening.trophies(1).await, evening.trophies(2).await), (1, 0));
    assert_eq!(evening.player(1).agenda().current_tournament, None);

    let stored = evening.venue.service.tournament(ID, None).await.unwrap();
    assert_eq!(
        (stored.tournament.phase, &stored.standings, &stored.code),
        (Phase::Finished, &evening.view().standings, &None)
    );
    let game = evening.venue.service.game(stored.begun().next().unwrap().0, None).await.unwrap();
    assert_eq!(
        (game.source, game.rated, game.status()),
        (Source::Tournament, true, crate::protocol::Status::Finished)
    );
}

#[tokio::test(start_paused = true)]
async fn a_crash_at_any_step_loses_no_result_and_pairs_no_round_twice() {
    let mut evening = Evening::open(plan(System::Rounds, 3), 7).await;
    evening.crash().await;
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    while !evening.view().tournament.phase.is_over() {
        let before = evening.view();
        // The result is stored with its game, and the tournament has yet to hear of it.
        if let Some(game) = before.games.first() {
            let loser = evening.player(game.players_in_play().max().unwrap().0);
            loser.execute(Command::Open(game.id)).await.unwrap();
            resign(loser).await;
        }
        evening.crash().await;
        let after = evening.view();
        for (old, new) in before.tournament.fixtures.iter().zip(&after.tournament.fixtures) {
            assert_eq!((old.game, old.pairing.pair()), (new.game, new.pairing.pair()));
            assert!(old.pairing.outcome.is_none_or(|outcome| new.pairing.outcome == Some(outcome)));
        }
        // And once more, with a round that may be paired and not begun.
        evening.crash().await;
    }
    let view = evening.view();
    assert_eq!(
        Vec::from_iter(view.begun().map(|(_, pairing)| pairing.round)),
        [1, 1, 1, 2, 2, 2, 3, 3, 3]
    );
    assert_eq!(evening.points().iter().map(|&(_, points)| points).sum::<u32>(), 2 * (9 + 3));
    assert_eq!(evening.points()[0], (1, 6));
    let games: u32 = evening
        .venue
        .database()
        .query_row("SELECT count(*) FROM games", [], |row| row.get(0))
        .unwrap();
    assert_eq!(games, 9);
}

#[tokio::test(start_paused = true)]
async fn a_round_that_was_paired_just_before_a_crash_begins_after_it() {
    let mut evening = Evening::started(System::Rounds, 3, 4).await;
    evening.end_games(2).await;
    let paired = Vec::from_iter(
        evening.view().tournament.fixtures[2..].iter().map(|fixture| fixture.game.unwrap()),
    );
    evening.crash().await;
    assert_eq!(Vec::from_iter(evening.view().games.iter().map(|game| game.id)), paired);
    let mut other = evening.venue.screen(6).await;
    assert!(
        playing::seat(&mut other, LobbyCommand::Host { terms: terms(PER_TURN), bots: Vec::new() })
            .await
            > paired[1]
    );
}

#[tokio::test(start_paused = true)]
async fn a_new_game_is_shown_nowhere_until_it_is_stored() {
    let mut evening = Evening::started(System::Rounds, 3, 4).await;
    evening.end_games(2).await;
    let stall = evening.venue.stall_the_disk();
    // The paused clock does not move by itself while a thread is blocked.
    let pass = async |seconds: u64| {
        for _ in 0..seconds * 10 {
            tokio::time::advance(Duration::from_millis(100)).await;
        }
    };
    pass(PAUSE).await;
    let id = evening.player(1).agenda().live_game.unwrap();
    evening.player(1).begin(Command::Open(id));
    let service = Arc::clone(&evening.venue.service);
    let game = tokio::spawn(async move { service.game(id, None).await });
    let service = Arc::clone(&evening.venue.service);
    let table = tokio::spawn(async move { service.table_view(id, None).await });
    pass(2).await;
    assert_eq!(evening.view().begun().count(), 2);
    assert_eq!(evening.venue.service.live_games().await.unwrap(), []);
    assert_eq!(evening.organiser.overview().live_games, []);
    assert!(!game.is_finished() && !table.is_finished());

    drop(stall);
    settle().await;
    assert_eq!(evening.view().begun().count(), 4);
    assert_eq!(evening.organiser.overview().live_games[0].id, id);
    assert_eq!(game.await.unwrap().unwrap(), table.await.unwrap().unwrap().record);
}

#[tokio::test(start_paused = true)]
async fn a_panic_or_a_failing_disk_only_delays_it() {
    let mut evening = Evening::started(System::Rounds, 3, 4).await;
    evening.venue.service.lobby.tournament(ID).await.unwrap().unwrap().provoke_a_panic();
    wait(3).await;
    evening
        .venue
        .edit("CREATE TRIGGER full BEFORE INSERT ON fixtures BEGIN SELECT raise(FAIL, 'full'); END")
        .await;
    evening.end_games(2).await;
    wait(5 * NO_SHOW).await;
    assert_eq!((evening.view().tournament.round(), evening.points()[0].1), (1, 0));
    evening.venue.edit("DROP TRIGGER full").await;
    evening.play_to_the_end().await;
    assert_eq!(evening.points(), [(1, 6), (2, 4), (3, 2), (4, 0)]);
}

#[tokio::test(start_paused = true)]
async fn a_no_show_loses_is_not_waited_for_again_and_plays_on_after_coming_back() {
    let mut evening = Evening::open(plan(System::Rounds, 3), 4).await;
    evening.disconnect(1);
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    evening.end_games(2).await;
    assert_eq!(evening.view().countdown.unwrap().0, Milestone::Forfeit);
    wait(NO_SHOW).await;
    assert_eq!(
        (evening.participation(1), evening.view().tournament.round()),
        (Some(Participation::Away), 2)
    );
    wait(PAUSE).await;
    evening.end_games(2).await;
    assert_eq!(evening.view().tournament.round(), 3);

    let mut back = evening.venue.screen(1).await;
    assert_eq!(back.agenda().current_tournament, Some(ID));
    evening.players.push(back);
    evening.play_to_the_end().await;
    assert_eq!(evening.points().iter().find(|&&(id, _)| id == 1), Some(&(1, 2)));
    assert_eq!(evening.view().begun().count(), 4);
}

#[tokio::test(start_paused = true)]
async fn a_player_in_another_game_is_waited_for_and_one_in_the_queue_is_taken_from_it() {
    let mut evening = Evening::open(plan(System::Rounds, 1), 2).await;
    let format = Format::usual(Lang::En);
    playing::start(
        evening.player(1),
        LobbyCommand::PlayRated(format, crate::engine::Level::Novice),
    )
    .await;
    evening.player(2).execute(Command::Lobby(LobbyCommand::Seek(format))).await.unwrap();
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    wait(20).await;
    assert!(evening.view().games.is_empty() && evening.player(1).agenda().is_called);
    resign(evening.player(1)).await;
    settle().await;
    assert_eq!((evening.view().games.len(), evening.player(2).agenda().seeking), (1, None));
    assert!(!evening.player(1).agenda().is_called);
}

#[tokio::test(start_paused = true)]
async fn leaving_a_board_loses_even_before_the_first_move_and_leaving_together_scores_nothing() {
    let mut evening = Evening::started(System::Rounds, 1, 4).await;
    let games = evening.view().games.clone();
    let stays = games[0].seats[1].id().unwrap().0;
    evening.players.retain(|session| session.me().unwrap().player.id.0 == stays);
    let session = evening.player(stays);
    session.execute(Command::Open(games[0].id)).await.unwrap();
    assert_eq!(session.execute(Command::Act(Action::OfferDraw)).await, Err(Refusal::DrawTooEarly));
    assert!(!session.table().unwrap().record.allows_appeals());
    wait(NO_SHOW).await;
    session.execute(Command::Act(Action::Claim)).await.unwrap();
    assert_eq!(own_seat(session), 1);
    wait(NO_SHOW).await;
    let view = evening.view();
    let outcomes = Vec::from_iter(view.begun().map(|(_, pairing)| pairing.outcome.unwrap()));
    assert_eq!(
        (view.tournament.phase, outcomes),
        (Phase::Finished, vec![Outcome::SecondWon, Outcome::Void])
    );
}

#[tokio::test(start_paused = true)]
async fn a_withdrawal_a_removal_a_ban_and_a_deletion_never_stall_it() {
    for rounds in [3, 7] {
        let mut evening = Evening::started(System::Rounds, rounds, 8).await;
        evening.end_games(4).await;
        order(evening.player(5), TournamentCommand::Withdraw).await.unwrap();
        order(&mut evening.organiser, TournamentCommand::Remove(PlayerId(1))).await.unwrap();
        evening.venue.service.impose(Sanction::BanAccount(PlayerId(6)), None, None).await.unwrap();
        evening.player(7).execute(AccountChange::Delete.into()).await.unwrap();
        let code = evening.code.clone();
        assert_eq!(
            evening.player(1).execute(join(&code)).await,
            Err(Refusal::RemovedFromTournament)
        );
        evening.play_to_the_end().await;

        let states = [5, 1, 6, 7].map(|id| evening.participation(id).unwrap());
        assert_eq!(
            states,
            [
                Participation::Withdrawn,
                Participation::Removed,
                Participation::Removed,
                Participation::Removed
            ]
        );
        let ranked = Vec::from_iter(evening.points().iter().map(|&(id, _)| id));
        assert_eq!(
            (ranked[0], BTreeSet::from_iter(&ranked[5..])),
            (2, BTreeSet::from([&1, &6, &7]))
        );
        let view = evening.view();
        let has_left = |number: usize| !view.tournament.competitors[number].participation.is_in();
        assert!(
            view.begun().skip(4).all(|(_, pairing)| !pairing
                .pair()
                .unwrap()
                .into_iter()
                .any(has_left))
        );
        assert!(
            view.tournament
                .competitors
                .iter()
                .all(|competitor| competitor.player.name != "player7")
        );
    }
}

#[tokio::test(start_paused = true)]
async fn cancelling_lets_the_games_be_played_out_and_names_no_winner() {
    let mut evening = Evening::started(System::Rounds, 3, 4).await;
    evening.end_games(1).await;
    assert_eq!(
        order(evening.player(1), TournamentCommand::Cancel).await,
        Err(Refusal::NotOrganiser)
    );
    order(&mut evening.organiser, TournamentCommand::Cancel).await.unwrap();
    assert_eq!(
        order(&mut evening.organiser, TournamentCommand::Start).await,
        Err(Refusal::TournamentOver)
    );
    assert_eq!(
        (evening.view().tournament.phase, evening.venue.service.census().await.unwrap().games),
        (Phase::Cancelled, 1)
    );
    assert_eq!((evening.trophies(1).await, evening.trophies(2).await), (0, 0));
    assert_eq!(evening.venue.service.tournaments(None).await.unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn a_set_time_starts_it_or_with_too_few_cancels_it() {
    for (players, phase) in [(2, Phase::Playing), (1, Phase::Cancelled)] {
        let starts_at = Some(crate::lobby::wall_clock() + Duration::from_secs(3600));
        let mut evening =
            Evening::open(Plan { starts_at, ..plan(System::Rounds, 3) }, players).await;
        assert_eq!(evening.player(1).agenda().current_tournament, None);
        wait(3590).await;
        assert_eq!(evening.view().countdown.unwrap().0, Milestone::Start);
        wait(15).await;
        assert_eq!(
            (evening.view().tournament.phase, evening.view().games.len()),
            (phase, players as usize / 2)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_private_one_and_its_games_exist_only_for_those_who_belong_to_it() {
    let mut evening = Evening::open(Plan { private: true, ..plan(System::Rounds, 3) }, 3).await;
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    let (game, mut stranger) = (evening.view().games[0].id, evening.venue.screen(5).await);
    assert_eq!(
        order(&mut stranger, TournamentCommand::Open(ID)).await,
        Err(Refusal::NoSuchTournament)
    );
    assert_eq!(stranger.execute(Command::Open(game)).await, Err(Refusal::NoSuchGame));
    assert_eq!(
        stranger.execute(TournamentCommand::List.into()).await,
        Ok(Reply::Tournaments(Vec::new()))
    );
    assert_eq!(stranger.execute(join(&evening.code)).await, Ok(Reply::TournamentOpened(ID)));
    assert!(stranger.tournament().unwrap().tournament.competitors.is_empty());
    assert_eq!(evening.player(1).tournament().unwrap().code, None);
    for session in evening.players.iter_mut().chain([&mut evening.organiser]) {
        assert_eq!(session.execute(Command::Open(game)).await, Ok(Reply::Opened));
    }
}

#[tokio::test(start_paused = true)]
async fn the_chat_is_kept_from_those_at_a_board_and_from_those_who_block() {
    let mut evening = Evening::started(System::Rounds, 1, 2).await;
    order(&mut evening.organiser, TournamentCommand::Say("try \x1b[2Jcat".into())).await.unwrap();
    settle().await;
    assert_eq!(evening.view().chat[0].text(), "try [2Jcat");
    assert_eq!(evening.player(1).tournament().unwrap().chat.len(), 0);
    evening.end_games(1).await;
    evening
        .player(2)
        .execute(AccountChange::Block { player: PlayerId(3), blocked: true }.into())
        .await
        .unwrap();
    assert_eq!([1, 2].map(|id| evening.player(id).tournament().unwrap().chat.len()), [1, 0]);
    evening.player(2).execute(Command::Complain(PlayerId(3), Grievance::Chat)).await.unwrap();
    assert_eq!(evening.venue.service.complaints().await.unwrap()[0].lines.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_damaged_tournament_is_set_aside_and_its_games_go_on() {
    for damage in [
        "UPDATE tournaments SET plan = '{'",
        "UPDATE tournaments SET plan = json_set(plan, '$.length', 4000000000)",
        "UPDATE tournaments SET field = 99",
        "UPDATE competitors SET player = 1",
        "UPDATE competitors SET participation = 'lost'",
        "DELETE FROM competitors WHERE number = 1",
        "UPDATE fixtures SET second = 77",
        "UPDATE fixtures SET second = first",
        "UPDATE fixtures SET game = NULL",
        "UPDATE fixtures SET round = -1",
    ] {
        let evening = Evening::started(System::Rounds, 3, 4).await;
        settle().await;
        evening.venue.edit(damage).await;
        let venue = evening.venue.after_a_crash().await;
        assert_eq!(venue.service.tournament(ID, None).await, Err(Refusal::Damaged), "{damage}");
        let status = venue.service.status().await.unwrap();
        assert!(status.set_aside[0].starts_with("tournaments (id 1)") && status.census.games == 2);
        let made = venue
            .screen(1)
            .await
            .execute(TournamentCommand::New(plan(System::Arena, 5)).into())
            .await;
        assert_eq!(made, Ok(Reply::TournamentOpened(TournamentId(2))));
    }
}
