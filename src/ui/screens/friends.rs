//! Those whom the player follows and their latest opponents, each one key from a challenge.

use super::prelude::*;
use crate::present::{Menu, Step, friends};
use crate::protocol::Friend;

/// For each thing that can be done about a friend: its key, and the message that hints at it.
const KEYS: [(&str, Key, &str); 5] = [
    ("profile-challenge", Key::Enter, "does-challenge"),
    ("friends-follow", Key::Char('f'), "does-follow"),
    ("friends-unfollow", Key::Char('f'), "does-unfollow"),
    ("friends-other-terms", Key::Char('n'), "does-other-terms"),
    ("profile-open", Key::Char('p'), "does-profile"),
];

/// The screen with the list of friends.
pub struct Friends {
    friends: friends::Friends,
    list: Chooser,
}

fn key_for(choice: &Choice) -> Option<KeyHint> {
    KEYS.iter().find(|(name, ..)| *name == choice.id.name).map(|&(_, key, does)| hint(key, does))
}

impl Friends {
    pub fn new(friends: Vec<Friend>) -> Self {
        Self { friends: friends::Friends(friends), list: Chooser::default() }
    }

    /// The keys stand for the selected friend's menu, which is therefore never opened.
    fn items(&self, world: &World) -> Vec<Item> {
        let item = |friend: Choice| {
            let id = friend.id.subject.parse().unwrap_or_default();
            choices::item(friend).identity(id)
        };
        self.friends.choices(world).into_iter().map(item).collect()
    }

    fn selected(&self, world: &World) -> Option<Menu> {
        let row = self.list.selected(&self.items(world))?;
        let Step::Open(menu) = self.friends.choices(world).swap_remove(row).step else {
            return None;
        };
        Some(menu)
    }
}

impl Screen for Friends {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-friends")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let items = self.items(world);
        if items.is_empty() || area.height > 12 {
            frame.paragraph(&mut area, &self.friends.about(world), QUIET);
            area.cut_top(1);
        }
        area.cut_bottom(2);
        self.list.draw(frame, area, &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        Some(Notice::quiet(self.selected(world)?.text))
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let choices = self.selected(world).map(|menu| menu.choices).unwrap_or_default();
        choices.iter().filter_map(key_for).chain([hint(Key::Esc, "does-back")]).collect()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC {
            return out.close();
        }
        let is_chosen = self.list.choose(act, self.items(world)).is_some();
        let pressed = if is_chosen { Some(Key::Enter) } else { act.hotkey().map(Key::Char) };
        let choices = self.selected(world).into_iter().flat_map(|menu| menu.choices);
        for choice in
            choices.filter(|choice| key_for(choice).is_some_and(|hint| Some(hint.key) == pressed))
        {
            let is_weighty = matches!(choice.step, Step::Send(_));
            let item = choices::item(choice);
            if is_weighty { item.weighty() } else { item }.carry_out(act, out);
        }
    }
}
