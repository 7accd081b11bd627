//! Ways to top a leaderboard without playing well, and what each comes to.

use super::playing::*;
use super::*;
use crate::engine::Level;
use crate::rules::testing::{BEST, IDLE, MODEST, format};
use crate::rules::{Shortfall, Variant};

/// Three words each, and then the second session resigns.
async fn short_game(pair: &mut [Session; 2]) -> Arc<Record> {
    play_until(pair, &[BEST, BEST], 6).await;
    resign(&mut pair[1]).await
}

#[tokio::test(start_paused = true)]
async fn passing_resigning_and_a_rematch_lift_no_rating() {
    let venue = Venue::open(2).await;
    let mut pair = venue.game(PER_TURN).await;
    for _ in 0..8 {
        play_until(&mut pair, &[IDLE, IDLE], 2).await;
        assert_eq!(resign(&mut pair[1]).await.shortfalls, [Some(Shortfall::Uncontested); 2]);
        rematch(&mut pair).await;
    }
    let [(2, thrower)] = venue.leaders(Measure::Rating).await[..] else { panic!() };
    assert!(thrower < 1300 && pair[0].me().unwrap().ratings[Lang::En].to_string() == "1500?");
}

#[tokio::test(start_paused = true)]
async fn hints_on_a_large_board_give_no_points() {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    let large = format(Lang::En, Variant::Classic, 9, 2);
    for (takes_a_hint, shortfall) in [(true, Some(Shortfall::Helped)), (false, None)] {
        assert_eq!(venue.leaders(Measure::Points).await, []);
        start(&mut alone[0], LobbyCommand::PlayBot(large, Level::Novice)).await;
        await_turn(&mut alone[0]).await;
        if takes_a_hint {
            alone[0].execute(Command::Hint).await.unwrap();
        }
        play_until(&mut alone, &[BEST], 8).await;
        assert_eq!(resign(&mut alone[0]).await.shortfalls[own_seat(&mut alone[0])], shortfall);
    }
    let score = record(&mut alone[0]).game.standings()[own_seat(&mut alone[0])].score;
    assert_eq!(venue.leaders(Measure::Points).await, [(1, score.into())]);
}

