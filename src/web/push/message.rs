//! What a notification says, and how long it is worth delivering.

use std::time::Duration;

use serde::Serialize;

use crate::dictionary::Lang;
use crate::present::{Place, inbox};
use crate::protocol::{GameId, Notice, NoticeKind, Subject, plain_text};
use crate::web::places;

/// With these, the longest message stays well within the 4096 bytes that every service must take.
const MOST_LINES: usize = 3;
const MAX_LINE_CHARS: usize = 160;

/// One push, before it is encrypted for a browser.
pub struct Message {
    pub shown: Shown,
    /// How long the push service keeps it for a browser that is offline.
    pub lifetime: Duration,
    /// Whether it is worth waking a phone that saves its battery.
    pub is_urgent: bool,
}

/// What `worker.js` is given.
#[derive(Serialize)]
pub struct Shown {
    pub title: String,
    pub body: String,
    pub lang: Lang,
    /// The page that a tap opens.
    pub path: String,
}

impl Message {
    /// One message for all of these, if there are any. It leads to the inbox unless all lead to
    /// the same page.
    pub fn of(lang: Lang, notices: &[Notice], live_game: Option<GameId>) -> Option<Self> {
        let place = inbox::place(notices.first()?);
        let is_one_place = notices.iter().all(|notice| inbox::place(notice) == place);
        let line = |notice| plain_text(&inbox::text(lang, notice), MAX_LINE_CHARS);
        let mut lines = Vec::from_iter(notices.iter().take(MOST_LINES).map(line));
        if notices.len() > MOST_LINES {
            lines.push(t!(lang, "push-more", count = notices.len() - MOST_LINES));
        }
        let terms = || notices.iter().map(|notice| terms(notice, live_game));
        Some(Self {
            shown: Shown {
                title: t!(lang, "app-name"),
                body: lines.join("\n"),
                lang,
                path: places::path(if is_one_place { &place } else { &Place::Inbox }),
            },
            lifetime: Duration::from_secs(60 * terms().map(|(minutes, _)| minutes).max()?),
            is_urgent: terms().any(|(_, is_urgent)| is_urgent),
        })
    }
}

/// For how many minutes a notice is worth delivering, and whether it is urgent.
fn terms(notice: &Notice, live_game: Option<GameId>) -> (u64, bool) {
    const HOUR: u64 = 60;
    let is_live = live_game.map(Subject::Game) == Some(notice.subject);
    match notice.kind() {
        _ if !notice.is_waiting() => (72 * HOUR, false),
        NoticeKind::Move if is_live => (5, true),
        NoticeKind::Friend | NoticeKind::Tournament => (15, true),
        NoticeKind::Clock => (12 * HOUR, true),
        NoticeKind::Challenge => (24 * HOUR, true),
        NoticeKind::Move | NoticeKind::Result | NoticeKind::Message => (72 * HOUR, false),
    }
}
