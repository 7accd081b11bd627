//! The commands that print a player's past games, and all that is stored about one.

use std::sync::Arc;

use clap::Args;

use super::{game_id, to_json};
use crate::dictionary::Lang;
use crate::present::{Choice, history};
use crate::protocol::{Code, GameId, HistoryQuery, PlayerId, Refusal, json};
use crate::service::{Service, Visitor};
use crate::ssh::streams::{Failure, Output, Streams};

/// The flags of `games` that choose among one player's games.
#[derive(Args)]
pub struct HistoryFlags {
    #[arg(long, requires = "player", value_name = "NAME", num_args = 1..)]
    opponent: Option<Vec<String>>,
    #[arg(long, requires = "player", ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long, requires = "player", value_parser = game_id, value_name = "ID")]
    before: Option<GameId>,
}

pub async fn games(
    service: &Service,
    name: &str,
    HistoryFlags { opponent, lang: words, before }: HistoryFlags,
    viewer: Option<PlayerId>,
    json: bool,
    lang: Lang,
) -> Result<String, Refusal> {
    let player = service.player_named(name).await?;
    let opponent = opponent.map(|words| words.join(" "));
    let query = HistoryQuery { player, opponent, lang: words, before };
    let page = service.history(query, viewer).await?;
    if json {
        let games = service.whole_games(&page).await?;
        return to_json(Vec::from_iter(games.iter().map(json::DatedGame::from)));
    }
    let Some(last) = page.games.last() else { return Ok(history::if_empty(lang, &page)) };
    let mut lines = Vec::from_iter(history::games(lang, &page).iter().map(game_line));
    lines.extend(page.has_older.then(|| t!(lang, "shell-older-games", id = last.id.to_string())));
    Ok(lines.join("\n"))
}

/// A past game, with the id that `game` takes.
pub fn game_line(Choice { id, label, detail, .. }: &Choice) -> String {
    format!("#{}  {label}  ({detail})", id.subject)
}

/// Each piece is made once the client has taken the last.
pub async fn export(
    service: Arc<Service>,
    visitor: &Visitor,
    code: Option<Code>,
    streams: &Streams<impl Output>,
) -> Result<(), Failure> {
    let mut export = service.export(visitor, code).await?;
    // A client with a terminal is in raw mode, and needs returns.
    let line_ending = if streams.terminal.is_some() { "\r\n" } else { "\n" };
    loop {
        let piece = tokio::select! {
            biased;
            () = streams.interrupted() => return Err(Failure::Interrupted),
            piece = export.next_piece() => piece?,
        };
        let Some(piece) = piece else { return Ok(()) };
        streams.output.write(piece.replace('\n', line_ending).into_bytes()).await?;
    }
}