#[tokio::test(start_paused = true)]
async fn a_second_account_that_does_not_compete_gives_no_record() {
    let venue = Venue::open(2).await;
    play_out(&mut venue.game(PER_TURN).await, &[BEST, IDLE]).await;
    for measure in [Measure::Game, Measure::Word, Measure::Points] {
        assert_eq!(venue.leaders(measure).await, [], "{measure:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn honest_rematches_count_until_the_fifth_of_a_day_and_again_the_next_day() {
    let venue = Venue::open(2).await;
    let mut pair = venue.game(PER_TURN).await;
    let mut counts = async || {
        let boards =
            async || (venue.leaders(Measure::Rating).await, venue.leaders(Measure::Points).await);
        let (before, shortfall) = (boards().await, short_game(&mut pair).await.shortfalls[0]);
        let after = boards().await;
        assert_eq!([after.0 != before.0, after.1 != before.1], [shortfall.is_none(); 2]);
        rematch(&mut pair).await;
        shortfall
    };
    for _ in 0..4 {
        assert_eq!(counts().await, None);
    }
    assert_eq!(counts().await, Some(Shortfall::Repeated));
    venue.edit("UPDATE seats SET paid_at = paid_at - 25 * 3600000").await;
    assert_eq!(counts().await, None);
}

#[tokio::test(start_paused = true)]
async fn a_fresh_account_for_each_game_soon_stops_paying_and_leaves_the_rating_provisional() {
    let venue = Venue::open(9).await;
    for puppet in 2..=9 {
        let mut pair = [venue.screen(1).await, venue.screen(puppet).await];
        let id =
            seat(&mut pair[0], LobbyCommand::Host { terms: terms(PER_TURN), bots: Vec::new() })
                .await;
        start(&mut pair[1], LobbyCommand::Join(id)).await;
        pair[0].execute(Command::Open(id)).await.unwrap();
        short_game(&mut pair).await;
    }
    let rating = venue.screen(1).await.me().unwrap().ratings[Lang::En];
    assert!(rating.is_provisional() && (1800.0..1850.0).contains(&rating.value), "{rating:?}");
}

#[tokio::test(start_paused = true)]
async fn a_game_that_counts_for_nothing_takes_away_nothing_that_was_earned() {
    let venue = Venue::open(2).await;
    let earned = "INSERT INTO standings
                  (player, lang, period, listed, wins, points, best_game, word, word_length)
                  VALUES (1, 'en', 0, 1, 9, 195, 77, 'characteristic', 14)";
    venue.edit(earned).await;
    play_out(&mut venue.game(PER_TURN).await, &[MODEST, IDLE]).await;
    for (measure, value) in [(Measure::Points, 195), (Measure::Game, 77), (Measure::Word, 14)] {
        assert_eq!(venue.leaders(measure).await, [(1, value)]);
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_rating_turns_provisional_and_stays_listed_below_the_established() {
    let venue = Venue::open(2).await;
    let established = r#"INSERT INTO standings (player, lang, period, listed, rating) VALUES
        (1, 'en', 0, 1, '{"value":1900,"deviation":60,"volatility":0.06}'),
        (2, 'en', 0, 1, '{"value":1400,"deviation":60,"volatility":0.06}')"#;
    venue.edit(established).await;
    short_game(&mut venue.game(PER_TURN).await).await;
    let [strong, weak] = venue.leaders(Measure::Rating).await[..] else { panic!() };
    assert_eq!(strong.0, 1);

    let earlier = "UPDATE standings SET rated_at = rated_at - 90 * 86400000,
                   reorder_at = reorder_at - 90 * 86400000
                   WHERE player = 1";
    venue.edit(earlier).await;
    tokio::spawn(Arc::clone(&venue.service).keep_house());
    settle().await;
    assert_eq!(venue.leaders(Measure::Rating).await, [weak, strong]);
    assert!(venue.screen(1).await.me().unwrap().ratings[Lang::En].is_provisional());
}

#[tokio::test(start_paused = true)]
async fn a_private_game_earns_points_and_shows_none_of_its_words() {
    let venue = Venue::open(2).await;
    let mut pair = [venue.screen(1).await, venue.screen(2).await];
    let id = seat(&mut pair[0], LobbyCommand::Invite(Format::usual(Lang::En), None)).await;
    let code = pair[0].agenda().offer(id).unwrap().code.clone().unwrap();
    start(&mut pair[1], LobbyCommand::JoinByCode(code)).await;
    pair[0].execute(Command::Open(id)).await.unwrap();
    assert!(short_game(&mut pair).await.private);
    assert_eq!(venue.leaders(Measure::Game).await.len(), 2);
    assert_eq!(venue.leaders(Measure::Word).await, []);
    let profile = venue.service.profile(PlayerId(1), None).await.unwrap();
    assert_eq!(profile.careers[0].longest_word, None);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_is_handed_over_in_time_counts_however_late_the_server_gets_to_it() {
    let venue = Venue::open(2).await;
    let mut pair = venue.game(Clock::Bank { seconds: 180, increment: 5 }).await;
    let mover = usize::from(own_seat(&mut pair[0]) != 0);
    let view = pair[mover].table().unwrap();
    let play = BEST(view.record.game.legal_moves(&view.dictionary)).unwrap();
    tokio::time::sleep(Duration::from_secs(179)).await;
    pair[mover].begin(Command::Act(Action::Move { ply: 0, play }));
    tokio::time::advance(Duration::from_secs(3)).await;
    assert_eq!(pair[mover].answer().await, Ok(Reply::Done));
    assert_eq!(record(&mut pair[mover]).game.standings()[0].time_left, Duration::from_secs(6));
}
