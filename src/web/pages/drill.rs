//! Training: one task after another, from the puzzles, a rush, missed words or a past day.

use std::time::Instant;

use super::prelude::*;
use crate::dictionary::Dictionary;
use crate::protocol::{Day, Drill};
use crate::rules::Game;
use crate::text::drill_state::DrillState;
use crate::web::live::messages::position;

fn path(drill: Drill) -> String {
    match drill {
        Drill::Puzzles => "/train/puzzles".to_owned(),
        Drill::Rush => "/train/rush".to_owned(),
        Drill::MissedWords => "/train/missed".to_owned(),
        Drill::PastDaily(day) => format!("/train/{}", describe::day(day)),
    }
}

fn read_drill(name: &str) -> Option<Drill> {
    Some(match name {
        "puzzles" => Drill::Puzzles,
        "rush" => Drill::Rush,
        "missed" => Drill::MissedWords,
        date => Drill::PastDaily(Day::of(format!("{date}T00:00Z").parse().ok()?)),
    })
}

pub async fn show(reader: Reader, Path(name): Path<String>) -> Shown {
    let drill = read_drill(&name).ok_or(Problem::NoSuchPage)?;
    Ok(before_the_start(&reader, drill, None).render(&reader))
}

/// `refusal` is why there is no task.
pub fn before_the_start(reader: &Reader, drill: Drill, refusal: Option<&Refusal>) -> Page {
    let (lang, title) = (reader.lang, text::training::title(reader.lang, drill));
    let about = match (refusal, drill) {
        (Some(refusal), _) => describe::refusal(lang, refusal, None),
        (None, Drill::Rush) => t!(lang, "web-rush-about"),
        (None, Drill::PastDaily(_)) => t!(lang, "daily-past-about"),
        (None, Drill::Puzzles) => t!(lang, "web-puzzles-about"),
        (None, Drill::MissedWords) => t!(lang, "web-missed-about"),
    };
    let main = start_card(reader, &path(drill), &title, &about, drill == Drill::Rush);
    Page::new(title, main).described(about).live(Topic::Drill(drill))
}

/// What is timed waits for a button.
pub fn start_card(reader: &Reader, path: &str, title: &str, about: &str, is_timed: bool) -> Markup {
    let lang = reader.lang;
    html! {
        section.card.narrow #start {
            h1 { (title) }
            p { (about) }
            nav.tabs aria-label=(t!(lang, "account-words")) {
                @for words in Lang::ALL {
                    a href=(reader.href(&format!("{path}?words={words}"))) aria-current=[(words == reader.words).then_some("true")] {
                        (describe::language(lang, words))
                    }
                }
            }
            @if reader.me.is_none() { (controls::welcome_form(reader, &format!("{path}?words={}", reader.words))) }
            @else if is_timed { (primary_ask(&Ask::Begin, &t!(lang, "drill-start"))) }
            (controls::needs_script(lang))
        }
    }
}

pub async fn past_days(reader: &Reader) -> Result<Markup, Refusal> {
    let days = reader
        .service()
        .past_dailies(reader.id().ok_or(Refusal::NeedsAccount)?, reader.words)
        .await?;
    Ok(html! {
        details.card {
            summary { (t!(reader.lang, "daily-past")) }
            ul.rows {
                @for past in days {
                    @let path = format!("{}?words={}", path(Drill::PastDaily(past.day)), reader.words);
                    (lists::row(reader, &path, &describe::day(past.day), &past.letters.map(|letters| format!("✓ +{letters}")).unwrap_or_default()))
                }
            }
        }
    })
}

/// A position with its title and clock, and what stands beside it.
pub fn frame(
    lang: Lang,
    title: &str,
    deadline: Option<Instant>,
    play: Markup,
    side: Markup,
) -> Markup {
    html! {
        div.game {
            section.play #play {
                div.row.spread #task { h1.small { (title) } @if let Some(deadline) = deadline { (controls::countdown(lang, deadline)) } }
                (play)
            }
            div.stack { (side) }
        }
    }
}

pub fn composer(lang: Lang, game: &Game) -> board::Composer<'_> {
    let (marks, prompt) = (board::Marks::default(), t!(lang, "game-your-word"));
    board::Composer { game, marks, turn: position(game), prompt, can_play: true, warning: None }
}

pub fn played_words(lang: Lang, game: &Game, dictionary: &Dictionary) -> Markup {
    let words = Vec::from_iter(game.played_words().map(|word| dictionary.listed(word)));
    html! { section.card { h2 { (t!(lang, "puzzle-played")) } p lang=(game.format().lang) { (words.join(", ")) } } }
}

pub fn page(reader: &Reader, drill: Drill, sitting: &DrillState) -> Page {
    let (lang, task) = (reader.lang, &sitting.task);
    let title = text::training::title(lang, drill);
    let now = Instant::now();
    let play =
        if sitting.is_open(now) { open(lang, sitting) } else { answered(reader, sitting, now) };
    let figures = text::training::figures(lang, task, sitting.solution.as_ref());
    let side = html! {
        @if !figures.is_empty() { section.card #figures { (lists::figures(figures)) } }
        (played_words(lang, &task.game, &task.dictionary))
    };
    let main = frame(lang, &title, sitting.rush().map(|rush| rush.deadline), play, side);
    Page::new(title, main).live(Topic::Drill(drill))
}

fn open(lang: Lang, DrillState { task, last_in_rush, .. }: &DrillState) -> Markup {
    html! {
        p.status #status role="status" {
            span { @if let Some(last) = last_in_rush { (last.text) } } " "
            b { (text::training::goal(lang, task)) }
        }
        (composer(lang, &task.game).render(lang))
        div.row.actions #actions { (ask(&Ask::GiveUp, &t!(lang, "web-give-up"))) }
    }
}

fn answered(reader: &Reader, sitting: &DrillState, now: Instant) -> Markup {
    let (lang, task) = (reader.lang, &sitting.task);
    let (verdict, moves) = (sitting.verdict(lang, now), sitting.moves());
    let marks = moves.first().map(|(_, play)| board::Marks::of(play, None));
    let has_next = sitting.solution.as_ref().is_some_and(|solution| solution.next.is_some());
    html! {
        p.status.result.won[verdict.is_good] #status role="status" {
            b { (verdict.text) }
            @if let Some(rush) = sitting.rush() { " " span { (t!(lang, "drill-solved")) ": " (rush.solved) } }
        }
        (board::picture(lang, task.game.board(), marks.unwrap_or_default()))
        @if sitting.rush().is_some() {
            (primary_ask(&Ask::Begin, &t!(lang, "web-again")))
        } @else if has_next {
            button.primary #onward type="button" data-ask=(Ask::NextTask.json()) autofocus { (t!(lang, "web-next-task")) }
        } @else {
            a.button.primary href=(reader.href("/")) { (t!(lang, "menu-to-lobby")) }
        }
        @for (label, play) in moves {
            p {
                (t!(lang, label)) ": " (lists::explained(play, &task.dictionary, reader.words))
                @if let Some(left_open) = sitting.left_open_by(lang, play) { br; small { (left_open) } }
            }
        }
    }
}
