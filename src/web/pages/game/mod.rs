//! A game: in play for its players and spectators, and afterwards with its result and replay.

mod course;
mod live;
mod playing;
mod replay;
mod result;
mod scores;

pub use playing::hint_marks;

use axum::response::{IntoResponse, Redirect, Response};

use super::prelude::*;
use crate::present::game::review::{Request, Spot};
use crate::present::game::{self, Playing};
use crate::protocol::{GameId, TableView};
pub use live::AtTable;

/// All that the parts of the page are drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    reader: &'a Reader,
    world: &'a World,
    table: &'a TableView,
    playing: &'a Playing,
    spot: Spot,
    request: &'a Request,
}

impl<'a> Scene<'a> {
    fn last_move(self) -> board::Marks<'a> {
        let last = self.table.record.game.plays().next_back();
        let marks = |(seat, play)| board::Marks::of(play, Some(self.world.colour(seat)));
        last.map(marks).unwrap_or_default()
    }
}

pub fn read_id(text: &str) -> Result<GameId, Refusal> {
    text.parse().map(GameId).map_err(|_| Refusal::NoSuchGame)
}

pub async fn show(reader: Reader, Path(id): Path<String>) -> Result<Response, Problem> {
    match (render(&reader, read_id(&id)?).await, reader.invitation()) {
        (Err(Problem::Refused(Refusal::NoSuchGame)), Some(code)) => {
            Ok(Redirect::to(&reader.href(&format!("/join/{}", code.reveal()))).into_response())
        }
        (page, _) => Ok(page?.into_response()),
    }
}

async fn render(reader: &Reader, id: GameId) -> Shown {
    let (service, mut world) = (reader.service(), reader.world().await?);
    if world.agenda.offer(id).is_none() {
        let table = service.table_view(id, reader.me.as_deref()).await?;
        // Fetching a page starts no search. The live connection asks for a review that is not kept,
        // and is told why if it may not have one.
        let asker = reader.visitor.asker(reader.me.as_deref());
        world.review = service.kept_review(asker, table.record.clone()).await.ok().flatten();
        world.table = Some(table);
    }
    let page = AtTable::new(id, reader.query()?).page(reader, &world);
    Ok(page.ok_or(Refusal::NoSuchGame)?.render(reader))
}

fn page(scene: Scene) -> Page {
    let Scene { world, table, spot, .. } = scene;
    let (lang, record) = (world.lang, &table.record);
    let title = describe::scoreline(lang, &record.summary());
    let format = describe::format(lang, record.game.format());
    let terms = format!("{format} · {}", describe::clock(lang, record.clock()));
    let is_over = record.game.ending().is_some();
    let main = html! {
        h1.unseen { (title) }
        div.game {
            section.play #play {
                (scores::scores(scene))
                @if is_over {
                    (result::banner(scene))
                    (replay::board(scene))
                    (result::onward(scene))
                } @else {
                    (playing::board(scene))
                }
            }
            div.stack {
                @if let Some(kindnesses) = game::scores::kindnesses(table, world) {
                    p.quiet #kindnesses { (kindnesses) }
                }
                @if let Some(reserves) = game::scores::reserves(table, world) {
                    p.quiet #reserves { (reserves) }
                }
                @if is_over {
                    (course::card(scene))
                    (result::summary(scene))
                }
                (replay::words(scene, &terms))
                (talk(scene))
            }
        }
    };
    let call = game::status::call_to_move(table, world);
    let page = Page::new(title, main)
        .described(description(scene, &terms))
        .live(Topic::Game(record.id, spot))
        .calling(call);
    if record.private { page.unlisted() } else { page }
}

/// For a messenger, so it is the same whoever shares the link.
fn description(Scene { world, table, .. }: Scene, terms: &str) -> String {
    if table.record.game.ending().is_none() {
        return format!("{} · {terms}", t!(world.lang, "lobby-playing-now"));
    }
    let anyone = World { me: None, series: Default::default(), ..world.clone() };
    let figures = game::result::figures(table, &anyone).into_iter();
    let figures = String::from_iter(figures.map(|(label, value)| format!(" · {label}: {value}")));
    format!("{}{figures} · {terms}", game::result::headline(table, &anyone))
}

fn talk(Scene { reader, world, table, .. }: Scene) -> Markup {
    // Once everyone has left a finished game, only its players can open its table again.
    let is_open = table.record.game.ending().is_none()
        || table.record.welcomes_back(world.my_id())
        || table.spectators > 0
        || table.seats.iter().any(|seat| seat.screen.is_some());
    let is_open = is_open && !table.oversight.no_chat && !table.record.is_all_at_one_device();
    let opponents = game::opponents_to_moderate(table, world);
    let can_act = world.me.is_some() && (is_open || !opponents.is_empty());
    html! {
        @if can_act || !table.chat.is_empty() {
            (chat::chat(reader, &game::chat_title(table, world), &table.chat, &opponents, is_open))
        }
        @if let Some(deletion) = crate::present::tournament::deletion_at_a_game(table, world) {
            section.card #deletion { (choices::button(reader, &deletion)) }
        }
    }
}
