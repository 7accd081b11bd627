//! Checks and carries out a visitor's command.

use std::sync::Arc;

use tokio::sync::watch;

use super::caller::{Caller, OpenGame, SessionUpdate};
use super::{Result, Service};
use crate::lobby::Attendance;
use crate::protocol::{
    Action, ChatLine, Command, Dismissal, Entrant, GameId, Identity, Kind, LobbyCommand, Me,
    Player, PlayerId, Record, Refusal, Reply, TableView, TournamentCommand,
};
use crate::rules::Source;
use crate::store::players;
use crate::store::talk::Talk;

impl Caller {
    /// The rarer commands are boxed, so that the future of every command is not as large as theirs.
    pub async fn carry_out(self, command: Command) -> Result<SessionUpdate> {
        self.ensure_allowed(&command)?;
        let service = &self.service;
        let viewer = self.viewer();
        let done = |()| Reply::Done;
        let reply = match command {
            Command::Account(command) => return Box::pin(self.account(command)).await,
            Command::Open(id) => return Ok(SessionUpdate::Opened(Some(self.open(id).await?))),
            Command::Close => return Ok(SessionUpdate::Opened(None)),
            Command::Review => {
                let record = Arc::clone(&self.view()?.record);
                let reviewing = Box::pin(service.review(self.asker(), record)).await?;
                return Ok(SessionUpdate::Reviewing(reviewing));
            }
            Command::ReviewIfIdle => {
                let record = Arc::clone(&self.view()?.record);
                match Box::pin(service.review_if_idle(self.asker(), record)).await {
                    Some(reviewing) => return Ok(SessionUpdate::Reviewing(reviewing)),
                    None => Reply::Done,
                }
            }
            // A visitor may watch a tournament without having a name.
            Command::Tournament(TournamentCommand::Open(id)) => {
                return Box::pin(self.open_tournament(id)).await;
            }
            Command::Tournament(command) => return Box::pin(self.tournament(command)).await,
            Command::ReadInvitation(code) => return Box::pin(self.read_invitation(code)).await,
            Command::DropInvitation => return Ok(SessionUpdate::Approaching(None, Reply::Done)),
            Command::Friends => Reply::Friends(Box::pin(service.friends(self.player()?)).await?),
            Command::ClearInbox(subject, until) => {
                Box::pin(service.mark_seen(self.player()?, subject, until)).await.map(done)?
            }
            Command::Lobby(command) => Box::pin(self.lobby(command)).await?,
            Command::TakeSeat => self.attendance().map(Attendance::take_seat).map(done)?,
            Command::Act(action @ Action::Appeal { .. }) => {
                Box::pin(self.appeal(action)).await.map(done)?
            }
            Command::Act(action) => self.attendance()?.act(action, self.arrived).await.map(done)?,
            Command::MoveWithCare { ply, play } => Box::pin(self.move_with_care(ply, play)).await?,
            Command::Say(text) => self.say(&text).await.map(done)?,
            Command::Report(report) => Reply::Reported(self.report(report).await?),
            Command::Define(lang, text) => {
                Reply::Definition(Box::pin(service.define(&text, &[lang], viewer)).await?)
            }
            Command::ReportMeaning(lang, word) => {
                Reply::MeaningReported(Box::pin(self.report_meaning(lang, word)).await?)
            }
            Command::Complain(player, grievance) => {
                Box::pin(self.complain(player, grievance)).await.map(|()| Reply::Complained)?
            }
            Command::Hint => Reply::Hint(Box::pin(self.hint()).await?),
            Command::Lesson(lang) => Reply::Lesson(lang, service.lobby.dictionary(lang).await?),
            Command::Course(lang) => Reply::Course(lang, service.lobby.dictionary(lang).await?),
            Command::SuggestName(lang) => {
                Reply::SuggestedName(service.suggest_name(&self.visitor.name, lang).await?)
            }
            Command::Train(command) => Box::pin(self.train(command)).await?,
            Command::Study(command) => Box::pin(self.study(command)).await?,
            Command::Daily(lang) => {
                Reply::Daily(Box::pin(service.daily(self.player()?, lang)).await?.into())
            }
            Command::Solve { lang, day, play } => Reply::Daily(
                Box::pin(service.solve_daily(self.player()?, lang, day, play, self.arrived))
                    .await?
                    .into(),
            ),
            Command::Leaderboard(query) => {
                Reply::Leaderboard(service.leaderboard(query, viewer).await?)
            }
            Command::Profile(id) => Reply::Profile(service.profile(id, viewer).await?),
            Command::History(query) => {
                Reply::History(Box::pin(service.history(*query, viewer)).await?.into())
            }
        };
        Ok(SessionUpdate::Reply(reply))
    }

