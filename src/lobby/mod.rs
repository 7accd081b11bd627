//! The lobby actor: who is here, who waits for what, and one supervised task for each game.
//!
//! The actor never waits for anything but its next message. It does not relay moves: a session
//! gets a [`Table`] from it and talks to that.
//!
//! | Part | Owns |
//! |---|---|
//! | `presence` | Who is online, and the agenda that each of them is shown |
//! | `matchmaking` | The queue for a quick match |
//! | `offers` | Open tables, challenges and rematches, and who is ready for which |
//! | `games`, `table` | The list of running games, and the task of each |
//! | `resting` | The slow games that nobody has open, which have no task |
//! | `tournament` | The list of unfinished tournaments, and the task of each |
//! | `inbox` | When each player is next reminded, and the channel on which notices are announced |
//! | `overview` | The one summary of the lobby that everyone is shown |
//!
//! The state of the first three is private to them. Their `impl Lobby` blocks hold the steps that
//! involve another part, and `commitments` holds the rule that binds them all.

mod commitments;
mod games;
mod handle;
mod inbox;
mod matchmaking;
mod offers;
mod overview;
mod presence;
mod requests;
mod resting;
mod table;
#[cfg(test)]
pub mod tests;
mod tournament;
mod turns;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use tokio::sync::{broadcast, mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::MissedTickBehavior;

use crate::dictionary::{Dictionary, PerLang};
use crate::limits::{Limits, Span, Throttle, throttle};
use crate::overload::Overload;
use crate::protocol::{GameId, PlayerId};
use crate::rules::Clock;
use crate::store::Store;
use crate::store::recovery::Recovered;
use crate::support::chance::Chance;
use crate::support::reloadable::Reloadable;
use crate::support::workers::Workers;
pub use handle::LobbyHandle;
pub use offers::{Approach, Destination};
pub use requests::Presence;
pub use table::{Attendance, Table};
#[cfg(test)]
pub use tournament::wall_clock;
pub use tournament::{Recurring, TournamentHandle};

const MAILBOX: usize = 4096;
const TICK: Duration = Duration::from_secs(1);

/// How long the lobby and its tables wait for things. Each field is explained in `config.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Timings {
    pub turn: Span,
    pub bot_offer: Span,
    pub bot_pause: Span,
    pub claim: Span,
    pub round_pause: Span,
    pub restart_grace: Span,
    pub refusal: Span,
}

impl Default for Timings {
    fn default() -> Self {
        Self {
            turn: Span::seconds(90),
            bot_offer: Span::seconds(10),
            bot_pause: Span::seconds(1),
            claim: Span::seconds(60),
            round_pause: Span::seconds(30),
            restart_grace: Span::seconds(60),
            refusal: Span::seconds(300),
        }
    }
}

impl Timings {
    /// The clock of a quick match.
    pub fn usual_clock(self) -> Clock {
        Clock::PerTurn { seconds: self.turn.get().as_secs_f64().ceil() as u32 }
    }
}

/// What the lobby and its tables work with.
pub struct Resources {
    pub store: Store,
    pub workers: Workers,
    pub overload: Overload,
    pub limits: Reloadable<Limits>,
    pub timings: Reloadable<Timings>,
    pub chance: Chance,
}

type Message = Box<dyn FnOnce(&mut Lobby) + Send>;

/// A player is in the queue, ready for one live offer, or in one live game, and never two of these.
struct Lobby {
    resources: Arc<Resources>,
    handle: LobbyHandle,
    dictionaries: PerLang<Arc<Dictionary>>,
    rng: Xoshiro256PlusPlus,
    last_id: GameId,
    online: presence::Online,
    queue: matchmaking::Queue,
    hold: matchmaking::Hold,
    dropouts: matchmaking::Dropouts,
    offers: offers::Offers,
    games: BTreeMap<GameId, games::Running>,
    deadlines: resting::Deadlines,
    /// The offers and games that each player is in.
    ids_by_player: HashMap<PlayerId, BTreeSet<GameId>>,
    /// The tables of finished games at which someone still sits, to talk or be led on to a rematch.
    finished: HashMap<GameId, table::WeakTable>,
    /// Wakes the commands that wait until it is a player's turn.
    turn_signals: HashMap<PlayerId, watch::Sender<()>>,
    offer_rate: Throttle<PlayerId>,
    invitations: offers::Invitations,
    inboxes: inbox::Inboxes,
    overview: overview::Publisher,
    tournaments: tournament::Directory,
}

