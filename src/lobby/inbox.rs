//! Fills players' inboxes, and announces each new notice to whoever calls the absent back.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::broadcast;
use tokio::time::Instant;

use super::tournament::wall_clock;
use super::{Lobby, LobbyHandle};
use crate::protocol::{
    GameId, Listing, Me, News, Notice, Offer, Phase, PlayerId, Refusal, Summary, TournamentId,
    TournamentNews, sort_newest_first,
};
use crate::store::notices::{self, Delivery};
use crate::store::{self, Db};
use crate::support::steady_time;

/// A listener that falls this far behind misses the oldest notices. They stay in the inbox.
pub const BACKLOG: usize = 4096;

/// A player is warned this long before they lose on time, which leaves room for a night's sleep.
const CLOCK_WARNING: SignedDuration = SignedDuration::from_hours(12);

/// What the lobby keeps in order to tell each notice once, and at the right time.
pub struct Inboxes {
    announcements: broadcast::Sender<Delivery>,
    /// When the clock of each slow game runs low.
    low_at: HashMap<GameId, Instant>,
    /// Those of these times that are yet to come, soonest first.
    warnings: BTreeSet<(Instant, GameId)>,
    /// What the entrants of each tournament have last been told.
    told: HashMap<TournamentId, TournamentNews>,
    /// Counts the readings of stored notices, so that a slow one cannot replace a later one.
    readings: u64,
}

impl Inboxes {
    pub fn new(announcements: broadcast::Sender<Delivery>) -> Self {
        Self {
            announcements,
            low_at: HashMap::new(),
            warnings: BTreeSet::new(),
            told: HashMap::new(),
            readings: 0,
        }
    }

    fn announce(&self, player: PlayerId, notice: Option<Notice>) {
        if let Some(notice) = notice.filter(Notice::is_worth_a_call) {
            // With pushing turned off, nobody listens.
            self.announcements.send((player, notice)).ok();
        }
    }

    /// Follows a game that has begun, changed or ended.
    pub fn game_changed(&mut self, before: Option<&Summary>, now: Option<&Summary>) {
        if let Some(game) = before
            && let Some(time) = self.low_at.remove(&game.id)
        {
            self.warnings.remove(&(time, game.id));
        }
        let Some(game) = now else { return };
        if let Some(at) = warning_time(game) {
            let wait = Duration::try_from(at.duration_since(steady_time::now())).ok();
            let time = Instant::now() + wait.unwrap_or_default();
            self.low_at.insert(game.id, time);
            // A warning that was due before a restart has been given.
            self.warnings.extend(wait.map(|_| (time, game.id)));
        }
        for player in game.players_in_play() {
            if before.is_none_or(|before| game.waits_for(player) && !before.waits_for(player)) {
                self.announce(player, Notice::of_game(game, player));
            }
        }
    }

    /// Follows an offer that is new or has changed.
    pub fn offer_changed(&self, before: Option<&Offer>, now: &Offer) {
        for player in now.players() {
            let notice = Notice::of_offer(now, player.id);
            if notice != before.and_then(|before| Notice::of_offer(before, player.id)) {
                self.announce(player.id, notice);
            }
        }
    }

    pub fn paired(&self, player: PlayerId, listing: &Listing) {
        self.announce(player, Some(tournament_notice(listing, TournamentNews::Paired)));
    }

    /// The warning to the player to move, if it is time for one.
    fn low_clock(&self, game: &Summary) -> Option<Delivery> {
        self.low_at.get(&game.id).filter(|&&time| time <= Instant::now())?;
        let player = game.seats[game.to_move?].id()?;
        let (at, news) = (warning_time(game)?, News::LowClock(game.deadline?));
        Some((player, Notice { at, news, ..Notice::of_game(game, player)? }))
    }
}

/// When the player to move in a slow game is to be warned.
fn warning_time(game: &Summary) -> Option<Timestamp> {
    game.deadline.filter(|_| !game.clock.is_live())?.checked_sub(CLOCK_WARNING).ok()
}

/// Why a tournament's entrants should be at hand, if they should.
fn reason_to_come(listing: &Listing) -> Option<TournamentNews> {
    if listing.phase == Phase::Playing {
        return Some(TournamentNews::IsOn);
    }
    let is_soon = listing.plan.starts_at.is_some() && listing.is_imminent(wall_clock());
    is_soon.then_some(TournamentNews::StartsSoon)
}

fn tournament_notice(listing: &Listing, news: TournamentNews) -> Notice {
    let announced = listing.plan.starts_at.and_then(|start| start.checked_sub(Listing::SOON).ok());
    let at = announced.filter(|_| news == TournamentNews::StartsSoon).unwrap_or(listing.since);
    // Every entry changes the count, and a notice that changed with it would look like news.
    Notice::of_tournament(Listing { entrants: 0, ..listing.clone() }, news, at)
}

