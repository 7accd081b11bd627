//! The players who wait for a quick match.

use std::collections::HashSet;

use tokio::time::Instant;

use super::grouping::{Ticket, find_group};
use crate::dictionary::Lang;
use crate::protocol::{Entrant, Kind, Player, PlayerId};
use crate::rules::Format;

/// At most one ticket for each player, with the longest wait first.
#[derive(Default)]
pub struct Queue {
    tickets: Vec<Ticket>,
    /// Who has a ticket. Most who are asked about have none, and a held queue can be long.
    waiting: HashSet<PlayerId>,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.tickets.len()
    }

    pub fn ticket_of(&self, player: PlayerId) -> Option<&Ticket> {
        self.tickets.get(self.place_of(player)?)
    }

    fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.waiting.get(&player)?;
        self.tickets.iter().position(|ticket| ticket.entrant.player.id == player)
    }

    fn remove(&mut self, place: usize) -> Ticket {
        let ticket = self.tickets.remove(place);
        self.waiting.remove(&ticket.entrant.player.id);
        ticket
    }

    /// How many people wait to play in this language. Programs are not counted.
    pub fn people_waiting_in(&self, lang: Lang) -> usize {
        let people =
            self.tickets.iter().filter(|ticket| ticket.entrant.player.kind != Kind::Program);
        people.filter(|ticket| ticket.format.lang == lang).count()
    }

    /// Puts a player at the end, and returns their place.
    pub(super) fn join(&mut self, entrant: Entrant, format: Format) -> usize {
        self.waiting.insert(entrant.player.id);
        self.tickets.push(Ticket { entrant, format, since: Instant::now() });
        self.tickets.len() - 1
    }

    /// Returns whether the player was waiting.
    pub(super) fn leave(&mut self, player: PlayerId) -> bool {
        self.place_of(player).map(|place| self.remove(place)).is_some()
    }

    /// Takes out the ticket at this place with those of its opponents, if there are enough of them.
    pub(super) fn take_group(&mut self, seeker: usize) -> Option<(Format, Vec<Ticket>)> {
        let mut places = find_group(&self.tickets, seeker, Instant::now())?;
        let format = self.tickets[seeker].format;
        places.sort_unstable();
        // From the back, so that a removal does not shift the places that are still to come.
        Some((format, places.iter().rev().map(|&place| self.remove(place)).collect()))
    }

    pub fn player_changed(&mut self, player: &Player) {
        for ticket in self.tickets.iter_mut().filter(|ticket| ticket.entrant.player.id == player.id)
        {
            ticket.entrant.player.clone_from(player);
        }
    }

    /// A block works both ways, so lifting one also changes the other player's ticket.
    pub fn blocks_changed(&mut self, entrant: &Entrant) {
        let id = entrant.player.id;
        for ticket in &mut self.tickets {
            if ticket.entrant.player.id == id {
                ticket.entrant.avoids.clone_from(&entrant.avoids);
            } else if !entrant.avoids.contains(&ticket.entrant.player.id) {
                ticket.entrant.avoids.remove(&id);
            }
        }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.tickets.iter().map(|ticket| ticket.entrant.player.id)
    }
}
