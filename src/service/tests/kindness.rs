//! An even, kind game: head starts, hints, no clock, and taking moves back.

use super::playing::*;
use super::*;
use crate::dictionary::Dictionary;
use crate::engine::{Level, Review};
use crate::rules::testing::{BEST, MODEST, kindness};
use crate::rules::{Favour, Foul, Players, Shortfall};

const GAME: GameId = GameId(1);
const TAKE_BACKS: Favour = Favour::TakeBacks(true);

fn kind_terms(players: usize, clock: Clock, favours: &[Favour]) -> Terms {
    let format = Format { players: Players::try_from(players).unwrap(), ..Format::usual(Lang::En) };
    Terms { kindness: kindness(favours), ..Terms::usual(format, clock) }
}

async fn open_table(host: &mut Session, terms: Terms) -> Code {
    let id = seat(host, LobbyCommand::Host { terms, bots: Vec::new() }).await;
    host.agenda().offer(id).unwrap().code.clone().unwrap()
}

/// Players 1, 2 and so on at the board of game 1. They sit down in that order.
async fn family(venue: &Venue, terms: Terms) -> Vec<Session> {
    let players = terms.format.players.get();
    let mut all = vec![venue.screen(1).await];
    let code = open_table(&mut all[0], terms).await;
    for id in 2..=players {
        all.push(venue.screen(id as i64).await);
        seat(&mut all[id - 1], LobbyCommand::JoinByCode(code.clone())).await;
    }
    for session in &mut all {
        session.execute(Command::Open(GAME)).await.unwrap();
    }
    all
}

fn by_seat(mut all: Vec<Session>) -> Vec<Session> {
    let game = record(&mut all[0]);
    all.sort_by_key(|session| game.seat_of(session.me().unwrap().player.id));
    all
}

fn own_score(session: &mut Session) -> u32 {
    record(session).game.standings()[own_seat(session)].score
}

fn ply(session: &mut Session) -> usize {
    record(session).game.moves().len()
}

async fn ask(session: &mut Session) -> Answer {
    let ply = ply(session);
    session.execute(Action::TakeBack { ply }.into()).await
}

async fn answer(session: &mut Session, asker: usize, allow: bool) -> Answer {
    let ply = ply(session);
    session.execute(Action::AnswerTakeBack { ply, asker, allow }.into()).await
}

async fn grant(session: &mut Session, favour: Favour) -> Answer {
    session.execute(LobbyCommand::Grant(GAME, favour).into()).await
}

#[tokio::test(start_paused = true)]
async fn a_head_start_stays_with_its_player_and_the_game_counts_for_nothing() {
    let venue = Venue::open(2).await;
    let terms = kind_terms(2, PER_TURN, &[Favour::HeadStart(1, 90), Favour::GentleWords(true)]);
    let mut both: [Session; 2] = family(&venue, terms).await.try_into().ok().unwrap();
    for _game_and_rematches in 0..3 {
        assert_eq!(both.each_mut().map(own_score), [0, 90]);
        let end = play_out(&mut both, &[BEST, MODEST]).await;
        assert_eq!(end.game.winners(), [own_seat(&mut both[1])]);
        assert_eq!((end.rated, end.private), (false, true));
        assert_eq!(end.shortfalls, [Some(Shortfall::Friendly); 2]);
        rematch(&mut both).await;
    }
    for measure in [Measure::Rating, Measure::Game, Measure::Word] {
        assert_eq!(venue.leaders(measure).await, []);
    }
    let stored = venue.after_a_crash().await.service.game(GAME, Some(PlayerId(1))).await.unwrap();
    let json = serde_json::to_value(json::Game::from(&*stored)).unwrap();
    let weaker = stored.seat_of(PlayerId(2)).unwrap();
    assert_eq!(json["players"][weaker]["head_start"], 90);
    assert_eq!(json["players"][1 - weaker]["head_start"], 0);
    assert_eq!((&json["shortfalls"][0], &json["gentle_words"]), (&"friendly".into(), &true.into()));
}

