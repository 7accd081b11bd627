//! The JSON of the SSH commands of the same names, and a tournament's CSV files.

use axum::Json;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::pages;
use super::problem::Problem;
use super::reader::Reader;
use crate::protocol::{TournamentView, json, spreadsheet};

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
    Ok(download(&view, "standings", spreadsheet::standings(&view)?))
}

pub async fn games_csv(reader: Reader, Path(id): Path<String>) -> Answer {
    let view = pages::tournament::find(&id, &reader).await?;
    // This reads every game, so it counts against the same rate as a new session.
    reader.service().admit(&reader.visitor)?;
    let records = reader.service().tournament_games(&view, reader.id()).await?;
    Ok(download(&view, "games", spreadsheet::games(&view, &records)?))
}

fn download(view: &TournamentView, name: &str, csv: String) -> Response {
    let file = format!("attachment; filename=\"tournament-{}-{name}.csv\"", view.tournament.id);
    let headers =
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, &file)];
    (headers, csv).into_response()
}
