//! Invitations, the people a player knows, and the games that wait for them.

use std::sync::Arc;

use super::caller::{Caller, SessionUpdate};
use super::tournaments::{is_left_to_watch, leads_straight_in};
use super::{Result, Service, Visitor};
use crate::limits::Origin;
use crate::lobby::{Destination, TournamentHandle};
use crate::protocol::{
    Action, Code, Entrant, Friend, GameId, Identity, Kind, Listing, Occupant, Offer, PlayerId,
    Record, Refusal, Reply, TournamentId,
};
use crate::rules::Foul;
use crate::store::codes::{self, Closure, Fate};
use crate::store::{friends, games, players};

/// Where a code would lead.
pub enum Lead {
    Table(Box<Offer>),
    /// A table at which the visitor has a seat already, or a game that they may see.
    Game(GameId),
    Tournament(Listing),
    /// A tournament in which the visitor has a place already, or one that they can only watch.
    OwnTournament(TournamentId),
}

/// What an invitation has become, now that it is over.
enum Past {
    Game(GameId),
    Tournament(TournamentId),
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
            if let Some(handle) = self.unfinished_tournament(&code).await? {
                let tournament = Arc::clone(&handle.view().tournament);
                if viewer.is_some_and(|viewer| leads_straight_in(&tournament, viewer))
                    || is_left_to_watch(&tournament, viewer)
                {
                    return Ok(Lead::OwnTournament(tournament.id));
                }
                if !tournament.may_be_asked_by(viewer) {
                    tournament.check_entry(viewer)?;
                }
                return Ok(Lead::Tournament(tournament.listing()));
            }
            let entrant =
                self.store.read(move |db| viewer.map(|id| players::entrant(db, id)).transpose());
            Ok(match self.lobby.approach(entrant.await?, code.clone()).await {
                Ok(Destination::Table(offer, _)) => Lead::Table(offer),
                Ok(Destination::OwnSeat(id) | Destination::Watch(id)) => Lead::Game(id),
                Err(Refusal::NoSuchTable) => match self.what_became_of(code, viewer).await? {
                    Past::Game(id) => Lead::Game(id),
                    Past::Tournament(id) => Lead::OwnTournament(id),
                },
                Err(refusal) => return Err(refusal),
            })
        };
        self.accounts.try_code(origin, search).await
    }

    async fn unfinished_tournament(&self, code: &Code) -> Result<Option<TournamentHandle>> {
        let found = self.lobby.tournament_by_code(code.clone()).await?;
        Ok(found.filter(|handle| !handle.view().tournament.phase.is_over()))
    }

    /// Where a code leads once the lobby has nothing under it, or why it leads this viewer nowhere.
    async fn what_became_of(&self, code: Code, viewer: Option<PlayerId>) -> Result<Past> {
        match self.store.read(move |db| codes::fate_of(db, &code)).await? {
            Some(Fate::Game(id)) => {
                let record = self.store.read(move |db| games::load(db, id)).await?;
                record
                    .is_visible_to(viewer)
                    .then_some(Past::Game(id))
                    .ok_or(Refusal::PrivateGameOver)
            }
            Some(Fate::Tournament(id)) => match self.open_tournament(id, viewer).await {
                Err(Refusal::NoSuchTournament) => Err(Refusal::TournamentOver),
                opened => opened.map(|_| Past::Tournament(id)),
            },
            Some(Fate::Closed(Closure::Withdrawn)) => Err(Refusal::TableClosed),
            Some(Fate::Closed(Closure::Expired)) => Err(Refusal::TableExpired),
            None => Err(Refusal::NoSuchTable),
        }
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
        if let Some(tournament) = self.service.unfinished_tournament(&code).await? {
            return self.join_tournament(tournament).await;
        }
        let destination = match self.service.lobby.approach(visitor, code.clone()).await {
            Err(Refusal::NoSuchTable) => return self.go_to_what_it_became(code).await,
            destination => destination?,
        };
        Ok(match destination {
            Destination::Table(offer, approach) => {
                SessionUpdate::Approaching(Some(approach), Reply::Invitation(offer))
            }
            Destination::OwnSeat(_) => {
                SessionUpdate::Reply(Reply::Seated(self.take_seat_by(code).await?))
            }
            Destination::Watch(id) => SessionUpdate::Opened(Some(self.open(id).await?)),
        })
    }

    async fn go_to_what_it_became(&self, code: Code) -> Result<SessionUpdate> {
        let viewer = self.player().ok();
        match self.service.what_became_of(code, viewer).await? {
            Past::Game(id) => Ok(SessionUpdate::Opened(Some(self.open(id).await?))),
            // A visitor with no name would take an open tournament for an invitation to it.
            Past::Tournament(_) if viewer.is_none() => Err(Refusal::TournamentOver),
            Past::Tournament(id) => self.open_tournament(id).await,
        }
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

    /// The table may have gone while its invitation was being read.
    pub async fn take_seat_by(&self, code: Code) -> Result<GameId> {
        match self.service.lobby.join_by_code(self.entrant().await?, code.clone()).await {
            Err(Refusal::NoSuchTable) => {
                Err(match self.service.what_became_of(code, self.player().ok()).await? {
                    Past::Game(_) => Foul::GameOver.into(),
                    Past::Tournament(_) => Refusal::NoSuchTable,
                })
            }
            seated => seated,
        }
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