impl Lobby {
    /// The notices that depend on the time.
    pub(super) fn reminders_of(&self, player: PlayerId) -> Vec<Notice> {
        let clocks = self.games_of(player).filter_map(|game| self.inboxes.low_clock(game));
        let clocks = clocks.filter(|(to_move, _)| *to_move == player).map(|(_, notice)| notice);
        let tournaments = self.tournaments.of(player).filter_map(|listing| {
            let is_paired = self.tournaments.calls_in(listing.id, player);
            let news = is_paired.then_some(TournamentNews::Paired).or(reason_to_come(listing))?;
            Some(tournament_notice(listing, news))
        });
        clocks.chain(tournaments).collect()
    }

    /// Gives the reminders whose time has come.
    pub(super) fn remind(&mut self) {
        let mut due = Vec::new();
        while let Some(&(time, id)) = self.inboxes.warnings.first()
            && time <= Instant::now()
        {
            self.inboxes.warnings.pop_first();
            due.extend(self.games.get(&id).and_then(|game| self.inboxes.low_clock(&game.summary)));
        }
        let told = std::mem::take(&mut self.inboxes.told);
        for (listing, entrants) in self.tournaments.with_entrants() {
            let Some(news) = reason_to_come(listing) else { continue };
            self.inboxes.told.insert(listing.id, news);
            if told.get(&listing.id) != Some(&news) {
                due.extend(entrants.iter().map(|&id| (id, tournament_notice(listing, news))));
            }
        }
        for (player, notice) in due {
            self.refresh_agenda(player);
            self.inboxes.announce(player, Some(notice));
        }
    }

    /// Stores the notices that a job makes, and then delivers them.
    pub(super) fn store_notices<J>(&self, job: J)
    where
        J: FnOnce(&Db) -> store::Result<Vec<Delivery>> + Send + 'static,
    {
        let (store, lobby) = (self.resources.store.clone(), self.handle.clone());
        tokio::spawn(async move {
            match store.write(job).await {
                Ok(stored) => lobby.deliver(stored).await,
                Err(error) => tracing::warn!(%error, "a notice could not be stored"),
            }
        });
    }

    /// A player who sits down again need not be told that they had lost the seat.
    pub(super) fn forget_lost_seat(&self, player: PlayerId, table: GameId) {
        let (store, lobby) = (self.resources.store.clone(), self.handle.clone());
        tokio::spawn(async move {
            let remove = move |db: &Db| notices::remove_lost_seat(db, player, table);
            if let Ok(true) = store.write(remove).await {
                lobby.refresh_unseen(player).await.ok();
            }
        });
    }

    /// Reads a player's stored notices again, if they are online, and shows them on their screens.
    /// The future must be awaited outside the lobby.
    pub(super) fn read_unseen(&mut self, player: PlayerId) -> impl Future<Output = ()> + use<> {
        self.inboxes.readings += 1;
        let (reading, is_online) = (self.inboxes.readings, self.online.contains(player));
        let (store, lobby) = (self.resources.store.clone(), self.handle.clone());
        async move {
            // A failure is logged, and the notices are read again at the next change.
            if is_online && let Ok(unseen) = store.read(move |db| notices::of(db, player)).await {
                let show =
                    move |lobby: &mut Lobby| lobby.online.show_unseen(player, reading, unseen);
                lobby.tell(show).await.ok();
            }
        }
    }
}

impl LobbyHandle {
    /// Announces notices that have just been stored, and shows them to those who are online.
    pub async fn deliver(&self, stored: Vec<Delivery>) {
        if stored.is_empty() {
            return;
        }
        self.send(|lobby| {
            let mut readings = Vec::new();
            for (player, notice) in stored {
                lobby.inboxes.announce(player, Some(notice));
                readings.push(lobby.read_unseen(player));
            }
            // They take turns, so that the end of a large tournament does not fill the readers.
            tokio::spawn(async {
                for reading in readings {
                    reading.await;
                }
            });
        })
        .await;
    }

    /// Brings a player's screens up to date after their stored notices have changed.
    pub async fn refresh_unseen(&self, player: PlayerId) -> Result<(), Refusal> {
        self.ask(move |lobby| Ok(lobby.read_unseen(player))).await?.await;
        Ok(())
    }

    /// Takes a deleted account's messages off the screens of those who have yet to read them.
    pub async fn forget_messages_of(&self, sender: PlayerId) -> Result<(), Refusal> {
        for reader in self.ask(move |lobby| Ok(lobby.online.with_notices_of(sender))).await? {
            self.refresh_unseen(reader).await?;
        }
        Ok(())
    }

    /// A player's whole inbox, with their live game, whether or not they are here.
    pub async fn inbox(&self, me: Arc<Me>, unseen: Vec<Notice>) -> Result<Vec<Notice>, Refusal> {
        self.ask(move |lobby| {
            let player = me.player.id;
            let live = lobby.games_of(player).filter(|game| game.clock.is_live());
            let mut inbox = Vec::from_iter(live.filter_map(|game| Notice::of_game(game, player)));
            inbox.extend(lobby.agenda_of(&me).inbox(player).into_iter().chain(unseen));
            sort_newest_first(&mut inbox);
            Ok(inbox)
        })
        .await
    }
}
