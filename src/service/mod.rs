//! All that a visitor or an operator can do. It knows no transport, and trusts no front end.
//!
//! A front end opens a [`Session`] for a [`Visitor`], gives it commands, and shows its views, which
//! are already cut down to what that visitor may see. What only reads needs no session.

mod account;
mod admissions;
mod arrivals;
mod attention;
mod browsers;
mod caller;
mod commands;
mod complaints;
mod daily;
mod directing;
mod door;
mod export;
mod friends;
mod gate;
mod head_starts;
mod history;
mod idleness;
mod inbox;
mod leaders;
mod moderation;
mod one_device;
mod operator;
mod practice;
mod push;
mod quiet;
mod reading;
mod reviews;
mod session;
mod study;
#[cfg(test)]
pub mod tests;
mod tournaments;
mod training;
mod word_lists;
mod words;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::time::Duration;

use ipnet::IpNet;
use jiff::Timestamp;
use tokio::sync::{Mutex, OnceCell, watch};
use tokio::task::JoinHandle;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use web_push_native::p256::SecretKey;

use crate::accounts::Accounts;
pub use crate::accounts::{Credential, Token};
use crate::dictionary::files::WordFiles;
use crate::limits::{Limits, Origin, Throttle, throttle};
use crate::lobby::{self, LobbyHandle, Timings};
use crate::overload::Overload;
use crate::protocol::{Identity, Kind, Moderation, Player, PlayerId, Refusal, Site};
use crate::store::{self, Store, ratings, recovery, sanctions};
use crate::support::chance::Chance;
use crate::support::reloadable::Reloadable;
use crate::support::steady_time;
use crate::support::workers::Workers;
pub use attention::Attention;
pub use friends::Lead;
pub use gate::{Crowding, Gate, Pass};
pub use idleness::Idleness;
pub use moderation::{Dossier, InForce};
pub use operator::{Copies, OperatorError, Status};
pub use reviews::{REVIEW_PATIENCE, RatedPlay};
pub use session::{Change, Session, WayIn};
pub use tournaments::Instruction;
use word_lists::WordLists;

/// How often the server notes that it is up, which is how it knows its downtime after a crash.
const HEARTBEAT: Duration = Duration::from_secs(30);

/// How often the word files are looked at.
const WORD_FILE_CHECK: Duration = Duration::from_secs(1);

type Result<T> = std::result::Result<T, Refusal>;

/// Who has come, as far as the front end can tell.
#[derive(Clone)]
pub struct Visitor {
    pub origin: Origin,
    /// What they would like to be called.
    pub name: String,
    pub credential: Credential,
}

impl Visitor {
    /// What is known of the visitor before they sign in.
    fn identity(&self) -> Identity<'_> {
        Identity { key: self.credential.key_behind(), ..Identity::of_address(self.origin.address) }
    }

    fn identity_as(&self, player: Option<&Player>) -> Identity<'_> {
        let is_guest = player.is_some_and(|player| player.kind == Kind::Guest);
        Identity { player: player.map(|player| player.id), is_guest, ..self.identity() }
    }
}

/// The whole game server without its transports. All sessions share one.
pub struct Service {
    pub site: Reloadable<Site>,
    pub limits: Reloadable<Limits>,
    timings: Reloadable<Timings>,
    /// Cancelled when the server is about to stop.
    pub stopping: CancellationToken,
    pub gate: Arc<Gate>,
    pub overload: Overload,
    pub copies: Copies,
    /// Signs each push. It is in the database, and so in every backup.
    pub push_key: SecretKey,
    store: Store,
    lobby: LobbyHandle,
    accounts: Accounts,
    /// A change to a player's account holds one of these locks, so that their screens hear of
    /// changes in order.
    account_locks: [Mutex<()>; 256],
    word_lists: WordLists,
    moderation: watch::Sender<Moderation>,
    /// Changes to the sanctions take turns, so that the last one stored is the one in force.
    sanctions_lock: Mutex<()>,
    workers: Workers,
    chance: Chance,
    coach: reviews::Coach,
    stock: Arc<training::Stock>,
    bookmarks: training::Bookmarks,
    gazes: attention::Gazes,
    /// Set once every row has been read for damage.
    audited: OnceCell<()>,
    report_rate: Throttle<PlayerId>,
    complaint_rate: Throttle<IpNet>,
    puzzle_rate: Throttle<PlayerId>,
    export_rate: Throttle<PlayerId>,
    tournament_rate: Throttle<PlayerId>,
    entry_rate: Throttle<PlayerId>,
    chat_rate: Throttle<PlayerId>,
    game_rate: Throttle<IpNet>,
    visit_rate: Throttle<IpNet>,
    last_session: AtomicI64,
    started: Instant,
}

