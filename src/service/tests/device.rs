//! Games at one device.

use super::playing::*;
use super::*;
use crate::engine::Level;
use crate::rules::{Ending, Foul, Kindness, Shortfall, Size, Variant, placements};

const GAME: GameId = GameId(1);

fn device_game(names: &[&str], others: &[OtherSeat]) -> DeviceGame {
    DeviceGame {
        lang: Lang::En,
        variant: Variant::Classic,
        size: Size::USUAL,
        names: names.iter().map(|&name| name.to_owned()).collect(),
        others: others.to_vec(),
        kindness: Kindness::default(),
    }
}

fn here(names: &[&str], others: &[OtherSeat]) -> LobbyCommand {
    LobbyCommand::PlayHere(device_game(names, others).into())
}

fn names(record: &Record) -> Vec<String> {
    let game = serde_json::to_value(json::Game::from(record)).unwrap();
    let name = |player: &serde_json::Value| player["name"].as_str().unwrap().to_owned();
    game["players"].as_array().unwrap().iter().map(name).collect()
}

async fn act(session: &mut Session, action: Action) -> Answer {
    session.execute(Command::Act(action)).await
}

async fn play_a_word(session: &mut Session) {
    let table = session.table().unwrap();
    let game = &table.record.game;
    let play = crate::engine::hint(game, &table.dictionary).unwrap();
    act(session, Action::Move { ply: game.moves().len(), play }).await.unwrap();
}

/// Asks for the start word with a letter after it, which fits the board and is no word.
async fn appeal(session: &mut Session) -> crate::dictionary::Word {
    let game = &record(session).game;
    let nonsense = word(&format!("{}q", game.setup().start.word));
    let play = placements(game.board(), Variant::Classic, &nonsense).remove(0);
    act(session, Action::Appeal { ply: game.moves().len(), play }).await.unwrap();
    nonsense
}

async fn pass(session: &mut Session) {
    let ply = record(session).game.moves().len();
    act(session, Action::Pass { ply }).await.unwrap();
}

/// Mum and Olya at player 1's device, and player 2 at their own.
async fn with_a_friend(venue: &Venue, kindness: Kindness) -> [Session; 2] {
    let (mut home, mut friend) = (venue.screen(1).await, venue.screen(2).await);
    let device_game =
        DeviceGame { kindness, ..device_game(&["Mum", "Olya"], &[OtherSeat::Friend]) };
    seat(&mut home, LobbyCommand::PlayHere(device_game.into())).await;
    let code = home.agenda().offers[0].code.clone().unwrap();
    start(&mut friend, LobbyCommand::JoinByCode(code)).await;
    home.execute(Command::Open(GAME)).await.unwrap();
    [home, friend]
}

#[tokio::test(start_paused = true)]
async fn a_family_plays_through_a_crash_and_the_game_is_kept_but_counts_for_nothing() {
    let venue = Venue::open(2).await;
    let mut home = venue.screen(1).await;
    start(&mut home, here(&["Mum", " Aunt  Ira ", "taras"], &[])).await;
    for _ in 0..4 {
        play_a_word(&mut home).await;
    }

    let venue = venue.after_a_crash().await;
    let mut home = venue.screen(1).await;
    assert_eq!(home.agenda().slow_games.len(), 1);
    let waiting = &home.agenda().inbox(PlayerId(1))[0];
    let named = Vec::from_iter(waiting.others.iter().flat_map(Occupant::sharer_name));
    assert_eq!(named, ["Mum", "Aunt Ira", "taras"]);
    home.execute(Command::Open(GAME)).await.unwrap();
    assert_eq!(record(&mut home).game.to_move(), Some(1));
    while record(&mut home).game.ending().is_none() {
        play_a_word(&mut home).await;
    }
    let end = record(&mut home);
    assert_eq!(names(&end), ["Mum", "Aunt Ira", "taras"]);
    assert_eq!(end.shortfalls, [Some(Shortfall::Friendly); 3]);
    assert_eq!((venue.count("standings"), venue.count("seats WHERE unstudied")), (0, 0));
    assert_eq!(venue.service.profile(PlayerId(1), Some(PlayerId(1))).await.unwrap().games.len(), 1);
    assert_eq!(venue.screen(2).await.execute(Command::Open(GAME)).await, Err(Refusal::NoSuchGame));
    home.execute(Command::Review).await.unwrap();
    venue.store.read(store::audit).await.unwrap();
    venue.store.write(|_| Ok(())).await.unwrap();
    assert_eq!(venue.count("set_aside"), 0);

    assert_eq!(venue.count("performances"), 0);

    // Each is known again by their name, and is given what they lost by.
    start(&mut home, LobbyCommand::FairRematch).await;
    assert_eq!(names(&record(&mut home)), ["Aunt Ira", "taras", "Mum"]);
    let scores = |game: &Record| Vec::from_iter(game.game.standings().iter().map(|it| it.score));
    let (before, given) = (scores(&end), scores(&record(&mut home)));
    let best = before.iter().max().unwrap();
    assert_eq!(given, [1, 2, 0].map(|seat| best - before[seat]));
}

