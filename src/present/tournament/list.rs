//! The list of tournaments.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::plan;
use crate::present::{Choice, Cue, Place, Presenter, Tone, World};
use crate::protocol::{Answer, Listing, Reply, TournamentCommand};

/// The server sends no word of a change in the list, so it is asked again this often.
const REFRESH: Duration = Duration::from_secs(15);

/// The tournaments that are running, to come, and lately over. It asks for them by itself.
#[derive(Default)]
pub struct TournamentList {
    listings: Option<Vec<Listing>>,
    asked_at: Option<Instant>,
}

impl TournamentList {
    /// For a page that is only read.
    pub fn of(listings: Vec<Listing>) -> Self {
        Self { listings: Some(listings), asked_at: None }
    }

    /// What stands above the list, once that has come.
    pub fn about(&self, world: &World) -> Option<String> {
        let is_empty = self.listings.as_ref()?.is_empty();
        Some(t!(world.lang, if is_empty { "tournaments-empty" } else { "tournaments-about" }))
    }

    /// The choices that lead to no tournament of the list.
    pub fn actions(world: &World) -> [Choice; 2] {
        [
            Choice::of(world.lang, "tournaments-new", Place::NewTournament),
            Choice::of(world.lang, "tables-by-code", Place::JoinByCode),
        ]
    }

    pub fn listings(&self) -> &[Listing] {
        self.listings.as_deref().unwrap_or_default()
    }

    pub fn rows(&self, world: &World) -> Vec<Choice> {
        self.listings().iter().map(|listing| listed(listing, world)).collect()
    }

    pub fn refreshes_at(&self) -> Option<Instant> {
        Some(self.asked_at? + REFRESH)
    }
}

impl Presenter for TournamentList {
    fn choices(&self, world: &World) -> Vec<Choice> {
        Self::actions(world).into_iter().chain(self.rows(world)).collect()
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        if self.refreshes_at().is_some_and(|time| world.now < time) {
            return Vec::new();
        }
        self.asked_at = Some(world.now);
        vec![Cue::Send(TournamentCommand::List.into())]
    }

    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        let Ok(Reply::Tournaments(listings)) = answer else { return None };
        self.listings = Some(listings.clone());
        Some(Vec::new())
    }
}

/// A tournament as a row of any list.
pub fn listed(listing: &Listing, world: &World) -> Choice {
    let lang = world.lang;
    let is_own = world.agenda.tournaments.contains(&listing.id)
        || listing.organiser.as_ref().is_some_and(|organiser| world.is_me(organiser.id));
    let mut label = plan::title(lang, listing);
    if listing.plan.private {
        label = t!(lang, "tournament-private", name = label);
    }
    if is_own {
        label.insert_str(0, "★ ");
    }
    let tone = match (listing.phase.is_over(), is_own) {
        (true, _) => Tone::Quiet,
        (false, true) => Tone::Accent,
        (false, false) => Tone::Plain,
    };
    let state = plan::state(lang, listing, Timestamp::now());
    Choice::new("tournament", label, Place::Tournament(listing.id))
        .about(listing.id)
        .detail(format!("{} · {state}", listing.plan.format.lang))
        .tone(tone)
}
