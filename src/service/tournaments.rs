//! Making, finding, entering and running tournaments.

use std::cmp::Reverse;
use std::sync::Arc;

use jiff::Timestamp;
use tokio::sync::{MutexGuard, watch};

use super::caller::{Caller, OpenTournament, SessionUpdate};
use super::{Result, Service, Visitor, spawn_uncancellable};
use crate::limits::count_refusal;
use crate::lobby::{Recurring, TournamentHandle};
use crate::protocol::{
    Cancellation, Code, Direction, GameId, Identity, Kind, Listing, Mark, Me, Participation, Phase,
    Plan, Player, PlayerId, Record, Refusal, Reply, Tournament, TournamentCommand, TournamentId,
    TournamentView, plain_text,
};
use crate::rules::Source;
use crate::store::{tournament_chat, tournaments};

/// The most tournaments that a list has of those that are not over, and of those that are.
const UNFINISHED_LISTED: usize = 100;
const FINISHED_LISTED: u32 = 10;
/// Cancelled ones are listed only for those who belonged to them.
const CANCELLED_LISTED: u32 = 5;

impl From<TournamentHandle> for OpenTournament {
    fn from(handle: TournamentHandle) -> Self {
        Self { views: handle.views.clone(), handle: Some(handle) }
    }
}

impl OpenTournament {
    pub(super) fn handle(&self) -> Result<&TournamentHandle> {
        self.handle.as_ref().ok_or(Refusal::Damaged)
    }
}

/// Whether a tournament's code only shows it to this visitor, who has come too late to enter.
pub(super) fn is_left_to_watch(tournament: &Tournament, visitor: Option<PlayerId>) -> bool {
    !tournament.plan.private && tournament.check_entry(visitor) == Err(Refusal::TournamentStarted)
}

/// Whether a tournament's code only shows it to this player, who is in it, waits to be let in, or
/// runs it from outside.
pub(super) fn leads_straight_in(tournament: &Tournament, player: PlayerId) -> bool {
    tournament.may_be_left_by(player)
        || tournament.has_asked(player)
        || (tournament.is_organised_by(player) && !tournament.is_open_to(Some(player)))
}

/// What only the organiser may do.
#[derive(Debug, Clone)]
pub enum Instruction {
    Start,
    Remove(PlayerId),
    Cancel,
    Direct(Direction),
}

impl Service {
    /// The new schedule takes effect even if the caller does not wait for the result.
    pub fn set_schedule(
        &self,
        schedule: Vec<Recurring>,
    ) -> impl Future<Output = Result<()>> + use<> {
        let lobby = self.lobby.clone();
        spawn_uncancellable(async move { lobby.set_schedule(schedule).await })
    }

    /// Running ones first, then those to come, and then the latest that are over.
    pub async fn tournaments(&self, viewer: Option<&Me>) -> Result<Vec<Listing>> {
        let id = viewer.map(|me| me.player.id);
        let mut unfinished = self.lobby.tournaments().await?;
        unfinished
            .retain(|view| view.tournament.is_visible_to(id) && !view.tournament.phase.is_over());
        // A flood of empty tournaments must not push out one's own or the scheduled ones.
        unfinished.sort_by_cached_key(|view| {
            let tournament = &view.tournament;
            let is_own = id.is_some_and(|id| {
                tournament.is_organised_by(id) || tournament.number_of(id).is_some()
            });
            Reverse((is_own, tournament.organiser.is_none(), tournament.competitors.len()))
        });
        unfinished.truncate(UNFINISHED_LISTED);
        unfinished.sort_by_key(|view| {
            let tournament = &view.tournament;
            let start = view.tournament.plan.starts_at;
            (tournament.phase != Phase::Playing, start.is_none(), start, tournament.id)
        });
        let mut listings = Vec::from_iter(unfinished.iter().map(|view| view.tournament.listing()));
        let over =
            move |db: &_| tournaments::lately_over(db, id, FINISHED_LISTED, CANCELLED_LISTED);
        let mut over = self.store.read(over).await?;
        over.retain(|ended| listings.iter().all(|other| other.id != ended.id));
        listings.append(&mut over);
        Ok(listings)
    }

