//! What a player finds on coming back: old invitations, chat, offers of a draw and rematches.

use super::playing::*;
use super::*;
use crate::protocol::testing::plan;
use crate::rules::testing::BEST;

const GAME: GameId = GameId(1);
const DAILY: Clock = Clock::correspondence(1);

async fn read(mut session: Session, code: &Code) -> Answer {
    session.execute(Command::ReadInvitation(code.clone())).await
}

async fn say(session: &mut Session, text: &str) -> Answer {
    let answer = session.execute(Command::Say(text.into())).await;
    settle().await;
    answer
}

async fn act(session: &mut Session, action: Action) -> Result<()> {
    session.execute(Command::Act(action)).await.map(drop)
}

fn chat(session: &mut Session) -> Vec<String> {
    session.table().unwrap().chat.iter().map(|line| line.text().to_owned()).collect()
}

impl Venue {
    async fn back_at_the_game(&self, player: i64) -> Session {
        let mut session = self.screen(player).await;
        session.execute(Command::Open(GAME)).await.unwrap();
        session
    }

    /// The code of a table that player 1 has opened.
    async fn table_code(&self, terms: Terms) -> Code {
        let mut host = self.screen(1).await;
        let id = seat(&mut host, LobbyCommand::Host { terms, bots: Vec::new() }).await;
        host.agenda().offer(id).unwrap().code.clone().unwrap()
    }