    pub fn me(&self) -> Result<Arc<Me>> {
        let me = self.presence.as_ref().and_then(|presence| presence.agenda.borrow().me.clone());
        me.ok_or(Refusal::NeedsAccount)
    }

    pub fn player(&self) -> Result<PlayerId> {
        Ok(self.me()?.player.id)
    }

    fn viewer(&self) -> Option<PlayerId> {
        self.player().ok()
    }

    /// The visitor, as this player.
    pub fn identity(&self, player: Option<&Player>) -> Identity<'_> {
        self.visitor.identity_as(player)
    }

    /// Why the session must end, if it must.
    pub fn dismissal(&self) -> Option<Dismissal> {
        let me = self.me().ok();
        if let Some(notice) = self.service.ban_on(self.identity(me.as_ref().map(|me| &me.player))) {
            return Some(Dismissal::Banned(notice));
        }
        let agenda = self.presence.as_ref()?.agenda.borrow();
        let own = agenda.dismissals.iter().find(|(session, _)| *session == self.session);
        own.map(|(_, why)| why.clone())
    }

    pub fn attendance(&self) -> Result<&Attendance> {
        self.open.as_ref().and_then(|open| open.attendance.as_deref()).ok_or(Refusal::NotSeated)
    }

    pub fn view(&self) -> Result<Arc<TableView>> {
        let open = self.open.as_ref().filter(|open| open.is_visible_to(self.viewer()));
        Ok(Arc::clone(&open.ok_or(Refusal::NoSuchGame)?.views.borrow()))
    }

    /// Read afresh each time, since ratings and other people's blocks change behind a session.
    pub async fn entrant(&self) -> Result<Entrant> {
        let id = self.player()?;
        Ok(self.service.store.read(move |db| players::entrant(db, id)).await?)
    }

    async fn lobby(&self, command: LobbyCommand) -> Result<Reply> {
        let Service { lobby, accounts, game_rate, .. } = &*self.service;
        let me = &self.me()?.player;
        let sits_with_people = matches!(
            command,
            LobbyCommand::Host { .. }
                | LobbyCommand::Invite(..)
                | LobbyCommand::PlayHere(_)
                | LobbyCommand::Challenge { .. }
                | LobbyCommand::Join(_)
                | LobbyCommand::JoinByCode(_)
        );
        if me.kind == Kind::Program && sits_with_people {
            return Err(Refusal::PeopleOnly);
        }
        let starts_a_game = matches!(
            command,
            LobbyCommand::Seek(_)
                | LobbyCommand::PlayBot(..)
                | LobbyCommand::PlayRated(..)
                | LobbyCommand::PlayHere(_)
        );
        if starts_a_game && !game_rate.admits_from(self.visitor.origin) {
            return Err(Refusal::TooFast);
        }
        let done = |()| Reply::Done;
        let seated = match command {
            LobbyCommand::Seek(format) => {
                return lobby.seek(self.entrant().await?, format).await.map(done);
            }
            LobbyCommand::StopSeeking => return lobby.stop_seeking(me.id).await.map(done),
            LobbyCommand::Withdraw(id) => return lobby.withdraw(me.id, id).await.map(done),
            LobbyCommand::StepAway(id) => return lobby.step_away(me.id, id).await.map(done),
            LobbyCommand::Grant(id, favour) => {
                return lobby.grant(me.id, id, favour).await.map(done);
            }
            LobbyCommand::SuggestHeadStarts(id) => {
                return self.suggest_head_starts(id).await.map(done);
            }
            LobbyCommand::Invite(format, bot) => {
                lobby.invite(self.entrant().await?, format, bot).await
            }
            LobbyCommand::PlayBot(format, level) => {
                lobby.play_bot(self.entrant().await?, format, level).await
            }
            LobbyCommand::PlayRated(format, level) => {
                lobby.play_rated(self.entrant().await?, format, level).await
            }
            LobbyCommand::Host { terms, bots } => {
                lobby.host(self.entrant().await?, terms, bots).await
            }
            LobbyCommand::Challenge { terms, name } => {
                let other = accounts.by_name(&name).await?;
                self.ensure_heard_by(other.id).await?;
                lobby.challenge(self.entrant().await?, terms, other).await
            }
            LobbyCommand::PlayHere(device_game) => self.play_here(*device_game).await,
            LobbyCommand::Join(id) => lobby.join(self.entrant().await?, id).await,
            LobbyCommand::JoinInstead(id) => {
                self.leave_the_bots_for(id).await?;
                lobby.join(self.entrant().await?, id).await
            }
            LobbyCommand::JoinByCode(code) => {
                self.try_code(&code, self.take_seat_by(code.clone())).await
            }
            LobbyCommand::AddBot(id, level) => lobby.add_bot(me.id, id, level).await,
            LobbyCommand::RemoveBot(id, slot) => lobby.remove_bot(me.id, id, slot).await,
            LobbyCommand::Rematch => {
                let of = self.finished_game().await?;
                self.ensure_rematch_is_welcome(&of).await?;
                lobby.rematch(self.entrant().await?, of.terms(), of).await
            }
            LobbyCommand::FairRematch => self.offer_a_fair_rematch().await,
        };
        seated.map(Reply::Seated)
    }

    /// The open game as it was stored, if it is over.
    pub async fn finished_game(&self) -> Result<Arc<Record>> {
        let record = self.service.game(self.view()?.record.id, self.viewer()).await?;
        if record.game.ending().is_some() { Ok(record) } else { Err(Refusal::AlreadyPlaying) }
    }

    /// A guest's practice game has a clock, so it cannot be put aside as an account's can. It is
    /// called off only for a table that is still waiting for them.
    async fn leave_the_bots_for(&self, table: GameId) -> Result<()> {
        let presence = self.presence.as_ref().ok_or(Refusal::NeedsAccount)?;
        let (agenda, me) = (Arc::clone(&presence.agenda.borrow()), self.player()?);
        agenda.offer(table).filter(|offer| offer.calls(me)).ok_or(Refusal::NoSuchTable)?;
        let Some(game) = agenda.live_game else { return Ok(()) };
        match self.service.lobby.table(game).await? {
            Some(game) if game.record().source == Source::Practice => game.abort().await,
            _ => Ok(()),
        }
    }

    pub async fn open(&self, id: GameId) -> Result<OpenGame> {
        let lobby = &self.service.lobby;
        let viewer = self.viewer();
        match lobby.table(id).await? {
            Some(table) if !self.service.may_see(&table.record(), viewer).await? => {
                Err(Refusal::NoSuchGame)
            }
            Some(table) => {
                let admitted_by = if table.record().is_visible_to(viewer) {
                    None
                } else {
                    let tournament = self.service.tournament_of(id, viewer).await?;
                    Some(self.service.open_tournament(tournament, viewer).await?)
                };
                let attendance = Arc::new(if self.is_in_the_background {
                    table.clone().attend_in_the_background(self.session, viewer)
                } else {
                    table.clone().attend(self.session, viewer)
                });
                table.view_once_started().await?;
                self.service.oversee(&table).await;
                Ok(OpenGame {
                    views: attendance.views(),
                    attendance: Some(attendance),
                    admitted_by,
                })
            }
            None => {
                let view = self.service.stored_view(id, viewer).await?;
                if !view.record.welcomes_back(viewer) {
                    let (_, views) = watch::channel(view);
                    return Ok(OpenGame { views, attendance: None, admitted_by: None });
                }
                let talk = Talk { lines: view.chat.to_vec(), ..Talk::default() };
                let table = lobby.reopen(Record::clone(&view.record), talk).await?;
                self.service.oversee(&table).await;
                let attendance = Arc::new(table.attend(self.session, viewer));
                let views = attendance.views();
                Ok(OpenGame { views, attendance: Some(attendance), admitted_by: None })
            }
        }
    }

    /// What the player may say, unless nothing of it would be visible.
    pub fn chat_line(&self, text: &str) -> Result<Option<ChatLine>> {
        let me = &self.me()?.player;
        if !self.service.site.now().chat.at_tables() {
            return Err(Refusal::ChatTurnedOff);
        }
        let Some(line) = ChatLine::new(me.clone(), text) else { return Ok(None) };
        if let Some(notice) = self.service.mute_on(self.identity(Some(me))) {
            return Err(Refusal::Muted(notice));
        }
        if !self.service.chat_rate.admits(&me.id) {
            return Err(Refusal::TooFast);
        }
        Ok(Some(line))
    }

    async fn say(&self, text: &str) -> Result<()> {
        let Some(line) = self.chat_line(text)? else { return Ok(()) };
        self.check_organisers_leave().await?;
        match &self.open {
            Some(open) if !open.is_visible_to(self.viewer()) => Err(Refusal::NoSuchGame),
            Some(open) if open.views.borrow().record.is_long_over() => Err(Refusal::ChatClosed),
            Some(open) => open.attendance.as_ref().ok_or(Refusal::ChatClosed)?.say(line),
            None if !self.service.site.now().chat.in_the_lobby() => Err(Refusal::ChatTurnedOff),
            None => self.service.lobby.say(line).await,
        }
    }
}
