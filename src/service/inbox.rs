//! Reading an inbox, and removing the notices that a player has seen.

use std::sync::Arc;

use jiff::Timestamp;
use tokio::sync::broadcast;

use super::{Result, Service, Visitor};
use crate::protocol::{Notice, PlayerId, Refusal, Subject};
use crate::store::{account, notices};

impl Service {
    /// Every new notice from now on that is worth a call, whether or not its player is here.
    pub fn notices(&self) -> broadcast::Receiver<(PlayerId, Notice)> {
        self.lobby.notices()
    }

    /// What waits for a player and what they have yet to see, newest first.
    pub async fn inbox(&self, player: PlayerId) -> Result<Vec<Notice>> {
        let read =
            self.store.read(move |db| Ok((account::me(db, player)?, notices::of(db, player)?)));
        let (me, mut unseen) = read.await?;
        unseen.retain(|notice| !self.is_hushed(notice, &me));
        self.lobby.inbox(Arc::new(me), unseen).await
    }

    /// The inbox of a visitor who has shown a key or a password. With `clear`, what it tells of the
    /// past is not told again.
    pub async fn inbox_of(&self, visitor: &Visitor, clear: bool) -> Result<Vec<Notice>> {
        let me = self.identify(&visitor.credential).await?.ok_or(Refusal::UnknownVisitor)?;
        self.ensure_welcome(visitor, Some(&me.player))?;
        let inbox = self.inbox(me.player.id).await?;
        if let Some(newest) = inbox.iter().find(|notice| clear && !notice.is_waiting()) {
            self.mark_seen(me.player.id, None, newest.at).await?;
        }
        Ok(inbox)
    }

    /// Removes the stored notices up to a time, about one subject or about all. A later one stays,
    /// since the player cannot have seen it.
    pub(super) async fn mark_seen(
        &self,
        player: PlayerId,
        subject: Option<Subject>,
        until: Timestamp,
    ) -> Result<()> {
        self.store.write(move |db| notices::remove(db, player, subject, until)).await?;
        self.lobby.refresh_unseen(player).await
    }
}
