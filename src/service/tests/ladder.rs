//! Rated games against the bots.

use super::playing::*;
use super::*;
use crate::engine::Level;
use crate::rules::testing::{BEST, IDLE, SHORTEST, format};
use crate::rules::{Exit, Source, Variant};

fn rated(level: Level) -> LobbyCommand {
    LobbyCommand::PlayRated(Format::usual(Lang::En), level)
}

fn strength(session: &Session) -> (i64, u8) {
    let me = session.me().unwrap();
    (me.ratings[Lang::En].rounded(), me.next_rung[Lang::En].number())
}

async fn tallies(venue: &Venue) -> Vec<(Level, u32, u32)> {
    let bots = venue.service.profile(PlayerId(1), None).await.unwrap().bots;
    bots.iter().map(|bot| (bot.level, bot.tally.wins, bot.tally.losses)).collect()
}

#[tokio::test(start_paused = true)]
async fn a_rated_game_has_a_clock_and_no_hints_and_moves_the_rating_and_the_next_rung() {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    assert_eq!(strength(&alone[0]), (1500, 1));
    start(&mut alone[0], rated(Level::Novice)).await;
    await_turn(&mut alone[0]).await;
    assert_eq!(alone[0].execute(Command::Hint).await, Err(Refusal::NoHintsWhenRated));

    let won = play_out(&mut alone, &[BEST]).await;
    assert_eq!((won.source, won.clock()), (Source::Ladder, PER_TURN));
    let (own, bot) = (own_seat(&mut alone[0]), 1 - own_seat(&mut alone[0]));
    assert_eq!(won.rating_changes[bot].after.rounded(), i64::from(Level::Novice.rating()));
    settle().await;
    let (rating, rung) = strength(&alone[0]);
    assert_eq!(won.rating_changes[own].before.rounded(), i64::from(Level::Novice.rating()));
    assert!(won.rating_gain(own) > Some(100) && rating == won.rating_changes[own].after.rounded());
    assert!(rung > Level::Novice.number());

    let venue = venue.after_a_crash().await;
    assert_eq!(strength(&venue.screen(1).await), (rating, rung));
    assert_eq!(tallies(&venue).await, [(Level::Novice, 1, 0)]);
}

#[tokio::test(start_paused = true)]
async fn practice_moves_no_rating_and_a_hint_keeps_it_off_the_record() {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    start(&mut alone[0], LobbyCommand::PlayBot(Format::usual(Lang::En), Level::Casual)).await;
    play_until(&mut alone, &[BEST], 2).await;
    resign(&mut alone[0]).await;
    start(&mut alone[0], LobbyCommand::Rematch).await;
    await_turn(&mut alone[0]).await;
    alone[0].execute(Command::Hint).await.unwrap();
    play_out(&mut alone, &[BEST]).await;
    settle().await;
    assert_eq!(strength(&alone[0]), (1500, 1));
    assert_eq!(tallies(&venue).await, [(Level::Casual, 0, 1)]);
}

#[tokio::test(start_paused = true)]
async fn each_way_of_leaving_a_rated_game_is_a_loss() {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    let an_hour = || tokio::time::sleep(Duration::from_secs(3600));

    // Resigning at the sight of the start word.
    start(&mut alone[0], rated(Level::Casual)).await;
    assert!(alone[0].execute(Command::Act(Action::Abort)).await.is_err());
    resign(&mut alone[0]).await;
    // Passing for a draw, in a rematch that is rated too.
    start(&mut alone[0], LobbyCommand::Rematch).await;
    assert!(play_out(&mut alone, &[IDLE]).await.rated);
    // Never coming to the board.
    seat(&mut alone[0], rated(Level::Casual)).await;
    an_hour().await;
    // Hanging up in the middle.
    start(&mut alone[0], rated(Level::Casual)).await;
    play_until(&mut alone, &[BEST], 4).await;
    drop(alone);
    an_hour().await;

    assert_eq!(tallies(&venue).await, [(Level::Casual, 0, 4)]);
    assert!(strength(&venue.screen(1).await).0 < 1200);
    for (id, exit) in [(1, Exit::Resigned), (3, Exit::TimedOut), (4, Exit::TimedOut)] {
        let game = &venue.service.game(GameId(id), Some(PlayerId(1))).await.unwrap().game;
        assert_eq!(game.exit(0).or(game.exit(1)), Some(exit), "game {id}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_rated_game_is_still_rated_after_a_restart() {
    let venue = Venue::open(1).await;
    start(&mut venue.screen(1).await, rated(Level::Casual)).await;
    let venue = venue.after_a_crash().await;
    let mut back = venue.screen(1).await;
    back.execute(Command::Open(GameId(1))).await.unwrap();
    resign(&mut back).await;
    let [(1, rating)] = venue.leaders(Measure::Rating).await[..] else { panic!() };
    assert!(rating < 1500);
}

#[tokio::test(start_paused = true)]
async fn an_established_rating_picks_the_nearest_rung() {
    let venue = Venue::open(1).await;
    let established = r#"INSERT INTO standings (player, lang, period, listed, rating)
                         VALUES (1, 'en', 0, 1,
                         '{"value":1900,"deviation":60,"volatility":0.06}')"#;
    venue.edit(established).await;
    assert_eq!(strength(&venue.screen(1).await), (1900, Level::nearest(1900.0).number()));
}

#[tokio::test(start_paused = true)]
async fn the_ladder_takes_an_account_the_usual_format_and_one_game_at_a_time() {
    let venue = Venue::open(1).await;
    let (mut account, mut guest) = (venue.screen(1).await, venue.guest("gus").await);
    let ask = Command::Lobby(rated(Level::FIRST));
    assert_eq!(guest.execute(ask.clone()).await, Err(Refusal::NeedsAccount));
    let royal = LobbyCommand::PlayRated(format(Lang::En, Variant::Royal, 5, 2), Level::FIRST);
    assert_eq!(account.execute(Command::Lobby(royal)).await, Err(Refusal::LadderFormat));
    account.execute(ask.clone()).await.unwrap();
    assert_eq!(account.execute(ask).await, Err(Refusal::AlreadyPlaying));
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_starts_beside_their_bot_and_no_losses_take_them_under_100() {
    for (level, starts_at) in [(Level::FIRST, 220), (Level::Novice, 770), (Level::Master, 1500)] {
        let venue = Venue::open(1).await;
        let mut session = venue.screen(1).await;
        let mut rating = starts_at;
        for _ in 0..8 {
            start(&mut session, rated(level)).await;
            let own = own_seat(&mut session);
            assert_eq!(record(&mut session).seats[own].rating().unwrap().rounded(), rating);
            let lost = resign(&mut session).await;
            assert!((-200..=0).contains(&lost.rating_gain(own).unwrap()));
            rating = lost.rating_changes[own].after.rounded();
            assert!(rating >= 100);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn losing_to_a_strong_bot_keeps_the_next_one_and_beating_that_still_gains() {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    for game in [LobbyCommand::PlayBot(Format::usual(Lang::En), Level::Club), rated(Level::Club)] {
        start(&mut alone[0], game).await;
        play_out(&mut alone, &[SHORTEST]).await;
        settle().await;
        assert_eq!(strength(&alone[0]).1, 1);
    }
    start(&mut alone[0], rated(Level::FIRST)).await;
    let won = play_out(&mut alone, &[BEST]).await;
    assert_eq!(won.rating_gain(own_seat(&mut alone[0])), Some(10));
}
