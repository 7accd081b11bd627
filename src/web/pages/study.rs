//! "Try again" and the analysis board. The address of each says all that it shows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::read_id;
use super::prelude::*;
use super::puzzle;
use crate::present::Cue;
use crate::present::study::{AnalysisBoard, BACK, FORWARD, Progress, Retrying, Scene, Studying};
use crate::protocol::{Command, GameId, TableView, Variation};
use crate::rules::{Game, Play};
use crate::service::Session;
use crate::web::live::messages;

/// A line of analysis as an address has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LineQuery {
    /// The first move of the game that is not made, counted from 1.
    #[serde(rename = "move")]
    number: usize,
    #[serde(skip_serializing_if = "String::is_empty")]
    line: String,
}

impl LineQuery {
    pub fn at(ply: usize) -> Self {
        Self { number: ply + 1, line: String::new() }
    }

    fn of(variation: &Variation) -> Self {
        Self { line: variation.notation(), ..Self::at(variation.ply) }
    }

    fn board(&self, table: Arc<TableView>) -> Result<AnalysisBoard, Refusal> {
        let line = Variation::read(&table.record.game, self.number.saturating_sub(1), &self.line)?;
        AnalysisBoard::new(table, line)
    }
}

pub fn analysis_path(id: GameId, query: &LineQuery) -> String {
    format!("/game/{id}/analysis?{}", serde_urlencoded::to_string(query).unwrap_or_default())
}

pub fn retry_path(id: GameId, progress: Progress) -> String {
    let query =
        serde_urlencoded::to_string(progress).ok().filter(|_| progress != Progress::default());
    format!("/game/{id}/mistakes{}", query.map(|query| format!("?{query}")).unwrap_or_default())
}

fn finished(table: Arc<TableView>) -> Result<Arc<TableView>, Refusal> {
    table.record.game.ending().map(|_| table).ok_or(Refusal::GameNotOver)
}

/// Fetching a page starts no search. Its live connection asks the coach.
async fn fetch(id: &str, reader: &Reader) -> Result<(Arc<TableView>, World), Refusal> {
    let table = finished(reader.service().table_view(read_id(id)?, reader.me.as_deref()).await?)?;
    Ok((Arc::clone(&table), World { table: Some(table), ..reader.bare_world() }))
}

pub async fn show_analysis(reader: Reader, Path(id): Path<String>) -> Shown {
    let (table, world) = fetch(&id, &reader).await?;
    reader.query::<LineQuery>()?.board(table)?.first_sight(&reader, &world)
}

pub async fn show_retry(reader: Reader, Path(id): Path<String>) -> Shown {
    let (table, world) = fetch(&id, &reader).await?;
    Retrying::new(table, reader.query()?).first_sight(&reader, &world)
}

async fn open(id: GameId, session: &mut Session) -> Result<Arc<TableView>, Refusal> {
    session.execute(Command::Open(id)).await?;
    finished(session.table().ok_or(Refusal::NoSuchGame)?)
}

pub async fn open_analysis(
    id: GameId,
    line: &LineQuery,
    session: &mut Session,
) -> Result<Box<dyn LivePage>, Refusal> {
    Ok(Box::new(line.board(open(id, session).await?)?))
}

pub async fn open_retry(
    id: GameId,
    progress: Progress,
    session: &mut Session,
) -> Result<Box<dyn LivePage>, Refusal> {
    Ok(Box::new(Retrying::new(open(id, session).await?, progress)))
}

impl LivePage for AnalysisBoard {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (id, query) = (self.table().record.id, LineQuery::of(self.variation()));
        Some(page(self, &analysis_path(id, &query), reader, world).live(Topic::Analysis(id, query)))
    }

    fn position<'a>(&'a self, world: &'a World) -> Option<&'a Game> {
        open_position(self, world)
    }

    fn play(&mut self, play: Play, _: &World) -> Result<Vec<Cue>, Refusal> {
        attempt(self, play)
    }
}

impl LivePage for Retrying {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (id, progress) = (self.table().record.id, self.progress());
        Some(page(self, &retry_path(id, progress), reader, world).live(Topic::Retry(id, progress)))
    }

    fn position<'a>(&'a self, world: &'a World) -> Option<&'a Game> {
        open_position(self, world)
    }

    fn play(&mut self, play: Play, _: &World) -> Result<Vec<Cue>, Refusal> {
        attempt(self, play)
    }
}

fn open_position<'a>(study: &'a impl Studying, world: &World) -> Option<&'a Game> {
    let scene = study.scene(world);
    scene.prompt.map(|_| scene.game)
}

fn attempt(study: &impl Studying, play: Play) -> Result<Vec<Cue>, Refusal> {
    Ok(vec![Cue::Send(study.attempt(play).ok_or(Refusal::StalePly)?)])
}

fn page(study: &impl Studying, path: &str, reader: &Reader, world: &World) -> Page {
    let (scene, mut others) = (study.scene(world), study.choices(world));
    others.retain(|choice| scene.suggestions.iter().all(|shown| shown.choice != *choice));
    let mut take = |name| others.extract_if(.., |choice| choice.id.name == name).next();
    let steps = [("previous", take(BACK)), ("following", take(FORWARD))];
    let play = html! {
        p.status #status role="status" data-address=(reader.href(path)) {
            b class=[choices::class(scene.headline.tone)] { (scene.headline.text) }
        }
        (board(&scene, world))
        @if steps.iter().any(|(_, step)| step.is_some()) {
            div.line-steps #steps {
                @for (id, step) in &steps {
                    div id=(id) { @if let Some(step) = step { (choices::button(reader, step)) } }
                }
            }
        }
        div.actions id=(if scene.prompt.is_some() { "actions" } else { "onward" }) {
            (choices::buttons(reader, &others))
        }
        div #study-notes { @for note in &scene.notes { p.quiet { (note) } } }
    };
    let side = side(&scene, study.table(), reader, world);
    Page::new(scene.title.clone(), puzzle::frame(world.lang, &scene.title, None, play, side))
        .unlisted()
}

fn board(scene: &Scene, world: &World) -> Markup {
    let marks =
        |(play, seat): (_, Option<_>)| board::Marks::of(play, seat.map(|it| world.colour(it)));
    let (game, marks) = (scene.game, scene.traced.map(marks).unwrap_or_default());
    let Some(prompt) = scene.prompt.clone() else {
        return board::picture(world.lang, game.board(), marks);
    };
    let turn = messages::position(game);
    board::Composer { game, marks, turn, prompt, can_play: true, warning: None }.render(world.lang)
}

fn side(scene: &Scene, table: &TableView, reader: &Reader, world: &World) -> Markup {
    let (lang, words) = (world.lang, scene.game.format().lang);
    let scores = scene.scores(table, world).into_iter();
    html! {
        @if !scene.suggestions.is_empty() {
            section.card #suggestions {
                h2 { (t!(lang, "study-best-moves")) }
                ul {
                    @for suggestion in &scene.suggestions {
                        li {
                            (choices::button(reader, &suggestion.choice))
                            small { (suggestion.note) }
                        }
                    }
                }
            }
        }
        section.card #figures {
            (lists::figures(scores.map(|(_, name, points)| (name, points.to_string()))))
            h2 { (t!(lang, "puzzle-played")) }
            p lang=(words) { (scene.played_words(&table.dictionary)) }
        }
    }
}