    /// The same tournaments, each as a whole. One that has gone or is damaged is left out.
    pub async fn whole_tournaments(&self, viewer: Option<&Me>) -> Result<Vec<TournamentView>> {
        let mut views = Vec::new();
        for listing in self.tournaments(viewer).await? {
            match self.tournament(listing.id, viewer).await {
                Ok(view) => views.push(view),
                Err(Refusal::NoSuchTournament | Refusal::Damaged) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(views)
    }

    pub async fn tournament(
        &self,
        id: TournamentId,
        viewer: Option<&Me>,
    ) -> Result<TournamentView> {
        let open = self.open_tournament(id, viewer.map(|me| me.player.id)).await?;
        Ok(self.cut_tournament(&open.view(), viewer))
    }

    /// The tournament that a game belongs to, if the viewer may see that game.
    pub async fn tournament_of(
        &self,
        game: GameId,
        viewer: Option<PlayerId>,
    ) -> Result<TournamentId> {
        self.game(game, viewer).await?;
        Ok(self.store.read(move |db| tournaments::of_game(db, game)).await?)
    }

    /// A private tournament gets the same answer as one that does not exist.
    pub(super) async fn open_tournament(
        &self,
        id: TournamentId,
        viewer: Option<PlayerId>,
    ) -> Result<OpenTournament> {
        let open = match self.lobby.tournament(id).await? {
            Some(handle) => handle.into(),
            None => self.stored_tournament(id).await?,
        };
        let tournament = &open.view().tournament;
        // A latecomer waits on its page, which shows them only what the invitation did.
        if tournament.is_visible_to(viewer) || viewer.is_some_and(|own| tournament.has_asked(own)) {
            Ok(open)
        } else {
            Err(Refusal::NoSuchTournament)
        }
    }

    async fn stored_tournament(&self, id: TournamentId) -> Result<OpenTournament> {
        if let Some(handle) = self.lobby.lately_revisited(id).await? {
            return Ok(handle.into());
        }
        // The standings are worked out in the job, so that no player's task waits for them.
        let loading = self.store.read(move |db| {
            let (tournament, code) = tournaments::load(db, id)?;
            let view = TournamentView::at_rest(tournament.into(), code.clone());
            Ok((view, code, tournament_chat::lines(db, id)?))
        });
        let (view, code, chat) = loading.await?;
        if view.tournament.phase.is_over() {
            let view = TournamentView { chat: chat.into(), ..view };
            return Ok(self.lobby.revisit_tournament(view, code).await?.into());
        }
        let (_, views) = watch::channel(Arc::new(view));
        Ok(OpenTournament { views, handle: None })
    }

    /// The games of a private tournament are open to all who belong to it.
    pub(super) async fn may_see(&self, record: &Record, viewer: Option<PlayerId>) -> Result<bool> {
        let game = record.id;
        let is_visible = record.is_visible_to(viewer);
        match viewer {
            Some(viewer) if !is_visible && record.source == Source::Tournament => {
                Ok(self.store.read(move |db| tournaments::shares_game(db, game, viewer)).await?)
            }
            _ => Ok(is_visible),
        }
    }

    /// Makes a tournament for a visitor who has no session.
    pub async fn organise(
        self: Arc<Self>,
        visitor: &Visitor,
        plan: Plan,
    ) -> Result<TournamentView> {
        let me = self.account_of(visitor).await?;
        let visitor = visitor.clone();
        spawn_uncancellable(async move {
            Ok(self.new_tournament(&visitor, &me.player, plan).await?.view().seen_by(Some(&me)))
        })
        .await
    }

    /// Carries out the instruction of a visitor who has no session.
    pub async fn instruct(
        &self,
        visitor: &Visitor,
        id: TournamentId,
        instruction: Instruction,
    ) -> Result<TournamentView> {
        let me = self.account_of(visitor).await?;
        let open = self.open_tournament(id, Some(me.player.id)).await?;
        self.obey(visitor, me.player.id, &open, instruction).await?;
        Ok(open.view().seen_by(Some(&me)))
    }

    async fn obey(
        &self,
        visitor: &Visitor,
        by: PlayerId,
        open: &OpenTournament,
        instruction: Instruction,
    ) -> Result<()> {
        if !open.view().tournament.is_organised_by(by) {
            return Err(Refusal::NotOrganiser);
        }
        let handle = open.handle()?;
        match instruction {
            Instruction::Start => handle.start().await,
            Instruction::Remove(player) => handle.remove(player).await,
            Instruction::Cancel => handle.cancel(Cancellation::ByOrganiser).await,
            Instruction::Direct(direction) => self.direct(visitor, handle, direction).await,
        }
    }

    /// Cancels a tournament for the operator, who may cancel any.
    pub async fn cancel_tournament(&self, id: TournamentId) -> Result<()> {
        let handle = self.lobby.tournament(id).await?.ok_or(Refusal::NoSuchTournament)?;
        handle.cancel(Cancellation::ByOperator).await
    }

    /// Refuses a player who is in as many other tournaments as one may be.
    pub(super) async fn check_entries(&self, player: PlayerId, id: TournamentId) -> Result<()> {
        let most = self.limits.now().entries_per_player.get();
        if self.lobby.other_entries(player, id).await? >= most {
            count_refusal("entries_per_player");
            return Err(Refusal::TooManyEntries(most));
        }
        Ok(())
    }

    async fn account_of(&self, visitor: &Visitor) -> Result<Me> {
        let me = self.identify(&visitor.credential).await?.ok_or(Refusal::NeedsAccount)?;
        let who = Identity { player: Some(me.player.id), ..visitor.identity() };
        self.ban_on(who).map_or(Ok(me), |notice| Err(Refusal::Banned(notice)))
    }

    async fn new_tournament(
        &self,
        visitor: &Visitor,
        organiser: &Player,
        mut plan: Plan,
    ) -> Result<TournamentHandle> {
        if organiser.kind != Kind::Account {
            return Err(Refusal::NeedsAccount);
        }
        plan.name = plain_text(&plan.name, usize::MAX).trim().to_owned();
        // Everyone can read a tournament's name, so it is held to the same sanctions as chat.
        let who = Identity { player: Some(organiser.id), ..visitor.identity() };
        if let Some(notice) = self.mute_on(who).filter(|_| !plan.name.is_empty()) {
            return Err(Refusal::Muted(notice));
        }
        let _lock = self.lock_account(organiser.id).await;
        let tournament = self.lobby.plan_tournament(organiser.clone(), plan).await?;
        if !self.tournament_rate.admits(&organiser.id) {
            return Err(Refusal::TooFast);
        }
        let saved = self.store.write(move |db| {
            let code = Code::random();
            tournaments::save(db, &tournament, &code, None).map(|()| (tournament, code))
        });
        let (tournament, code) = saved.await?;
        self.lobby.run_tournament(tournament, code).await
    }
}

impl Caller {
    pub async fn tournament(&self, command: TournamentCommand) -> Result<SessionUpdate> {
        let service = &self.service;
        let me = self.me()?;
        let id = me.player.id;
        let open = self.tournament.as_ref().ok_or(Refusal::NoSuchTournament);
        let obey =
            async |instruction| service.obey(&self.visitor, id, open.clone()?, instruction).await;
        match command {
            TournamentCommand::List => {
                let listings = service.tournaments(Some(&me)).await?;
                return Ok(SessionUpdate::Reply(Reply::Tournaments(listings)));
            }
            TournamentCommand::New(plan) => {
                let handle = service.new_tournament(&self.visitor, &me.player, plan).await?;
                return Ok(SessionUpdate::Tournament(Some(handle.into())));
            }
            TournamentCommand::Open(wanted) => return self.open_tournament(wanted).await,
            TournamentCommand::OpenFor(game) => {
                return self.open_tournament(service.tournament_of(game, Some(id)).await?).await;
            }
            TournamentCommand::WithdrawFrom(wanted) => {
                service.open_tournament(wanted, Some(id)).await?.handle()?.withdraw(id).await?
            }
            TournamentCommand::Close => return Ok(SessionUpdate::Tournament(None)),
            TournamentCommand::Enter => self.enter_tournament(open?.handle()?).await?,
            TournamentCommand::Withdraw => open?.handle()?.withdraw(id).await?,
            TournamentCommand::Say(text) => self.say_in_tournament(open?, &text).await?,
            TournamentCommand::AskToEnter => self.ask_to_enter(open?.handle()?).await?,
            TournamentCommand::Start => obey(Instruction::Start).await?,
            TournamentCommand::Remove(player) => obey(Instruction::Remove(player)).await?,
            TournamentCommand::Cancel => obey(Instruction::Cancel).await?,
            TournamentCommand::Direct(direction) => obey(Instruction::Direct(direction)).await?,
            TournamentCommand::DeleteGameLine(author, text) => {
                self.delete_game_line(author, text).await?
            }
        }
        Ok(SessionUpdate::Reply(Reply::Done))
    }

    /// A tournament that is open already is kept, since a scheduled one with no entrants cannot be
    /// found again after its end.
    pub async fn open_tournament(&self, id: TournamentId) -> Result<SessionUpdate> {
        let open = match self.tournament.clone().filter(|open| open.view().tournament.id == id) {
            Some(open) => open,
            None => self.service.open_tournament(id, self.player().ok()).await?,
        };
        Ok(SessionUpdate::Tournament(Some(open)))
    }

    /// Opens the tournament of a code, and enters it for a visitor who has a name by now. One who
    /// has none learns at once if it is too late.
    pub async fn join_tournament(&self, handle: TournamentHandle) -> Result<SessionUpdate> {
        let tournament = Arc::clone(&handle.view().tournament);
        match self.player() {
            Ok(player) if leads_straight_in(&tournament, player) => {}
            Ok(player) if is_left_to_watch(&tournament, Some(player)) => {}
            Ok(player) if tournament.may_be_asked_by(Some(player)) => {
                self.ask_to_enter(&handle).await?
            }
            Ok(_) => self.enter_tournament(&handle).await?,
            Err(_) if tournament.may_be_asked_by(None) => {}
            Err(_) => tournament.check_entry(None)?,
        }
        Ok(SessionUpdate::Tournament(Some(handle.into())))
    }

    /// Checks a player who is about to enter or to ask, and locks their account meanwhile.
    async fn approach_tournament(&self, handle: &TournamentHandle) -> Result<MutexGuard<'_, ()>> {
        let player = self.me()?.player.clone();
        if player.kind == Kind::Program {
            return Err(Refusal::PeopleOnly);
        }
        let lock = self.service.lock_account(player.id).await;
        let id = handle.view().tournament.id;
        self.service.check_entries(player.id, id).await?;
        // Each entry is written to the disk and drawn on every screen of the tournament.
        if !self.service.entry_rate.admits(&player.id) {
            return Err(Refusal::TooFast);
        }
        Ok(lock)
    }

    async fn enter_tournament(&self, handle: &TournamentHandle) -> Result<()> {
        let _lock = self.approach_tournament(handle).await?;
        handle.enter(self.entrant().await?).await
    }

    async fn ask_to_enter(&self, handle: &TournamentHandle) -> Result<()> {
        let _lock = self.approach_tournament(handle).await?;
        handle.ask_to_enter(self.me()?.player.clone()).await
    }

    /// A line is stored before it is shown, so one that looks sent is there for whoever returns.
    async fn say_in_tournament(&self, open: &OpenTournament, text: &str) -> Result<()> {
        let player = self.player()?;
        let view = open.view();
        if view.tournament.participation(player) == Some(Participation::Removed) {
            return Err(Refusal::RemovedFromTournament);
        } else if !view.tournament.is_visible_to(Some(player)) {
            return Err(Refusal::NotEntered);
        } else if view.tournament.plan.no_chat {
            return Err(Refusal::NoChatInTournament);
        } else if view.tournament.has_mark(player, Mark::Muted) {
            return Err(Refusal::MutedByOrganiser);
        }
        let (id, handle) = (view.tournament.id, open.handle()?);
        let Some(line) = self.chat_line(text)? else { return Ok(()) };
        let add = move |db: &_| tournament_chat::add(db, id, &line, Timestamp::now());
        self.service.store.write(add).await?;
        handle.show_new_chat().await
    }
}
