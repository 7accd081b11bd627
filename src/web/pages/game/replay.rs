//! The words of a game, and stepping through a finished one with what each move could have been.

use super::Scene;
use super::live::picked_word;
use crate::present::game::review::{self, Spot};
use crate::present::game::{name, words};
use crate::rules::Move;
use crate::web::pages::prelude::*;
use crate::web::places;

/// A link, which the script sends over the live connection instead of loading it.
fn link_to(scene: Scene, spot: Spot, label: Option<String>, content: Markup) -> Markup {
    let path = places::path(&Place::Review(scene.table.record.id, spot));
    html! {
        a href=(scene.reader.href(&path))
            data-ask=(Ask::Pick(spot).json())
            rel="nofollow"
            aria-current=[(label.is_none() && spot == scene.spot).then_some("step")]
            aria-label=[label] { (content) }
    }
}

pub fn board(scene: Scene) -> Markup {
    let Scene { world, table, spot, .. } = scene;
    let (lang, game) = (world.lang, &table.record.game);
    let count = game.moves().len();
    let Some(shown) = spot.shown(world) else {
        return html! {
            (board::picture(lang, game.board(), scene.last_move()))
            @if count > 0 { (steps(scene, count + 1, &t!(lang, "result-review"))) }
        };
    };
    let colour = shown.instead.is_none().then(|| world.colour(shown.entry.seat));
    let marks = shown.play().map(|play| board::Marks::of(play, colour)).unwrap_or_default();
    let lines = shown.lines(table, world);
    let line = lines.iter().find(|line| line.spot == spot).unwrap_or(&lines[0]);
    html! {
        (board::picture(lang, &shown.entry.board_before, marks))
        (steps(scene, shown.number, &format!("{} / {count}", shown.number)))
        p #explained role="status" {
            @if shown.instead.is_none() { (name(shown.entry.seat, table, world)) ": " }
            strong lang=(game.format().lang) { (line.label) }
            @for note in shown.notes(table, world) { br; small { (note) } }
        }
    }
}

/// `number` is one past the last move for the final board.
fn steps(scene: Scene, number: usize, label: &str) -> Markup {
    let (lang, count) = (scene.world.lang, scene.table.record.game.moves().len());
    let step =
        |spot, label, sign: &str| link_to(scene, spot, Some(t!(lang, label)), html! { (sign) });
    let previous = Spot::at(number.saturating_sub(1).max(1));
    let following = if number < count { Spot::at(number + 1) } else { Spot::default() };
    html! {
        nav.steps #steps aria-label=(t!(lang, "result-review")) {
            (step(Spot::at(1), "web-first-move", "«"))
            div #previous { (step(previous, "web-previous-move", "‹")) }
            @if number > count {
                (link_to(scene, review::opening_spot(scene.world), None, html! { (label) }))
            } @else {
                span { (label) }
            }
            div #following { (step(following, "web-next-move", "›")) }
            (step(Spot::default(), "web-final-board", "»"))
        }
    }
}

/// The best words that were open at the move that is shown, and the course of the game.
pub fn review(scene: Scene) -> Markup {
    let Scene { world, table, spot, .. } = scene;
    if world.review.as_ref().is_none_or(|review| review.moves.is_empty()) {
        return Markup::default();
    }
    let shown = spot.shown(world);
    let round = shown.as_ref().map(|shown| shown.number - 1);
    html! {
        section.card #review {
            @if let Some(shown) = &shown {
                h2 { (shown.title(table, world)) }
                ul.rows {
                    @for line in shown.lines(table, world) {
                        @let content = html! { span { (line.label) } " " small { (line.detail) } };
                        li { (link_to(scene, line.spot, None, content)) }
                    }
                }
            }
            h2 { (t!(world.lang, "review-accuracy")) }
            (lists::figures(review::accuracies(table, world)))
            @if let Some((title, leads)) = review::lead(table, world) {
                (chart::line(&title, 0, &leads, round))
            }
        }
    }
}

/// While the game is played the newest word comes first, and afterwards each leads to its move.
pub fn words(scene: Scene, terms: &str) -> Markup {
    let Scene { world, table, .. } = scene;
    let (lang, game) = (world.lang, &table.record.game);
    let start = &game.setup().start.word;
    let start = html! {
        b { (table.dictionary.listed(start)) }
        span.meaning { (table.dictionary.meaning(start).map_or("", |meaning| meaning.text)) }
    };
    let moves = game.moves().iter().enumerate();
    let moves = moves.map(|(ply, entry)| (Some(world.colour(entry.seat)), word(scene, ply, entry)));
    let mut rows = Vec::from_iter(std::iter::once((None, start)).chain(moves).enumerate());
    if game.ending().is_none() {
        rows.reverse();
    }
    html! {
        section.card #words {
            h2 { (t!(lang, "game-words")) }
            ol.words tabindex="0" lang=(game.format().lang) aria-label=(t!(lang, "game-words")) {
                @for (number, (colour, content)) in rows {
                    li data-colour=[colour] { (link_to(scene, Spot::at(number), None, content)) }
                }
            }
            (reports(scene))
            p.quiet {
                (terms)
                @if table.spectators > 0 && game.ending().is_none() {
                    " · " (t!(lang, "game-spectators", count = table.spectators))
                }
            }
        }
    }
}

fn reports(Scene { reader, world, table, spot, .. }: Scene) -> Markup {
    let word = picked_word(spot, table);
    let reports = words::reports(word, table, world);
    let capitals = table.dictionary.listed(word).to_uppercase();
    html! {
        @if !reports.is_empty() {
            details #report-word {
                summary { (t!(world.lang, "words-report-about", word = capitals)) }
                (choices::buttons(reader, &reports))
            }
        }
    }
}

fn word(Scene { world, table, .. }: Scene, ply: usize, entry: &Move) -> Markup {
    let name = name(entry.seat, table, world);
    let Some(play) = &entry.play else {
        return html! { i { (t!(world.lang, "game-pass-entry")) } small { (name) } };
    };
    let reviewed = world.review.as_ref().and_then(|review| review.moves.get(ply));
    let reviewed = reviewed.and_then(|entry| entry.assessment.as_ref());
    html! {
        b { (describe::played_word(table, &play.word)) }
        small {
            (name) " +" (play.points())
            @if let Some(reviewed) = reviewed { " / " (reviewed.best.play.points()) }
        }
        @if let Some(meaning) = table.dictionary.meaning(&play.word) {
            span.meaning { (meaning.text) }
        }
    }
}
