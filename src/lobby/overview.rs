//! The lobby-wide snapshot, published at most once a second.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use super::Lobby;
use crate::dictionary::PerLang;
use crate::protocol::{ChatLine, Leaderboard, Overview, PlayerId, Showcase};

const INTERVAL: Duration = Duration::from_secs(1);

/// The cap on each list in the snapshot.
const LISTED: usize = 100;

/// Holds the lobby's chat and latest game, and decides when the overview is next published.
pub struct Publisher {
    published: watch::Sender<Arc<Overview>>,
    chat: VecDeque<ChatLine>,
    just_played: Option<Showcase>,
    leaders: Arc<PerLang<Option<Leaderboard>>>,
    stale: bool,
    quiet_until: Instant,
}

impl Publisher {
    pub fn new() -> Self {
        let published = watch::Sender::default();
        Self {
            published,
            chat: VecDeque::new(),
            just_played: None,
            leaders: Arc::default(),
            stale: false,
            quiet_until: Instant::now(),
        }
    }

    pub fn subscribe(&self) -> watch::Receiver<Arc<Overview>> {
        self.published.subscribe()
    }

    pub fn mark_stale(&mut self) {
        self.stale = true;
    }

    pub fn say(&mut self, line: ChatLine) {
        if self.chat.len() == LISTED {
            self.chat.pop_front();
        }
        self.chat.push_back(line);
        self.mark_stale();
    }

    /// Shows the game in the lobby, if it is public and was played out.
    pub fn showcase(&mut self, game: Showcase) {
        if game.record.game.is_played_out() && !game.record.private {
            self.just_played = Some(game);
            self.mark_stale();
        }
    }

    pub fn show_leaders(&mut self, leaders: PerLang<Option<Leaderboard>>) {
        if *self.leaders != leaders {
            self.leaders = Arc::new(leaders);
            self.mark_stale();
        }
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.chat.retain(|line| line.from.id != player);
        self.just_played.take_if(|game| game.record.seat_of(player).is_some());
    }

    /// Completes when there is something to publish and it is time to.
    pub async fn due(&self) {
        if !self.stale {
            std::future::pending().await
        }
        tokio::time::sleep_until(self.quiet_until).await;
    }
}

impl Lobby {
    pub(super) fn publish_overview(&mut self) {
        let offers = self.offers.oldest_first().rev();
        let overview = Overview {
            online_count: self.online.count(),
            online: self.online.players().take(LISTED).cloned().collect(),
            waiting: PerLang::from_fn(|lang| self.queue.people_waiting_in(lang)),
            open_tables: offers.filter(|offer| offer.is_listed()).take(LISTED).cloned().collect(),
            live_game_count: self.games_to_watch().count(),
            live_games: self
                .games_to_watch()
                .take(LISTED)
                .map(|game| game.summary.clone())
                .collect(),
            next_tournament: self.tournaments.next(),
            just_played: self.overview.just_played.clone(),
            leaders: Arc::clone(&self.overview.leaders),
            chat: self.overview.chat.iter().cloned().collect(),
        };
        self.overview.stale = false;
        self.overview.quiet_until = Instant::now() + INTERVAL;
        if **self.overview.published.borrow() != overview {
            self.overview.published.send_replace(Arc::new(overview));
        }
    }
}
