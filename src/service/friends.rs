//! Invitations, the people a player knows, and the games that wait for them.

use std::sync::Arc;

use super::caller::{Caller, SessionUpdate};
use super::tournaments::leads_straight_in;
use super::{Result, Service, Visitor};
use crate::limits::Origin;
use crate::lobby::Destination;
use crate::protocol::{
    Action, Code, Entrant, Friend, GameId, Identity, Kind, Listing, Occupant, Offer, PlayerId,
    Record, Refusal, Reply, TournamentId,
};
use crate::store::{friends, players};

/// Where a code would lead.
pub enum Lead {
    Table(Box<Offer>),
    /// A table at which the visitor has a seat already, or a public game that has started.
    Game(GameId),
    Tournament(Listing),
    /// A tournament in which the visitor has a place already.
    OwnTournament(TournamentId),
}

impl Service {
    /// Tells where a code leads. It takes no seat, and the table hears nothing of it.
    pub async fn follow_code(
        &self,
        origin: Origin,
        code: Code,
        viewer: Option<PlayerId>,
    ) -> Result<Lead> {
        let search = async {
            if let Some(handle) = self.lobby.tournament_by_code(code.clone()).await? {
                let tournament = Arc::clone(&handle.view().tournament);
                if viewer.is_some_and(|viewer| leads_straight_in(&tournament, viewer)) {
                    return Ok(Lead::OwnTournament(tournament.id));
                }
                tournament.check_entry(viewer)?;
                return Ok(Lead::Tournament(tournament.listing()));
            }
            let entrant =
                self.store.read(move |db| viewer.map(|id| players::entrant(db, id)).transpose());
            Ok(match self.lobby.approach(entrant.await?, code).await? {
                Destination::Table(offer, _) => Lead::Table(offer),
                Destination::OwnSeat(id) | Destination::Watch(id) => Lead::Game(id),
            })
        };
        self.accounts.try_code(origin, search).await
    }

    /// Those whom a player follows, and their latest opponents.
    pub async fn friends(&self, player: PlayerId) -> Result<Vec<Friend>> {
        let friends = self.store.read(move |db| friends::list(db, player)).await?;
        let mut friends = self.lobby.mark_online(friends).await?;
        // A guest who has left cannot be challenged or followed.
        friends.retain(|friend| friend.is_online || friend.player.kind != Kind::Guest);
        Ok(friends)
    }

    /// The games that wait for the visitor's move or answer, longest wait first. With `wait`, it
    /// returns only when there is one, or when the server stops.
    pub async fn turns(&self, visitor: &Visitor, wait: bool) -> Result<Vec<Arc<Record>>> {
        let mut moderation = self.moderation.subscribe();
        loop {
            let me = self.identify(&visitor.credential).await?.ok_or(Refusal::UnknownVisitor)?;
            let player = Some(me.player.id);
            moderation.mark_unchanged();
            if let Some(notice) = self.ban_on(Identity { player, ..visitor.identity() }) {
                return Err(Refusal::Banned(notice));
            }
            let (ids, mut change) = self.lobby.turns(me.player.id).await?;
            if !ids.is_empty() || !wait {
                let mut games = Vec::new();
                for id in ids {
                    games.push(self.game(id, player).await?);
                }
                return Ok(games);
            }
            tokio::select! {
                Ok(()) = change.changed() => {}
                Ok(()) = moderation.changed() => {}
                () = self.stopping.cancelled() => return Err(Refusal::Restarting),
            }
        }
    }
}

impl Caller {
    pub async fn read_invitation(&self, code: Code) -> Result<SessionUpdate> {
        let visitor = match self.me() {
            Ok(me) if me.player.kind == Kind::Program => return Err(Refusal::PeopleOnly),
            Ok(_) => Some(self.entrant().await?),
            Err(_) => None,
        };
        self.try_code(&code, self.go_where_it_leads(visitor, code.clone())).await
    }

    async fn go_where_it_leads(
        &self,
        visitor: Option<Entrant>,
        code: Code,
    ) -> Result<SessionUpdate> {
        if let Some(tournament) = self.service.lobby.tournament_by_code(code.clone()).await? {
            return self.join_tournament(tournament).await;
        }
        Ok(match self.service.lobby.approach(visitor, code.clone()).await? {
            Destination::Table(offer, approach) => {
                SessionUpdate::Approaching(Some(approach), Reply::Invitation(offer))
            }
            Destination::OwnSeat(_) => {
                SessionUpdate::Reply(Reply::Seated(self.take_seat_by(code).await?))
            }
            Destination::Watch(id) => SessionUpdate::Opened(Some(self.open(id).await?)),
        })
    }

    /// Runs a search by a code. One that the session knows to be right is never refused as a guess.
    pub async fn try_code<T>(
        &self,
        code: &Code,
        search: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let is_the_tables = self.approached.as_ref() == Some(code);
        let is_the_tournaments =
            self.tournament.as_ref().is_some_and(|open| open.view().code.as_ref() == Some(code));
        if is_the_tables || is_the_tournaments {
            return search.await;
        }
        self.service.accounts.try_code(self.visitor.origin, search).await
    }

    async fn take_seat_by(&self, code: Code) -> Result<GameId> {
        self.service.lobby.join_by_code(self.entrant().await?, code).await
    }

    /// An appeal shows its word to the others, so it is barred wherever chat would be.
    pub async fn appeal(&self, action: Action) -> Result<()> {
        let me = self.entrant().await?;
        let view = self.view()?;
        if let Some(notice) = self.service.mute_on(self.identity(Some(&me.player))) {
            return Err(Refusal::Muted(notice));
        }
        if view.record.seats.iter().filter_map(Occupant::id).any(|id| me.avoids.contains(&id)) {
            return Err(Refusal::Unavailable);
        }
        self.attendance()?.act(action, self.arrived).await
    }
}
