//! Why one move is better than another, in terms that a person can check on the board.

use super::verdict::{Line, Reason};
use crate::rules::{Game, Play};

/// The main reason why `advice` beats `played`, and the reply that punishes `played` if one does.
pub fn explain(game: &Game, played: &Line, advice: &Line) -> (Reason, Option<Play>) {
    let reply_points = |line: &Line| line.reply.as_ref().map_or(0, Play::points);
    let shortfall = advice.play.points().saturating_sub(played.play.points());
    let otherwise = if shortfall > 0 { Reason::LongerWord } else { Reason::CostsLater };

    // After the first letter of a double turn, the next word is the mover's own.
    if game.letters_left() > 1 {
        let follow_up = reply_points(advice).saturating_sub(reply_points(played));
        return (if follow_up > shortfall { Reason::MissedFollowUp } else { otherwise }, None);
    }

    let gift = reply_points(played).saturating_sub(reply_points(advice));
    let Some(reply) = played.reply.as_ref().filter(|_| gift > 0) else { return (otherwise, None) };
    let reason = if shortfall > gift {
        Reason::LongerWord
    } else if reply.path.contains(&played.play.cell) {
        Reason::OpenedAWord
    } else if reply.cell == advice.play.cell {
        Reason::GaveAwayACell
    } else {
        otherwise
    };
    (reason, Some(reply.clone()))
}