#[tokio::test(start_paused = true)]
async fn only_the_chosen_seat_has_hints_wherever_the_lots_put_it() {
    let venue = Venue::open(4).await;
    let mut all = family(&venue, kind_terms(4, PER_TURN, &[Favour::Hints(2, true)])).await;
    for moves in 0..4 {
        let to_move = play_until(&mut all, &[BEST; 4], moves).await.game.to_move();
        let mover = all.iter_mut().position(|session| Some(own_seat(session)) == to_move).unwrap();
        match all[mover].execute(Command::Hint).await {
            Ok(Reply::Hint(_)) => assert_eq!(mover, 2),
            other => assert_eq!((other, mover == 2), (Err(Refusal::HintsNeedBots), false)),
        }
    }
}

#[tokio::test(start_paused = true)]
async fn guests_play_with_no_clock_in_private_and_the_table_outlasts_a_restart() {
    let venue = Venue::open(0).await;
    let (mut ann, mut bob) = (venue.guest("ann").await, venue.guest("bob").await);
    let code = open_table(&mut ann, kind_terms(2, Clock::None, &[])).await;
    settle().await;
    assert_eq!(bob.overview().open_tables, []);
    assert_eq!(venue.after_a_crash().await.service.census().await.unwrap().offers, 1);

    start(&mut bob, LobbyCommand::JoinByCode(code)).await;
    ann.execute(Command::Open(GAME)).await.unwrap();
    tokio::time::sleep(Duration::from_secs(1200)).await;
    let mut both = [ann, bob];
    let end = play_out(&mut both, &[BEST; 2]).await;
    assert_eq!(end.shortfalls, [Some(Shortfall::Friendly); 2]);
    rematch(&mut both).await;
    assert_eq!(record(&mut both[0]).clock(), Clock::None);
}

#[tokio::test(start_paused = true)]
async fn a_guest_s_seat_at_a_table_with_no_clock_goes_with_their_connection() {
    let venue = Venue::open(1).await;
    let (mut host, mut guest) = (venue.screen(1).await, venue.guest("bob").await);
    let code = open_table(&mut host, kind_terms(3, Clock::None, &[])).await;
    seat(&mut guest, LobbyCommand::JoinByCode(code)).await;
    let seated = |host: &mut Session| host.agenda().offer(GAME).unwrap().players().count();
    assert_eq!(seated(&mut host), 2);
    let restarted = venue.after_a_crash().await;
    assert_eq!(seated(&mut restarted.screen(1).await), 1);
    drop(guest);
    settle().await;
    assert_eq!(seated(&mut host), 1);
}

#[tokio::test(start_paused = true)]
async fn a_move_is_taken_back_when_all_agree_and_the_log_only_grows() {
    let venue = Venue::open(3).await;
    let mut all = by_seat(family(&venue, kind_terms(3, PER_TURN, &[TAKE_BACKS])).await);
    assert_eq!(ask(&mut all[0]).await, Err(Foul::NothingToTakeBack.into()));
    let after_one = play_until(&mut all, &[BEST; 3], 1).await;
    play_until(&mut all, &[BEST; 3], 3).await;

    ask(&mut all[2]).await.unwrap();
    assert_eq!(ask(&mut all[1]).await, Err(Refusal::TakeBackAsked));
    assert_eq!(answer(&mut all[2], 2, true).await, Err(Refusal::NoAppeal));
    answer(&mut all[0], 2, false).await.unwrap();
    assert_eq!(ask(&mut all[2]).await, Err(Refusal::TakeBackAsked));

    ask(&mut all[1]).await.unwrap();
    assert_eq!(answer(&mut all[0], 2, true).await, Err(Refusal::NoAppeal));
    assert_eq!(venue.service.turns(&all[2].visitor, false).await.unwrap().len(), 1);
    answer(&mut all[0], 1, true).await.unwrap();
    assert_eq!(ply(&mut all[0]), 3);
    answer(&mut all[2], 1, true).await.unwrap();
    let second_tap = Action::AnswerTakeBack { ply: 3, asker: 1, allow: true };
    assert_eq!(all[2].execute(second_tap.into()).await, Err(Refusal::StalePly));

    let stored = venue.after_a_crash().await.service.game(GAME, Some(PlayerId(1))).await.unwrap();
    assert_eq!(stored.game, record(&mut all[0]).game);
    assert_eq!((stored.game.board(), stored.game.to_move()), (after_one.game.board(), Some(1)));
    assert_eq!(venue.count("events"), 4);
    assert!(play_out(&mut all, &[BEST; 3]).await.game.is_played_out());
}

