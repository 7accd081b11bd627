//! A profile: results and past games, and for one's own also the settings and keys.

use super::account;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::present::profile::{ProfilePage, Section};
use crate::protocol::Profile;
use crate::ui::widgets::{chart, tabs};

const KEYS: &[Binding] = &[
    key("profile-challenge", 'n'),
    key("friends-follow", 'f').weighty(),
    key("friends-unfollow", 'f').weighty(),
    key("profile-block", 'b'),
    key("profile-unblock", 'b').weighty(),
    key("complaint-about", 'r'),
    key("history-all", 'a'),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Results,
    Games,
    Bots,
    Accuracy,
    Settings,
    Keys,
}

impl Tab {
    fn label(self) -> &'static str {
        match self {
            Self::Results => "profile-results",
            Self::Games => "profile-games",
            Self::Bots => "profile-bots",
            Self::Accuracy => "review-accuracy",
            Self::Settings => "profile-settings",
            Self::Keys => "profile-keys",
        }
    }
}

/// The screen of a profile.
pub struct PlayerPage {
    page: ProfilePage,
    tab: Tab,
    list: Chooser,
    /// Which of the player's languages the results are of.
    language: usize,
}

fn draw_section(frame: &mut Frame, area: &mut Rect, section: Section) {
    frame.heading(area, &section.heading);
    for (label, value) in section.figures {
        frame.figure(area, Span::styled(label, QUIET), value);
    }
}

impl PlayerPage {
    /// One's own profile opens on the settings while it has no results to show.
    pub fn new(profile: Profile, world: &World) -> Self {
        let page = ProfilePage::new(profile);
        let is_fresh = page.is_own(world) && page.languages().is_empty();
        let tab = if is_fresh { Tab::Settings } else { Tab::Results };
        Self { page, tab, list: Chooser::default(), language: 0 }
    }

    fn tabs(&self, world: &World) -> Vec<Tab> {
        let mut tabs = vec![Tab::Results, Tab::Games, Tab::Bots];
        tabs.extend(self.page.has_reviewed_games().then_some(Tab::Accuracy));
        if self.page.is_own(world) {
            tabs.extend([Tab::Settings, Tab::Keys]);
        }
        tabs
    }

    fn words(&self, world: &World) -> Lang {
        self.page.languages().get(self.language).copied().unwrap_or(world.words())
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let Some(me) = &world.me else { return Vec::new() };
        match self.tab {
            Tab::Results => choices::items(self.page.actions(world), KEYS),
            Tab::Games => {
                let games = self.page.games(world.lang);
                choices::items(games.into_iter().chain(self.page.all_games(world.lang)), KEYS)
            }
            Tab::Bots => {
                let bots = self.page.bots(world.lang, self.words(world));
                let figures = bots.into_iter().flat_map(|bots| bots.figures);
                let item = |(row, (bot, tally))| Item::inert(bot).detail(tally).identity(row);
                (0..).zip(figures).map(item).collect()
            }
            Tab::Accuracy => Vec::new(),
            Tab::Settings => account::settings(me, world),
            Tab::Keys => choices::items(crate::present::account::keys(me, world), &[]),
        }
    }

    fn draw_accuracy(&self, frame: &mut Frame, area: &mut Rect, world: &World) {
        let (lang, words) = (world.lang, self.words(world));
        let Some(section) = self.page.accuracy(lang, words) else {
            frame.heading(area, &describe::language(lang, words));
            return frame.paragraph(area, &t!(lang, "profile-no-reviews"), QUIET);
        };
        draw_section(frame, area, section);
        area.cut_top(1);
        if let Some((first, later)) = self.page.accuracy_chart(words).filter(|_| area.height > 3) {
            frame.heading(area, &t!(lang, "profile-accuracy-chart"));
            chart::draw(frame, area.cut_top(16), &later, first, None);
        }
    }

