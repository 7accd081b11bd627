//! A game put into words for one viewer: what is going on, and how it ended.

use super::describe;
use crate::dictionary::Lang;
use crate::engine::Review;
use crate::protocol::{Action, Alert, Appeal, NewBests, Occupant, Pause, Record, Viewpoint};
use crate::rules::{Exit, Play, Seat};

fn name(lang: Lang, view: Viewpoint, seat: Seat) -> String {
    describe::seat(lang, &view.table.record.seats, seat)
}

pub fn capitals(play: &Play) -> String {
    play.word.to_string().to_uppercase()
}

/// It names no key or button, so a front end may add how to answer.
pub fn alert(lang: Lang, view: Viewpoint, alert: Alert) -> String {
    match alert {
        Alert::HeldElsewhere => t!(lang, "game-seat-elsewhere"),
        Alert::Paused(Pause::Storage) => t!(lang, "paused-storage"),
        Alert::Paused(Pause::Restart) => t!(lang, "paused-restart"),
        Alert::Paused(Pause::Damaged) => t!(lang, "refused-damaged"),
        Alert::Claimable(seat) => t!(lang, "game-claimable", name = name(lang, view, seat)),
        Alert::Disconnected(seat) => t!(lang, "game-disconnected", name = name(lang, view, seat)),
        Alert::AppealToAnswer(Appeal { seat, play, .. }) => {
            t!(lang, "appeal-asks", name = name(lang, view, *seat), word = capitals(play))
        }
        Alert::AppealPending(appeal) => t!(lang, "appeal-waits", word = capitals(&appeal.play)),
        Alert::OwnDrawOffer => t!(lang, "game-draw-offered"),
        Alert::DrawOffer(seat) => t!(lang, "game-draw-offer", name = name(lang, view, seat)),
    }
}

/// What an appeal asks of the other players, and what it would cost them.
pub fn appeal_request(lang: Lang, view: Viewpoint, Appeal { seat, play, .. }: &Appeal) -> String {
    let name = name(lang, view, *seat);
    t!(lang, "appeal-request", name = name, word = capitals(play), points = play.points())
}

/// What just happened.
pub fn last_event(lang: Lang, view: Viewpoint) -> String {
    let Some(last) = view.game().moves().last() else {
        return match view.seat {
            None => t!(lang, "game-begun"),
            Some(0) => t!(lang, "game-first-move"),
            Some(_) => t!(lang, "game-prepare"),
        };
    };
    let name = name(lang, view, last.seat);
    match (&last.play, view.game().standings()[last.seat].passes_in_a_row) {
        (Some(play), _) => {
            let word = describe::played_word(view.table, &play.word).to_uppercase();
            let played = t!(lang, "game-played", name = name, word = word, points = play.points());
            describe::with_meaning(played, &play.word, &view.table.dictionary)
        }
        (None, 0) => t!(lang, "game-gave-up-letter", name = name),
        (None, count) => t!(lang, "game-passed", name = name, count = count),
    }
}

/// Whose turn it is. Nothing once the game is over.
pub fn turn(lang: Lang, view: Viewpoint) -> Option<String> {
    let (game, to_move) = (view.game(), view.game().to_move()?);
    if !view.is_to_move() {
        return Some(t!(lang, "game-their-turn", name = name(lang, view, to_move)));
    }
    Some(match (game.format().letters_per_turn(), game.is_second_letter()) {
        (1, _) => t!(lang, "game-your-word"),
        (_, false) => t!(lang, "game-your-first-word"),
        (_, true) => t!(lang, "game-your-second-word"),
    })
}

