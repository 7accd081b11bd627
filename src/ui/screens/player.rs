//! A profile: results and past games, and for one's own also the settings and keys.

mod figures;

use super::new_table::NewTable;
use super::prelude::*;
use super::{account, friends, lists, moderation};
use crate::dictionary::Lang;
use crate::protocol::Profile;
use crate::ui::widgets::tabs;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Results,
    Games,
    Bots,
    Settings,
    Keys,
}

pub struct PlayerPage {
    profile: Profile,
    tab: Tab,
    list: Chooser,
    /// Which of the player's languages the results are of.
    language: usize,
}

/// The languages in which the player has played or trained, the most played first.
fn languages(profile: &Profile) -> Vec<Lang> {
    let mut languages = Vec::from_iter(profile.careers.iter().map(|career| career.lang));
    for progress in &profile.training {
        if !languages.contains(&progress.lang) {
            languages.push(progress.lang);
        }
    }
    languages
}

impl PlayerPage {
    /// One's own profile opens on the settings while it has no results to show.
    pub fn new(profile: Profile, world: &World) -> Self {
        let fresh = world.is_me(profile.player.id) && languages(&profile).is_empty();
        Self {
            profile,
            tab: if fresh { Tab::Settings } else { Tab::Results },
            list: Chooser::default(),
            language: 0,
        }
    }

    fn tabs(&self, world: &World) -> &'static [Tab] {
        let all = &[Tab::Results, Tab::Games, Tab::Bots, Tab::Settings, Tab::Keys];
        if world.is_me(self.profile.player.id) { all } else { &all[..3] }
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
                let mut items = vec![
                    Item::new(t!(lang, "profile-challenge"), |out| out.push(challenge)).hotkey('c'),
                ];
                items.extend(friends::follow_item(player, world).map(|item| item.hotkey('f')));
                items.push(Item::new(label, |out| out.account(block)).hotkey('b').weighty());
                items.push(moderation::report(player, lang).hotkey('r'));
                items
            }
            Tab::Games => {
                let item =
                    |game| lists::game_item(lang, game).detail(game.last_event.strftime("%F"));
                self.profile.games.iter().map(item).collect()
            }
            Tab::Bots => figures::bots(&self.profile, self.words(world), lang),
            Tab::Settings => account::settings(me, world),
            Tab::Keys => account::keys(me, world),
        }
    }

    fn words(&self, world: &World) -> Lang {
        languages(&self.profile).get(self.language).copied().unwrap_or(world.settings().words)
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

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, items, tabs) = (world.lang, self.items(world), self.tabs(world));

        let labels = [
            "profile-results",
            "profile-games",
            "profile-bots",
            "profile-settings",
            "profile-keys",
        ]
        .map(|id| t!(lang, id));
        tabs::draw(
            frame,
            area.cut_top(1 + u16::from(area.height > 12)),
            &labels[..tabs.len()],
            self.tab as usize,
        );
        match self.tab {
            Tab::Results => {
                let actions = area.cut_bottom(items.len() as u16);
                figures::draw(
                    frame,
                    std::mem::replace(&mut area, actions),
                    &self.profile,
                    self.words(world),
                    lang,
                );
            }
            Tab::Games if items.is_empty() => {
                frame.paragraph(&mut area, &t!(lang, "profile-no-games"), QUIET)
            }
            Tab::Keys => {
                frame.paragraph(
                    &mut area,
                    &t!(
                        lang,
                        if items.is_empty() { "profile-no-keys" } else { "profile-keys-about" }
                    ),
                    QUIET,
                );
                area.cut_top(1);
            }
            Tab::Bots => frame.heading(&mut area, &describe::language(lang, self.words(world))),
            Tab::Games | Tab::Settings => {}
        }
        self.list.draw(frame, area, &items);
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = vec![hint(Key::Right, "does-page")];
        keys.extend(
            (matches!(self.tab, Tab::Results | Tab::Bots) && languages(&self.profile).len() > 1)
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
            (self.tab, self.list) = (tab, Chooser::default());
        } else if act.hotkey() == Some('l') {
            self.language = (self.language + 1) % languages(&self.profile).len().max(1);
        } else {
            self.list.act(act, self.items(world), out);
        }
    }
}
