//! An inbox as scripts are given it.

use jiff::Timestamp;
use serde::Serialize;

use crate::protocol::{self, GameId, News, NoticeKind, Subject, TournamentId, Verdict};

/// One line of an inbox.
#[derive(Serialize)]
pub struct Notice {
    kind: NoticeKind,
    at: Timestamp,
    waiting: bool,
    game: Option<GameId>,
    tournament: Option<TournamentId>,
    text: String,
    result: Option<Verdict>,
    rating_change: Option<i64>,
}

impl Notice {
    /// `text` is the notice in the reader's language.
    pub fn new(notice: &protocol::Notice, text: String) -> Self {
        let (game, tournament) = match notice.subject {
            Subject::Game(id) => (Some(id), None),
            Subject::Tournament(id) => (None, Some(id)),
        };
        let outcome = if let News::Result(outcome) = &notice.news { Some(outcome) } else { None };
        Self {
            kind: notice.kind(),
            at: notice.at,
            waiting: notice.is_waiting(),
            game,
            tournament,
            text,
            result: outcome.map(|outcome| outcome.verdict),
            rating_change: outcome.and_then(|outcome| outcome.rating_gain),
        }
    }
}
