//! A chat, and what to do about someone in it.

use maud::{Markup, html};

use super::controls::{ask, ask_after};
use crate::protocol::{ChatLine, Grievance, MAX_CHAT_LENGTH, Player, others_in};
use crate::text::describe;
use crate::web::live::messages::Ask;
use crate::web::reader::Reader;

const MOST_LINES: usize = 30;
const MOST_OTHERS: usize = 9;

/// `opponents` can be blocked or reported even if they have said nothing.
pub fn chat(
    reader: &Reader,
    title: &str,
    lines: &[ChatLine],
    opponents: &[&Player],
    is_open: bool,
) -> Markup {
    let lang = reader.lang;
    let others = others_in(opponents.iter().copied(), lines, reader.id());
    html! {
        section.card #chat {
            h2 { (title) }
            // The box is upside down in the style sheet, which keeps it scrolled to the newest line.
            div.lines tabindex=[(!lines.is_empty()).then_some("0")] role="log" aria-label=(title) {
                div {
                    @for line in &lines[lines.len().saturating_sub(MOST_LINES)..] {
                        p { b { (describe::bare_name(lang, &line.from)) } " " bdi { (line.text()) } }
                    }
                    @if lines.is_empty() && is_open { p.quiet { (t!(lang, "chat-empty")) } }
                }
            }
            @if reader.me.is_some() {
                @if is_open {
                    form.row #say {
                        input name="text" aria-label=(title) maxlength=(MAX_CHAT_LENGTH) autocomplete="off" enterkeyhint="send";
                        button { (t!(lang, "web-send")) }
                    }
                }
                @if !others.is_empty() {
                    details #others {
                        summary { (t!(lang, "web-block-or-report")) }
                        @for player in others.iter().take(MOST_OTHERS) { (measures_against(reader, player)) }
                    }
                }
            }
        }
    }
}

/// It has an id, so that a new speaker cannot take the place of the one being reported.
fn measures_against(reader: &Reader, player: &Player) -> Markup {
    let lang = reader.lang;
    let is_blocked = reader.me.as_ref().is_some_and(|me| me.blocks(player.id));
    html! {
        div.row.wrap id={ "against" (player.id) } {
            @if is_blocked {
                (ask(&Ask::Block(player.id, false), &t!(lang, "profile-unblock", name = &player.name)))
            } @else {
                @let label = t!(lang, "profile-block", name = &player.name);
                (ask_after(&Ask::Block(player.id, true), &label, Some(t!(lang, "profile-block-question"))))
            }
            (report(reader, player))
        }
    }
}

pub fn report(reader: &Reader, player: &Player) -> Markup {
    let lang = reader.lang;
    html! {
        details {
            summary { (t!(lang, "complaint-about", name = &player.name)) }
            p.quiet { (t!(lang, "complaint-question")) }
            div.row.wrap {
                @for grievance in Grievance::ALL { (ask(&Ask::Complain(player.id, grievance), &describe::grievance(lang, grievance))) }
            }
        }
    }
}
