//! Those whom the player follows and their latest opponents, each one key from a challenge.

use super::new_table::NewTable;
use super::prelude::*;
use crate::protocol::{Friend, Player, Terms};
use crate::rules::{Format, Players};

pub struct Friends {
    friends: Vec<Friend>,
    list: Chooser,
}

fn follows(player: &Player, world: &World) -> bool {
    world.me.as_ref().is_some_and(|me| me.follows.contains(&player.id))
}

/// Follows or unfollows. Nothing where either of the two has no account.
pub fn follow_item(player: &Player, world: &World) -> Option<Item> {
    let followed = !follows(player, world);
    let change = AccountChange::Follow { player: player.id, followed };
    let label = t!(world.lang, if followed { "friends-follow" } else { "friends-unfollow" });
    let can_follow = world.me.as_ref().is_some_and(|me| me.may_follow(player));
    can_follow.then(|| Item::new(label, |out| out.account(change)).weighty())
}

/// Those of the last game together, or else those of a quick match.
fn terms_for(friend: &Friend, world: &World) -> Terms {
    let (format, clock) = (Format::usual(world.settings().words), world.site.usual_clock);
    let usual = Terms { format, clock, rated: true, private: false, start: None };
    let mut terms = friend.terms.clone().unwrap_or(usual);
    terms.format.players = Players::TWO;
    terms
}

fn item(friend: &Friend, world: &World) -> Item {
    let (lang, player, is_followed) = (world.lang, &friend.player, follows(&friend.player, world));
    // The server keeps telling who of the followed is here. The rest are as they were.
    let is_online = if is_followed {
        world.agenda.friends_online.contains(&player.id)
    } else {
        friend.is_online
    };
    let star = if is_followed { "★" } else { " " };
    let mut label = format!("{star} {}", describe::player(lang, player));
    if is_online {
        label += &format!(" · {}", t!(lang, "friends-online"));
    }
    let challenge =
        LobbyCommand::Challenge { terms: terms_for(friend, world), name: player.name.clone() };
    Item::new(label, |out| out.lobby(challenge))
        .identity(player.id.0)
        .style(if is_online { GOOD } else { PLAIN })
        .detail(describe::tally_briefly(friend.score))
}

impl Friends {
    pub fn new(friends: Vec<Friend>) -> Self {
        Self { friends, list: Chooser::default() }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        self.friends.iter().map(|friend| item(friend, world)).collect()
    }

    fn selected(&self, world: &World) -> Option<&Friend> {
        self.friends.get(self.list.selected(&self.items(world))?)
    }
}

impl Screen for Friends {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-friends")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        if self.friends.is_empty() {
            return frame.paragraph(&mut area, &t!(world.lang, "friends-empty"), PLAIN);
        }
        if area.height > 12 {
            frame.paragraph(&mut area, &t!(world.lang, "friends-about"), QUIET);
            area.cut_top(1);
        }
        area.cut_bottom(2);
        self.list.draw(frame, area, &self.items(world));
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let terms = terms_for(self.selected(world)?, world);
        let (format, clock) =
            (describe::format(world.lang, terms.format), describe::clock(world.lang, terms.clock));
        Some(Notice::quiet(format!("{format} · {clock}")))
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = Vec::new();
        if let Some(Friend { player, .. }) = self.selected(world) {
            let does = if follows(player, world) { "does-unfollow" } else { "does-follow" };
            keys.push(hint(Key::Enter, "does-challenge"));
            keys.extend(follow_item(player, world).map(|_| hint(Key::Char('f'), does)));
            keys.extend([
                hint(Key::Char('c'), "does-other-terms"),
                hint(Key::Char('p'), "does-profile"),
            ]);
        }
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match (act.hotkey(), self.selected(world).map(|friend| &friend.player)) {
            _ if act == ESC => out.close(),
            (Some('f'), Some(player)) => {
                follow_item(player, world).into_iter().for_each(|item| item.carry_out(act, out))
            }
            (Some('c'), Some(player)) => out.push(NewTable::challenge(world, &player.name)),
            (Some('p'), Some(player)) => out.send(Command::Profile(player.id)),
            _ => self.list.act(act, self.items(world), out),
        }
    }
}
