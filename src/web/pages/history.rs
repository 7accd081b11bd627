//! All of a player's finished games, and the download of one's own export.

use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use futures_util::stream;
use serde::{Deserialize, Serialize};

use super::leaderboard::tabs;
use super::prelude::*;
use crate::present::{export, history};
use crate::protocol::{GameId, History, HistoryQuery};
use crate::web::places;

/// The flags of the SSH command, as the address gives them.
#[derive(Serialize, Deserialize)]
struct Flags {
    opponent: Option<String>,
    before: Option<GameId>,
}

pub fn path(query: &HistoryQuery) -> String {
    let flags = Flags { opponent: query.opponent.clone(), before: query.before };
    let flags = serde_urlencoded::to_string(flags).ok().filter(|flags| !flags.is_empty());
    let words = query.lang.map(|words| format!("words={words}"));
    let parameters = Vec::from_iter([words, flags].into_iter().flatten()).join("&");
    let path = format!("/player/{}/games?{parameters}", lists::escaped(&query.player.name));
    path.trim_end_matches('?').to_owned()
}

/// The page that the address asks for, of the games in that language or in all.
pub async fn find(name: &str, lang: Option<Lang>, reader: &Reader) -> Result<History, Problem> {
    let Flags { opponent, before } = reader.query()?;
    let opponent = opponent.filter(|name| !name.trim().is_empty());
    let player = reader.service().player_named(name).await?;
    let query = HistoryQuery { player, opponent, lang, before };
    Ok(reader.service().history(query, reader.id()).await?)
}

pub async fn show(reader: Reader, Path(name): Path<String>) -> Shown {
    // The language of the page hides no game.
    let words = reader.parameter("words").and(reader.asked_words());
    Ok(page(&reader, &find(&name, words, &reader).await?).render(&reader))
}

pub fn page(reader: &Reader, page: &History) -> Page {
    let lang = reader.lang;
    let title = history::title(lang, page);
    let ways = [history::older(lang, page), history::latest(lang, page)];
    let main = html! {
        section.card.medium #played {
            div.row.spread.wrap {
                h1 { (title) }
                (lists::player_link(reader, &page.query.player, &t!(lang, "profile-open")))
            }
            (tabs(reader, &history::languages(lang, page)))
            details.menu #opponents {
                summary { (history::opponent(lang, page)) }
                (name_form(reader, page))
                (choices::buttons(reader, &history::opponents(lang, page)))
            }
            @if page.games.is_empty() { p.quiet { (history::if_empty(lang, page)) } }
            (choices::rows(reader, &history::games(lang, page)))
            (choices::buttons(reader, ways.iter().flatten()))
        }
    };
    Page::new(title, main).unlisted()
}

/// A browser drops the query of a form's address, so the languages go as fields.
fn name_form(reader: &Reader, page: &History) -> Markup {
    html! {
        form.stack action=(path(&HistoryQuery::of(page.query.player.clone()))) {
            @for name in ["lang", "words"] {
                @if let Some(value) = reader.parameter(name) {
                    input type="hidden" name=(name) value=(value);
                }
            }
            label.field {
                span { (t!(reader.lang, "field-name")) }
                input name="opponent" required autocomplete="off" autocapitalize="none";
            }
            button { (t!(reader.lang, "history-find")) }
        }
    }
}

/// Each piece is made once the browser has taken the last. A failure on the way breaks the
/// connection, so that a part of the file is not taken for the whole.
pub async fn download_export(reader: Reader) -> Result<Response, Problem> {
    if reader.me.is_none() {
        return Ok(Redirect::to(&reader.href(&places::path(&Place::Rename))).into_response());
    }
    let export = reader.service().clone().export(&reader.visitor, None).await?;
    let pieces = stream::try_unfold(export, |mut export| async move {
        match export.next_piece().await {
            Ok(piece) => Ok(piece.map(|piece| (piece, export))),
            Err(refusal) => Err(std::io::Error::other(format!("{refusal:?}"))),
        }
    });
    let file = format!("attachment; filename=\"{}\"", export::FILE_NAME);
    let headers =
        [(header::CONTENT_TYPE, "application/json"), (header::CONTENT_DISPOSITION, &file)];
    Ok((headers, reader.streamed(pieces)).into_response())
}