#[tokio::test(start_paused = true)]
async fn a_guest_starts_one_game_with_two_taps_and_a_bot_takes_its_turn() {
    let venue = Venue::open(0).await;
    let mut home = venue.guest("gus").await;
    let command = here(&["Mum", "Olya"], &[OtherSeat::Bot(Level::FIRST)]);
    assert_eq!(seat(&mut home, command.clone()).await, GAME);
    start(&mut home, command).await;
    assert_eq!(venue.count("games"), 1);
    play_a_word(&mut home).await;
    play_a_word(&mut home).await;
    await_turn(&mut home).await;
    let game = &record(&mut home).game;
    assert_eq!((game.moves().len(), game.setup().clock), (3, Clock::None));
    assert_eq!(home.execute(Command::Hint).await, Err(Refusal::HintsNeedBots));
}

#[tokio::test(start_paused = true)]
async fn bad_names_and_numbers_are_refused_with_their_cause() {
    let venue = Venue::open(1).await;
    let mut home = venue.screen(1).await;
    for (command, refusal) in [
        (here(&["Mum"], &[OtherSeat::Friend]), Refusal::DeviceGameSize),
        (here(&["Mum", "Dad", "Olya"], &[OtherSeat::Friend; 2]), Refusal::DeviceGameSize),
        (here(&["mama", "MAMA"], &[]), Refusal::NamesAlike),
        (here(&["Mum", "a\x1b[2J"], &[]), Refusal::NameCharacters),
        (here(&["Mum", "seventeen_letters"], &[]), Refusal::NameLength),
        (here(&["Mum", "the admin"], &[]), Refusal::NameReserved),
    ] {
        assert_eq!(home.execute(command.into()).await, Err(refusal));
    }
    assert_eq!(venue.count("games") + venue.count("offers"), 0);
}

#[tokio::test(start_paused = true)]
async fn people_who_are_all_at_the_device_agree_to_anything_with_one_command() {
    let venue = Venue::open(1).await;
    let mut home = venue.screen(1).await;
    let kindness = Kindness { take_backs: true, ..Kindness::default() };
    let device_game = DeviceGame { kindness, ..device_game(&["Mum", "Dad", "Olya", "Ivan"], &[]) };
    start(&mut home, LobbyCommand::PlayHere(device_game.into())).await;
    let allowed = appeal(&mut home).await;
    assert!(record(&mut home).game.was_allowed(&allowed));

    play_a_word(&mut home).await;
    act(&mut home, Action::TakeBack { ply: 2 }).await.unwrap();
    assert_eq!(record(&mut home).game.to_move(), Some(1));
    for _ in 0..4 {
        play_a_word(&mut home).await;
    }
    act(&mut home, Action::Resign).await.unwrap();
    assert!(record(&mut home).game.remaining().eq([0, 2, 3]));
    act(&mut home, Action::OfferDraw).await.unwrap();
    assert_eq!(record(&mut home).game.ending(), Some(Ending::DrawAgreed));
}

