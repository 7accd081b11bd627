//! The inbox as a page, and as the first card of the home page.

use super::prelude::*;
use crate::present::inbox;

/// The home page shows this many notices, so that the way to a game stays in sight.
const ROWS_AT_HOME: usize = 3;

/// The page with all of a player's notices.
pub struct Inbox;

pub async fn show(reader: Reader) -> Shown {
    reader.id().ok_or(Refusal::NeedsAccount)?;
    Inbox.first_sight(&reader, &reader.world().await?)
}

impl Presenter for Inbox {
    fn choices(&self, world: &World) -> Vec<Choice> {
        inbox::choices(world)
    }
}

impl LivePage for Inbox {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (title, rows) = (t!(world.lang, "inbox-title"), inbox::rows(world));
        let main = html! {
            section.card.narrow {
                h1 { (title) }
                p.quiet {
                    (t!(world.lang, if rows.is_empty() { "inbox-empty" } else { "inbox-about" }))
                }
                (choices::rows(reader, &rows))
                (choices::buttons(reader, &inbox::clear(world)))
            }
        };
        Some(Page::new(title, main).unlisted().live(Topic::Inbox))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Inbox)
    }
}

/// Nothing while the inbox is empty.
pub fn card(reader: &Reader, world: &World) -> Markup {
    let rows = inbox::rows(world);
    let all = (rows.len() > ROWS_AT_HOME).then(|| inbox::way_in(world));
    // What is not in sight cannot be marked as seen from here.
    let below = all.or_else(|| inbox::clear(world));
    html! {
        @if !rows.is_empty() {
            section.card #inbox {
                h2 { (t!(world.lang, "inbox-title")) }
                (choices::rows(reader, rows.iter().take(ROWS_AT_HOME)))
                (choices::buttons(reader, &below))
            }
        }
    }
}
