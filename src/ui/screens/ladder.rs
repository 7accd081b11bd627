//! Choosing a bot: the player's next one, one of the five with names, or any of the ladder.

use ratatui::layout::Constraint;
use ratatui::widgets::{Row, Table};

use super::menu::Menu;
use super::prelude::*;
use crate::engine::Level;
use crate::present::Step;
use crate::present::ladder::{self, Rung};
use crate::rules::Format;
use crate::ui::widgets::{list, table};

pub const BINDINGS: &[Binding] = &[
    key("bot-rated", 'r').weighty(),
    key("bot-practice", 'p').weighty(),
    key("queue-pick-bot", 'b'),
    key("bot-all", 'l'),
];

pub fn next_bot(format: Format, world: &World) -> Menu {
    Menu::dialog(t!(world.lang, "bot-title"), String::new(), move |world| {
        let mut items = choices::items(ladder::choices(format, world), BINDINGS);
        let named = ladder::named(format, world.lang).zip('1'..);
        let named = named.map(|(choice, digit)| choices::item(choice).hotkey(digit));
        items.extend(list::under_heading(t!(world.lang, "bot-named"), named));
        items
    })
}

/// The whole ladder as a table, which opens on the player's next bot.
pub struct AllBots {
    format: Format,
    list: Chooser,
}

impl AllBots {
    pub fn new(format: Format, world: &World) -> Self {
        Self { format, list: Chooser::at(usize::from(world.next_rung(format.lang).number()) - 1) }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let item = |Rung { choice, .. }| {
            Item::new(String::new(), move |out| {
                let Step::Open(menu) = choice.step else { return };
                let games = move |_: &World| choices::items(menu.choices.clone(), BINDINGS);
                out.push(Menu::dialog(choice.label, menu.text, games));
            })
        };
        ladder::rungs(self.format, world).into_iter().map(item).collect()
    }
}

impl Screen for AllBots {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "bot-ladder")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (rungs, is_wide) = (ladder::rungs(self.format, world), area.width >= WIDE);
        if is_wide {
            frame.row(&mut area, Span::styled(t!(world.lang, "bot-all-about"), QUIET));
        }
        // Its place, its tick, its name, its rating, a bar as long as that, and the results.
        let (place, bar, results) = if is_wide { (2, area.width - 46, 15) } else { (0, 0, 0) };
        let widths = [place, 1, 13, 7, bar, results].map(Constraint::Length);
        let right = |text: String, style| Line::styled(text, style).right_aligned();
        let [name, rating, results] = ladder::headings(world.lang);
        let headings = ["#".to_owned(), String::new(), name, rating, String::new(), results];
        let mut header = area.cut_top(1);
        header.cut_left(2);
        frame.render_widget(Table::new([Row::new(headings)], widths).style(QUIET), header);
        let row = |index: usize| {
            let Rung { level, choice, is_beaten, results, .. } = &rungs[index];
            let length = u32::from(level.rating()) * u32::from(bar);
            let length = length.div_ceil(Level::Master.rating().into());
            Row::new([
                right(level.number().to_string(), QUIET),
                Line::styled(if *is_beaten { "✓" } else { "" }, GOOD),
                Line::styled(choice.label.as_str(), palette::of(choice.tone)),
                right(format!("{} ", level.rating()), PLAIN),
                Line::styled("━".repeat(length as usize), if *is_beaten { GOOD } else { QUIET }),
                Line::styled(results.as_str(), palette::of(choice.tone)),
            ])
        };
        let selected = self.list.selected(&self.items(world)).unwrap_or(0);
        table::Rows { count: rungs.len(), selected, row, click: Act::Row }
            .draw(frame, area, &widths);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC { out.close() } else { self.list.act(act, self.items(world), out) }
    }
}
