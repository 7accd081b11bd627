//! The live connection of one tab: a WebSocket that holds a session, as an SSH channel does.

mod game;
pub mod messages;
mod tab;
mod training;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep_until, timeout};

use super::connection::Peer;
use super::problem::Problem;
use super::reader::Reader;
use super::{assets, keep_until_the_next_page, routes};
use crate::limits::{Limits, count_refusal};
use crate::protocol::Refusal;
use crate::service::{Change, Idleness};
use crate::text::describe;
use messages::{Push, Topic};
use tab::Tab;

/// A browser is taken for dead when it has not answered for this many keepalive times.
const KEEPALIVES: u32 = 3;
/// Even the shortest message may cost a page, so each counts as this much more of `input_bytes`.
const MESSAGE_COST: u32 = 100;
/// The library's own buffer is 128 KiB, and a message is seldom over 200 bytes.
const READ_BUFFER_BYTES: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Opening {
    /// JSON, since a query has no other room for a nested value.
    topic: String,
    version: String,
}

/// Where the script of a page on this topic connects.
pub fn address(topic: Topic, reader: &Reader) -> String {
    let topic = serde_json::to_string(&topic).unwrap_or_default();
    let opening = serde_urlencoded::to_string(Opening { topic, version: assets::VERSION.clone() });
    reader.href(&format!("{}?words={}&{}", routes::LIVE, reader.words, opening.unwrap_or_default()))
}

pub async fn connect(
    reader: Reader,
    Extension(peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Problem> {
    let opening: Opening = reader.query()?;
    let service = reader.service();
    service.admit(&reader.visitor)?;
    // Behind a proxy, this is the first chance to count the connection as the visitor's own.
    let pass = match reader.web.networks.now().is_proxy(peer.address) {
        true => Arc::new(service.gate.admit(reader.visitor.origin).map_err(|_| Refusal::TooFast)?),
        false => peer.pass,
    };
    let most_bytes = service.limits.now().line_bytes.get();
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(most_bytes)
        .max_message_size(most_bytes);
    let counted = reader.web.connections.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        serve(socket, reader, opening).await;
        drop((pass, counted));
    }))
}

async fn serve(socket: WebSocket, reader: Reader, opening: Opening) {
    let mut line = Line { socket, limits: reader.service().limits.now() };
    let lang = reader.lang;
    let topic =
        serde_json::from_str(&opening.topic).ok().filter(|_| opening.version == *assets::VERSION);
    let last_word = match topic {
        None => Some(Push::Reload),
        Some(topic) => match Box::pin(Tab::open(reader, topic)).await {
            Ok(mut tab) => {
                let last_word = line.converse(&mut tab).await;
                if last_word.is_none() {
                    keep_until_the_next_page(tab.leave().await);
                }
                last_word
            }
            // The page tries again by itself, and these may have passed by then.
            Err(Refusal::Busy | Refusal::Storage | Refusal::TooFast) => None,
            Err(refusal) => Some(Push::End { text: describe::refusal(lang, &refusal, None) }),
        },
    };
    let goodbye = last_word.iter().map(message).chain([Message::Close(None)]).collect();
    line.send(goodbye).await;
}

fn message(push: &Push) -> Message {
    Message::text(serde_json::to_string(push).unwrap_or_default())
}

struct Line {
    socket: WebSocket,
    limits: Arc<Limits>,
}

impl Line {
    /// Returns what to tell the page last, unless it has gone or should simply connect again.
    async fn converse(&mut self, tab: &mut Tab) -> Option<Push> {
        let keepalive = self.limits.keepalive_time.get();
        let rate = self.limits.input_bytes.limiter();
        let mut idleness = Idleness::new(self.limits.idle_time.get());
        let mut heard_at = Instant::now();
        let mut next_beat = Instant::now();
        loop {
            let mut messages = Vec::from_iter(tab.pushes().await.iter().map(message));
            if next_beat <= Instant::now() {
                if heard_at.elapsed() > keepalive * KEEPALIVES {
                    count_refusal("keepalive_time");
                    return None;
                }
                if idleness.is_too_long(tab.session.is_waiting()) {
                    return Some(Push::Rest);
                }
                // A script cannot see pings, so it gets a beat of its own.
                let patience: Duration = keepalive * KEEPALIVES;
                messages.extend([
                    Message::Ping([].as_slice().into()),
                    message(&Push::Beat { patience_ms: patience.as_millis() }),
                ]);
                next_beat = Instant::now() + keepalive;
            }
            self.send(messages).await?;

            let wake_at = tab.redraw_at().map_or(next_beat, |time| time.min(next_beat));
            tokio::select! {
                change = tab.session.changed() => match change {
                    Change::Stopping => return None,
                    Change::Dismissed(why) => return Some(Push::End { text: describe::dismissal(tab.reader.lang, why) }),
                    change => tab.note(&change),
                },
                received = self.socket.recv() => {
                    let received = received?.ok()?;
                    heard_at = Instant::now();
                    let text = received.to_text().unwrap_or_default();
                    let cost = NonZeroU32::new(MESSAGE_COST.saturating_add(text.len() as u32))?;
                    if !matches!(rate.check_n(cost), Ok(Ok(()))) {
                        count_refusal("input_bytes");
                        return Some(Push::End { text: t!(tab.reader.lang, "bye-flood") });
                    }
                    if let Message::Text(text) = received {
                        idleness.note_input();
                        Box::pin(tab.obey(&text)).await;
                    }
                }
                () = sleep_until(wake_at) => {}
            }
        }
    }

    /// Returns nothing if the browser has gone, or has stopped reading.
    async fn send(&mut self, messages: Vec<Message>) -> Option<()> {
        if messages.is_empty() {
            return Some(());
        }
        let mut messages = futures_util::stream::iter(messages.into_iter().map(Ok));
        let sent = timeout(self.limits.write_time.get(), self.socket.send_all(&mut messages)).await;
        sent.inspect_err(|_| count_refusal("write_time")).ok()?.ok()
    }
}
