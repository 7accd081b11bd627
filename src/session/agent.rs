//! Acts for one visitor: carries out their commands, and holds their place in the lobby and at a table.

use std::future::pending;
use std::sync::Arc;

use tokio::sync::watch;

use super::{Services, Visitor, daily, report};
use crate::engine;
use crate::lobby::{Attendance, Presence};
use crate::protocol::{
    AccountCommand, Action, Agenda, Announcement, Answer, ChatLine, Command, Dismissal, Entrant,
    GameId, Kind, LobbyCommand, Me, PlayerId, Refusal, Reply, Report, Rulings, SessionId,
    TableView, Visit,
};
use crate::rules::{Foul, Play};
use crate::store::{leaderboard, players, profile, reports};

pub struct Agent {
    pub services: Arc<Services>,
    pub visitor: Visitor,
    pub session: SessionId,
    signed_in: Option<(Me, Presence)>,
    open: Option<OpenGame>,
    rulings: watch::Receiver<Rulings>,
}

struct OpenGame {
    views: watch::Receiver<Arc<TableView>>,
    /// None for a game that was over before it was opened.
    attendance: Option<Attendance>,
}

pub enum Change {
    Agenda,
    Table,
    Rulings,
}

type Result<T> = std::result::Result<T, Refusal>;

impl Agent {
    pub fn new(services: Arc<Services>, visitor: Visitor) -> Self {
        Self {
            rulings: services.rulings.subscribe(),
            session: services.next_session(),
            services,
            visitor,
            signed_in: None,
            open: None,
        }
    }

    pub fn me(&self) -> Option<&Me> {
        self.signed_in.as_ref().map(|(me, _)| me)
    }

    /// Reading it also brings the player's own name up to date.
    pub fn agenda(&mut self) -> Arc<Agenda> {
        let Some((me, presence)) = &mut self.signed_in else { return Arc::default() };
        let agenda = Arc::clone(&presence.agenda.borrow_and_update());
        if let Some(player) = &agenda.player {
            me.player.clone_from(player);
        }
        agenda
    }

    pub fn announcement(&mut self) -> Option<Announcement> {
        self.rulings.borrow_and_update().announcement.clone()
    }

    /// Why the session must end, if it must.
    pub fn dismissal(&self) -> Option<Dismissal> {
        let banned = self.is_banned(self.me().map(|me| me.player.id)).then_some(Dismissal::Banned);
        banned.or_else(|| self.signed_in.as_ref()?.1.agenda.borrow().dismissal)
    }

    fn is_banned(&self, player: Option<PlayerId>) -> bool {
        self.rulings.borrow().bans(
            self.visitor.origin.address,
            self.visitor.credential.key(),
            player,
        )
    }

    /// Whether the visitor has a reason to be silent: a game is being found or played, and it is
    /// not simply their move in one that can wait for days.
    pub fn is_waiting(&self) -> bool {
        let in_the_lobby = self.signed_in.as_ref().is_some_and(|(me, presence)| {
            let agenda = presence.agenda.borrow();
            let seated = agenda.offers.iter().any(|offer| offer.seats(me.player.id));
            agenda.seeking.is_some() || agenda.live_game.is_some() || seated
        });
        let at_a_table = self.open.as_ref().is_some_and(|open| {
            let record = &open.views.borrow().record;
            let seat = self.me().and_then(|me| record.seat_of(me.player.id));
            record.game.to_move().is_some_and(|to_move| Some(to_move) != seat)
        });
        in_the_lobby || at_a_table
    }

    pub fn table(&mut self) -> Option<Arc<TableView>> {
        self.open.as_mut().map(|open| Arc::clone(&open.views.borrow_and_update()))
    }

    /// Completes when the agenda, the open game or a ruling has changed since it was last read.
    pub async fn changed(&mut self) -> Change {
        let agenda = self.signed_in.as_mut().map(|(_, presence)| &mut presence.agenda);
        tokio::select! {
            () = change_of(agenda) => Change::Agenda,
            () = change_of(Some(&mut self.rulings)) => Change::Rulings,
            () = change_of(self.open.as_mut().map(|open| &mut open.views)) => Change::Table,
        }
    }

    /// Acts for this player from now on.
    pub async fn become_player(&mut self, me: Me) -> Result<()> {
        if self.is_banned(Some(me.player.id)) {
            return Err(Refusal::Banned);
        }
        match &mut self.signed_in {
            Some((old, _)) if old.player.id == me.player.id => {
                if std::mem::replace(old, me).player != old.player {
                    self.services.lobby.player_changed(old.player.clone()).await?;
                }
            }
            _ => {
                let visit = Visit {
                    session: self.session,
                    address: self.visitor.origin.address,
                    key: self.visitor.credential.key().cloned(),
                };
                let presence = self.services.lobby.enter(me.player.clone(), visit).await?;
                self.signed_in = Some((me, presence));
            }
        }
        Ok(())
    }

