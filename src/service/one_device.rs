//! Checking the names of people who play at one device.

use std::collections::BTreeSet;

use super::Result;
use super::caller::Caller;
use crate::accounts::name;
use crate::protocol::{DeviceGame, GameId, Refusal};

impl Caller {
    /// A sharer's name follows the rules of a player's, but need be free only at this table.
    pub async fn play_here(&self, mut device_game: DeviceGame) -> Result<GameId> {
        let mut keys = BTreeSet::new();
        for typed in &mut device_game.names {
            let name = name::parse(typed)?;
            if !keys.insert(name.key) {
                return Err(Refusal::NamesAlike);
            }
            *typed = name.shown;
        }
        self.service.lobby.play_here(self.entrant().await?, device_game).await
    }
}
