//! Checking the names of people who play at one device.

use std::collections::BTreeSet;

use super::Result;
use super::caller::Caller;
use crate::accounts::name;
use crate::protocol::{GameId, Gathering, Refusal};

impl Caller {
    /// A sharer's name follows the rules of a player's, but need be free only at this table.
    pub async fn play_here(&self, mut gathering: Gathering) -> Result<GameId> {
        let mut keys = BTreeSet::new();
        for typed in &mut gathering.names {
            let name = name::parse(typed)?;
            if !keys.insert(name.key) {
                return Err(Refusal::NamesAlike);
            }
            *typed = name.shown;
        }
        self.service.lobby.play_here(self.entrant().await?, gathering).await
    }
}
