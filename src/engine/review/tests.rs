use super::*;
use crate::dictionary::Lang;
use crate::engine::Certainty;
use crate::rules::testing::*;
use crate::rules::{Event, Variant};

/// A review in which the seats take turns, with each move's loss and its maker's lead after it.
fn review_of(moves: &[(f32, f32)]) -> Review {
    let game = balda();
    let play = play_at(&game, "b2", "фалда");
    let line = Line { play: play.clone(), value: 0.0, reply: None, is_familiar: true };
    let reviewed = |(ply, &(loss, lead)): (usize, &(f32, f32))| ReviewedMove {
        seat: ply % 2,
        played: Some(play.clone()),
        board_before: game.board().clone(),
        assessment: Some(Assessment {
            played: Some(line.clone()),
            best: line.clone(),
            advice: None,
            punishment: None,
            alternatives: Vec::new(),
            loss,
            familiar_loss: loss,
            grade: Grade::of(loss),
            reason: None,
            certainty: Certainty::Estimate,
            leads: if ply % 2 == 0 { vec![lead, -lead] } else { vec![-lead, lead] },
        }),
    };
    Review { moves: moves.iter().enumerate().map(reviewed).collect() }
}

#[test]
fn accuracy_follows_from_the_losses() {
    let review = review_of(&[(0.0, 0.0), (HALVING_LOSS, 0.0), (0.0, 0.0), (0.0, 0.0)]);
    assert_eq!([0, 1, 2].map(|seat| review.accuracy(seat)), [Some(100), Some(75), None]);
}

#[test]
fn the_turning_point_is_where_the_game_was_lost_and_not_the_largest_loss_after_that() {
    let review = review_of(&[(4.0, -2.0), (0.0, 2.0), (1.0, -15.0), (0.0, 15.0), (8.0, -23.0)]);
    assert_eq!(review.turning_point(Some(0)), Some(0));
    assert_eq!(review.turning_point(Some(1)), Some(0));
    assert_eq!(review_of(&[(0.0, 0.0), (1.0, -1.0)]).turning_point(None), None);
}

#[test]
fn a_game_with_a_pass_and_a_player_who_leaves_is_reviewed_whole_and_ends_on_its_score() {
    let dictionary = Dictionary::built_in(Lang::En);
    let mut game = random_game(format(Lang::En, Variant::Classic, 4, 3), 4, 2);
    pass(&mut game);
    apply(&mut game, Event::Resign { seat: 0 });
    while let Some(seat) = game.to_move() {
        let play = BEST(game.legal_moves(&dictionary));
        apply(&mut game, play.map_or(Event::NoMoves, |play| Event::Move { seat, play }));
    }
    let review = Review::of(&game, &dictionary);
    assert!(review.is_complete());
    let judged = |ply: usize| review.moves[ply].assessment.as_ref().unwrap();
    let (first, last) = (judged(0), judged(review.moves.len() - 1));
    assert_eq!((first.certainty, last.certainty), (Certainty::Rough, Certainty::Exact));
    let margin = game.standings()[1].score as f32 - game.standings()[2].score as f32;
    assert_eq!(last.leads[1..], [margin, -margin]);
    assert!(last.leads[0] <= 0.0);
}
