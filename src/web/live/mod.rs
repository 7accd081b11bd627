//! The live connection of one tab: a WebSocket that holds a session, as an SSH channel does.

pub mod messages;
mod page;
mod tab;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::connection::Peer;
use super::problem::Problem;
use super::reader::{INVITATION, Reader, with_parameter};
use super::{assets, keep_until_the_next_page, routes};
use crate::limits::{Limits, count_refusal};
use crate::protocol::{Dismissal, Refusal};
use crate::service::{Change, Crowding, Idleness, on_behalf_of};
use crate::text::describe;
use messages::{Push, Topic};
pub use page::LivePage;
use tab::Tab;

/// A browser is taken for dead when it has not answered for this many keepalive times.
const KEEPALIVES: u32 = 3;
/// How often a page that is kept waiting hears that the work goes on.
const WORKING_PULSE: Duration = Duration::from_millis(500);
/// Even the shortest message may cost a page, so each counts as this much more of `input_bytes`.
const MESSAGE_COST: NonZeroU32 = NonZeroU32::new(100).expect("it is not zero");
/// The library's own buffer is 128 KiB, and a message is seldom over 200 bytes.
const READ_BUFFER_BYTES: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Opening {
    /// JSON, since a query has no other room for a nested value.
    topic: String,
    version: String,
    /// The script adds this if the page is not in view.
    #[serde(default, skip_serializing)]
    hidden: bool,
}

/// Where the script of a page on this topic connects.
pub fn address(topic: Topic, reader: &Reader) -> String {
    let topic = serde_json::to_string(&topic).unwrap_or_default();
    let opening = serde_urlencoded::to_string(Opening {
        topic,
        version: assets::VERSION.clone(),
        hidden: false,
    });
    let address =
        format!("{}?words={}&{}", routes::LIVE, reader.words, opening.unwrap_or_default());
    reader.href(&match reader.invitation() {
        Some(code) => with_parameter(&address, INVITATION, code.reveal()),
        None => address,
    })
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
    let pass = if reader.visitor.origin != reader.web.networks.now().origin_of_peer(peer.address) {
        Arc::new(service.gate.admit(reader.visitor.origin).map_err(|crowding| match crowding {
            Crowding::Address => Refusal::TooFast,
            Crowding::Server => Refusal::Busy,
        })?)
    } else {
        peer.pass
    };
    let most_bytes = service.limits.now().line_bytes.get();
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(most_bytes)
        .max_message_size(most_bytes);
    let counted = reader.web.connections.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        metrics::gauge!("balda_sessions").increment(1);
        on_behalf_of(reader.visitor.origin, serve(socket, reader, opening)).await;
        metrics::gauge!("balda_sessions").decrement(1);
        // Both of these count the connection until here.
        drop((pass, counted));
    }))
}

/// How a live connection ends.
enum Parting {
    /// The browser has gone, or its page should simply connect again.
    Quiet,
    Say(Push),
}

async fn serve(socket: WebSocket, reader: Reader, opening: Opening) {
    let mut line = Line { socket, limits: reader.service().limits.now() };
    let parting = match serde_json::from_str(&opening.topic) {
        Ok(topic) if opening.version == *assets::VERSION => {
            line.serve_tab(reader, topic, !opening.hidden).await
        }
        _ => Parting::Say(Push::Reload),
    };
    let goodbye = match parting {
        Parting::Quiet => vec![Message::Close(None)],
        Parting::Say(push) => vec![message(&push), Message::Close(None)],
    };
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
    async fn serve_tab(&mut self, reader: Reader, topic: Topic, is_shown: bool) -> Parting {
        let lang = reader.lang;
        let mut tab = match self.keep_waiting(Box::pin(Tab::open(reader, topic, is_shown))).await {
            Ok(tab) => tab,
            // The page tries again by itself, and these may have passed by then.
            Err(Refusal::Busy | Refusal::Internal | Refusal::Storage | Refusal::TooFast) => {
                return Parting::Quiet;
            }
            // The page's own address tells best what has become of it.
            Err(Refusal::NoSuchGame | Refusal::NoSuchTournament | Refusal::NotInvited(_)) => {
                return Parting::Say(Push::Reload);
            }
            Err(refusal) => {
                return Parting::Say(Push::End { text: describe::refusal(lang, &refusal, None) });
            }
        };
        let parting = self.converse(&mut tab).await;
        if matches!(parting, Parting::Quiet) {
            keep_until_the_next_page(tab.leave().await);
        }
        parting
    }

    async fn converse(&mut self, tab: &mut Tab) -> Parting {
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
                    return Parting::Quiet;
                }
                if idleness.is_too_long(tab.session.is_waiting()) {
                    return Parting::Say(Push::Rest);
                }
                // A script cannot see pings, so it gets a beat of its own.
                let patience: Duration = keepalive * KEEPALIVES;
                messages.extend([
                    Message::Ping([].as_slice().into()),
                    message(&Push::Beat { patience_ms: patience.as_millis() }),
                ]);
                next_beat = Instant::now() + keepalive;
            }
            if !self.send(messages).await {
                return Parting::Quiet;
            }

            let wake_at = tab.redraw_at().map_or(next_beat, |time| time.min(next_beat));
            tokio::select! {
                change = tab.session.changed() => match change {
                    Change::Stopping => return Parting::Quiet,
                    // The page is loaded again so that the door takes the place of what it shows.
                    Change::Dismissed(Dismissal::NotInvited(_)) => {
                        return Parting::Say(Push::Reload);
                    }
                    Change::Dismissed(why) => {
                        let text = describe::dismissal(tab.reader.lang, why);
                        return Parting::Say(Push::End { text });
                    }
                    change => tab.note(&change),
                },
                received = self.socket.recv() => {
                    let Some(Ok(received)) = received else { return Parting::Quiet };
                    heard_at = Instant::now();
                    let text = received.to_text().unwrap_or_default();
                    let cost = MESSAGE_COST.saturating_add(text.len() as u32);
                    if !matches!(rate.check_n(cost), Ok(Ok(()))) {
                        count_refusal("input_bytes");
                        return Parting::Say(Push::End { text: t!(tab.reader.lang, "bye-flood") });
                    }
                    if let Message::Text(text) = received {
                        idleness.note_input();
                        self.keep_waiting(Box::pin(tab.obey(&text))).await;
                        // Nothing was read meanwhile, which is not the browser's silence.
                        heard_at = Instant::now();
                    }
                    tab.note_a_sign_of_life();
                }
                () = sleep_until(wake_at) => {}
            }
        }
    }

    /// Does work that a page waits for. A page that heard nothing meanwhile would connect again,
    /// and a busy server would then start the same work over and over.
    async fn keep_waiting<T>(&mut self, work: impl Future<Output = T>) -> T {
        let pulses = async {
            loop {
                sleep(WORKING_PULSE).await;
                if !self.send(vec![message(&Push::Working)]).await {
                    // The work runs to its end even so.
                    return std::future::pending().await;
                }
            }
        };
        tokio::select! {
            biased;
            outcome = work => outcome,
            never = pulses => never,
        }
    }

    /// Returns false if the browser has gone, or has stopped reading.
    async fn send(&mut self, messages: Vec<Message>) -> bool {
        if messages.is_empty() {
            return true;
        }
        let mut messages = futures_util::stream::iter(messages.into_iter().map(Ok));
        let sent = timeout(self.limits.write_time.get(), self.socket.send_all(&mut messages)).await;
        if sent.is_err() {
            count_refusal("write_time");
        }
        matches!(sent, Ok(Ok(())))
    }
}