#[tokio::test(start_paused = true)]
async fn playing_on_declines_and_an_ordinary_game_has_no_way_back() {
    let venue = Venue::open(2).await;
    let mut both = by_seat(family(&venue, kind_terms(2, PER_TURN, &[TAKE_BACKS])).await);
    play_until(&mut both, &[BEST; 2], 1).await;
    ask(&mut both[0]).await.unwrap();
    play_until(&mut both, &[BEST; 2], 2).await;
    assert_eq!(answer(&mut both[1], 0, true).await, Err(Refusal::NoAppeal));
    assert!(both[0].table().unwrap().deadline.is_some());

    let venue = Venue::open(2).await;
    let mut both = by_seat(venue.game(PER_TURN).await.into());
    play_until(&mut both, &[BEST; 2], 1).await;
    assert_eq!(ask(&mut both[0]).await, Err(Foul::NothingToTakeBack.into()));
}

#[tokio::test(start_paused = true)]
async fn a_bot_always_agrees_and_is_not_counted_as_beaten() {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    let terms = kind_terms(2, Clock::None, &[TAKE_BACKS, Favour::HeadStart(0, 50)]);
    start(&mut alone[0], LobbyCommand::Host { terms, bots: vec![Level::Novice] }).await;
    play_until(&mut alone, &[BEST], 2).await;
    await_turn(&mut alone[0]).await;
    let before = ply(&mut alone[0]);
    ask(&mut alone[0]).await.unwrap();
    assert_eq!((ply(&mut alone[0]), own_score(&mut alone[0])), (before - 2, 50));
    play_out(&mut alone, &[BEST]).await;
    assert_eq!((venue.count("bot_records"), venue.count("standings WHERE bot_tests")), (0, 0));
}

#[tokio::test(start_paused = true)]
async fn a_host_changes_a_waiting_table_and_those_who_sit_there_are_asked_again() {
    let venue = Venue::open(3).await;
    let (mut host, mut early) = (venue.screen(1).await, venue.screen(2).await);
    let code = open_table(&mut host, Terms { private: true, ..kind_terms(3, PER_TURN, &[]) }).await;
    seat(&mut early, LobbyCommand::JoinByCode(code.clone())).await;
    assert_eq!(grant(&mut early, TAKE_BACKS).await, Err(Refusal::TermsAreSettled));
    for impossible in [Favour::HeadStart(0, 101), Favour::Hints(3, true), Favour::Hints(9, true)] {
        assert_eq!(grant(&mut host, impossible).await, Err(Refusal::BadTerms));
    }
    grant(&mut host, Favour::HeadStart(1, 15)).await.unwrap();
    let restarted = venue.after_a_crash().await;
    let stored = restarted.screen(1).await.agenda().offer(GAME).unwrap().clone();
    assert_eq!((stored.terms.kindness.help[1].head_start, stored.may_be_rated()), (15, false));

    let mut late = venue.screen(3).await;
    seat(&mut late, LobbyCommand::JoinByCode(code)).await;
    assert!(early.agenda().offer(GAME).unwrap().calls(PlayerId(2)));
    start(&mut early, LobbyCommand::Join(GAME)).await;
    assert_eq!((own_score(&mut early), record(&mut early).rated), (15, false));
}

#[tokio::test(start_paused = true)]
async fn a_public_table_and_a_slow_one_that_counts_keep_their_terms() {
    for (private, clock) in [(false, PER_TURN), (true, Clock::correspondence(1))] {
        let venue = Venue::open(2).await;
        let (mut host, mut other) = (venue.screen(1).await, venue.screen(2).await);
        let code = open_table(&mut host, Terms { private, ..kind_terms(3, clock, &[]) }).await;
        seat(&mut other, LobbyCommand::JoinByCode(code)).await;
        assert_eq!(grant(&mut host, TAKE_BACKS).await, Err(Refusal::TermsAreSettled));
    }
}

async fn suggest(session: &mut Session, table: GameId) -> Result<[u8; 2]> {
    session.execute(LobbyCommand::SuggestHeadStarts(table).into()).await?;
    let help = session.agenda().offer(table).unwrap().terms.kindness.help;
    Ok([help[0].head_start, help[1].head_start])
}

