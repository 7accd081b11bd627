//! The top of the leaderboard, which every lobby shows from one shared copy.

use std::time::Duration;

use super::Service;
use crate::dictionary::{Lang, PerLang};
use crate::protocol::LeaderboardQuery;

const REFRESH: Duration = Duration::from_secs(5);
const ROWS: usize = 10;

impl Service {
    pub(super) async fn keep_leaders_fresh(&self) {
        loop {
            let mut leaders = PerLang::default();
            for lang in Lang::ALL {
                leaders[lang] = self.leaderboard(LeaderboardQuery::usual(lang), None).await.ok();
                leaders[lang].iter_mut().for_each(|board| board.rows.truncate(ROWS));
            }
            self.lobby.show_leaders(leaders).await.ok();
            tokio::time::sleep(REFRESH).await;
        }
    }
}
