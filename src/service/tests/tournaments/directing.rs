//! What an organiser can do about the chat, latecomers and the next games.

use super::*;
use crate::rules::Clock;
use Direction::*;

const LONGEST_HOLD: u64 = 30 * 60;

impl Evening {
    async fn direct(&mut self, direction: Direction) -> Result<()> {
        let outcome = order(&mut self.organiser, TournamentCommand::Direct(direction)).await;
        settle().await;
        outcome
    }

    /// The one account that has no place yet comes by the code, and asks to be let in.
    async fn come_late(&mut self) -> Result<PlayerId> {
        let id = self.players.len() as i64 + 2;
        self.arrive(id).await;
        order(self.player(id), TournamentCommand::AskToEnter).await.map(|()| PlayerId(id))
    }

    async fn open_the_first_game(&mut self) -> Summary {
        let game = self.view().games[0].clone();
        for player in Vec::from_iter(game.players_in_play()) {
            self.player(player.0).execute(Command::Open(game.id)).await.unwrap();
        }
        game
    }

    /// Says a line in the tournament, and one at the open game.
    async fn say_in_both(&mut self, id: i64, text: &str) -> [Result<()>; 2] {
        let here = order(self.player(id), TournamentCommand::Say(text.into())).await;
        let there = self.player(id).execute(Command::Say(text.into())).await.map(drop);
        settle().await;
        [here, there]
    }

    fn games_of(&mut self, player: PlayerId) -> usize {
        let view = self.view();
        let number = view.tournament.number_of(player).unwrap();
        view.begun().filter(|(_, pairing)| pairing.has(number)).count()
    }
}