#[tokio::test(start_paused = true)]
async fn a_fair_rematch_gives_the_weaker_their_mean_margin_and_so_does_a_later_challenge() {
    let venue = Venue::open(2).await;
    let terms = Terms { private: true, rated: false, ..kind_terms(2, PER_TURN, &[]) };
    let mut both: [Session; 2] = family(&venue, terms.clone()).await.try_into().ok().unwrap();
    let (mut margins, mut head_start) = (Vec::new(), 0);
    while margins.len() < 2 {
        if play_out(&mut both, &[BEST, MODEST]).await.game.is_played_out() {
            let [strong, weak] = both.each_mut().map(own_score);
            margins.push(f64::from(strong + head_start - weak));
        }
        let id = seat(&mut both[1], LobbyCommand::FairRematch).await;
        start(&mut both[0], LobbyCommand::Rematch).await;
        both[1].execute(Command::Open(id)).await.unwrap();
        head_start = own_score(&mut both[1]);
        let mean = margins.iter().sum::<f64>() / margins.len() as f64;
        assert!((f64::from(head_start) - mean).abs() <= 0.5, "{head_start} after {margins:?}");
        assert_eq!(own_score(&mut both[0]), 0);
    }
    resign(&mut both[0]).await;
    let name = both[1].me().unwrap().player.name.clone();
    let challenge = seat(&mut both[0], LobbyCommand::Challenge { terms, name }).await;
    assert_eq!(suggest(&mut both[0], challenge).await, Ok([0, head_start as u8]));
    assert_eq!(suggest(&mut both[1], challenge).await, Err(Refusal::NoSuchTable));
}

#[tokio::test(start_paused = true)]
async fn with_no_games_together_a_head_start_goes_by_ratings_and_needs_them() {
    let venue = Venue::open(1).await;
    let mut host = venue.screen(1).await;
    let terms = Terms { private: true, ..kind_terms(3, PER_TURN, &[]) };
    let table = LobbyCommand::Host { terms, bots: vec![Level::Club] };
    let id = seat(&mut host, table.clone()).await;
    assert_eq!(suggest(&mut host, id).await, Err(Refusal::NothingToCompare));

    start(&mut host, LobbyCommand::PlayRated(Format::usual(Lang::En), Level::Novice)).await;
    resign(&mut host).await;
    let id = seat(&mut host, table).await;
    let [own, of_the_bot] = suggest(&mut host, id).await.unwrap();
    assert!(own > 10 && of_the_bot == 0, "{own} and {of_the_bot}");
}

#[tokio::test(start_paused = true)]
async fn with_gentle_words_all_that_the_server_plays_or_suggests_is_gentle() {
    let venue = Venue::open(1).await;
    let mut alone = venue.screen(1).await;
    let terms = kind_terms(2, Clock::None, &[Favour::GentleWords(true)]);
    start(&mut alone, LobbyCommand::Host { terms, bots: vec![Level::Expert] }).await;
    loop {
        let before = record(&mut alone);
        match before.game.to_move() {
            None => break,
            Some(seat) if seat != own_seat(&mut alone) => drop(alone.changed().await),
            Some(_) => {
                let ply = before.game.moves().len();
                let action = match alone.execute(Command::Hint).await {
                    Ok(Reply::Hint(play)) => Action::Move { ply, play },
                    Err(Refusal::NoFamiliarWord) => Action::Pass { ply },
                    other => panic!("{other:?}"),
                };
                alone.execute(action.into()).await.unwrap();
            }
        }
    }
    let (game, all) = (record(&mut alone).game.clone(), Dictionary::built_in(Lang::En));
    assert!(game.is_played_out());
    let review = Review::of(&game, &all);
    let judged = review.moves.iter().filter_map(|entry| entry.assessment.as_ref());
    let lines = judged.flat_map(|judged| &judged.alternatives);
    let suggested = lines.flat_map(|line| [&line.play].into_iter().chain(&line.reply));
    for play in game.plays().map(|(_, play)| play).chain(suggested) {
        assert!(all.gentle().contains(&play.word), "{}", play.word);
    }
    assert!(all.gentle().contains(&game.setup().start.word));
}
