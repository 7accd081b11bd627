//! Rows and links that lead to games, players and tournaments, and rows of figures.

use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::dictionary::{Dictionary, Lang};
use crate::protocol::{Kind, Player};
use crate::rules::Play;
use crate::text::describe;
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

/// Each figure is its label and its value.
pub fn figures(figures: impl IntoIterator<Item = (String, String)>) -> Markup {
    html! {
        dl.figures {
            @for (label, value) in figures { div { dt { (label) } dd { (value) } } }
        }
    }
}

/// A word with its points and, if it has one, its meaning.
pub fn explained(play: &Play, dictionary: &Dictionary, words: Lang) -> Markup {
    html! {
        span lang=(words) {
            strong { (describe::scored_word(play, dictionary)) }
            @if let Some(meaning) = dictionary.meaning(&play.word) {
                " " span.meaning { (meaning.text) }
            }
        }
    }
}
