//! The JSON of the SSH commands of the same names, and a tournament's CSV files.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::pages;
use super::problem::Problem;
use super::reader::Reader;
use crate::protocol::{Refusal, TournamentId, json, spreadsheet};

type Answer = Result<Response, Problem>;

pub async fn games(reader: Reader) -> Answer {
    let games = reader.service().live_games().await?;
    Ok(Json(Vec::from_iter(games.iter().map(|game| json::Game::from(&**game)))).into_response())
}

pub async fn game(reader: Reader, Path(id): Path<String>) -> Answer {
    let record = reader.service().game(pages::game::read_id(&id)?, reader.id()).await?;
    Ok(Json(json::Game::from(&*record)).into_response())
}

pub async fn review(reader: Reader, Path(id): Path<String>) -> Answer {
    // This may search a whole game, so it counts against the same rate as a new session.
    reader.service().admit(&reader.visitor)?;
    let (asker, id) = (reader.visitor.asker(reader.me.as_deref()), pages::game::read_id(&id)?);
    let (record, review) = reader.service().finished_review(asker, id).await?;
    Ok(Json(json::Review::new(&record, &review)).into_response())
}

pub async fn player(reader: Reader, Path(name): Path<String>) -> Answer {
    let profile = pages::player::find(&name, &reader).await?;
    Ok(Json(json::PlayerPage::from(&profile)).into_response())
}

pub async fn history(reader: Reader, Path(name): Path<String>) -> Answer {
    // This reads a hundred games, so it counts against the same rate as a new session.
    reader.service().admit(&reader.visitor)?;
    let page = pages::history::find(&name, reader.asked_words(), &reader).await?;
    let games = reader.service().whole_games(&page).await?;
    Ok(Json(Vec::from_iter(games.iter().map(json::DatedGame::from))).into_response())
}

pub async fn leaderboard(reader: Reader) -> Answer {
    let board = reader.service().leaderboard(pages::leaderboard::query(&reader)?, None).await?;
    Ok(Json(json::leaderboard(&board)).into_response())
}

pub async fn tournament(reader: Reader, Path(id): Path<String>) -> Answer {
    let view = pages::tournament::find(&id, &reader).await?;
    Ok(Json(json::Tournament::whole(&view)).into_response())
}

pub async fn standings_csv(reader: Reader, Path(id): Path<String>) -> Answer {
    let view = pages::tournament::find(&id, &reader).await?;
    Ok(download(view.tournament.id, "standings", spreadsheet::standings(&view)?.into()))
}

pub async fn games_csv(reader: Reader, Path(id): Path<String>) -> Answer {
    let view = pages::tournament::find(&id, &reader).await?;
    // This reads every game, so it counts against the same rate as a new session.
    reader.service().admit(&reader.visitor)?;
    let (service, viewer, id) = (Arc::clone(reader.service()), reader.id(), view.tournament.id);
    let begun = Vec::from_iter(view.begun().map(|(game, &pairing)| (game, pairing)));
    let view = Arc::new(view);
    // A game is read only when the one before has been taken, so any size costs the same memory.
    let games = stream::iter(begun).then(move |(game, pairing)| {
        let (service, view) = (Arc::clone(&service), Arc::clone(&view));
        async move {
            match service.game(game, viewer).await {
                Ok(record) => spreadsheet::game(&view, &pairing, &record),
                Err(Refusal::NoSuchGame | Refusal::Damaged) => Ok(String::new()),
                Err(refusal) => Err(refusal),
            }
        }
    });
    // A failure breaks the download off, so that a part of the file cannot pass for the whole.
    let file = stream::iter([spreadsheet::games_header()]).chain(games).map_err(<&str>::from);
    Ok(download(id, "games", reader.streamed(file)))
}

fn download(id: TournamentId, name: &str, csv: Body) -> Response {
    let file = format!("attachment; filename=\"tournament-{id}-{name}.csv\"");
    let headers =
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, &file)];
    (headers, csv).into_response()
}
