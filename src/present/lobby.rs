//! The lobby, which in a browser is the home page: the ways to a game, and what is going on.

use super::{Choice, Place, Tone, World};
use crate::dictionary::Lang;
use crate::protocol::{Leaderboard, LeaderboardQuery, LobbyCommand, Offer, Slot, Summary};
use crate::rules::Format;
use crate::text::{self, describe};

/// Where people wait for this player.
pub fn awaited(world: &World) -> Vec<Choice> {
    let lang = world.lang;
    let call = world.call().map(|(offer, caller)| {
        let label = t!(lang, "call-waits", name = &caller.name);
        let start = Choice::new("call-waits", label, LobbyCommand::Join(offer.id));
        start.about(offer.id).detail(t!(lang, "call-start"))
    });
    let moves = world.games_waiting().next().map(|game| {
        let label = t!(lang, "lobby-your-move", count = world.games_waiting().count());
        Choice::new("lobby-your-move", label, Place::Game(game.id))
    });
    call.into_iter().chain(moves).map(|choice| choice.tone(Tone::Accent)).collect()
}

/// A quick match, a bot and a friend.
pub fn play(world: &World) -> [Choice; 3] {
    let (lang, format) = (world.lang, Format::usual(world.words()));
    let next = world.next_rung(format.lang);
    [
        Choice::of(lang, "lobby-quick-match", LobbyCommand::Seek(format)),
        Choice::of(lang, "lobby-bot", Place::NextBot(format)).detail(describe::bot(lang, next)),
        with_a_friend(format, world),
    ]
}

/// Returns to the player's own table while it has an open seat, and else opens a private one.
fn with_a_friend(format: Format, world: &World) -> Choice {
    let choice = |command| Choice::of(world.lang, "lobby-with-a-friend", command);
    let own = world.agenda.offers.iter().rfind(|Offer { host, terms, slots, .. }| {
        let is_for_friends = terms.private && terms.clock.is_live() && slots.contains(&Slot::Open);
        world.is_me(*host) && is_for_friends && terms.format.lang == format.lang
    });
    let Some(offer) = own else { return choice(LobbyCommand::Invite(format, None)) };
    let state = if offer.readiness.coming > 0 { "lobby-friend-coming" } else { "lobby-table-open" };
    choice(LobbyCommand::Join(offer.id)).tone(Tone::Accent).detail(t!(world.lang, state))
}

pub fn new_table(lang: Lang) -> Choice {
    Choice::of(lang, "lobby-new-table", Place::NewTable)
}

pub fn join_by_code(lang: Lang) -> Choice {
    Choice::of(lang, "tables-by-code", Place::JoinByCode)
}

pub fn leaderboard(world: &World) -> Choice {
    let usual = LeaderboardQuery::usual(world.words());
    Choice::of(world.lang, "lobby-leaderboard", Place::Leaderboard(usual))
}

/// The top of the leaderboard that [`leaderboard`] leads to.
pub fn leaders(world: &World) -> Option<&Leaderboard> {
    world.overview.leaders[world.words()].as_ref()
}

pub fn personal(world: &World) -> Vec<Choice> {
    let choice = |message, place| Choice::of(world.lang, message, place);
    let profile = world.me.as_ref().map(|me| Place::Profile(me.player.clone()));
    let mut choices = Vec::from_iter(profile.map(|place| choice("lobby-profile", place)));
    choices.push(choice("lobby-rules", Place::Rules));
    choices.extend(world.is_guest().then(|| choice("account-keep-name", Place::SetPassword)));
    choices
}

/// A game as a row of a list.
pub fn game(game: &Summary, lang: Lang) -> Choice {
    let format = describe::format_briefly(lang, game.format);
    let choice = Choice::new("game", describe::scoreline(lang, game), Place::Game(game.id));
    choice.about(game.id).detail(format!("{format} · {}", describe::clock(lang, game.clock)))
}

fn table(label: String, offer: &Offer, place: Place, world: &World) -> Choice {
    let is_rated = offer.may_be_rated() && world.me.is_some() && !world.is_guest();
    let rated = t!(world.lang, if is_rated { "terms-rated" } else { "terms-unrated" });
    let clock = describe::clock(world.lang, offer.terms.clock);
    Choice::new("table", label, place).about(offer.id).detail(format!("{clock} · {rated}"))
}

/// A table that seats or invites the player, as a row of a list.
pub fn own_table(offer: &Offer, world: &World) -> Choice {
    let (lang, place) = (world.lang, Place::Game(offer.id));
    if world.my_id().is_some_and(|me| offer.invites(me)) {
        return table(describe::invitation(lang, offer), offer, place, world).tone(Tone::Accent);
    }
    let label = if world.is_me(offer.host) { "games-own-table" } else { "games-waiting" };
    table(t!(lang, label, table = text::offer::label(lang, offer)), offer, place, world)
}

/// The player's challenges, unfinished games and tables, in that order.
pub fn own_games(world: &World) -> Vec<Choice> {
    let (lang, agenda) = (world.lang, &world.agenda);
    let tables = agenda.offers.iter().map(|offer| own_table(offer, world));
    let (invitations, seats) = tables.partition(|table| table.tone == Tone::Accent);
    let row = |summary: &Summary| match world.my_id().is_some_and(|me| summary.waits_for(me)) {
        true => game(summary, lang).tone(Tone::Accent).detail(t!(lang, "games-your-move")),
        false => game(summary, lang),
    };
    [invitations, Vec::from_iter(agenda.slow_games.iter().map(row)), seats].concat()
}

pub fn open_tables(world: &World) -> impl Iterator<Item = Choice> {
    world.overview.open_tables.iter().map(|offer| {
        let seat = Place::OpenSeat(offer.id, offer.open_code().cloned());
        table(text::offer::label(world.lang, offer), offer, seat, world)
    })
}

pub fn live_games(world: &World) -> impl Iterator<Item = Choice> {
    world.overview.live_games.iter().map(|summary| game(summary, world.lang))
}

pub fn crowd(world: &World) -> String {
    let waiting: usize = Lang::ALL.iter().map(|&words| world.overview.waiting[words]).sum();
    // The overview can be a second old, and may not count this player yet.
    let online = world.overview.online_count.max(world.me.is_some().into());
    t!(world.lang, "lobby-crowd", online = online, waiting = waiting)
}
