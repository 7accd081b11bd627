//! A player's finished games, a page at a time.

use super::{Result, Service};
use crate::protocol::{HISTORY_PAGE, History, HistoryQuery, Opponent, PlayerId, Record};
use crate::store::history::{self, Filter};
use crate::store::{self, games};

/// How many games are replayed before the reader is given back.
const REPLAYED_AT_ONCE: usize = 10;

impl Service {
    pub async fn history(&self, query: HistoryQuery, viewer: Option<PlayerId>) -> Result<History> {
        let opponent = match &query.opponent {
            Some(name) => Some(self.opponent_named(name.trim()).await?),
            None => None,
        };
        let page = self.store.read(move |db| {
            let (player, lang) = (query.player.id, query.lang);
            let filter = Filter { player, viewer, opponent: opponent.as_ref(), lang };
            let mut games = history::page(db, filter, query.before, HISTORY_PAGE + 1)?;
            let has_older = games.len() > HISTORY_PAGE;
            games.truncate(HISTORY_PAGE);
            Ok(History { query, opponent, games, has_older })
        });
        Ok(page.await?)
    }

    async fn opponent_named(&self, name: &str) -> Result<Opponent> {
        match Opponent::bot_named(name) {
            Some(bot) => Ok(bot),
            None => self.player_named(name).await.map(Opponent::Player),
        }
    }

    /// The games of a page with their moves, which only scripts are given.
    pub async fn whole_games(&self, page: &History) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for some in page.games.chunks(REPLAYED_AT_ONCE) {
            let ids = Vec::from_iter(some.iter().map(|game| game.id));
            let loading = self.store.read(move |db| {
                let loaded = ids.into_iter().map(|id| games::load(db, id));
                let sound = loaded.filter(|game| !matches!(game, Err(store::Error::Damaged(_))));
                sound.collect::<store::Result<Vec<_>>>()
            });
            records.extend(loading.await?);
        }
        Ok(records)
    }
}
