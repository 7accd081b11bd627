//! The words of a game, and stepping through a finished one with what each move could have been.

use super::Scene;
use super::live::picked_word;
use crate::present::Step;
use crate::present::game::review::{self, Course, Spot};
use crate::present::game::{name, words};
use crate::rules::Move;
use crate::web::pages::prelude::*;
use crate::web::places;

pub fn path_of(scene: Scene, spot: Spot) -> String {
    scene.reader.href(&places::path(&Place::Review(scene.table.record.id, spot)))
}

/// A link, which the script sends over the live connection instead of loading it.
pub fn link_to(scene: Scene, spot: Spot, label: Option<String>, content: Markup) -> Markup {
    html! {
        a href=(path_of(scene, spot))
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
    let marks = shown.play().map(|play| board::Marks::of(play, shown.colour()));
    let mut label = format!("{} / {count}", shown.number);
    if shown.is_turning_point() {
        label = format!("{label} {}", Course::MARK);
    }
    html! {
        (board::picture(lang, &shown.board(), marks.unwrap_or_default()))
        (steps(scene, shown.number, &label))
        (views_and_verdict(scene, &shown))
    }
}

/// The way between the move, its reply and the better word, and what the coach says of each.
fn views_and_verdict(scene: Scene, shown: &review::Shown) -> Markup {
    let Scene { reader, world, table, spot, request, .. } = scene;
    let (mut jumps, mut others) = (Vec::new(), Vec::new());
    for choice in review::choices(spot, table, world) {
        match choice.step {
            Step::Go(Place::Review(_, spot)) => jumps.push((spot, choice.label)),
            _ => others.push(choice),
        }
    }
    let progress = review::progress(world).map(|(label, count)| format!("{label}: {count}"));
    let notes = [
        shown.let_count(),
        shown.certainty(),
        shown.meaning(),
        request.refusal(world).or(progress),
    ];
    html! {
        @if world.review.is_some() {
            div.views #views {
                @for line in shown.lines.iter().filter(|line| line.spot.word.is_none()) {
                    (link_to(scene, line.spot, None, html! { span { (line.role) } }))
                }
                @for (spot, label) in jumps {
                    div.onward { (link_to(scene, spot, None, html! { (label) })) }
                }
            }
        }
        div #explained role="status" {
            p {
                span {
                    (shown.caption()) ": "
                    strong lang=(table.record.game.format().lang) { (shown.line().label) }
                }
                @if let Some(verdict) = shown.verdict() {
                    " " b #verdict class=[choices::class(verdict.tone)] { (verdict.text) }
                }
            }
            @for sentence in shown.reason().into_iter().chain(shown.advice()) { p { (sentence) } }
            @for note in notes.into_iter().flatten() { p { small { (note) } } }
            p.unseen { (shown.title()) }
        }
        @if !others.is_empty() { (choices::buttons(reader, &others)) }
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
                (link_to(scene, Spot::OPENING, None, html! { (label) }))
            } @else {
                span { (label) }
            }
            div #following { (step(following, "web-next-move", "›")) }
            (step(Spot::default(), "web-final-board", "»"))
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
    let word = picked_word(spot, table, world);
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
    let mark = html! {
        @if let Some(mark) = review::mark(ply, world) {
            " " span class=[choices::class(mark.tone)] { (mark.text) }
        }
    };
    let Some(play) = &entry.play else {
        return html! { i { (t!(world.lang, "game-pass-entry")) } small { (name) (mark) } };
    };
    html! {
        b { (describe::played_word(table, &play.word)) }
        small { (name) " +" (play.points()) (mark) }
        @if let Some(meaning) = table.dictionary.meaning(&play.word) {
            span.meaning { (meaning.text) }
        }
    }
}
