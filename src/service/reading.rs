//! What anyone may look up. It needs no account and makes none.

use std::sync::Arc;

use super::{Credential, Result, Service};
use crate::limits::Origin;
use crate::protocol::{
    Census, GameId, Leaderboard, LeaderboardQuery, Me, Password, Player, PlayerId, Profile, Record,
    Refusal,
};
use crate::store::{games, leaderboard, players, profile};

/// The most live games that are listed at once.
const LIVE_GAMES: usize = 200;

impl Service {
    /// The account that a credential opens, if there is one.
    pub async fn identify(&self, credential: &Credential) -> Result<Option<Me>> {
        self.accounts.identify(credential).await
    }

    /// What a name and a password that came with a connection amount to.
    pub async fn credential_of(
        &self,
        origin: Origin,
        name: &str,
        password: Password,
    ) -> Credential {
        match self.ban_on_address(origin.address) {
            Some(notice) => Credential::Refused(Refusal::Banned(notice)),
            None => self.accounts.credential_of(origin, name, password).await,
        }
    }

    pub async fn has_password(&self, name: &str) -> bool {
        self.accounts.has_password(name).await
    }

    /// The wished-for name if it is allowed and free, else a made-up one.
    pub async fn suggest_name(&self, wish: &str) -> Result<String> {
        self.accounts.suggest_name(wish).await
    }

    pub async fn player_named(&self, name: &str) -> Result<Player> {
        self.accounts.by_name(name).await
    }

    pub async fn profile(&self, id: PlayerId, viewer: Option<PlayerId>) -> Result<Profile> {
        Ok(self.store.read(move |db| profile::load(db, players::by_id(db, id)?, viewer)).await?)
    }

    pub async fn leaderboard(
        &self,
        query: LeaderboardQuery,
        viewer: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        Ok(self.store.read(move |db| leaderboard::find(db, query, viewer)).await?)
    }

    pub async fn live_games(&self) -> Result<Vec<Arc<Record>>> {
        self.lobby.live_games(LIVE_GAMES).await
    }

    /// A private game gets the same answer as one that does not exist.
    pub async fn game(&self, id: GameId, viewer: Option<PlayerId>) -> Result<Arc<Record>> {
        let record = match self.lobby.table(id).await? {
            Some(table) => table.record(),
            None => Arc::new(self.store.read(move |db| games::load(db, id)).await?),
        };
        if self.may_see(&record, viewer).await? { Ok(record) } else { Err(Refusal::NoSuchGame) }
    }

    pub async fn census(&self) -> Result<Census> {
        self.lobby.census().await
    }
}
