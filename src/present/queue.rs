//! Waiting for a quick match.

use std::time::Instant;

use super::{Choice, Place, Tone, World, ladder, lobby};
use crate::dictionary::Lang;
use crate::protocol::LobbyCommand;
use crate::rules::Format;
use crate::text::describe;

pub fn headline(world: &World) -> String {
    if world.agenda.waits_for_room {
        return t!(world.lang, "queue-held");
    }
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

/// When the player has waited long enough to be offered a bot. A full server has no room for one.
pub fn offers_a_bot_at(world: &World) -> Option<Instant> {
    let (_, since) = world.agenda.seeking.filter(|_| !world.agenda.waits_for_room)?;
    Some(since + world.site.bot_offer)
}

fn offers_a_bot(world: &World) -> bool {
    offers_a_bot_at(world).is_some_and(|time| time <= world.now)
}

/// Why the wait is long. It stands above the bots, once they are offered.
pub fn advice(world: &World) -> Option<String> {
    if world.agenda.waits_for_room {
        return Some(t!(world.lang, "queue-held-about"));
    }
    offers_a_bot(world).then(|| t!(world.lang, "queue-nobody"))
}

/// What the player can take in place of a quick match.
pub fn alternatives(world: &World) -> Vec<Choice> {
    let mut choices = Vec::new();
    if let Some((format, _)) = world.agenda.seeking.filter(|_| offers_a_bot(world)) {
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