    pub async fn execute(&mut self, command: Command) -> Answer {
        let (store, viewer) = (&self.services.store, self.me().map(|me| me.player.id));
        match command {
            Command::Account(command) => self.account(command).await?,
            Command::Lobby(command) => return self.lobby(command).await,
            Command::Open(id) => return self.open(id).await.map(|()| Reply::Opened),
            Command::Close => self.open = None,
            Command::TakeSeat => self.attendance()?.take_seat(),
            Command::Act(action) => self.attendance()?.act(action).await?,
            Command::Say(text) => self.say(&text).await?,
            Command::Report(report) => return self.report(report).await.map(Reply::Reported),
            Command::Hint => return self.hint().await.map(Reply::Hint),
            Command::Lesson(lang) => {
                return Ok(Reply::Lesson(lang, self.services.lobby.dictionary(lang).await?));
            }
            Command::Daily(lang) => {
                return Ok(Reply::Daily(
                    daily::today(&self.services, self.player()?.player.id, lang).await?.into(),
                ));
            }
            Command::Solve { lang, day, play } => {
                return Ok(Reply::Daily(
                    daily::solve(&self.services, self.player()?.player.id, lang, day, play)
                        .await?
                        .into(),
                ));
            }
            Command::Leaderboard(query) => {
                return Ok(Reply::Leaderboard(
                    store.read(move |db| leaderboard::find(db, query, viewer)).await?,
                ));
            }
            Command::Profile(id) => {
                return Ok(Reply::Profile(
                    store
                        .read(move |db| profile::load(db, players::by_id(db, id)?, viewer))
                        .await?,
                ));
            }
        }
        Ok(Reply::Done)
    }

    fn player(&self) -> Result<&Me> {
        self.me().ok_or(Refusal::NeedsAccount)
    }

    fn attendance(&self) -> Result<&Attendance> {
        self.open.as_ref().and_then(|open| open.attendance.as_ref()).ok_or(Refusal::NotSeated)
    }

    fn view(&self) -> Result<Arc<TableView>> {
        Ok(Arc::clone(&self.open.as_ref().ok_or(Refusal::NoSuchGame)?.views.borrow()))
    }

    /// Read afresh each time, since ratings and other people's blocks change behind a session.
    async fn entrant(&self) -> Result<Entrant> {
        let id = self.player()?.player.id;
        Ok(self.services.store.read(move |db| players::entrant(db, id)).await?)
    }

    async fn account(&mut self, command: AccountCommand) -> Result<()> {
        let (services, origin) = (Arc::clone(&self.services), self.visitor.origin);
        let key = self.visitor.credential.key().cloned();
        let (accounts, id) = (&services.accounts, self.player().map(|me| me.player.id));
        let me = match command {
            AccountCommand::Register { name, settings } => {
                let kind = if key.is_some() { Kind::Account } else { Kind::Guest };
                accounts.register(origin, kind, key, &name, settings).await?
            }
            AccountCommand::SignIn { name, password } => {
                accounts.sign_in(origin, &name, password).await?
            }
            AccountCommand::SetPassword(password) => {
                accounts.set_password(origin, id?, password).await?
            }
            AccountCommand::Rename(name) => accounts.rename(id?, &name).await?,
            AccountCommand::SaveSettings(settings) => accounts.save_settings(id?, settings).await?,
            AccountCommand::LinkKey => {
                accounts.link_key(id?, key.ok_or(Refusal::NeedsAccount)?).await?
            }
            AccountCommand::RemoveKey { fingerprint } => {
                accounts.remove_key(id?, fingerprint).await?
            }
            AccountCommand::Block { player, blocked } => {
                let me = accounts.block(id?, player, blocked).await?;
                services.lobby.blocks_changed(self.entrant().await?).await?;
                me
            }
            AccountCommand::Delete => {
                return services.lobby.player_changed(accounts.delete(id?).await?).await;
            }
        };
        self.become_player(me).await
    }

