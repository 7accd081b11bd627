//! The strip at the top of every page of a player: whatever waits for them somewhere else.

use maud::{Markup, html};

use super::choices;
use crate::present::{Place, World, calls};
use crate::web::reader::Reader;

/// What the page of `here` shows already needs no line.
pub fn banner(reader: &Reader, world: &World, here: Option<&Place>) -> Markup {
    let announcement = world.announcement.as_ref().filter(|shown| world.now < shown.until);
    html! {
        div #banner role="status" {
            @if let Some(announcement) = announcement {
                p { (t!(world.lang, "announcement-line", text = &announcement.text)) }
            }
            @for call in calls::away_from(here, world) {
                @let text = call.text(world);
                p data-call=[call.is_urgent().then_some(&text)] {
                    (text)
                    @if let Some(choice) = call.choice(world) { (choices::button(reader, &choice)) }
                }
            }
        }
    }
}