    /// Where the link leads a player, if that is a game.
    async fn game_behind(&self, code: &Code, player: i64) -> Result<GameId> {
        let origin = Origin::new([192, 0, 2, 1].into(), &[]);
        match self.service.follow_code(origin, code.clone(), Some(PlayerId(player))).await? {
            Lead::Game(id) => Ok(id),
            _ => panic!("it leads to no game"),
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_leads_to_its_game_after_a_restart_and_after_the_end() {
    for private in [true, false] {
        let venue = Venue::open(3).await;
        let code = venue.table_code(Terms { private, ..terms(DAILY) }).await;
        start(&mut venue.screen(2).await, LobbyCommand::JoinByCode(code.clone())).await;
        let for_a_stranger = |refusal| if private { Err(refusal) } else { Ok(GAME) };

        let venue = venue.after_a_crash().await;
        assert_eq!(read(venue.screen(2).await, &code).await, Ok(Reply::Seated(GAME)));
        assert_eq!(venue.game_behind(&code, 1).await, Ok(GAME));
        assert_eq!(venue.game_behind(&code, 3).await, for_a_stranger(Refusal::TableFull));

        resign(&mut venue.back_at_the_game(1).await).await;
        for venue in [venue.after_a_crash().await, venue] {
            assert_eq!(read(venue.screen(2).await, &code).await, Ok(Reply::Opened));
            assert_eq!(venue.game_behind(&code, 1).await, Ok(GAME));
            assert_eq!(venue.game_behind(&code, 3).await, for_a_stranger(Refusal::PrivateGameOver));
            assert_eq!(read(venue.screen(3).await, &code).await.is_err(), private);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_closed_table_says_so_for_ninety_days_and_its_number_is_not_given_out_again() {
    let venue = Venue::open(2).await;
    let code = venue.table_code(terms(DAILY)).await;
    venue.screen(1).await.execute(LobbyCommand::Withdraw(GAME).into()).await.unwrap();
    let venue = venue.after_a_crash().await;
    venue.table_code(terms(DAILY)).await;
    assert_eq!(venue.screen(1).await.agenda().offers[0].id, GameId(2));
    for (days, refusal) in [(89, Refusal::TableClosed), (2, Refusal::NoSuchTable)] {
        venue
            .edit(&format!("UPDATE closed_tables SET closed_at = closed_at - {days} * 86400000"))
            .await;
        venue.service.remove_what_has_expired().await;
        settle().await;
        assert_eq!(read(venue.screen(2).await, &code).await, Err(refusal));
    }
}

#[tokio::test(start_paused = true)]
async fn the_code_of_a_tournament_that_is_over_leads_its_people_to_it() {
    for private in [true, false] {
        let venue = Venue::open(3).await;
        let mut organiser = venue.screen(1).await;
        let plan = Plan { private, ..plan(System::Rounds, 3) };
        let opened = organiser.execute(TournamentCommand::New(plan).into()).await;
        let code = organiser.tournament().unwrap().code.clone().unwrap();
        assert_eq!(read(venue.screen(2).await, &code).await, opened);
        organiser.execute(TournamentCommand::Cancel.into()).await.unwrap();
        for venue in [venue.after_a_crash().await, venue] {
            assert_eq!(read(venue.screen(1).await, &code).await, opened);
            assert_eq!(read(venue.screen(2).await, &code).await, opened);
            let expected = if private { Err(Refusal::TournamentOver) } else { opened.clone() };
            assert_eq!(read(venue.screen(3).await, &code).await, expected);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn chat_outlasts_a_crash_and_spectators_are_heard_only_after_the_end() {
    for clock in [DAILY, PER_TURN] {
        let venue = Venue::open(3).await;
        let [mut one, _other] = venue.game(clock).await;
        say(&mut one, "hello").await.unwrap();
        say(&mut venue.back_at_the_game(3).await, "psst").await.unwrap();

        let venue = venue.after_a_crash().await;
        let mut other = venue.back_at_the_game(2).await;
        assert_eq!(chat(&mut other), ["hello"]);
        resign(&mut other).await;
        assert_eq!(chat(&mut other), ["hello", "psst"]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_last_word_waits_for_the_other_player_who_can_answer_for_a_week() {
    for clock in [DAILY, PER_TURN] {
        let venue = Venue::open(3).await;
        let [mut one, _] = venue.game(clock).await;
        resign(&mut one).await;
        say(&mut one, "thanks").await.unwrap();
        venue.edit("UPDATE games SET clock_since = clock_since - 6 * 86400000").await;

        let venue = venue.after_a_crash().await;
        let (mut other, mut one) =
            (venue.back_at_the_game(2).await, venue.back_at_the_game(1).await);
        say(&mut other, "and you").await.unwrap();
        assert_eq!(chat(&mut one), ["thanks", "and you"]);
        let mut stranger = venue.back_at_the_game(3).await;
        assert_eq!(chat(&mut stranger), [""; 0]);
        assert_eq!(say(&mut stranger, "spam").await, Err(Refusal::ChatClosed));

        venue.edit("UPDATE games SET clock_since = clock_since - 2 * 86400000").await;
        let mut late = venue.after_a_crash().await.back_at_the_game(1).await;
        assert_eq!(chat(&mut late), ["thanks", "and you"]);
        assert_eq!(say(&mut late, "too late").await, Err(Refusal::ChatClosed));
    }
}

#[tokio::test(start_paused = true)]
async fn stored_lines_are_limited_in_number_and_in_age() {
    for (clock, days) in [(DAILY, 90), (Clock::Bank { seconds: 900, increment: 0 }, 30)] {
        let venue = Venue::open(2).await;
        let chat_per_player = crate::limits::Rate::new(100, 1);
        venue.service.limits.replace(Limits { chat_per_player, ..Limits::default() });
        let [mut one, _other] = venue.game(clock).await;
        for number in 0..52 {
            say(&mut one, &number.to_string()).await.unwrap();
        }
        let kept = chat(&mut venue.after_a_crash().await.back_at_the_game(2).await);
        assert_eq!(kept, Vec::from_iter((2..52).map(|number| number.to_string())));
        for (days, left) in [(days - 1, 50), (2, 0)] {
            venue
                .edit(&format!("UPDATE game_lines SET expires_at = expires_at - {days} * 86400000"))
                .await;
            venue.service.remove_what_has_expired().await;
            settle().await;
            assert_eq!(venue.count("game_lines"), left);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn blocks_reports_and_mutes_work_on_stored_lines() {
    let venue = Venue::open(2).await;
    let [mut rude, _] = venue.game(DAILY).await;
    resign(&mut rude).await;
    say(&mut rude, "fool").await.unwrap();

    let venue = venue.after_a_crash().await;
    let mut victim = venue.back_at_the_game(2).await;
    let block = AccountChange::Block { player: PlayerId(1), blocked: true };
    victim.execute(block.into()).await.unwrap();
    assert_eq!(chat(&mut victim), [""; 0]);
    let page = venue.service.table_view(GAME, victim.me().as_deref()).await.unwrap();
    assert!(page.chat.is_empty());
    victim.execute(Command::Complain(PlayerId(1), Grievance::Chat)).await.unwrap();
    assert_eq!(venue.service.complaints().await.unwrap()[0].lines[0].text, "fool");
    venue.service.impose(Sanction::Mute(PlayerId(1)), None, None).await.unwrap();
    let answer = say(&mut venue.back_at_the_game(1).await, "again").await;
    assert!(matches!(answer, Err(Refusal::Muted(_))));
}

#[tokio::test(start_paused = true)]
async fn deleting_an_account_erases_its_lines_as_a_player_and_as_a_spectator() {
    let venue = Venue::open(3).await;
    let [mut one, mut other] = venue.game(DAILY).await;
    let mut spectator = venue.back_at_the_game(3).await;
    resign(&mut one).await;
    for (session, text) in [(&mut one, "one"), (&mut other, "two"), (&mut spectator, "three")] {
        say(session, text).await.unwrap();
    }
    for session in [&mut one, &mut spectator] {
        session.execute(AccountChange::Delete.into()).await.unwrap();
    }
    settle().await;
    assert_eq!((chat(&mut other), venue.count("game_lines")), (vec!["two".to_owned()], 1));
}

#[tokio::test(start_paused = true)]
async fn an_offer_of_a_draw_outlasts_a_crash_and_so_does_its_refusal() {
    let venue = Venue::open(2).await;
    let mut both = venue.game(DAILY).await;
    play_until(&mut both, &[BEST, BEST], 2).await;
    let waiting = if own_seat(&mut both[0]) == 1 { 0 } else { 1 };
    let (offerer, mover) = (waiting as i64 + 1, 2 - waiting as i64);
    act(&mut both[waiting], Action::OfferDraw).await.unwrap();

    let accepting = venue.after_a_crash().await;
    act(&mut accepting.back_at_the_game(mover).await, Action::AcceptDraw).await.unwrap();
    assert_eq!(accepting.count("games WHERE status = 'finished'"), 1);
    assert_eq!(accepting.count("draw_offers"), 0);

    for refusal in [Action::DeclineDraw, Action::Pass { ply: 2 }] {
        let venue = venue.after_a_crash().await;
        act(&mut venue.back_at_the_game(mover).await, refusal).await.unwrap();
        let venue = venue.after_a_crash().await;
        let accepted = act(&mut venue.back_at_the_game(mover).await, Action::AcceptDraw).await;
        assert_eq!(accepted, Err(Refusal::NoDrawOffered));
        let again = act(&mut venue.back_at_the_game(offerer).await, Action::OfferDraw).await;
        assert_eq!(again, Err(Refusal::OneOfferATurn));
    }
}

#[tokio::test(start_paused = true)]
async fn a_rematch_that_was_accepted_meanwhile_is_not_made_twice() {
    let venue = Venue::open(2).await;
    let [mut one, mut other] = venue.game(DAILY).await;
    resign(&mut one).await;
    let id = seat(&mut one, LobbyCommand::Rematch).await;
    drop(one);
    start(&mut other, LobbyCommand::Rematch).await;
    for venue in [venue.after_a_crash().await, venue] {
        let mut one = venue.back_at_the_game(1).await;
        assert_eq!(one.agenda().running_rematch_of(GAME), Some(id));
        assert_eq!(seat(&mut one, LobbyCommand::Rematch).await, id);
        assert_eq!(one.agenda().offers, []);
    }
}

#[tokio::test(start_paused = true)]
async fn a_game_stored_with_no_reserve_keeps_its_clock_and_its_rematch_has_one() {
    let venue = Venue::open(2).await;
    let hours_to_move = |session: &mut Session| {
        let game = session.agenda().slow_games[0].clone();
        game.deadline.unwrap().duration_since(game.last_event).as_hours()
    };
    assert_eq!(hours_to_move(&mut venue.game(DAILY).await[0]), 96);
    venue.edit("UPDATE games SET setup = json_remove(setup, '$.clock.reserve_days')").await;
    let venue = venue.after_a_crash().await;
    let mut both = [venue.back_at_the_game(1).await, venue.back_at_the_game(2).await];
    assert_eq!(hours_to_move(&mut both[0]), 24);
    resign(&mut both[0]).await;
    rematch(&mut both).await;
    assert_eq!(hours_to_move(&mut both[0]), 96);
}
