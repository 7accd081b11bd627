//! What other screens say and offer about the player's tournaments.

use super::{plan, status};
use crate::present::{Choice, Cue, Remark, Tone, World};
use crate::protocol::{Agenda, TournamentCommand, TournamentId};
use crate::rules::Source;

/// The tournament that the lobby leads back to: one that they play in, or else one that they run.
pub fn own(agenda: &Agenda) -> Option<TournamentId> {
    agenda.current_tournament.or(agenda.organised_tournament)
}

/// For the game of an arena, whose next one would begin too soon to withdraw in between.
pub fn stop_after_this_game(world: &World) -> Option<Choice> {
    let (lang, arena) = (world.lang, world.agenda.arena?);
    world.my_seat()?;
    (world.table.as_ref()?.record.source == Source::Tournament).then(|| {
        Choice::of(lang, "tournament-stop", TournamentCommand::WithdrawFrom(arena))
            .about(arena)
            .asking(t!(lang, "tournament-withdraw-question"))
    })
}

/// Tells the player once, on whatever screen they are, that their tournament has been cancelled.
#[derive(Default)]
pub struct Cancellations {
    told: Option<TournamentId>,
}

impl Cancellations {
    /// For a screen that opens now, to which what this agenda holds is no news.
    pub fn after(agenda: &Agenda) -> Self {
        Self { told: agenda.cancelled_tournament.as_ref().map(|listing| listing.id) }
    }

    pub fn follow(&mut self, world: &World) -> Vec<Cue> {
        let lang = world.lang;
        let Some(listing) = &world.agenda.cancelled_tournament else { return Vec::new() };
        if self.told.replace(listing.id) == Some(listing.id) {
            return Vec::new();
        }
        let why = status::cancelled(lang, listing.cancellation);
        let mut text = format!("{}. {why}.", plan::title(lang, listing));
        if world.agenda.live_game.is_some() {
            text += &format!(" {}", t!(lang, "tournament-game-goes-on"));
        }
        vec![Cue::Tell(Remark::new(text, Tone::Accent))]
    }
}