    fn draw_results(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (page, lang, words) = (&self.page, world.lang, self.words(world));
        if let Some(trophies) = page.trophies(lang, area.width.into()) {
            frame.row(&mut area, Span::styled(trophies, ACCENT));
        }
        if let Some((label, value)) = page.head_to_head(lang) {
            frame.figure(&mut area, Span::styled(label, QUIET), value);
        }
        if page.languages().is_empty() {
            return frame.paragraph(&mut area, &t!(lang, "profile-no-games"), QUIET);
        }
        let is_wide = area.width >= WIDE;
        let mut left = area;
        let mut right = left.cut_right(if is_wide { area.width * 2 / 5 } else { 0 });
        right.cut_left(3);
        if let Some(career) = page.career(lang, words) {
            draw_section(frame, &mut left, career);
            let marks = page.recent_results(words).into_iter();
            let marks =
                marks.map(|mark| Span::styled(format!(" {}", mark.text), palette::of(mark.tone)));
            frame.line(left, Line::from_iter(marks).right_aligned());
            frame.row(&mut left, Span::styled(t!(lang, "profile-form"), QUIET));
        }
        if let Some(training) = page.training(lang, words) {
            draw_section(frame, if is_wide { &mut right } else { &mut left }, training);
        }
        area.cut_top(left.y.max(right.y) - area.y + 1);
        if let Some((first, later)) = page.chart(words).filter(|_| area.height > 3) {
            frame.heading(&mut area, &t!(lang, "measure-rating"));
            chart::draw(frame, area.cut_top(16), later, first, None);
        }
    }
}

impl Screen for PlayerPage {
    fn title(&self, world: &World) -> String {
        self.page.name(world)
    }

    fn corner(&self, world: &World) -> Option<String> {
        self.page.is_own(world).then(String::new)
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, items) = (world.lang, self.items(world));
        let tabs = self.tabs(world);
        let labels = Vec::from_iter(tabs.iter().map(|tab| t!(lang, tab.label())));
        let chosen = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        let top = area.cut_top(1 + u16::from(area.height > 12));
        tabs::draw(frame, top, &labels, chosen);
        match (self.tab, &world.me) {
            (Tab::Results, _) => {
                let results = area.cut_top(area.height.saturating_sub(items.len() as u16));
                self.draw_results(frame, results, world);
            }
            (Tab::Accuracy, _) => self.draw_accuracy(frame, &mut area, world),
            (Tab::Bots, _) if items.is_empty() => {
                frame.paragraph(&mut area, &t!(lang, "profile-no-bots"), QUIET)
            }
            (Tab::Games, _) if items.is_empty() => {
                frame.paragraph(&mut area, &t!(lang, "profile-no-games"), QUIET)
            }
            (Tab::Bots, _) => {
                frame.heading(&mut area, &describe::language(lang, self.words(world)))
            }
            (Tab::Keys, Some(me)) => {
                frame.paragraph(&mut area, &crate::present::account::about_keys(me, world), QUIET);
                area.cut_top(1);
            }
            _ => {}
        }
        self.list.draw(frame, area, &items);
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = vec![hint(Key::Right, "does-page")];
        let is_by_language = matches!(self.tab, Tab::Results | Tab::Bots | Tab::Accuracy);
        if is_by_language && self.page.languages().len() > 1 {
            keys.push(hint(Key::Char('l'), "does-language"));
        }
        if self.tab == Tab::Games && self.page.all_games(world.lang).is_some() {
            keys.push(hint(Key::Char('a'), "does-all-games"));
        }
        keys.extend((!self.items(world).is_empty()).then(|| hint(Key::Enter, "does-choose")));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC {
            out.close();
        } else if let Some(tab) = tabs::choose(act, &self.tabs(world), self.tab) {
            (self.tab, self.list) = (tab, Chooser::default());
        } else if act.hotkey() == Some('l') {
            self.language = (self.language + 1) % self.page.languages().len().max(1);
        } else {
            self.list.act(act, self.items(world), out);
        }
    }
}
