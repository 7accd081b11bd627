//! The daily puzzle. Its clock runs from the first sight of it, so only a button shows today's.

use std::time::Instant;

use super::prelude::*;
use super::{drill, leaderboard};
use crate::protocol::{DAILY_TIME, Daily, LeaderboardQuery, Measure, Period, SolvedDaily, Try};

pub async fn show(reader: Reader) -> Shown {
    let (lang, service) = (reader.lang, reader.service());
    let query = LeaderboardQuery {
        measure: Some(Measure::Daily),
        lang: reader.words,
        any_lang: false,
        period: Period::Week,
    };
    let leaders = service.leaderboard(query, reader.id()).await?;
    let yesterday = service.yesterdays_puzzle(reader.words).await?;
    let below = html! {
        div.stack.narrow.below {
            @if let Some(solved) = &yesterday { (answer(&reader, solved)) }
            section.card {
                h2 { (t!(lang, "lobby-leaderboard")) " · " (t!(lang, "leaders-week")) }
                (leaderboard::table(&reader, &leaders))
            }
            @if reader.me.is_some() { (drill::past_days(&reader).await?) }
        }
    };
    Ok(before_the_start(&reader).followed_by(below).render(&reader))
}

fn answer(reader: &Reader, SolvedDaily { day, game, best, dictionary }: &SolvedDaily) -> Markup {
    let lang = reader.lang;
    html! {
        section.card {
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

pub fn before_the_start(reader: &Reader) -> Page {
    let (lang, title) = (reader.lang, t!(reader.lang, "lobby-puzzle"));
    let about = t!(lang, "daily-about", minutes = DAILY_TIME.as_secs() / 60);
    let main = drill::start_card(reader, "/puzzle", &title, &about, true);
    Page::new(title, main).described(about).live(Topic::Daily)
}

pub fn page(reader: &Reader, daily: &Daily) -> Page {
    let lang = reader.lang;
    let title = format!("{} · {}", t!(lang, "lobby-puzzle"), describe::day(daily.day));
    let (play, side) = match &daily.tried {
        Some(tried) => answered(reader, daily, tried),
        None => (open(lang, daily), drill::played_words(lang, &daily.game, &daily.dictionary)),
    };
    let main = drill::frame(lang, &title, daily.deadline, play, side);
    Page::new(title, main).live(Topic::Daily)
}

fn open(lang: Lang, daily: &Daily) -> Markup {
    let task = text::training::daily_goal(lang, daily, Instant::now());
    let warning = (daily.best_points, t!(lang, "web-settle", best = daily.best_points));
    html! {
        p.status #status role="status" { b { (task) } }
        (board::Composer { warning: Some(warning), ..drill::composer(lang, &daily.game) }.render(lang))
    }
}

fn answered(reader: &Reader, daily: &Daily, tried: &Try) -> (Markup, Markup) {
    let lang = reader.lang;
    let is_found = daily.is_best(&tried.play);
    let link = reader.site.link(&format!("/puzzle?words={}", reader.words)).unwrap_or_default();
    let play = html! {
        p.status.result.won[is_found] #status role="status" { b { (t!(lang, if is_found { "puzzle-found" } else { "puzzle-not-found" })) } }
        (board::picture(lang, daily.game.board(), board::Marks::of(&tried.play, None)))
    };
    let side = html! {
        section.card {
            h2 { (t!(lang, "puzzle-yours")) }
            p { (lists::explained(&tried.play, &daily.dictionary, reader.words)) }
            (lists::figures([(t!(lang, "puzzle-streak"), tried.streak.to_string())]))
            p.quiet { (t!(lang, "puzzle-share")) }
            (controls::copyable(&describe::daily_to_share(lang, daily, &link).unwrap_or_default(), &t!(lang, "web-copy")))
        }
    };
    (play, side)
}
