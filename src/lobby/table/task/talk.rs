//! The chat at a table, and the offers of a draw that have to outlast a restart.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::TableTask;
use crate::lobby::table::referee;
use crate::protocol::{ChatLine, Kind, Oversight, Player, PlayerId, Record};
use crate::rules::Timed;
use crate::store::Db;
use crate::store::talk::{self, DrawOffer, LINES_FOR_A_SIDE};

/// A line that cannot be stored is tried this many times more, and is then only in memory.
const RETRIES: usize = 20;
const RETRY: Duration = Duration::from_secs(15);

impl TableTask<'_> {
    /// Every line that is said at a game comes through here, during the game and after it.
    pub(super) async fn say(&mut self, line: ChatLine) {
        if self.record.is_between_people() {
            self.store_line(line.clone()).await;
            self.tell_the_absent_of(&line).await;
        }
        let from_the_stands = line.from_the_stands;
        let chat = Arc::make_mut(&mut self.chat);
        // Each side has its own share, so spectators cannot push out what the players see.
        let same_side = |old: &ChatLine| old.from_the_stands == from_the_stands;
        if chat.iter().filter(|old| same_side(old)).count() >= LINES_FOR_A_SIDE {
            let oldest = chat.iter().position(same_side).unwrap_or_default();
            chat.remove(oldest);
        }
        chat.push(line);
        if from_the_stands { self.crowd_changed = true } else { self.show() }
    }

    pub(super) fn unsay(&mut self, author: PlayerId, text: &str) {
        Arc::make_mut(&mut self.chat).retain(|line| line.from.id != author || line.text() != text);
        self.show();
    }

    pub(super) fn oversee(&mut self, oversight: Oversight) {
        if std::mem::replace(&mut self.oversight, oversight) != oversight {
            self.show();
        }
    }

    /// Waits for the disk, unless that could hold up a live move or the disk is failing.
    async fn store_line(&mut self, line: ChatLine) {
        let (id, clock, said_at) = (self.record.id, self.record.clock(), Timestamp::now());
        let write = move |db: &Db| talk::add_line(db, id, clock, &line, said_at);
        let store = self.wiring.resources.store.clone();
        let first_try = store.write_in_order(write.clone());
        let (tried, has_tried) = tokio::sync::oneshot::channel::<()>();
        tokio::spawn(async move {
            let mut outcome = first_try.await;
            drop(tried);
            for _ in 0..RETRIES {
                if outcome.is_ok() {
                    return;
                }
                tokio::time::sleep(RETRY).await;
                outcome = store.write(write.clone()).await;
            }
            if let Err(error) = outcome {
                tracing::warn!(game = %id, %error, "a line of chat could not be stored");
            }
        });
        let is_in_a_hurry = clock.is_live() && self.record.game.ending().is_none();
        if !is_in_a_hurry && !self.storage_is_down {
            has_tried.await.ok();
        }
    }

    /// Gives a player's lines their new name, or removes them if the player has been deleted.
    pub(super) fn update_author(&mut self, player: &Player) {
        let chat = Arc::make_mut(&mut self.chat);
        for line in chat.iter_mut().filter(|line| line.from.id == player.id) {
            line.from.clone_from(player);
        }
        chat.retain(|line| line.from.kind != Kind::Deleted);
    }

    /// The offers of a draw that will stand once `log` has led to `next`, if they are to be stored.
    /// Those of a live game are not: its players are there to offer again.
    pub(super) fn draw_offers_to_store(
        &self,
        next: &Record,
        log: &[Timed],
    ) -> Option<Vec<DrawOffer>> {
        if next.clock().is_live() {
            return None;
        }
        let mut seats = if next.game.ending().is_some() { Vec::new() } else { self.seats.clone() };
        if !seats.is_empty() {
            log.iter().for_each(|timed| referee::lapse_draw_offers(&mut seats, &timed.event));
        }
        Some(DrawOffer::all_of(&seats)).filter(|offers| *offers != self.stored_draw_offers)
    }
}
