//! A player's report of another player to the operator.

use jiff::Timestamp;

use super::{ChatLine, GameId, Player, PlayerId};

/// The most lines of one chat that go with a complaint.
const MAX_QUOTED_LINES: usize = 30;

/// What a player is reported for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Grievance {
    Chat,
    Name,
    Cheating,
    /// Letting the clock run out of spite, or leaving games.
    Stalling,
}

/// Whom a viewer might block or report: these players and then those who have spoken, latest
/// first, each once.
pub fn others_in<'a>(
    players: impl IntoIterator<Item = &'a Player>,
    chat: &'a [ChatLine],
    viewer: Option<PlayerId>,
) -> Vec<Player> {
    let mut others = Vec::<Player>::new();
    for player in players.into_iter().chain(chat.iter().rev().map(|line| &line.from)) {
        if Some(player.id) != viewer && others.iter().all(|listed| listed.id != player.id) {
            others.push(player.clone());
        }
    }
    others
}

impl Grievance {
    pub const ALL: [Self; 4] = [Self::Chat, Self::Name, Self::Cheating, Self::Stalling];
}

/// One player's report of another, as the operator reads it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Complaint {
    pub id: i64,
    pub made_at: Timestamp,
    pub from: Player,
    pub about: Player,
    pub grievance: Grievance,
    /// The game that was open, or had last been open, if the player was in it or spoke at it.
    pub game: Option<GameId>,
    pub lines: Vec<QuotedLine>,
}

/// A line of chat that is kept with a complaint.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QuotedLine {
    /// This is `None` if the line was said in the lobby or in a tournament's chat.
    pub game: Option<GameId>,
    pub from: Player,
    pub text: String,
}

/// The latest lines of one player in a chat, each with the line before it and the line after it.
pub fn quote(chat: &[ChatLine], of: PlayerId, game: Option<GameId>) -> Vec<QuotedLine> {
    let is_near = |&(at, _): &(usize, &ChatLine)| {
        chat[at.saturating_sub(1)..chat.len().min(at + 2)].iter().any(|line| line.from.id == of)
    };
    let latest = chat.iter().enumerate().rev().filter(is_near).take(MAX_QUOTED_LINES);
    let mut lines = Vec::from_iter(latest.map(|(_, line)| QuotedLine {
        game,
        from: line.from.clone(),
        text: line.text().to_owned(),
    }));
    lines.reverse();
    lines
}
