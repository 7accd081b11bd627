//! Waiting for a quick match.

use std::time::Instant;

use super::{Choice, Place, Tone, World, ladder, lobby};
use crate::dictionary::Lang;
use crate::protocol::LobbyCommand;
use crate::rules::Format;
use crate::text::describe;

pub fn headline(world: &World) -> String {
    let players = world.agenda.seeking.map_or(2, |(format, _)| format.players.get());
    t!(world.lang, "queue-looking", count = players - 1)
}

/// How many others wait, for each language.
pub fn others(world: &World) -> [(String, String); Lang::ALL.len()] {
    Lang::ALL.map(|words| {
        let is_mine = world.agenda.seeking.is_some_and(|(format, _)| format.lang == words);
        let others = world.overview.waiting[words].saturating_sub(is_mine.into());
        (describe::language(world.lang, words), others.to_string())
    })
}

/// When the player has waited long enough to be offered a bot.
pub fn offers_a_bot_at(world: &World) -> Option<Instant> {
    world.agenda.seeking.map(|(_, since)| since + world.site.bot_offer)
}

/// Stands above the bots, once they are offered.
pub fn advice(world: &World) -> Option<String> {
    (offers_a_bot_at(world)? <= world.now).then(|| t!(world.lang, "queue-nobody"))
}

/// What the player can take in place of a quick match.
pub fn alternatives(world: &World) -> Vec<Choice> {
    let mut choices = Vec::new();
    if let Some((format, _)) = world.agenda.seeking.filter(|_| advice(world).is_some()) {
        choices = ladder::games_against_the_next(format, world);
        choices.push(Choice::of(world.lang, "queue-pick-bot", Place::NextBot(format)));
    }
    choices.extend(world.invitations().map(|offer| lobby::own_table(offer, world)));
    choices
}

pub fn stop(world: &World) -> Choice {
    Choice::new("queue", t!(world.lang, "complaint-cancel"), LobbyCommand::StopSeeking)
}

/// For someone whose connection ended while they waited.
pub fn lost(lang: Lang) -> String {
    t!(lang, "queue-lost")
}

/// What such a player can do. They are not put back unasked, since a game could start at once.
pub fn after_losing_it(format: Format, world: &World) -> Vec<Choice> {
    vec![
        Choice::of(world.lang, "queue-again", LobbyCommand::Seek(format)).tone(Tone::Accent),
        Choice::of(world.lang, "menu-to-lobby", Place::Lobby),
    ]
}
