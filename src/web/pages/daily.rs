//! The daily puzzle, and those of past days.

use super::prelude::*;
use super::puzzle::PuzzlePage;
use crate::present::training::{self, DailyPuzzle};
use crate::protocol::{Leaderboard, SolvedDaily};

pub async fn open(reader: &Reader) -> Result<DailyPuzzle, Refusal> {
    let mut puzzle = DailyPuzzle::new(reader.words, None);
    let query = training::daily_leaderboard(reader.words);
    puzzle.leaders = Some(reader.service().leaderboard(query, reader.id()).await?);
    Ok(puzzle)
}

pub async fn show(reader: Reader) -> Shown {
    let yesterday = reader.service().yesterdays_puzzle(reader.words).await?;
    let below = html! { @if let Some(solved) = &yesterday { (answer(&reader, solved)) } };
    let page = open(&reader).await?.page(&reader, &reader.bare_world());
    Ok(page.ok_or(Problem::NoSuchPage)?.followed_by(below).render(&reader))
}

pub async fn show_past(reader: Reader) -> Shown {
    let (lang, me) = (reader.lang, reader.id().ok_or(Refusal::NeedsAccount)?);
    let days = reader.service().past_dailies(me, reader.words).await?;
    let main = html! {
        section.card.narrow {
            h1 { (t!(lang, "daily-past")) }
            p.quiet { (t!(lang, "daily-past-about")) }
            (choices::rows(&reader, &training::past_days(reader.words, &days, lang)))
        }
    };
    Ok(Page::new(t!(lang, "daily-past"), main).unlisted().render(&reader))
}

fn answer(reader: &Reader, SolvedDaily { day, game, best, dictionary }: &SolvedDaily) -> Markup {
    let lang = reader.lang;
    html! {
        section.card.narrow.below {
            h2 { (t!(lang, "web-yesterday")) " · " (describe::day(*day)) }
            (board::picture(lang, game.board(), board::Marks::default()))
            details {
                summary { (t!(lang, "puzzle-best")) }
                p { (lists::explained(best, dictionary, reader.words)) }
                (board::picture(lang, game.board(), board::Marks::of(best, None)))
            }
        }
    }
}

impl PuzzlePage for DailyPuzzle {
    fn topic(&self) -> Topic {
        Topic::Daily
    }

    fn place_for(&self, words: Lang) -> Place {
        Place::Daily(words)
    }

    fn leaders(&self) -> Option<&Leaderboard> {
        self.leaders.as_ref()
    }
}