#[tokio::test(start_paused = true)]
async fn nobody_else_can_direct_it_not_even_the_organiser_of_another() {
    let mut evening = Evening::started(System::Rounds, 3, 2).await;
    let game = evening.open_the_first_game().await;
    let mut rival = evening.venue.screen(4).await;
    order(&mut rival, TournamentCommand::New(plan(System::Arena, 5))).await.unwrap();
    order(&mut rival, TournamentCommand::Open(ID)).await.unwrap();
    rival.execute(Command::Open(game.id)).await.unwrap();
    let (two, text) = (PlayerId(2), || "hi".to_owned());
    let all = [
        ChatOff,
        ChatOn,
        Mute(two),
        Unmute(two),
        DeleteLine(two, text()),
        LetIn(two),
        Decline(two),
        Hold,
        GoOn,
    ];
    let commands = all.map(TournamentCommand::Direct).into_iter();
    for command in commands.chain([TournamentCommand::DeleteGameLine(two, text())]) {
        for other in [evening.player(1), &mut rival] {
            assert_eq!(order(other, command.clone()).await, Err(Refusal::NotOrganiser));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn no_chat_and_a_mute_hold_in_the_tournament_and_its_games_through_a_crash() {
    let mut evening = Evening::open(Plan { no_chat: true, ..plan(System::Rounds, 1) }, 2).await;
    // Leaving before the start sheds no mute.
    evening.direct(Mute(PlayerId(1))).await.unwrap();
    order(evening.player(1), TournamentCommand::Withdraw).await.unwrap();
    order(evening.player(1), TournamentCommand::Enter).await.unwrap();
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    evening.crash().await;
    evening.open_the_first_game().await;
    let refused = |why: Refusal| [Err(why.clone()), Err(why)];
    assert_eq!(evening.say_in_both(2, "hi").await, refused(Refusal::NoChatInTournament));
    assert!(evening.player(2).table().unwrap().oversight.no_chat);

    evening.direct(ChatOn).await.unwrap();
    assert!(!evening.player(2).table().unwrap().oversight.no_chat);
    evening.crash().await;
    evening.open_the_first_game().await;
    assert_eq!(evening.say_in_both(2, "hi").await, [Ok(()), Ok(())]);
    assert_eq!(evening.say_in_both(1, "hi").await, refused(Refusal::MutedByOrganiser));
    evening.direct(Unmute(PlayerId(1))).await.unwrap();
    assert_eq!(evening.say_in_both(1, "hi").await, [Ok(()), Ok(())]);
    assert_eq!(evening.view().chat.len(), 2);
    evening.direct(ChatOff).await.unwrap();
    assert_eq!(evening.view().chat.len(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_deleted_line_leaves_the_screens_and_the_store() {
    let mut evening = Evening::started(System::Rounds, 1, 2).await;
    let game = evening.open_the_first_game().await;
    for (id, text) in [(1, "rude"), (1, "kind"), (2, "rude")] {
        assert_eq!(evening.say_in_both(id, text).await, [Ok(()), Ok(())]);
    }
    evening.direct(DeleteLine(PlayerId(1), "rude".into())).await.unwrap();
    evening.organiser.execute(Command::Open(game.id)).await.unwrap();
    let at_the_game = TournamentCommand::DeleteGameLine(PlayerId(1), "rude".into());
    order(&mut evening.organiser, at_the_game).await.unwrap();
    settle().await;
    for _ in 0..2 {
        for chat in [&evening.view().chat, &evening.player(2).table().unwrap().chat] {
            let lines = Vec::from_iter(chat.iter().map(|line| (line.from.id.0, line.text())));
            assert_eq!(lines, [(1, "kind"), (2, "rude")]);
        }
        evening.crash().await;
        evening.open_the_first_game().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_to_a_private_swiss_sees_nothing_until_they_are_let_in() {
    let mut evening = Evening::open(Plan { private: true, ..plan(System::Rounds, 2) }, 5).await;
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    assert_eq!(evening.direct(LetIn(PlayerId(7))).await, Err(Refusal::HasNotAsked));
    let late = evening.come_late().await.unwrap();
    evening.crash().await;
    assert!(evening.view().tournament.has_mark(late, Mark::Asking));
    let seen = evening.player(7).tournament().unwrap();
    assert!(seen.tournament.competitors.is_empty() && seen.games.is_empty());
    let game = evening.view().games[0].id;
    assert_eq!(evening.player(7).execute(Command::Open(game)).await, Err(Refusal::NoSuchGame));

    evening.direct(Decline(late)).await.unwrap();
    let again = order(evening.player(7), TournamentCommand::AskToEnter).await;
    assert_eq!(again, Err(Refusal::EntryDeclined));
    evening.direct(LetIn(late)).await.unwrap();
    evening.play_to_the_end().await;
    assert_eq!((evening.games_of(late), evening.view().tournament.marks.len()), (1, 0));
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_takes_the_free_place_of_an_all_play_all_or_is_told_why_not() {
    let mut evening = Evening::started(System::Rounds, 3, 3).await;
    let late = evening.come_late().await.unwrap();
    evening.direct(LetIn(late)).await.unwrap();
    evening.crash().await;
    evening.play_to_the_end().await;
    let view = evening.view();
    let pairs = view.begun().map(|(_, pairing)| BTreeSet::from(pairing.pair().unwrap()));
    assert_eq!((BTreeSet::from_iter(pairs).len(), view.begun().count()), (5, 5));
    assert_eq!(evening.games_of(late), 2);

    for (rounds, why) in [(3, Refusal::NoFreePlace), (1, Refusal::NoRoundsLeft)] {
        assert_eq!(Evening::started(System::Rounds, rounds, 4).await.come_late().await, Err(why));
    }
}

#[tokio::test(start_paused = true)]
async fn someone_who_is_out_is_put_back_but_not_again_and_again_or_past_a_ban() {
    let mut evening = Evening::started(System::Arena, 30, 3).await;
    let one = PlayerId(1);
    order(&mut evening.organiser, TournamentCommand::Remove(one)).await.unwrap();
    evening.direct(LetIn(one)).await.unwrap();
    assert_eq!(evening.participation(1), Some(Participation::Active));
    order(evening.player(1), TournamentCommand::Withdraw).await.unwrap();
    assert_eq!(evening.direct(LetIn(one)).await, Err(Refusal::StaysOut));
    order(&mut evening.organiser, TournamentCommand::Remove(one)).await.unwrap();
    evening.direct(LetIn(one)).await.unwrap();
    assert_eq!(evening.participation(1), Some(Participation::Withdrawn));

    order(evening.player(2), TournamentCommand::Withdraw).await.unwrap();
    evening.direct(LetIn(PlayerId(2))).await.unwrap();
    assert_eq!(evening.participation(2), Some(Participation::Active));
    evening.venue.service.impose(Sanction::BanAccount(PlayerId(2)), None, None).await.unwrap();
    settle().await;
    assert_eq!(evening.direct(LetIn(PlayerId(2))).await, Err(Refusal::Unavailable));
}

#[tokio::test(start_paused = true)]
async fn a_held_round_is_not_paired_and_a_forgotten_hold_ends_by_itself() {
    let mut evening = Evening::started(System::Rounds, 2, 4).await;
    evening.direct(Hold).await.unwrap();
    evening.end_games(2).await;
    evening.crash().await;
    wait(LONGEST_HOLD - 60).await;
    let view = evening.player(1).tournament().unwrap();
    assert_eq!((view.tournament.round(), view.countdown.unwrap().0), (1, Milestone::Resumption));
    wait(60 + PAUSE).await;
    assert_eq!((evening.view().games.len(), evening.view().tournament.held_until), (2, None));
    assert_eq!(evening.direct(Hold).await, Err(Refusal::NothingToHold));
}

#[tokio::test(start_paused = true)]
async fn a_round_that_is_held_in_its_break_does_not_begin_and_nobody_forfeits() {
    let mut evening = Evening::started(System::Rounds, 2, 4).await;
    evening.end_games(2).await;
    evening.direct(Hold).await.unwrap();
    evening.disconnect(1);
    evening.crash().await;
    wait(10 * NO_SHOW).await;
    let view = evening.view();
    assert!(view.tournament.fixtures[2..].iter().all(|next| next.pairing.outcome.is_none()));
    assert_eq!((view.tournament.fixtures.len(), view.games.len()), (4, 0));
    evening.arrive(1).await;
    evening.direct(GoOn).await.unwrap();
    wait(6).await;
    assert_eq!(evening.view().games.len(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_held_arena_pairs_nobody_and_still_ends_on_time() {
    let mut evening = Evening::started(System::Arena, 10, 2).await;
    evening.direct(Hold).await.unwrap();
    evening.end_games(1).await;
    wait(60).await;
    assert_eq!(evening.view().games.len(), 0);
    evening.direct(GoOn).await.unwrap();
    evening.direct(Hold).await.unwrap();
    evening.end_games(1).await;
    wait(600).await;
    assert_eq!(
        (evening.view().tournament.phase, evening.view().begun().count()),
        (Phase::Finished, 2)
    );
}

#[tokio::test(start_paused = true)]
async fn a_first_turn_that_runs_out_is_passed_at_the_board_and_forfeited_away_from_it() {
    let bank = Clock::Bank { seconds: 120, increment: 0 };
    for (clock, first, then) in [(Clock::PerTurn { seconds: 45 }, 45, 45), (bank, 120, 60)] {
        let mut evening = Evening::open(Plan { clock, ..plan(System::Rounds, 1) }, 2).await;
        order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
        let summary = evening.open_the_first_game().await;
        wait(first + 1).await;
        evening.crash().await;
        let game = evening.venue.service.game(summary.id, None).await.unwrap().game.clone();
        assert_eq!((game.to_move(), game.moves().len()), (Some(1), 1), "{clock:?}");
        assert_eq!(game.standings()[0].time_left, Duration::from_secs(then));

        // Only the first of them comes back to the board.
        let present = summary.seats[0].id().unwrap().0;
        evening.player(present).execute(Command::Open(summary.id)).await.unwrap();
        wait(900).await;
        let pairing = evening.view().tournament.fixtures[0].pairing;
        assert_eq!((pairing.outcome, pairing.unplayed), (Some(Outcome::FirstWon), true));
    }
}

#[tokio::test(start_paused = true)]
async fn the_results_keep_each_players_words_and_scores() {
    let mut evening = Evening::started(System::Rounds, 3, 3).await;
    evening.play_to_the_end().await;
    evening.crash().await;
    let view = evening.view();
    let mut made = vec![Vec::new(); 3];
    for fixture in view.begun_fixtures() {
        let record = evening.venue.service.game(fixture.game.unwrap(), None).await.unwrap();
        assert_eq!(fixture.scores, Some([0, 1].map(|seat| record.game.standings()[seat].score)));
        for (seat, play) in record.game.plays() {
            made[fixture.pairing.pair().unwrap()[seat]].push(play.word.to_string());
        }
    }
    let csv = spreadsheet::standings(&view).unwrap();
    for words in made {
        let row = format!(",{},{HALFWAY},{}\n", words.concat().len(), words.join(" "));
        assert!(csv.contains(&row), "{row} is not in {csv}");
    }
}