    async fn lobby(&self, command: LobbyCommand) -> Answer {
        let (Services { lobby, accounts, .. }, me) = (&*self.services, &self.player()?.player);
        let sits_with_people = matches!(
            command,
            LobbyCommand::Host { .. }
                | LobbyCommand::Challenge { .. }
                | LobbyCommand::Join(_)
                | LobbyCommand::JoinByCode(_)
        );
        if me.kind == Kind::Program && sits_with_people {
            return Err(Refusal::PeopleOnly);
        }
        let starts_a_game = matches!(command, LobbyCommand::Seek(_) | LobbyCommand::PlayBot(..));
        if starts_a_game && !self.services.game_rate.admits_from(self.visitor.origin) {
            return Err(Refusal::TooFast);
        }
        let seated = match command {
            LobbyCommand::Seek(format) => {
                return lobby.seek(self.entrant().await?, format).await.map(|()| Reply::Done);
            }
            LobbyCommand::StopSeeking => {
                return lobby.stop_seeking(me.id).await.map(|()| Reply::Done);
            }
            LobbyCommand::Withdraw(id) => {
                return lobby.withdraw(me.id, id).await.map(|()| Reply::Done);
            }
            LobbyCommand::PlayBot(format, level) => {
                lobby.play_bot(self.entrant().await?, format, level).await
            }
            LobbyCommand::Host { terms, bots } => {
                lobby.host(self.entrant().await?, terms, bots).await
            }
            LobbyCommand::Challenge { terms, name } => {
                lobby.challenge(self.entrant().await?, terms, accounts.by_name(&name).await?).await
            }
            LobbyCommand::Join(id) => lobby.join(self.entrant().await?, id).await,
            LobbyCommand::JoinByCode(code) => {
                accounts.try_code(self.visitor.origin)?;
                lobby.join_by_code(self.entrant().await?, code).await
            }
            LobbyCommand::AddBot(id, level) => lobby.add_bot(me.id, id, level).await,
            LobbyCommand::Rematch => {
                let of = report::stored_game(&self.services, self.view()?.record.id, Some(me.id))
                    .await?;
                lobby.rematch(self.entrant().await?, of).await
            }
        };
        seated.map(Reply::Seated)
    }

    async fn open(&mut self, id: GameId) -> Result<()> {
        let viewer = self.me().map(|me| me.player.id);
        self.open = Some(match self.services.lobby.table(id).await? {
            Some(table) if !table.record().is_visible_to(viewer) => {
                return Err(Refusal::NoSuchGame);
            }
            Some(table) => {
                let attendance = table.attend(self.session, viewer);
                let mut views = attendance.views();
                // A new game is not shown until it is stored, or paused for want of that.
                views.wait_for(|view| !view.is_starting()).await.map_err(|_| Refusal::Busy)?;
                OpenGame { views, attendance: Some(attendance) }
            }
            None => {
                let record = report::stored_game(&self.services, id, viewer).await?;
                let dictionary = self.services.lobby.dictionary(record.game.format().lang).await?;
                let mut view = TableView::at_rest(record, dictionary);
                let unreviewed = view.clone();
                let review = self.services.analysis.run(move |_| unreviewed.work_out_review());
                view.review = review.await.map_err(|_| Refusal::Busy)?;
                let (_, views) = watch::channel(Arc::new(view));
                OpenGame { views, attendance: None }
            }
        });
        Ok(())
    }

    async fn say(&self, text: &str) -> Result<()> {
        let me = &self.player()?.player;
        let Some(line) = ChatLine::new(me.clone(), text) else { return Ok(()) };
        if self.rulings.borrow().mutes(me.id) {
            return Err(Refusal::Muted);
        }
        if !self.services.chat_rate.admits(&me.id) {
            return Err(Refusal::TooFast);
        }
        match &self.open {
            Some(open) => open.attendance.as_ref().ok_or(Foul::GameOver)?.say(line),
            None => self.services.lobby.say(line).await,
        }
    }

    async fn report(&self, report: Report) -> Result<Report> {
        let me = self.player()?.player.id;
        if !self.services.report_rate.admits(&me) {
            return Err(Refusal::TooManyAttempts);
        }
        Ok(self
            .services
            .store
            .write(move |db| reports::add(db, me, &report).map(|()| report))
            .await?)
    }

    async fn hint(&self) -> Result<Play> {
        self.attendance()?.act(Action::TakeHint).await?;
        let view = self.view()?;
        let hint =
            self.services.analysis.run(move |_| engine::hint(&view.record.game, &view.dictionary));
        hint.await.ok().flatten().ok_or(Refusal::Busy)
    }
}

/// Never completes for a channel that is absent or closed.
pub async fn change_of<T>(channel: Option<&mut watch::Receiver<T>>) {
    match channel {
        Some(channel) => {
            if channel.changed().await.is_err() {
                pending().await
            }
        }
        None => pending().await,
    }
}
