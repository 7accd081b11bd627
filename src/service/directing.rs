//! An organiser's say over their tournament's chat, its latecomers and its next games.

use super::caller::{Caller, OpenGame};
use super::{Result, Service, Visitor};
use crate::lobby::{Table, TournamentHandle};
use crate::protocol::{Direction, GameId, Identity, Kind, PlayerId, Refusal};
use crate::rules::Source;
use crate::store::{players, talk, tournament_chat, tournaments};

impl Service {
    /// Carries out the word of a visitor who is known to be the tournament's organiser.
    pub(super) async fn direct(
        &self,
        visitor: &Visitor,
        handle: &TournamentHandle,
        direction: Direction,
    ) -> Result<()> {
        let view = handle.view();
        match direction {
            Direction::ChatOff => self.switch_chat(handle, false).await,
            Direction::ChatOn => self.switch_chat(handle, true).await,
            Direction::Mute(player) if view.tournament.is_organised_by(player) => {
                Err(Refusal::Yourself)
            }
            Direction::Mute(player) => {
                handle.mute(self.store.read(move |db| players::by_id(db, player)).await?).await
            }
            Direction::Unmute(player) => handle.unmute(player).await,
            Direction::DeleteLine(author, text) => {
                let id = view.tournament.id;
                self.store.write(move |db| tournament_chat::remove(db, id, author, &text)).await?;
                handle.show_new_chat().await
            }
            Direction::LetIn(player) => self.let_in(visitor, handle, player).await,
            Direction::Decline(player) => handle.decline(player).await,
            Direction::Hold if !view.can_be_held() => Err(Refusal::NothingToHold),
            Direction::Hold => handle.set_held(true).await,
            Direction::GoOn => handle.set_held(false).await,
        }
    }

    async fn switch_chat(&self, handle: &TournamentHandle, is_on: bool) -> Result<()> {
        handle.set_chat(is_on).await?;
        let view = handle.view();
        for game in view.games.iter() {
            if let Some(table) = self.lobby.table(game.id).await? {
                table.oversee(view.tournament.oversight());
            }
        }
        Ok(())
    }

    async fn let_in(&self, by: &Visitor, handle: &TournamentHandle, id: PlayerId) -> Result<()> {
        let _lock = self.lock_account(id).await;
        let tournament = &handle.view().tournament;
        tournament.check_letting_in(id)?;
        let entrant = self.store.read(move |db| players::entrant(db, id)).await?;
        // The organiser's own address is not banned, so this finds only a ban of the account.
        let who = Identity { player: Some(id), ..Identity::of_address(by.identity().address) };
        if entrant.player.kind == Kind::Deleted || self.ban_on(who).is_some() {
            return Err(Refusal::Unavailable);
        }
        // What else the player is in is no business of the organiser's.
        self.check_entries(id, tournament.id).await.map_err(|_| Refusal::Unavailable)?;
        handle.let_in(entrant).await
    }

    /// Tells the table of a tournament's game what to show of its chat. A failure costs nothing,
    /// since each line is checked against the store.
    pub(super) async fn oversee(&self, table: &Table) {
        let record = table.record();
        if record.source == Source::Tournament
            && let Ok(oversight) =
                self.store.read(move |db| tournaments::oversight(db, record.id)).await
        {
            table.oversee(oversight);
        }
    }
}

impl OpenGame {
    fn of_a_tournament(&self) -> Option<GameId> {
        let record = &self.views.borrow().record;
        (record.source == Source::Tournament).then_some(record.id)
    }
}

impl Caller {
    /// Refuses a line at a tournament's game that its organiser does not allow.
    pub(super) async fn check_organisers_leave(&self) -> Result<()> {
        let game = self.open.as_ref().and_then(OpenGame::of_a_tournament);
        let Some(game) = game else { return Ok(()) };
        let player = self.player()?;
        let read = move |db: &_| {
            Ok((tournaments::oversight(db, game)?, tournaments::mutes(db, game, player)?))
        };
        match self.service.store.read(read).await? {
            (oversight, _) if oversight.no_chat => Err(Refusal::NoChatInTournament),
            (_, true) => Err(Refusal::MutedByOrganiser),
            _ => Ok(()),
        }
    }

    pub(super) async fn delete_game_line(&self, author: PlayerId, text: String) -> Result<()> {
        let open = self.open.as_ref().ok_or(Refusal::NoSuchGame)?;
        let (game, store) =
            (open.of_a_tournament().ok_or(Refusal::NotOrganiser)?, &self.service.store);
        let oversight = store.read(move |db| tournaments::oversight(db, game)).await?;
        if oversight.organiser != Some(self.player()?) {
            return Err(Refusal::NotOrganiser);
        }
        let attendance = open.attendance.as_ref().ok_or(Refusal::ChatClosed)?;
        let stored = text.clone();
        store.write(move |db| talk::remove_line(db, game, author, &stored)).await?;
        attendance.table().unsay(author, text);
        Ok(())
    }
}
