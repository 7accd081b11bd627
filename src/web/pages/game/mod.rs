//! A game: in play for its players and spectators, and afterwards with its result and replay.

mod playing;
mod replay;
mod result;
mod scores;

pub use playing::hint_marks;
use std::time::Duration;

use axum::response::{IntoResponse, Redirect, Response};
use tokio::time::timeout;

use super::prelude::*;
use super::table;
use crate::engine::Review;
use crate::protocol::{GameId, Occupant, Viewpoint};
use crate::rules::{Play, Seat};
use crate::text::hint::Hint;
use crate::web::live::messages::Step;

/// A busy server sends the page without its review, which the live connection brings later.
const REVIEW_PATIENCE: Duration = Duration::from_secs(2);

/// What one page knows that the table does not.
#[derive(Default)]
pub struct Notes {
    pub step: Step,
    pub hint: Option<Hint>,
    /// The last move whose word the dictionary did not have.
    pub refused: Option<Play>,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub reader: &'a Reader,
    pub view: Viewpoint<'a>,
    pub agenda: &'a Agenda,
    pub review: Option<&'a Review>,
    pub notes: &'a Notes,
}

impl<'a> Scene<'a> {
    /// A player has the same colour in every game, whatever their seat.
    fn colour(self, seat: Seat) -> usize {
        self.view.seats().position(|other| other == seat).unwrap_or(0)
    }

    fn name(self, seat: Seat) -> String {
        describe::seat(self.reader.lang, &self.view.table.record.seats, seat)
    }

    fn last_move(self) -> board::Marks<'a> {
        let last = self.view.game().plays().next_back();
        last.map(|(seat, play)| board::Marks::of(play, Some(self.colour(seat)))).unwrap_or_default()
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
    let service = reader.service();
    let agenda = agenda_of(reader).await?;
    if let Some(offer) = agenda.offer(id) {
        return Ok(table::page(reader, offer).render(reader));
    }
    let table = service.table_view(id, reader.me.as_deref()).await?;
    let notes = Notes { step: reader.query()?, ..Notes::default() };
    let review = match table.record.game.ending() {
        // A review is a search for each move, so it counts as a command.
        Some(_) if service.admit(&reader.visitor).is_ok() => {
            timeout(REVIEW_PATIENCE, service.review(table.clone())).await.ok().and_then(Result::ok)
        }
        _ => None,
    };
    let view = Viewpoint::new(&table, reader.id(), None);
    let scene = Scene { reader, view, agenda: &agenda, review: review.as_deref(), notes: &notes };
    Ok(page(scene).render(reader))
}

pub fn page(scene: Scene) -> Page {
    let Scene { reader, view, notes, .. } = scene;
    let (lang, record) = (reader.lang, &view.table.record);
    let title = describe::scoreline(lang, &record.summary());
    let terms = format!(
        "{} · {}",
        describe::format(lang, record.game.format()),
        describe::clock(lang, record.clock())
    );
    let is_over = record.game.ending().is_some();
    let main = html! {
        h1.unseen { (title) }
        div.game {
            section.play #play {
                (scores::scores(scene))
                @if is_over { (result::banner(scene)) (replay::board(scene)) } @else { (playing::board(scene)) }
            }
            div.stack {
                @if is_over { (result::summary(scene)) (replay::review(scene)) }
                (replay::words(scene, &terms))
                (talk(scene))
            }
        }
    };
    let call = view.is_to_move().then(|| t!(lang, "web-your-move"));
    let page = Page::new(title, main)
        .described(description(scene, &terms))
        .live(Topic::Game(record.id, notes.step))
        .calling(call);
    if record.private { page.unlisted() } else { page }
}

/// For a messenger, so it is the same whoever shares the link.
fn description(Scene { reader, view, .. }: Scene, terms: &str) -> String {
    let (lang, anyone) = (reader.lang, Viewpoint::new(view.table, None, None));
    let state = match view.game().ending() {
        Some(_) => text::game::result(lang, anyone),
        None => t!(lang, "lobby-playing-now"),
    };
    let best = anyone.best_word().map(|play| {
        format!(
            "{}: {}",
            t!(lang, "result-best-word"),
            describe::scored_word(play, &view.table.dictionary)
        )
    });
    Vec::from_iter([state].into_iter().chain(best).chain([terms.to_owned()])).join(" · ")
}

fn talk(Scene { reader, view, .. }: Scene) -> Markup {
    let (lang, table) = (reader.lang, view.table);
    let is_running = view.game().ending().is_none();
    // Once everyone has left a finished game, its table is gone.
    let is_open =
        is_running || table.spectators > 0 || table.seats.iter().any(|seat| seat.screen.is_some());
    let opponents = Vec::from_iter(
        table.record.seats.iter().filter(|_| view.seat.is_some()).filter_map(Occupant::player),
    );
    let title = t!(
        lang,
        if is_running && view.seat.is_none() { "game-spectators-chat" } else { "lobby-chat" }
    );
    let is_of_use =
        !table.chat.is_empty() || (reader.me.is_some() && (is_open || opponents.len() > 1));
    html! { @if is_of_use { (chat::chat(reader, &title, &table.chat, &opponents, is_open)) } }
}
