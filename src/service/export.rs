//! All that is stored about a player, as one JSON object that is made as fast as it is read.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Credential, Result, Service, Visitor};
use crate::protocol::{Code, PlayerId, Refusal, json};
use crate::store::export::{self, Bookmark, PARTS, PLAYER, Piece};

/// An export that is under way. Between two pieces it holds no reader, and only a bookmark.
pub struct Export {
    service: Arc<Service>,
    player: PlayerId,
    /// The text before the first list, until it has been given out.
    head: Option<String>,
    /// The list that is being written: each of `PARTS`, and after them the games.
    list: usize,
    /// Where that list goes on, once it has begun.
    bookmark: Option<Bookmark>,
}

impl Service {
    /// Begins the export of the guest whose code this is, or else of the visitor.
    pub async fn export(self: Arc<Self>, visitor: &Visitor, code: Option<Code>) -> Result<Export> {
        let credential = match code {
            Some(code) => Credential::Secret(self.accounts.resume(visitor.origin, code).await?),
            None => visitor.credential.clone(),
        };
        let me = self.identify(&credential).await?.ok_or(Refusal::UnknownVisitor)?;
        self.ensure_welcome(visitor, Some(&me.player))?;
        let player = me.player.id;
        if !self.export_rate.admits(&player) {
            return Err(Refusal::TooManyExports);
        }
        let own_row = move |db: &_| export::rows(db, &PLAYER, player, Bookmark::default());
        let own_row = self.store.read(own_row).await?.rows.pop().ok_or(Refusal::NoSuchPlayer)?;
        let agenda = self.agenda(me).await?;
        let tables = agenda.offers.iter().map(json::OpenTable::from);
        let head = format!(
            "{{\"exported_at\":{},\n\"{}\":{own_row},\n\"open_tables\":{}",
            json!(Timestamp::now()),
            PLAYER.name,
            json!(Vec::from_iter(tables)),
        );
        Ok(Export { service: self, player, head: Some(head), list: 0, bookmark: None })
    }
}

impl Export {
    /// The next piece of the text, which has a line for each row, or nothing after the last.
    pub async fn next_piece(&mut self) -> Result<Option<String>> {
        if self.head.is_some() || self.list > PARTS.len() {
            return Ok(self.head.take());
        }
        // The server does not wait for a slow download before it stops.
        if self.service.stopping.is_cancelled() {
            return Err(Refusal::Busy);
        }
        let (part, player) = (PARTS.get(self.list), self.player);
        let after = self.bookmark.clone().unwrap_or_default();
        let reading = self.service.store.read(move |db| match part {
            Some(part) => export::rows(db, part, player, after),
            None => export::games(db, player, after),
        });
        let Piece { rows, next } = reading.await?;

        let mut text = Vec::from_iter(rows.iter().map(Value::to_string)).join(",\n");
        let line_break = if rows.is_empty() { "" } else { "\n" };
        if self.bookmark.is_none() {
            let name = part.map_or("games", |part| part.name);
            text = format!(",\n\"{name}\":[{line_break}{text}");
        } else if !rows.is_empty() {
            text = format!(",\n{text}");
        }
        if next.is_none() {
            text += if part.is_some() { "]" } else { "]}\n" };
            self.list += 1;
        }
        self.bookmark = next;
        Ok(Some(text))
    }
}
