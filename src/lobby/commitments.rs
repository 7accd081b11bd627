//! What a player may take on: one live game at a time, and a limited number of slow ones.

use super::Lobby;
use crate::limits::count_refusal;
use crate::protocol::{GameId, Kind, Player, PlayerId, Refusal};
use crate::rules::Clock;

impl Lobby {
    pub(super) fn live_game_of(&self, player: PlayerId) -> Option<GameId> {
        self.games_of(player).find(|game| game.clock.is_live()).map(|game| game.id)
    }

    pub(super) fn is_available(&self, player: PlayerId) -> bool {
        self.online.contains(player) && self.live_game_of(player).is_none()
    }

    /// Refuses a player who may not take on one more game with this clock.
    pub(super) fn check_free(&self, player: &Player, clock: Clock) -> Result<(), Refusal> {
        if clock.is_live() {
            return match self.live_game_of(player.id) {
                Some(_) => Err(Refusal::AlreadyPlaying),
                None => Ok(()),
            };
        }
        if player.kind == Kind::Program
            || (player.kind != Kind::Account && clock.needs_an_account())
        {
            return Err(Refusal::NeedsAccount);
        }
        // Forgotten games with no clock must not keep anyone from correspondence, so they count
        // apart.
        let offers = self.offers_of(player.id).filter(|offer| offer.seats(player.id));
        let clocks = offers
            .map(|offer| offer.terms.clock)
            .chain(self.games_of(player.id).map(|game| game.clock));
        let alike =
            clocks.filter(|other| std::mem::discriminant(other) == std::mem::discriminant(&clock));
        let most = self.resources.limits.now().slow_games_per_player.get();
        if alike.count() >= most {
            count_refusal("slow_games_per_player");
            return Err(Refusal::TooManyGames(most));
        }
        Ok(())
    }

    /// The limit on connections bounds the live games. Slow games and tables stay after their
    /// players have gone, so they need a limit of their own.
    pub(super) fn has_room_for_slow_games(&self) -> bool {
        self.games.len() + self.offers.len() < self.resources.limits.now().slow_games.get()
    }

    /// Keeps a player to one live commitment. Their tables and the challenges to them wait, and
    /// offers of a rematch lapse.
    pub(super) fn stop_waiting_for_live_games(&mut self, player: PlayerId, except: Option<GameId>) {
        self.stop_seeking(player);
        self.withdraw_where(player, |offer| {
            offer.terms.clock.is_live() && !offer.keeps_seat_of(player) && Some(offer.id) != except
        });
        if !except.is_some_and(|id| self.offers.is_ready(player, id)) {
            self.drop_readiness(player);
        }
    }
}
