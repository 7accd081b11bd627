//! Points and stars that nobody has played for.

use super::*;
use crate::rules::Shortfall;
use crate::rules::testing::IDLE;

impl Evening {
    /// The game in play after this many moves, once an arena has had time to pair it.
    async fn next_game(&mut self, style: Style, moves: usize) -> Summary {
        wait(6).await;
        let game = self.view().games[0].clone();
        self.play(&game, style, moves).await;
        game
    }

    async fn total_points(&mut self) -> u32 {
        settle().await;
        self.points().iter().map(|&(_, points)| points).sum()
    }
}

#[tokio::test(start_paused = true)]
async fn a_star_needs_a_game_that_both_sides_contested() {
    for (moves, stars) in [(0, 0), (2, 0), (5, 0), (6, 1)] {
        let mut evening = Evening::started(System::Rounds, 1, 2).await;
        evening.next_game(BEST, moves).await;
        resign(evening.player(2)).await;
        settle().await;
        assert_eq!(
            (evening.view().tournament.phase, evening.points()[0]),
            (Phase::Finished, (1, 2))
        );
        assert_eq!(evening.trophies(1).await, stars, "after {moves} moves");
    }
}

#[tokio::test(start_paused = true)]
async fn a_draw_scores_in_an_arena_only_when_half_of_the_board_is_played() {
    let offer = Command::Act(Action::OfferDraw);
    let mut evening = Evening::started(System::Arena, 30, 2).await;
    let game = evening.next_game(BEST, HALFWAY - 1).await;
    assert_eq!(evening.player(1).execute(offer.clone()).await, Err(Refusal::DrawTooEarly));
    evening.play(&game, IDLE, usize::MAX).await;
    assert_eq!(evening.total_points().await, 0);

    evening.next_game(BEST, HALFWAY).await;
    for id in [1, 2] {
        evening.player(id).execute(offer.clone()).await.unwrap();
    }
    assert_eq!(evening.total_points().await, 2);
}

#[tokio::test(start_paused = true)]
async fn a_short_win_scores_in_an_arena_once_between_longer_games() {
    let mut evening = Evening::started(System::Arena, 30, 2).await;
    for (moves, total) in [(0, 2), (2, 2), (6, 2), (HALFWAY, 4), (6, 6), (0, 6)] {
        evening.next_game(BEST, moves).await;
        resign(evening.player(2)).await;
        assert_eq!(evening.total_points().await, total, "after {moves} moves");
        evening.crash().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_game_in_which_a_player_never_moves_is_a_forfeit_and_moves_no_rating() {
    for moves in [0, 1] {
        let mut evening = Evening::started(System::Rounds, 1, 2).await;
        let game = evening.next_game(BEST, moves).await;
        let [sleeper, waiter] = [moves, 1 - moves].map(|seat| game.seats[seat].id().unwrap().0);
        // At the board, the first turn would only be passed.
        evening.disconnect(sleeper);
        wait(120).await;
        assert_eq!(evening.points(), [(waiter, 2), (sleeper, 0)]);

        let stored = evening.venue.after_a_crash().await;
        let view = stored.service.tournament(ID, None).await.unwrap();
        assert!(view.standings.iter().all(|score| score.wins + score.losses == 0));
        let record = stored.service.game(game.id, None).await.unwrap();
        assert_eq!(record.shortfalls, [Some(Shortfall::Forfeit); 2]);
        assert_eq!([0, 1].map(|seat| record.rating_gain(seat)), [Some(0); 2]);
        assert_eq!(stored.count("standings"), 0);
    }
}