impl Service {
    /// Takes up what was unfinished. The task that is returned ends only if the lobby panics.
    pub async fn start(
        store: Store,
        word_files: WordFiles,
        site: Site,
        limits: Limits,
        timings: Timings,
        chance: Chance,
    ) -> store::Result<(Arc<Self>, JoinHandle<()>)> {
        let (word_lists, dictionaries) = WordLists::read(word_files);
        let recovered = store.write(|db| recovery::recover(db, steady_time::now())).await?;
        let push_key = store.write(store::push::key).await?;
        let sanctions = store.read(sanctions::all).await?;
        let site = Reloadable::new(site);
        let limits = Reloadable::new(limits);
        let timings = Reloadable::new(timings);
        let workers = Workers::default();
        let overload = Overload::default();
        let resources = lobby::Resources {
            overload: overload.clone(),
            store: store.clone(),
            workers: workers.clone(),
            limits: limits.clone(),
            timings: timings.clone(),
            chance: chance.clone(),
        };
        let (lobby, lobby_task) = lobby::start(resources, dictionaries, recovered);
        let service = Arc::new(Self {
            stopping: CancellationToken::new(),
            gate: Gate::new(&limits),
            copies: Copies::default(),
            push_key,
            accounts: Accounts::new(store.clone(), workers.clone(), &limits, &site),
            account_locks: std::array::from_fn(|_| Mutex::default()),
            moderation: watch::Sender::new(Moderation { sanctions, announcement: None }),
            sanctions_lock: Mutex::default(),
            audited: OnceCell::new(),
            report_rate: throttle!(limits.reports_per_player),
            complaint_rate: throttle!(limits.complaints_per_address),
            puzzle_rate: throttle!(limits.puzzles_per_player),
            export_rate: throttle!(limits.exports_per_player),
            tournament_rate: throttle!(limits.new_tournaments_per_player),
            entry_rate: throttle!(limits.offers_per_player),
            coach: reviews::Coach::new(&limits, overload.clone()),
            stock: training::Stock::new(chance.clone()),
            chance,
            bookmarks: training::Bookmarks::default(),
            gazes: attention::Gazes::default(),
            chat_rate: throttle!(limits.chat_per_player),
            visit_rate: throttle!(limits.commands_per_address),
            game_rate: throttle!(limits.games_per_address),
            last_session: AtomicI64::new(0),
            started: Instant::now(),
            overload,
            site,
            limits,
            timings,
            store,
            lobby,
            word_lists,
            workers,
        });
        Ok((service, lobby_task))
    }

    /// The site as one visitor should see it. If the operator has named no host, the address that
    /// the visitor connected to is of more use to their friends than `localhost`.
    pub fn site_for(&self, visitor: &Visitor) -> Arc<Site> {
        let site = self.site.now();
        match visitor.origin.reached {
            Some(address) if !site.has_public_host => Arc::new(site.at(address)),
            _ => site,
        }
    }

    /// Puts new settings in force. A game keeps its clock, and a session its own limits.
    pub fn reconfigure(&self, site: Site, limits: Limits, timings: Timings) {
        self.limits.replace(limits);
        self.timings.replace(timings);
        if *self.site.now() != site {
            self.site.replace(site);
            // This has every screen drawn again, as an announcement does.
            self.moderation.send_modify(|_| {});
        }
    }

    /// Looks for damage once. From then on it writes the heartbeat, removes what has expired,
    /// reloads word files that change, and refreshes the lobby's leaderboard.
    pub async fn keep_house(self: Arc<Self>) {
        let mut heartbeats = tokio::time::interval(HEARTBEAT);
        let mut word_checks = tokio::time::interval(WORD_FILE_CHECK);
        let chores = async {
            loop {
                tokio::select! {
                    _ = heartbeats.tick() => {
                        self.store.write_behind(|db| recovery::heartbeat(db, steady_time::now()));
                        self.store.write_behind(|db| ratings::reorder_idle(db, Timestamp::now()));
                        self.store.look_for_the_file();
                        self.store.troubles();
                        self.remove_what_has_expired().await;
                    }
                    _ = word_checks.tick() => self.reload_changed_word_files().await,
                }
            }
        };
        tokio::join!(self.audit(), chores, self.keep_leaders_fresh());
    }

    async fn audit(&self) {
        let reading = async || {
            if let Err(error) = self.store.read(store::audit).await {
                tracing::warn!(%error, "the database could not be read through for damage");
            }
        };
        self.audited.get_or_init(reading).await;
    }

    /// Returns once the lobby and the store have answered. An error of the store, such as a full
    /// disk, is an answer: a restart would not cure it.
    pub async fn is_alive(&self) -> bool {
        self.store.write(|_| Ok(())).await.ok();
        self.store.read(|_| Ok(())).await.ok();
        self.lobby.census().await.is_ok()
    }

    /// Notes the time of stopping, so that the clocks lose nothing.
    pub async fn stop(&self) {
        self.store.write(|db| recovery::heartbeat(db, steady_time::now())).await.ok();
    }

    /// Counts a session or a command that a visitor starts, unless they are banned or too fast.
    pub fn admit(&self, visitor: &Visitor) -> Result<()> {
        self.ensure_welcome(visitor, None)?;
        self.visit_rate.admits_from(visitor.origin).then_some(()).ok_or(Refusal::TooFast)
    }

    /// Refuses a visitor whom a ban covers, as this player or as nobody yet.
    pub fn ensure_welcome(&self, visitor: &Visitor, player: Option<&Player>) -> Result<()> {
        self.ban_on(visitor.identity_as(player))
            .map_or(Ok(()), |notice| Err(Refusal::Banned(notice)))
    }
}

/// Runs a front end's work for someone at this address. What it reads from the store takes turns
/// with what is read for others, so no visitor's reading can hold up another's.
pub fn on_behalf_of<F: Future>(origin: Origin, work: F) -> impl Future<Output = F::Output> {
    // Taking turns is no limit, so it holds for a trusted address too.
    store::on_behalf_of(Some(origin.network(64)), work)
}

/// Runs a change in a task of its own, so that it ends even if whoever asked for it has gone.
pub fn spawn_uncancellable<T, E>(
    change: impl Future<Output = std::result::Result<T, E>> + Send + 'static,
) -> impl Future<Output = std::result::Result<T, E>>
where
    T: Send + 'static,
    E: From<Refusal> + Send + 'static,
{
    let task = tokio::spawn(store::on_behalf_of(store::asker(), change));
    async { task.await.unwrap_or_else(|_panic| Err(Refusal::Internal.into())) }
}