/// The label of an action, and the question to ask first if it cannot be taken back.
pub fn action(lang: Lang, view: Viewpoint, action: &Action) -> (String, Option<String>) {
    let (label, question) = match action {
        Action::Move { .. } => ("does-play", None),
        Action::Pass { .. } if view.game().is_second_letter() => {
            ("menu-end-turn", Some("menu-end-turn-question"))
        }
        Action::Pass { .. } => ("menu-pass", Some("menu-pass-question")),
        Action::TakeHint => ("menu-hint", None),
        Action::Claim => ("menu-claim", None),
        Action::OfferDraw => ("menu-offer-draw", Some("menu-offer-draw-question")),
        Action::AcceptDraw => ("menu-accept-draw", Some("menu-accept-draw-question")),
        Action::DeclineDraw => ("menu-decline-draw", None),
        Action::Abort => ("menu-abort", Some("menu-abort-question")),
        Action::Resign => ("menu-resign", Some("menu-resign-question")),
        Action::AnswerAppeal { allow: true, .. } => ("appeal-allow", None),
        Action::AnswerAppeal { allow: false, .. } => ("room-decline", None),
        Action::Appeal { play, .. } => {
            let question = t!(lang, "appeal-question", word = capitals(play));
            return (t!(lang, "appeal-title"), Some(question));
        }
    };
    (t!(lang, label), question.map(|question| t!(lang, question)))
}

/// The rating that a seat has now, which is the new one once the game is over.
pub fn rating(record: &Record, seat: Seat) -> Option<String> {
    match (&record.seats[seat], record.rating_changes.get(seat)) {
        (Occupant::Bot(level), _) => Some(level.rating().to_string()),
        (_, Some(change)) => Some(change.after.to_string()),
        (player, None) => player.rating().map(|rating| rating.to_string()),
    }
}

/// A seat's place after a game of three or four, where the result names only the winner.
pub fn place(record: &Record, seat: Seat) -> Option<String> {
    let places = record.game.places().filter(|places| places.len() > 2)?;
    Some(format!("#{}", places[seat]))
}

/// Who has won a game that is over.
pub fn result(lang: Lang, view: Viewpoint) -> String {
    match view.game().winners()[..] {
        [] => t!(lang, "result-aborted"),
        [winner] if Some(winner) == view.seat => format!("★ {} ★", t!(lang, "result-you-win")),
        [winner] => t!(lang, "result-winner", name = name(lang, view, winner)),
        _ => t!(lang, "result-draw"),
    }
}

pub fn new_bests(lang: Lang, view: Viewpoint) -> Option<String> {
    match view.table.seats[view.seat?].new_bests {
        NewBests { game: true, word: true } => Some(t!(lang, "result-two-bests")),
        NewBests { game: true, word: false } => Some(t!(lang, "result-best-game")),
        NewBests { game: false, word: true } => Some(t!(lang, "result-longest-word")),
        NewBests { game: false, word: false } => None,
    }
}

/// Who ended the game by leaving it, if one player did.
pub fn leaver(lang: Lang, view: Viewpoint) -> Option<String> {
    let game = view.game();
    let exits = view.seats().filter_map(|seat| Some((seat, game.exit(seat)?)));
    let [(seat, exit)] = Vec::from_iter(exits)[..] else { return None };
    let counts = game.places().is_some() || exit != Exit::Resigned;
    counts.then(|| format!("{}: {}", name(lang, view, seat), describe::exit(lang, exit)))
}

pub fn missed_word<'a>(view: Viewpoint, review: Option<&'a Review>) -> Option<&'a Play> {
    Some(&review?.best_missed(view.seat?)?.play)
}

/// What a finished game came to, each figure with its label.
pub fn figures(lang: Lang, view: Viewpoint, review: Option<&Review>) -> Vec<(String, String)> {
    let scored = |play| describe::scored_word(play, &view.table.dictionary);
    let accuracy = review.map(|review| {
        let shares = view.seats().filter_map(|seat| review.accuracy(seat));
        Vec::from_iter(shares.map(|share| format!("{share}%"))).join(" – ")
    });
    let figures = [
        ("review-accuracy", accuracy.filter(|shares| !shares.is_empty())),
        ("result-best-word", view.best_word().map(scored)),
        ("result-missed", missed_word(view, review).map(scored)),
    ];
    figures.into_iter().filter_map(|(label, value)| Some((t!(lang, label), value?))).collect()
}
