//! A player's agenda: all that concerns them in the lobby, gathered from its parts.

use std::sync::Arc;

use crate::lobby::Lobby;
use crate::protocol::{Agenda, Me, PlayerId};

impl Lobby {
    /// Shows a player what has changed for them. Call it after anything that may have.
    pub fn refresh_agenda(&self, player: PlayerId) {
        self.signal_turns(player);
        self.online.update_agenda(player, |me| self.agenda_of(me));
    }

    /// This is done once a tick, so a crowd that connects at once costs one pass over those online.
    pub fn tell_followers(&mut self) {
        for player in self.online.take_followers_to_tell() {
            self.refresh_agenda(player);
        }
    }

    /// All of an agenda that does not depend on the player's sessions.
    pub fn agenda_of(&self, me: &Arc<Me>) -> Agenda {
        let player = me.player.id;
        let ticket = self.queue.ticket_of(player);
        let mut slow_games: Vec<_> =
            self.games_of(player).filter(|game| !game.clock.is_live()).cloned().collect();
        slow_games.sort_by_key(|game| (!game.waits_for(player), game.last_event));
        Agenda {
            me: Some(Arc::clone(me)),
            seeking: ticket.map(|ticket| (ticket.format, ticket.since.into_std())),
            waits_for_room: ticket.is_some() && self.hold.is_on(),
            offers: self.offers_of(player).cloned().collect(),
            live_game: self.live_game_of(player),
            slow_games,
            tournaments: self.tournaments.of(player).map(|listing| listing.id).collect(),
            current_tournament: self.tournaments.current_of(player),
            arena: self.tournaments.arena_of(player),
            organised_tournament: self.tournaments.organised_by(player),
            is_called: self.tournaments.calls(player),
            reminders: self.reminders_of(player),
            friends_online: me
                .follows
                .iter()
                .copied()
                .filter(|&id| self.online.contains(id))
                .collect(),
            ..Agenda::default()
        }
    }
}
