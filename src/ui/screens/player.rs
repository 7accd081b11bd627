//! A profile: results and past games, and for one's own also the settings and keys.

use super::new_table::NewTable;
use super::prelude::*;
use super::{account, lists};
use crate::dictionary::Lang;
use crate::protocol::Profile;
use crate::ui::widgets::{chart, tabs};

const COLUMNS: u16 = 76;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Results,
    Games,
    Settings,
    Keys,
}

pub struct PlayerPage {
    profile: Profile,
    tab: Tab,
    list: List,
    /// Which of the player's languages the results are of.
    career: usize,
}

impl PlayerPage {
    /// One's own profile opens on the settings while it has no results to show.
    pub fn new(profile: Profile, world: &World) -> Self {
        let fresh = world.is_me(profile.player.id) && profile.careers.is_empty();
        Self {
            profile,
            tab: if fresh { Tab::Settings } else { Tab::Results },
            list: List::default(),
            career: 0,
        }
    }

    fn tabs(&self, world: &World) -> &'static [Tab] {
        let all = &[Tab::Results, Tab::Games, Tab::Settings, Tab::Keys];
        if world.is_me(self.profile.player.id) { all } else { &all[..2] }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let (lang, player) = (world.lang, &self.profile.player);
        let Some(me) = &world.me else { return Vec::new() };
        match self.tab {
            Tab::Results if world.is_me(player.id) => Vec::new(),
            Tab::Results => {
                let (challenge, blocked) =
                    (NewTable::challenge(world, &player.name), me.blocks(player.id));
                let block = AccountChange::Block { player: player.id, blocked: !blocked };
                let label = t!(
                    lang,
                    if blocked { "profile-unblock" } else { "profile-block" },
                    name = &player.name
                );
                vec![
                    Item::new(t!(lang, "profile-challenge"), |out| out.push(challenge)).hotkey('c'),
                    Item::new(label, |out| out.account(block)).hotkey('b').weighty(),
                ]
            }
            Tab::Games => {
                let item =
                    |game| lists::game_item(lang, game).detail(game.last_event.strftime("%F"));
                self.profile.games.iter().map(item).collect()
            }
            Tab::Settings => account::settings(me, world),
            Tab::Keys => account::keys(me, world),
        }
    }

    fn draw_results(&self, canvas: &mut Canvas, mut area: Rect, lang: Lang) {
        let Some(career) = self.profile.careers.get(self.career) else {
            return canvas.paragraph(&mut area, &t!(lang, "profile-no-games"), QUIET);
        };
        canvas.heading(&mut area, &describe::language(lang, career.lang));
        let against = self
            .profile
            .head_to_head
            .map(|tally| (t!(lang, "profile-against"), describe::tally(lang, tally)));
        let figures = Vec::from_iter(describe::career(lang, career).into_iter().chain(against));
        let label_width = figures.iter().map(|(label, _)| width(label) + 1).max().unwrap_or(0);
        for (label, value) in figures {
            let indent = label_width + u16::from(area.width >= WIDE);
            let rows = wrap(&value, area.width.saturating_sub(indent)).len();
            let mut rows = area.cut_top(rows as u16);
            canvas.text(rows.cut_left(indent), &label, QUIET);
            canvas.paragraph(&mut rows, &value, STRONG);
        }
        area.cut_top(1);
        if let [first, later @ ..] = &career.history[..]
            && later.len() >= 2
        {
            area.cut_bottom(1);
            chart::draw(canvas, area, later, *first, None);
        }
    }
}

impl Screen for PlayerPage {
    fn title(&self, world: &World) -> String {
        let me = world.me.as_ref().filter(|me| me.player.id == self.profile.player.id);
        describe::player(world.lang, me.map_or(&self.profile.player, |me| &me.player))
    }

    fn corner(&self, world: &World) -> Option<String> {
        world.is_me(self.profile.player.id).then(String::new)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, world: &World) {
        let (lang, items, tabs) = (world.lang, self.items(world), self.tabs(world));
        let mut area = area.middle(COLUMNS, area.height);
        let labels = ["profile-results", "profile-games", "profile-settings", "profile-keys"]
            .map(|id| t!(lang, id));
        area.cut_top(1);
        tabs::draw(canvas, area.cut_top(2), &labels[..tabs.len()], self.tab as usize);
        match self.tab {
            Tab::Results => {
                let actions = area.cut_bottom(items.len() as u16);
                self.draw_results(canvas, std::mem::replace(&mut area, actions), lang);
            }
            Tab::Games if items.is_empty() => {
                canvas.paragraph(&mut area, &t!(lang, "profile-no-games"), QUIET)
            }
            Tab::Keys => {
                canvas.paragraph(
                    &mut area,
                    &t!(
                        lang,
                        if items.is_empty() { "profile-no-keys" } else { "profile-keys-about" }
                    ),
                    QUIET,
                );
                area.cut_top(1);
            }
            Tab::Games | Tab::Settings => {}
        }
        self.list.draw(canvas, area, &items);
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = vec![hint(Key::Right, "does-page")];
        keys.extend(
            (self.tab == Tab::Results && self.profile.careers.len() > 1)
                .then(|| hint(Key::Char('l'), "does-language")),
        );
        keys.extend((!self.items(world).is_empty()).then(|| hint(Key::Enter, "does-choose")));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC {
            out.close();
        } else if let Some(tab) = tabs::choose(act, self.tabs(world), self.tab) {
            (self.tab, self.list) = (tab, List::default());
        } else if act.hotkey() == Some('l') {
            self.career = (self.career + 1) % self.profile.careers.len().max(1);
        } else {
            self.list.act(act, self.items(world), out);
        }
    }
}
