//! The words of a game, and stepping through a finished one with what each move could have been.

use super::Scene;
use crate::engine::ReviewedMove;
use crate::rules::Move;
use crate::web::live::messages::Step;
use crate::web::pages::prelude::*;

/// A link, which the script sends over the live connection instead of loading it.
fn link_to(
    Scene { reader, view, notes, .. }: Scene,
    step: Step,
    label: Option<String>,
    content: Markup,
) -> Markup {
    let query = serde_urlencoded::to_string(step).unwrap_or_default();
    let path = format!("/game/{}?{query}", view.table.record.id);
    html! {
        a href=(reader.href(path.trim_end_matches('?'))) data-ask=(Ask::Replay(step).json()) rel="nofollow"
            aria-current=[(label.is_none() && step == notes.step).then_some("step")] aria-label=[label] { (content) }
    }
}

fn to_move(number: usize) -> Step {
    Step { number: Some(number), word: None }
}

/// The move that the replay stands on, and its number.
fn shown<'a>(scene: Scene<'a>) -> Option<(usize, &'a ReviewedMove)> {
    let number = scene.notes.step.number?;
    Some((number, scene.review?.moves.get(number.checked_sub(1)?)?))
}

pub fn board(scene: Scene) -> Markup {
    let (lang, table, game) = (scene.reader.lang, scene.view.table, scene.view.game());
    let count = game.moves().len();
    let Some((number, entry)) = shown(scene) else {
        return html! {
            (board::picture(lang, game.board(), scene.last_move()))
            @if count > 0 { (steps(scene, count + 1, &t!(lang, "result-review"))) }
        };
    };
    let open_word =
        scene.notes.step.word.and_then(|word| entry.best.get(word)).map(|best| &best.play);
    let colour = open_word.is_none().then(|| scene.colour(entry.seat));
    let play = open_word.or(entry.played.as_ref());
    html! {
        (board::picture(lang, &entry.board_before, play.map(|play| board::Marks::of(play, colour)).unwrap_or_default()))
        (steps(scene, number, &format!("{number} / {count}")))
        p #explained role="status" {
            (scene.name(entry.seat)) ": "
            @match play {
                Some(play) => (lists::explained(play, &table.dictionary, game.format().lang)),
                None => (t!(lang, "game-pass-entry")),
            }
            @if let Some(opened) = entry.opened.as_ref().filter(|_| open_word.is_none()) {
                br;
                small { (t!(lang, "review-opened", word = describe::scored_word(&opened.play, &table.dictionary))) }
            }
        }
    }
}

/// `number` is one past the last move for the final board.
fn steps(scene: Scene, number: usize, label: &str) -> Markup {
    let (lang, count) = (scene.reader.lang, scene.view.game().moves().len());
    let step =
        |step, label, sign: &str| link_to(scene, step, Some(t!(lang, label)), html! { (sign) });
    html! {
        nav.steps #steps aria-label=(t!(lang, "result-review")) {
            (step(to_move(1), "web-first-move", "«"))
            div #previous { (step(to_move(number.saturating_sub(1).max(1)), "web-previous-move", "‹")) }
            span { (label) }
            div #following { (step(if number < count { to_move(number + 1) } else { Step::default() }, "web-next-move", "›")) }
            (step(Step::default(), "web-final-board", "»"))
        }
    }
}

/// The best words that were open at the move that is shown, and the course of the game.
pub fn review(scene: Scene) -> Markup {
    let Some(review) = scene.review.filter(|review| !review.moves.is_empty()) else {
        return Markup::default();
    };
    let (lang, dictionary) = (scene.reader.lang, &scene.view.table.dictionary);
    let viewer = scene.view.seat.unwrap_or(0);
    let miss = scene.view.seat.and_then(|seat| review.biggest_miss(seat));
    html! {
        section.card #review {
            @if let Some((number, entry)) = shown(scene) {
                h2 { (t!(lang, "review-title", number = number, count = review.moves.len())) }
                ul.rows {
                    @for (word, best) in entry.best.iter().enumerate() {
                        li {
                            (link_to(scene, Step { word: Some(word), ..to_move(number) }, None, html! {
                                span { (describe::scored_word(&best.play, dictionary)) } " "
                                @if entry.played.as_ref().is_some_and(|played| played.word == best.play.word) { small { (t!(lang, "review-played")) } }
                                @else if best.common { small { (t!(lang, "review-common")) } }
                            }))
                        }
                    }
                }
            } @else if let Some((ply, missed)) = miss {
                h2 { (t!(lang, "result-missed")) }
                @let step = Step { word: review.moves[ply].best.iter().position(|best| best == missed), ..to_move(ply + 1) };
                ul.rows { li { (link_to(scene, step, None, lists::explained(&missed.play, dictionary, scene.view.game().format().lang))) } }
            }
            @let round = shown(scene).map(|(number, _)| review.round_of(number - 1));
            (chart::line(&t!(lang, "review-lead", name = scene.name(viewer)), 0, &review.leads(viewer), round))
        }
    }
}

/// While the game is played the newest word comes first, and afterwards each leads to its move.
pub fn words(scene: Scene, terms: &str) -> Markup {
    let (lang, table, game) = (scene.reader.lang, scene.view.table, scene.view.game());
    let start = &game.setup().start.word;
    let start = html! {
        li { div { b { (table.dictionary.listed(start)) } span.meaning { (table.dictionary.meaning(start).map_or("", |meaning| meaning.text)) } } }
    };
    let moves = game.moves().iter().enumerate();
    html! {
        section.card #words {
            h2 { (t!(lang, "game-words")) }
            ol.words tabindex="0" lang=(game.format().lang) aria-label=(t!(lang, "game-words")) {
                @if game.ending().is_some() {
                    (start)
                    @for (ply, entry) in moves {
                        li data-colour=(scene.colour(entry.seat)) { (link_to(scene, to_move(ply + 1), None, word(scene, ply, entry))) }
                    }
                } @else {
                    @for (ply, entry) in moves.rev() { li data-colour=(scene.colour(entry.seat)) { div { (word(scene, ply, entry)) } } }
                    (start)
                }
            }
            p.quiet {
                (terms)
                @if table.spectators > 0 && game.ending().is_none() { " · " (t!(lang, "game-spectators", count = table.spectators)) }
            }
        }
    }
}

fn word(scene: Scene, ply: usize, entry: &Move) -> Markup {
    let table = scene.view.table;
    let reviewed = scene.review.and_then(|review| review.moves.get(ply));
    html! {
        @match &entry.play {
            Some(play) => {
                b { (describe::played_word(table, &play.word)) }
                small {
                    (scene.name(entry.seat)) " +" (play.points())
                    @if let Some(reviewed) = reviewed { " / " (reviewed.best_points()) }
                }
                @if let Some(meaning) = table.dictionary.meaning(&play.word) { span.meaning { (meaning.text) } }
            }
            None => { i { (t!(scene.reader.lang, "game-pass-entry")) } small { (scene.name(entry.seat)) } }
        }
    }
}
