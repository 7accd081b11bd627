//! A presenter's choices as buttons and links.

use maud::{Markup, html};

use crate::present::{Choice, Remark, Step, Tone};
use crate::web::live::messages::Ask;
use crate::web::places;
use crate::web::reader::Reader;

/// The class by which the style sheet shows a tone.
pub fn class(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Plain => None,
        Tone::Quiet => Some("quiet"),
        Tone::Accent => Some("accent"),
        Tone::Good => Some("good"),
        Tone::Bad => Some("bad"),
    }
}

pub fn remark(Remark { text, tone }: &Remark) -> Markup {
    html! { p class=[class(*tone)] { (text) } }
}

/// A link for a choice that leads to a place, and otherwise a button that the script sends.
pub fn button(reader: &Reader, choice: &Choice) -> Markup {
    let label = html! {
        (choice.label)
        @if !choice.detail.is_empty() { " " small { (choice.detail) } }
    };
    let is_primary = choice.tone == Tone::Accent;
    html! {
        @match &choice.step {
            Step::Go(place) => {
                a.button.primary[is_primary] href=(reader.href(&places::path(place))) { (label) }
            }
            // It has an id, so that another menu cannot take the place of one that is open.
            Step::Open(menu) => {
                details.menu id=(choice.id.to_string().replace(' ', "_")) {
                    summary { (label) }
                    @if !menu.text.is_empty() { p.quiet { (menu.text) } }
                    (buttons(reader, &menu.choices))
                }
            }
            Step::Send(_) | Step::Here => {
                button.primary[is_primary]
                    type="button"
                    data-ask=(Ask::Choose(choice.id.to_string()).json())
                    data-question=[&choice.question] { (label) }
            }
        }
    }
}

pub fn buttons<'a>(reader: &Reader, choices: impl IntoIterator<Item = &'a Choice>) -> Markup {
    html! { div.row.wrap { @for choice in choices { (button(reader, choice)) } } }
}

/// Choices as the lines of a list, each with its detail at the right.
pub fn rows<'a>(reader: &Reader, choices: impl IntoIterator<Item = &'a Choice>) -> Markup {
    html! {
        ul.rows {
            @for choice in choices {
                li {
                    @if let Step::Go(place) = &choice.step {
                        a href=(reader.href(&places::path(place))) {
                            span class=[class(choice.tone)] { (choice.label) }
                            " "
                            small { (choice.detail) }
                        }
                    } @else {
                        (button(reader, choice))
                    }
                }
            }
        }
    }
}
