//! What a notification says, and how long it is worth delivering.

use std::time::Duration;

use serde::Serialize;

use crate::dictionary::Lang;
use crate::present::{Place, inbox};
use crate::protocol::{Notice, NoticeKind, plain_text};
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
    pub fn of(lang: Lang, notices: &[Notice]) -> Option<Self> {
        let place = inbox::place(notices.first()?);
        let is_one_place = notices.iter().all(|notice| inbox::place(notice) == place);
        let line = |notice| plain_text(&inbox::text(lang, notice), MAX_LINE_CHARS);
        let mut lines = Vec::from_iter(notices.iter().take(MOST_LINES).map(line));
        if notices.len() > MOST_LINES {
            lines.push(t!(lang, "push-more", count = notices.len() - MOST_LINES));
        }
        let kinds = || notices.iter().map(Notice::kind);
        Some(Self {
            shown: Shown {
                title: t!(lang, "app-name"),
                body: lines.join("\n"),
                lang,
                path: places::path(if is_one_place { &place } else { &Place::Inbox }),
            },
            lifetime: kinds().map(lifetime).max()?,
            is_urgent: kinds().any(is_urgent),
        })
    }
}

fn lifetime(kind: NoticeKind) -> Duration {
    let minutes = match kind {
        NoticeKind::Friend | NoticeKind::Tournament => 15,
        NoticeKind::Clock => 3 * 60,
        NoticeKind::Challenge | NoticeKind::Message => 24 * 60,
        NoticeKind::Move | NoticeKind::Result => 3 * 24 * 60,
    };
    Duration::from_secs(minutes * 60)
}

/// Someone is waiting, or time is running out.
fn is_urgent(kind: NoticeKind) -> bool {
    match kind {
        NoticeKind::Challenge | NoticeKind::Friend | NoticeKind::Tournament | NoticeKind::Clock => true,
        NoticeKind::Move | NoticeKind::Result | NoticeKind::Message => false,
    }
}