#[tokio::test(start_paused = true)]
async fn a_friend_elsewhere_is_asked_by_the_device_and_answered_by_it_once() {
    let venue = Venue::open(2).await;
    let kindness = Kindness { take_backs: true, ..Kindness::default() };
    let [mut home, mut friend] = with_a_friend(&venue, kindness).await;
    let asked = appeal(&mut home).await;
    assert_eq!(friend.table().unwrap().appeal.as_ref().unwrap().undecided, [2]);
    act(&mut friend, Action::AnswerAppeal { word: asked, allow: false }).await.unwrap();
    pass(&mut home).await;
    assert_eq!(act(&mut friend, Action::Pass { ply: 1 }).await, Err(Foul::NotYourTurn.into()));
    pass(&mut home).await;
    assert_eq!(act(&mut home, Action::Pass { ply: 2 }).await, Err(Foul::NotYourTurn.into()));

    let asked = appeal(&mut friend).await;
    act(&mut home, Action::AnswerAppeal { word: asked.clone(), allow: true }).await.unwrap();
    assert!(record(&mut friend).game.was_allowed(&asked));
    act(&mut friend, Action::TakeBack { ply: 3 }).await.unwrap();
    act(&mut home, Action::AnswerTakeBack { ply: 3, asker: 2, allow: true }).await.unwrap();
    assert_eq!(record(&mut friend).game.moves().len(), 2);

    play_a_word(&mut friend).await;
    act(&mut friend, Action::OfferDraw).await.unwrap();
    act(&mut home, Action::AcceptDraw).await.unwrap();
    assert_eq!(record(&mut friend).shortfalls, [Some(Shortfall::Friendly); 3]);
    assert_eq!(venue.service.friends(PlayerId(2)).await.unwrap(), []);

    assert_eq!(friend.execute(LobbyCommand::Rematch.into()).await, Err(Refusal::Unavailable));
    let mut both = [home, friend];
    rematch(&mut both).await;
    assert_eq!(names(&record(&mut both[1])), ["Olya", "taras", "Mum"]);
}

#[tokio::test(start_paused = true)]
async fn a_table_with_sharers_waits_through_a_crash() {
    let venue = Venue::open(2).await;
    let mut home = venue.screen(1).await;
    seat(&mut home, here(&["Mum", "Olya"], &[OtherSeat::Friend])).await;
    let offer = home.agenda().offers[0].clone();
    let venue = venue.after_a_crash().await;
    let mut friend = venue.screen(2).await;
    start(&mut friend, LobbyCommand::JoinByCode(offer.code.unwrap())).await;
    assert_eq!(names(&record(&mut friend)), ["Mum", "Olya", "taras"]);
}

#[tokio::test(start_paused = true)]
async fn everyone_at_a_device_may_try_again_and_no_miss_is_kept() {
    let venue = Venue::open(2).await;
    let [mut home, mut friend] = with_a_friend(&venue, Kindness::default()).await;
    pass(&mut home).await;
    pass(&mut home).await;
    play_a_word(&mut friend).await;
    act(&mut home, Action::OfferDraw).await.unwrap();
    act(&mut friend, Action::AcceptDraw).await.unwrap();
    for (ply, refusal) in [None, None, Some(Refusal::NotSeated)].into_iter().enumerate() {
        let answer = home.execute(StudyCommand::Retry { ply, play: None }.into()).await;
        assert_eq!(answer.err(), refusal);
    }
    assert_eq!(venue.count("missed_words"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_device_that_was_away_is_told_once_that_the_game_is_over() {
    let venue = Venue::open(2).await;
    let [mut home, mut friend] = with_a_friend(&venue, Kindness::default()).await;
    play_a_word(&mut home).await;
    play_a_word(&mut home).await;
    play_a_word(&mut friend).await;
    act(&mut home, Action::OfferDraw).await.unwrap();
    home.execute(Command::Close).await.unwrap();
    act(&mut friend, Action::AcceptDraw).await.unwrap();
    settle().await;
    let unseen = &home.agenda().unseen;
    let [Notice { news: News::Result(outcome), others, .. }] = &unseen[..] else {
        panic!("{unseen:?}")
    };
    assert_eq!((outcome.verdict, others.len()), (Verdict::Finished, 3));
}

#[tokio::test(start_paused = true)]
async fn deleting_the_account_resigns_for_its_sharers_and_erases_their_names() {
    let venue = Venue::open(2).await;
    let [mut home, mut friend] = with_a_friend(&venue, Kindness::default()).await;
    play_a_word(&mut home).await;
    play_a_word(&mut home).await;
    play_a_word(&mut friend).await;
    vanish_during(home, AccountChange::Delete).await;
    let end = record(&mut friend);
    assert_eq!(end.game.winners(), [2]);
    assert_eq!(names(&end), ["[deleted]", "[deleted]", "taras"]);
    assert_eq!(venue.count("seats WHERE sharer != ''"), 0);
}
