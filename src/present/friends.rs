//! Those whom the player follows, and their latest opponents.

use super::{Choice, Menu, Place, Presenter, Tone, World, people};
use crate::protocol::{Friend, LobbyCommand, Terms};
use crate::rules::{Format, Players};
use crate::text::describe;

/// The list as it was when it was opened, so that nobody vanishes on being unfollowed.
pub struct Friends(pub Vec<Friend>);

impl Friends {
    /// What stands above the list, or in its place.
    pub fn about(&self, world: &World) -> String {
        t!(world.lang, if self.0.is_empty() { "friends-empty" } else { "friends-about" })
    }
}

impl Presenter for Friends {
    /// One for each friend, which opens on the terms of a challenge and on what can be done.
    fn choices(&self, world: &World) -> Vec<Choice> {
        let is_blocked =
            |friend: &&Friend| world.me.as_ref().is_some_and(|me| me.blocks(friend.player.id));
        let friends = self.0.iter().filter(|friend| !is_blocked(friend));
        friends.map(|friend| row(friend, world)).collect()
    }
}

fn row(friend: &Friend, world: &World) -> Choice {
    let (lang, player) = (world.lang, &friend.player);
    let is_followed = world.me.as_ref().is_some_and(|me| me.follows.contains(&player.id));
    // The server keeps telling who of the followed is here. The rest are as they were.
    let is_online = if is_followed {
        world.agenda.friends_online.contains(&player.id)
    } else {
        friend.is_online
    };
    let mut label =
        format!("{} {}", if is_followed { '★' } else { ' ' }, describe::player(lang, player));
    if is_online {
        label += &format!(" · {}", t!(lang, "friends-online"));
    }
    Choice::new("friend", label, menu(friend, world))
        .about(player.id)
        .detail(describe::tally_briefly(friend.score))
        .tone(if is_online { Tone::Good } else { Tone::Plain })
}

fn menu(friend: &Friend, world: &World) -> Menu {
    let (lang, player, terms) = (world.lang, &friend.player, terms_for(friend, world));
    let text = format!(
        "{} · {}",
        describe::format(lang, terms.format),
        describe::clock(lang, terms.clock)
    );
    let challenge = LobbyCommand::Challenge { terms, name: player.name.clone() };
    let choices = [
        Some(Choice::of(lang, "profile-challenge", challenge).about(player.id).tone(Tone::Accent)),
        people::follow(player, world),
        Some(Choice::of(lang, "friends-other-terms", Place::Challenge(player.name.clone()))),
        Some(Choice::of(lang, "profile-open", Place::Profile(player.clone()))),
    ];
    Menu { text, choices: choices.into_iter().flatten().collect() }
}

/// Those of the last game together, or else those of a quick match.
fn terms_for(friend: &Friend, world: &World) -> Terms {
    let (format, clock) = (Format::usual(world.words()), world.site.usual_clock);
    let usual = Terms::usual(format, clock);
    let mut terms = friend.terms.clone().unwrap_or(usual);
    terms.format.players = Players::TWO;
    terms
}
