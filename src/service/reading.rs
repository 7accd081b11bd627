//! What anyone may look up. It needs no account and makes none.

use std::sync::Arc;

use super::{Credential, Result, Service};
use crate::dictionary::{Dictionary, Lang};
use crate::limits::Origin;
use crate::protocol::{
    Agenda, Census, GameId, Leaderboard, LeaderboardQuery, Me, Overview, Password, Pause, Player,
    PlayerId, Profile, Record, Refusal, TableView,
};
use crate::store::{games, leaderboard, notices, players, profile, talk};

/// The most live games that are listed at once.
const LIVE_GAMES: usize = 200;

impl Service {
    /// The account that a credential opens, if there is one.
    pub async fn identify(&self, credential: &Credential) -> Result<Option<Me>> {
        self.accounts.identify(credential).await
    }

    /// Checks a name and a password that came with a connection, and gives the credential that they
    /// earn.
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

    /// Whether to ask for a password. A closed server asks under any name, to give none away.
    pub async fn has_password(&self, name: &str) -> bool {
        self.site.now().is_closed() || self.accounts.has_password(name).await
    }

    pub async fn is_a_guests_name(&self, name: &str) -> bool {
        !self.site.now().is_closed() && self.accounts.is_a_guests_name(name).await
    }

    /// The wished-for name if it is allowed and free, else one made up in this language.
    pub async fn suggest_name(&self, wish: &str, lang: Lang) -> Result<String> {
        // Whether a wish is granted would tell a stranger who plays here.
        let wish = if self.site.now().is_closed() { "" } else { wish };
        self.accounts.suggest_name(wish, lang).await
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

    pub async fn dictionary(&self, lang: Lang) -> Result<Arc<Dictionary>> {
        self.lobby.dictionary(lang).await
    }

    pub async fn live_games(&self) -> Result<Vec<Arc<Record>>> {
        self.lobby.games_to_watch(LIVE_GAMES).await
    }

    /// A private game gets the same answer as one that does not exist.
    pub async fn game(&self, id: GameId, viewer: Option<PlayerId>) -> Result<Arc<Record>> {
        let record = match self.lobby.table(id).await? {
            Some(table) => Arc::clone(&table.view_once_started().await?.record),
            None => Arc::new(self.store.read(move |db| games::load(db, id)).await?),
        };
        if self.may_see(&record, viewer).await? { Ok(record) } else { Err(Refusal::NoSuchGame) }
    }

    /// A game as its table shows it, for a reader who does not come to the table.
    pub async fn table_view(&self, id: GameId, viewer: Option<&Me>) -> Result<Arc<TableView>> {
        let viewer_id = viewer.map(|me| me.player.id);
        let view = match self.lobby.table(id).await? {
            Some(table) if self.may_see(&table.record(), viewer_id).await? => {
                table.view_once_started().await?
            }
            Some(_) => return Err(Refusal::NoSuchGame),
            None => self.stored_view(id, viewer_id).await?,
        };
        Ok(self.cut_table(view, viewer))
    }

    /// The view of a game that no table runs. Its chat is for its own players alone.
    pub(super) async fn stored_view(
        &self,
        id: GameId,
        viewer: Option<PlayerId>,
    ) -> Result<Arc<TableView>> {
        let record = self.game(id, viewer).await?;
        let dictionary = self.lobby.dictionary(record.game.format().lang).await?;
        let mut view = TableView::at_rest(record, dictionary);
        if viewer.is_some_and(|viewer| view.record.seat_of(viewer).is_some()) {
            view.chat = Arc::new(self.store.read(move |db| talk::load(db, id)).await?.lines);
        }
        // Only a game that has been set aside is unfinished and has no table.
        view.pause = view.record.game.to_move().map(|_| Pause::Damaged);
        Ok(Arc::new(view))
    }

    pub fn overview(&self, viewer: Option<&Me>) -> Arc<Overview> {
        let overview = Arc::clone(&self.lobby.overview().borrow());
        self.cut_overview(overview, viewer)
    }

    /// A player's agenda, whether or not they are here.
    pub async fn agenda(&self, me: Me) -> Result<Agenda> {
        let player = me.player.id;
        let unseen = self.store.read(move |db| notices::of(db, player)).await?.into();
        let agenda = Agenda { unseen, ..self.lobby.agenda(Arc::new(me)).await? };
        Ok(Arc::unwrap_or_clone(self.cut_agenda(Arc::new(agenda))))
    }

    pub async fn census(&self) -> Result<Census> {
        self.lobby.census().await
    }
}
