//! The list of tournaments, and the form for a new one.

use std::time::Duration;

use super::prelude::*;
use crate::protocol::{Plan, System};

pub async fn show(reader: Reader) -> Shown {
    let lang = reader.lang;
    let views = reader.service().tournaments(reader.me.as_deref()).await?;
    let main = html! {
        div.stack.medium {
            section.card {
                h1 { (t!(lang, "tournaments-title")) }
                p.quiet { (t!(lang, if views.is_empty() { "tournaments-empty" } else { "tournaments-about" })) }
                ul.rows { @for view in &views { (lists::tournament_row(&reader, &view.tournament.listing())) } }
                p { a href=(reader.href("/join")) { (t!(lang, "tables-by-code")) } }
            }
            section.card {
                h2 { (t!(lang, "tournaments-new")) }
                @if reader.has_account() { (form(&reader)) }
                @else { p { a href=(reader.href("/account")) { (describe::refusal(lang, &Refusal::NeedsAccount, None)) } } }
            }
        }
    };
    Ok(Page::new(t!(lang, "tournaments-title"), main).render(&reader))
}

fn form(reader: &Reader) -> Markup {
    let lang = reader.lang;
    let systems = [System::Rounds, System::Arena]
        .map(|system| (system, text::tournament::system(lang, system)));
    let rounds = System::Rounds
        .lengths()
        .map(|count| (count, text::tournament::length(lang, System::Rounds, count)));
    let minutes = Plan::ARENA_MINUTES
        .map(|count| (count, text::tournament::length(lang, System::Arena, count)));
    let delays = Plan::START_DELAYS.map(|minutes| match minutes {
        0 => (0, t!(lang, "tournament-form-on-my-word")),
        _ => (minutes, text::tournament::delay(lang, Duration::from_secs(60 * minutes))),
    });
    html! {
        form.stack #plan method="post" action=(reader.action("/tournaments")) {
            div.fields {
                label.field { span { (t!(lang, "tournament-form-name")) } input name="title" maxlength=(Plan::MAX_NAME_CHARS) autocomplete="off"; }
                (controls::select(&t!(lang, "tournament-form-system"), "system", systems, System::Rounds))
                (controls::select(&t!(lang, "tournament-form-length"), "rounds", rounds, System::Rounds.usual_length()))
                (controls::select(&t!(lang, "tournament-form-length"), "minutes", minutes, System::Arena.usual_length()))
                (controls::board_selects(reader))
                (controls::clock_select(lang, &reader.site.tournament_clocks(), Plan::usual_clock(reader.site.usual_clock)))
                (controls::select(&t!(lang, "tournament-form-start"), "delay", delays, 0))
            }
            (controls::checkbox(&t!(lang, "form-private"), &t!(lang, "tournament-form-private-about"), "private", false))
            button.primary { (t!(lang, "tournament-form-submit")) }
        }
    }
}
