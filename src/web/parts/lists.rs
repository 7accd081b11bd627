//! Rows and links that lead to games, players and tournaments, and rows of figures.

use jiff::Timestamp;
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::dictionary::{Dictionary, Lang};
use crate::protocol::{Kind, Listing, Player, Summary};
use crate::rules::Play;
use crate::text::{describe, tournament};
use crate::web::reader::Reader;

pub fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

pub fn player_link(reader: &Reader, player: &Player, label: &str) -> Markup {
    html! {
        @if player.kind == Kind::Deleted { (label) }
        @else { a href=(reader.href(&format!("/player/{}", escaped(&player.name)))) { (label) } }
    }
}

/// One line of a `ul.rows`.
pub fn row(reader: &Reader, path: &str, label: &str, detail: &str) -> Markup {
    html! { li { a href=(reader.href(path)) { span { (label) } " " small { (detail) } } } }
}

pub fn game_row(reader: &Reader, game: &Summary) -> Markup {
    let lang = reader.lang;
    let detail = match reader.id() {
        Some(me) if game.waits_for(me) => t!(lang, "games-your-move"),
        _ => describe::format_briefly(lang, game.format),
    };
    row(reader, &format!("/game/{}", game.id), &describe::scoreline(lang, game), &detail)
}

pub fn tournament_row(reader: &Reader, listing: &Listing) -> Markup {
    let title = tournament::title(reader.lang, listing);
    row(
        reader,
        &format!("/tournament/{}", listing.id),
        &title,
        &tournament::state(reader.lang, listing, Timestamp::now()),
    )
}

/// Each figure is its label and its value.
pub fn figures(figures: impl IntoIterator<Item = (String, String)>) -> Markup {
    html! { dl.figures { @for (label, value) in figures { div { dt { (label) } dd { (value) } } } } }
}

/// A word with its points and, if it has one, its meaning.
pub fn explained(play: &Play, dictionary: &Dictionary, words: Lang) -> Markup {
    html! {
        span lang=(words) {
            strong { (describe::scored_word(play, dictionary)) }
            @if let Some(meaning) = dictionary.meaning(&play.word) { " " span.meaning { (meaning.text) } }
        }
    }
}

/// Links to this page with another value of one parameter. Each choice is its value and its label.
pub fn tabs<T: ToString + PartialEq>(
    reader: &Reader,
    name: &str,
    choices: impl IntoIterator<Item = (T, String)>,
    chosen: T,
) -> Markup {
    html! {
        nav.tabs {
            @for (value, label) in choices {
                a aria-current=[(value == chosen).then_some("true")] href=(reader.here_with(name, value)) { (label) }
            }
        }
    }
}
