//! "Let it count".

use super::playing::*;
use super::*;
use crate::rules::testing::BEST;
use crate::rules::{Players, Shortfall, Start, placements};

/// Everyone at the board of game 1, in the order of their seats.
async fn friends_at(venue: &Venue, terms: Terms) -> Vec<Session> {
    let mut sessions = vec![venue.screen(1).await];
    seat(&mut sessions[0], LobbyCommand::Host { terms: terms.clone(), bots: Vec::new() }).await;
    for id in 2..=terms.format.players.get() {
        sessions.push(venue.screen(id as i64).await);
        seat(&mut sessions[id - 1], LobbyCommand::Join(GameId(1))).await;
    }
    seated(sessions).await
}

async fn seated(mut sessions: Vec<Session>) -> Vec<Session> {
    for session in &mut sessions {
        session.execute(Command::Open(GameId(1))).await.unwrap();
    }
    let game = record(&mut sessions[0]);
    sessions.sort_by_key(|session| game.seat_of(session.me().unwrap().player.id));
    sessions
}

/// A word that fits the board and is none: the start word with this letter after it.
fn nonsense(session: &mut Session, letter: char) -> String {
    format!("{}{letter}", record(session).game.setup().start.word)
}

async fn appeal(session: &mut Session, text: &str) -> Answer {
    let game = &record(session).game;
    let play = placements(game.board(), game.format().variant, &word(text)).remove(0);
    session.execute(Command::Act(Action::Appeal { ply: game.moves().len(), play })).await
}

async fn answer(session: &mut Session, text: &str, allow: bool) -> Answer {
    session.execute(Command::Act(Action::AnswerAppeal { word: word(text), allow })).await
}

