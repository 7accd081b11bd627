//! Every kind of game that can be asked for.

use serde::Deserialize;

use super::prelude::*;
use crate::engine::Level;
use crate::protocol::{NAME_LENGTHS, plain_text};
use crate::rules::{MOST_HEAD_START, Players, Size};

#[derive(Deserialize)]
struct Query {
    /// Whom to challenge.
    #[serde(default)]
    opponent: String,
}

pub async fn show(reader: Reader) -> Shown {
    let lang = reader.lang;
    let opponent = plain_text(&reader.query::<Query>()?.opponent, *NAME_LENGTHS.end());
    let is_a_challenge = !opponent.is_empty();
    let title = t!(lang, if is_a_challenge { "form-challenge" } else { "web-more-ways" });
    let players = Players::ALL.map(|players| (players.get(), players.get().to_string()));
    let main = html! {
        form.stack.medium method="post" action=(reader.action("/play")) {
            // Enter in a field presses the first button, and none of the choices should be made so.
            button hidden disabled {}
            section.card {
                h1 { (title) }
                (controls::complaint(&reader))
                div.fields {
                    (controls::name_if_new(&reader))
                    (controls::board_selects(&reader))
                    @if !is_a_challenge {
                        @let label = t!(lang, "form-players");
                        (controls::select(&reader, &label, "players", players, 2))
                    }
                }
                @if !is_a_challenge {
                    div.fields {
                        button.primary name="with" value="anyone" {
                            (t!(lang, "lobby-quick-match"))
                        }
                        button name="with" value="friend" { (t!(lang, "lobby-with-a-friend")) }
                    }
                }
            }
            @if !is_a_challenge { (bots(&reader)) }
            (table(&reader, &opponent))
        }
    };
    Ok(Page::new(title, main).render(&reader))
}

/// A closed list shows one line, so that line must say what its numbers are.
fn bot_label(lang: Lang, level: Level) -> String {
    t!(lang, "bot-in-full", bot = describe::bot(lang, level), rating = level.rating())
}

fn bots(reader: &Reader) -> Markup {
    let lang = reader.lang;
    // Which bot is next depends on the language, which can still be changed above.
    let next = (String::new(), t!(lang, "form-next-bot"));
    let rungs = Level::ALL.map(|level| (level.to_string(), bot_label(lang, level)));
    let options = [next].into_iter().chain(rungs);
    html! {
        section.card {
            h2 { (t!(lang, "lobby-bot")) }
            (controls::select(reader, &t!(lang, "bot-title"), "bot", options, String::new()))
            p.quiet { (t!(lang, "bot-all-about")) }
            div.fields {
                button name="with" value="bot" { (t!(lang, "bot-named")) }
                @if reader.has_account() {
                    button name="with" value="ladder" { (t!(lang, "web-rated-game")) }
                }
            }
        }
    }
}

fn table(reader: &Reader, opponent: &str) -> Markup {
    let lang = reader.lang;
    let mut clocks = reader.site.table_clocks();
    clocks.retain(|clock| !clock.needs_an_account() || reader.has_account());
    html! {
        section.card {
            h2 { (t!(lang, "lobby-new-table")) }
            div.fields {
                (controls::clock_select(reader, &clocks, reader.site.usual_clock))
                label.field {
                    span { (t!(lang, "form-start-word")) }
                    input name="start" maxlength="20" placeholder=(t!(lang, "form-random"))
                        value=[reader.typed("start")] autocomplete="off";
                }
                label.field {
                    span { (t!(lang, "form-start-row")) }
                    input name="row" type="number" min="1" value=[reader.typed("row")]
                        max=[Size::ALL.last().map(|size| size.get())]
                        placeholder=(t!(lang, "form-middle-row"));
                }
                label.field {
                    span { (t!(lang, "form-opponent")) }
                    input name="opponent" value=(reader.typed("opponent").unwrap_or(opponent))
                        maxlength=(NAME_LENGTHS.end())
                        placeholder=(t!(lang, "web-anyone")) autocomplete="off"
                        autocapitalize="none";
                }
            }
            @if reader.has_account() {
                @let about = t!(lang, "form-rated-about");
                (controls::checkbox(reader, &t!(lang, "form-rated"), &about, "rated", true))
            }
            @let about = t!(lang, "form-private-about");
            (controls::checkbox(reader, &t!(lang, "form-private"), &about, "private", false))
            (kindnesses(reader, !opponent.is_empty()))
            button name="with" value="table" {
                @if opponent.is_empty() { (t!(lang, "form-open-table")) }
                @else { (t!(lang, "form-send-challenge")) }
            }
        }
    }
}

/// The style sheet hides the seats that the chosen number of players leaves out.
fn kindnesses(reader: &Reader, is_a_challenge: bool) -> Markup {
    let lang = reader.lang;
    let seats = if is_a_challenge { Players::TWO.get() } else { Players::MOST };
    let name = |number| match number {
        1 => t!(lang, "kind-you"),
        _ if is_a_challenge => t!(lang, "kind-opponent"),
        _ => t!(lang, "kind-seat", number = number),
    };
    let switch = |label, about, field| {
        controls::checkbox(reader, &t!(lang, label), &t!(lang, about), field, false)
    };
    html! {
        details #kindness open[reader.refused.is_some()] {
            summary { (t!(lang, "kind-title")) }
            div.stack {
                p.quiet { (t!(lang, "kind-about")) }
                @for number in 1..=seats {
                    @let points = format!("head_start_{number}");
                    @let hints = format!("hints_{number}");
                    div.fields data-seat=(number) {
                        label.field {
                            span { (t!(lang, "kind-head-start-for", name = name(number))) }
                            input name=(points) type="number" min="0" max=(MOST_HEAD_START)
                                value=[reader.typed(&points)] placeholder="0";
                        }
                        @let label = t!(lang, "kind-hints-for", name = name(number));
                        (controls::checkbox(reader, &label, "", &hints, false))
                    }
                }
                (switch("kind-take-backs", "kind-take-backs-about", "take_backs"))
                (switch("kind-gentle-words", "kind-gentle-words-about", "gentle_words"))
            }
        }
    }
}
