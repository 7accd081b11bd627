//! The dialog that warns before a blunder.

use std::time::Instant;

use crate::present::game::warning;
use crate::protocol::Warning;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::READING_TIME;

const BINDINGS: &[Binding] = &[key(warning::TAKE_BACK, '1'), key(warning::PLAY_ANYWAY, '2')];

/// It cannot be left without an answer: Esc takes the move back.
pub struct WarningDialog {
    menu: Menu,
    take_back: Choice,
    ply: usize,
    shown_at: Instant,
}

impl WarningDialog {
    pub fn new(held: &Warning, world: &World) -> Self {
        let (answers, text) = (warning::answers(held, world), warning::sentence(held, world));
        let take_back = answers[0].clone();
        let items = move |_: &World| choices::items(answers.clone(), BINDINGS);
        let menu = Menu::dialog(t!(world.lang, "warning-title"), text, items);
        Self { menu, take_back, ply: held.ply, shown_at: world.now }
    }
}

impl Screen for WarningDialog {
    fn role(&self) -> Role {
        Role::Dialog
    }

    fn stand_ins(&self, world: &World) -> StandIns {
        self.menu.stand_ins(world)
    }

    fn title(&self, world: &World) -> String {
        self.menu.title(world)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        self.menu.draw(frame, area, world);
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        self.menu.keys(world)
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match act {
            // The Enter that sent the move may have been pressed twice.
            ENTER if world.now < self.shown_at + READING_TIME => {}
            ESC => {
                out.close();
                choices::choose(self.take_back.clone(), out);
            }
            _ => self.menu.act(act, world, out),
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        let is_open = world.table.as_ref().is_some_and(|table| {
            let view = world.viewpoint(table);
            view.game().moves().len() == self.ply && !view.is_held_elsewhere()
        });
        if !is_open {
            out.close();
        }
    }
}