#[tokio::test(start_paused = true)]
async fn a_word_that_all_allow_is_played_marked_and_reported_and_the_game_earns_nothing() {
    let venue = Venue::open(4).await;
    let format = Format { players: Players::ALL[1], ..Format::usual(Lang::En) };
    let mut all = friends_at(&venue, Terms { format, ..terms(PER_TURN) }).await;
    let mut spectator = venue.screen(4).await;
    spectator.execute(Command::Open(GameId(1))).await.unwrap();
    let text = nonsense(&mut all[0], 'q');
    appeal(&mut all[0], &text).await.unwrap();
    assert_eq!(spectator.table().unwrap().appeal, None);
    assert_eq!(answer(&mut all[0], &text, true).await, Err(Refusal::NoAppeal));
    assert_eq!(answer(&mut all[1], "another", true).await, Err(Refusal::NoAppeal));
    answer(&mut all[1], &text, true).await.unwrap();
    assert!(record(&mut all[0]).rated && record(&mut all[0]).game.moves().is_empty());
    answer(&mut all[2], &text, true).await.unwrap();

    let stored = venue.after_a_crash().await.service.game(GameId(1), None).await.unwrap();
    let json = serde_json::to_value(json::Game::from(&*stored)).unwrap();
    assert_eq!((&json["moves"][0]["allowed"], &json["rated"]), (&true.into(), &false.into()));
    let report = ReportedWord { lang: Lang::En, word: word(&text), fault: WordFault::Missing };
    assert_eq!(venue.store.read(store::reports::by_count).await.unwrap(), [(report, 1)]);

    let end = play_out(&mut all, &[BEST; 3]).await;
    assert_eq!(end.shortfalls, [Some(Shortfall::Allowed); 3]);
    for measure in [Measure::Rating, Measure::Game, Measure::Word] {
        assert_eq!(venue.leaders(measure).await, []);
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_stands_while_the_others_decide_but_not_for_ever() {
    let wait = |seconds| tokio::time::sleep(Duration::from_secs(seconds));
    // The turn has 90 seconds, of which 30 run before the request.
    for (answers_after, runs_out_after) in [(Some(100), 160), (None, 180)] {
        let venue = Venue::open(2).await;
        let mut both = friends_at(&venue, terms(PER_TURN)).await;
        let text = nonsense(&mut both[0], 'q');
        wait(30).await;
        appeal(&mut both[0], &text).await.unwrap();
        let view = both[1].table().unwrap();
        let shown = view.time_left(0, std::time::Instant::now()).as_secs_f64().round();
        assert_eq!((view.deadline, shown, view.is_starting()), (None, 60.0, false));
        if let Some(seconds) = answers_after {
            wait(seconds).await;
            answer(&mut both[1], &text, false).await.unwrap();
        }
        wait(runs_out_after - answers_after.unwrap_or(0) - 2).await;
        assert!(both[1].table().unwrap().deadline.is_some());
        assert_eq!(record(&mut both[1]).events, 0);
        wait(4).await;
        assert_eq!(record(&mut both[1]).events, 1);
    }
}

#[tokio::test(start_paused = true)]
async fn nobody_is_pestered_or_shown_a_rude_word() {
    let venue = Venue::open(2).await;
    let start = Some(Start { word: word("truck"), row: 2 });
    let daily = terms(Clock::correspondence(1));
    let mut both = friends_at(&venue, Terms { start, ..daily }).await;
    assert_eq!(appeal(&mut both[0], "fuck").await, Err(Refusal::UnfitWord));
    assert_eq!(appeal(&mut both[1], "qruck").await, Err(crate::rules::Foul::NotYourTurn.into()));

    appeal(&mut both[0], "qruck").await.unwrap();
    assert_eq!(venue.service.turns(&both[1].visitor, false).await.unwrap().len(), 1);
    answer(&mut both[1], "qruck", false).await.unwrap();
    assert_eq!(venue.service.turns(&both[1].visitor, false).await, Ok(Vec::new()));
    assert_eq!(appeal(&mut both[0], "xruck").await, Err(Refusal::AppealedAlready));

    let pass = async |both: &mut [Session], seats: std::ops::Range<usize>| {
        for seat in seats {
            let ply = record(&mut both[0]).game.moves().len();
            both[seat].execute(Command::Act(Action::Pass { ply })).await.unwrap();
        }
    };
    pass(&mut both, 0..2).await;
    assert_eq!(appeal(&mut both[0], "qruck").await, Err(Refusal::AppealedAlready));
    appeal(&mut both[0], "xruck").await.unwrap();
    pass(&mut both, 0..2).await;
    assert_eq!(answer(&mut both[1], "xruck", true).await, Err(Refusal::NoAppeal));
    appeal(&mut both[0], "zruck").await.unwrap();
    pass(&mut both, 0..1).await;
    play_until(&mut both, &[BEST; 2], 6).await;
    let text = ["truckq", "qtruck"].into_iter().find(|text| {
        let game = &record(&mut both[0]).game;
        !placements(game.board(), game.format().variant, &word(text)).is_empty()
    });
    assert_eq!(appeal(&mut both[0], text.unwrap()).await, Err(Refusal::TooManyAppeals(3)));

    let asker = both[0].me().unwrap().player.id;
    both[1].execute(AccountChange::Block { player: asker, blocked: true }.into()).await.unwrap();
    assert_eq!(appeal(&mut both[0], text.unwrap()).await, Err(Refusal::Unavailable));
}

#[tokio::test(start_paused = true)]
async fn a_word_that_the_operator_has_banned_cannot_be_let_count() {
    let venue = Venue::open(2).await;
    let files = WordFiles(venue.directory.path().join("words"));
    files.append(Lang::En, crate::dictionary::files::Purpose::Ban, "duck").unwrap();
    venue.service.reload_words().await.unwrap();
    let start = Some(Start { word: word("truck"), row: 2 });
    let mut both = friends_at(&venue, Terms { start, ..terms(PER_TURN) }).await;
    assert_eq!(appeal(&mut both[0], "duck").await, Err(Refusal::UnfitWord));
}

#[tokio::test(start_paused = true)]
async fn a_quick_match_has_no_appeals() {
    let venue = Venue::open(2).await;
    let mut both = vec![venue.screen(1).await, venue.screen(2).await];
    for session in &mut both {
        session.execute(Command::Lobby(LobbyCommand::Seek(Format::usual(Lang::En)))).await.unwrap();
    }
    let mut both = seated(both).await;
    let text = nonsense(&mut both[0], 'q');
    assert_eq!(appeal(&mut both[0], &text).await, Err(Refusal::AppealsNeedFriends));
}
