//! The way into the lobby's mailbox. A message is a closure, which the actor runs on its state.

use std::sync::Arc;

use tokio::sync::{broadcast, mpsc, oneshot, watch};

use super::{Lobby, Message};
use crate::protocol::{Overview, Refusal};
use crate::store::notices::Delivery;

type Result<T> = std::result::Result<T, Refusal>;

/// How sessions, tables and tournaments reach the lobby.
#[derive(Clone)]
pub struct LobbyHandle {
    mailbox: mpsc::Sender<Message>,
    overview: watch::Receiver<Arc<Overview>>,
    announcements: broadcast::Sender<Delivery>,
}

impl LobbyHandle {
    pub(super) fn new(
        mailbox: mpsc::Sender<Message>,
        overview: watch::Receiver<Arc<Overview>>,
        announcements: broadcast::Sender<Delivery>,
    ) -> Self {
        Self { mailbox, overview, announcements }
    }

    /// Every new notice from now on, for any player.
    pub fn notices(&self) -> broadcast::Receiver<Delivery> {
        self.announcements.subscribe()
    }

    pub fn overview(&self) -> watch::Receiver<Arc<Overview>> {
        self.overview.clone()
    }

    /// Sends a message from code that cannot wait. If the mailbox is full, a task waits instead.
    pub(super) fn send_now(&self, message: impl FnOnce(&mut Lobby) + Send + 'static) {
        let sent = self.mailbox.try_send(Box::new(message));
        if let Err(mpsc::error::TrySendError::Full(message)) = sent {
            let mailbox = self.mailbox.clone();
            tokio::spawn(async move { mailbox.send(message).await.ok() });
        }
    }

    /// Sends a message without waiting for the lobby to read it.
    pub(super) async fn send(&self, message: impl FnOnce(&mut Lobby) + Send + 'static) {
        // Fails only when the lobby has stopped, and the server with it.
        self.mailbox.send(Box::new(message)).await.ok();
    }

    /// Returns once the lobby has carried out the order.
    pub(super) async fn tell(&self, order: impl FnOnce(&mut Lobby) + Send + 'static) -> Result<()> {
        self.ask(|lobby| {
            order(lobby);
            Ok(())
        })
        .await
    }

    pub(super) async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Lobby) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.send(|lobby| {
            // The caller may have stopped waiting.
            reply.send(question(lobby)).ok();
        })
        .await;
        answer.await.unwrap_or(Err(Refusal::Internal))
    }
}
