//! A chat, and what to do about someone in it.

use maud::{Markup, html};

use super::choices;
use crate::present::people;
use crate::protocol::{ChatLine, MAX_CHAT_LENGTH, Player};
use crate::text::describe;
use crate::web::reader::Reader;

const MOST_LINES: usize = 30;

/// `opponents` can be blocked or reported even if they have said nothing.
pub fn chat(
    reader: &Reader,
    title: &str,
    lines: &[ChatLine],
    opponents: &[&Player],
    is_open: bool,
) -> Markup {
    let lang = reader.lang;
    let moderation = people::moderation(opponents, lines, &reader.bare_world());
    let others = html! {
        details #others {
            summary { (t!(lang, "web-block-or-report")) }
            (choices::buttons(reader, &moderation))
        }
    };
    if !reader.site.chat.at_tables() {
        return html! { @if !moderation.is_empty() { section.card { (others) } } };
    }
    html! {
        section.card #chat {
            h2 { (title) }
            // The style sheet turns the box upside down, which keeps the newest line in view.
            div.lines tabindex=[(!lines.is_empty()).then_some("0")] role="log" aria-label=(title) {
                div {
                    @for line in &lines[lines.len().saturating_sub(MOST_LINES)..] {
                        p {
                            b { (describe::bare_name(lang, &line.from)) ":" }
                            " "
                            bdi { (line.text()) }
                        }
                    }
                    @if lines.is_empty() && is_open { p.quiet { (t!(lang, "chat-empty")) } }
                }
            }
            @if reader.me.is_some() && is_open {
                form.row #say {
                    input name="text" aria-label=(title) maxlength=(MAX_CHAT_LENGTH)
                        autocomplete="off" enterkeyhint="send";
                    button { (t!(lang, "web-send")) }
                }
            }
            @if !moderation.is_empty() { (others) }
        }
    }
}
