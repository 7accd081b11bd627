//! Waiting for a quick match.

use std::time::Instant;

use axum::response::{IntoResponse, Redirect, Response};

use super::prelude::*;
use crate::present::{Cue, queue};
use crate::rules::Format;
use crate::web::parts::layout::logo;
use crate::web::places;

/// The page of someone who is in the queue.
pub struct Queue;

pub async fn show(reader: Reader) -> Result<Response, Problem> {
    let world = World { overview: reader.service().overview(None), ..reader.world().await? };
    Ok(match Queue.page(&reader, &world) {
        Some(page) => page.render(&reader).into_response(),
        None => Redirect::to(&reader.href(&places::path(&way_out(&world)))).into_response(),
    })
}

fn way_out(world: &World) -> Place {
    world.agenda.live_game.map_or(Place::Lobby, Place::Game)
}

impl Presenter for Queue {
    fn choices(&self, world: &World) -> Vec<Choice> {
        [queue::alternatives(world), vec![queue::stop(world)]].concat()
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        Vec::from_iter(world.agenda.seeking.is_none().then(|| Cue::Go(way_out(world))))
    }
}

impl LivePage for Queue {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, (format, since)) = (world.lang, world.agenda.seeking?);
        let main = html! {
            section.card.narrow.centred {
                div.waiting { (logo(lang)) }
                h1 { (queue::headline(world)) }
                p {
                    (describe::format(lang, format))
                    " · "
                    span.clock data-spent=(since.elapsed().as_millis()) {}
                }
                @if !world.agenda.waits_for_room {
                    h2 { (t!(lang, "queue-others")) }
                    (lists::figures(queue::others(world)))
                }
                (controls::needs_script(lang))
                @if let Some(advice) = queue::advice(world) { p.quiet { (advice) } }
                // The way out stays where it is when the bots are offered.
                (choices::button(reader, &queue::stop(world)))
                @for choice in queue::alternatives(world) { (choices::button(reader, &choice)) }
            }
        };
        Some(Page::new(t!(lang, "lobby-quick-match"), main).live(Topic::Queue(format)).unlisted())
    }

    fn changes_at(&self, world: &World) -> Option<Instant> {
        queue::offers_a_bot_at(world)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Queue)
    }
}

/// What the queue's page becomes if its player is out of the queue when it connects again.
pub struct LostQueue(pub Format);

impl Presenter for LostQueue {
    fn choices(&self, world: &World) -> Vec<Choice> {
        queue::after_losing_it(self.0, world)
    }
}

impl LivePage for LostQueue {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, title) = (world.lang, t!(world.lang, "lobby-quick-match"));
        let main = html! {
            section.card.narrow.centred #lost {
                h1 { (title) }
                p { (describe::format(lang, self.0)) }
                p role="status" { (queue::lost(lang)) }
                @for choice in self.choices(world) { (choices::button(reader, &choice)) }
            }
        };
        Some(Page::new(title, main).live(Topic::Queue(self.0)).unlisted())
    }
}