/// Starts the lobby on what the store recovered. The task ends only if the lobby panics.
pub fn start(
    resources: Resources,
    dictionaries: PerLang<Arc<Dictionary>>,
    recovered: Recovered,
) -> (LobbyHandle, JoinHandle<()>) {
    let (sender, mailbox) = mpsc::channel(MAILBOX);
    let overview = overview::Publisher::new();
    let announcements = broadcast::Sender::new(inbox::BACKLOG);
    let handle = LobbyHandle::new(sender, overview.subscribe(), announcements.clone());
    let limits = resources.limits.clone();
    let mut lobby = Lobby {
        offer_rate: throttle!(limits.offers_per_player),
        invitations: offers::Invitations::new(resources.timings.clone()),
        rng: resources.chance.rng_for("lobby"),
        resources: Arc::new(resources),
        handle: handle.clone(),
        dictionaries,
        last_id: recovered.last_id,
        tournaments: tournament::Directory::new(recovered.last_tournament),
        online: presence::Online::default(),
        queue: matchmaking::Queue::default(),
        hold: matchmaking::Hold::default(),
        dropouts: matchmaking::Dropouts::default(),
        offers: offers::Offers::default(),
        games: BTreeMap::new(),
        deadlines: resting::Deadlines::default(),
        ids_by_player: HashMap::new(),
        finished: HashMap::new(),
        turn_signals: HashMap::new(),
        inboxes: inbox::Inboxes::new(announcements),
        overview,
    };
    for (record, talk) in recovered.games {
        lobby.run_game(record, table::Beginning::Recovered, talk);
    }
    for offer in recovered.offers {
        lobby.publish_offer(offer);
    }
    for (tournament, code) in recovered.tournaments {
        lobby.run_tournament(tournament, code);
    }
    (handle, tokio::spawn(lobby.run(mailbox)))
}

impl Lobby {
    async fn run(mut self, mut mailbox: mpsc::Receiver<Message>) {
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Some(message) = mailbox.recv() => message(&mut self),
                () = self.overview.due() => self.publish_overview(),
                () = self.hold.release_is_due() => self.release_some_games(),
                _ = ticks.tick() => {
                    self.wake_games_that_are_due();
                    self.pair_all();
                    self.open_scheduled_tournaments();
                    self.refresh_all_readiness();
                    self.expire_offers();
                    self.tell_followers();
                    self.remind();
                    self.finished.retain(|_, table| table.is_held());
                    self.tournaments.forget_the_deserted();
                    self.turn_signals.retain(|_, signal| !signal.is_closed());
                    self.invitations.forget_old_ones();
                    self.online.forget_old_departures();
                }
            }
        }
    }

    fn next_id(&mut self) -> GameId {
        self.last_id.0 += 1;
        self.last_id
    }

    fn ids_with(&self, player: PlayerId) -> impl Iterator<Item = GameId> + Clone {
        self.ids_by_player.get(&player).into_iter().flatten().copied()
    }

    /// Notes who is in an offer or a game now and who was before, and tells them all.
    fn reindex(&mut self, id: GameId, before: &[PlayerId], now: &[PlayerId]) {
        for player in before.iter().filter(|player| !now.contains(player)) {
            if let Some(ids) = self.ids_by_player.get_mut(player) {
                ids.remove(&id);
                if ids.is_empty() {
                    self.ids_by_player.remove(player);
                }
            }
            self.refresh_agenda(*player);
        }
        for &player in now {
            self.ids_by_player.entry(player).or_default().insert(id);
            self.refresh_agenda(player);
        }
        self.overview.mark_stale();
    }
}
