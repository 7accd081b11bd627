//! The end of a game, and what to do next.

mod drawing;

use super::menu;
use super::talk::Talk;
use crate::present::game::{Outcome, result};
use crate::protocol::TableView;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chat;

/// The screen of a game that has ended.
pub struct ResultScreen {
    outcome: Outcome,
    list: Chooser,
    talk: Talk,
}

impl ResultScreen {
    /// Takes the place of the game's screen.
    pub fn open(talk: Talk, world: &World, out: &mut Effects) {
        let mut outcome = Outcome::default();
        let cues = outcome.follow(world);
        out.replace(Self { outcome, list: Chooser::default(), talk });
        choices::follow_cues(cues, out);
    }

    /// Their keys are digits, since someone may be typing a word as the game ends.
    fn items(&self, table: &TableView, world: &World) -> Vec<Item> {
        menu::numbered(
            None,
            self.outcome.choices(world),
            vec![menu::played_words(world)],
            table,
            world,
        )
    }
}

impl Screen for ResultScreen {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.outcome)
    }

    fn role(&self) -> Role {
        Role::Table
    }

    fn letters(&self, _: &World) -> Letters {
        if self.talk.is_open() { Letters::Text } else { Letters::Hotkeys }
    }

    fn stand_ins(&self, _: &World) -> StandIns {
        if self.talk.is_open() { StandIns::None } else { StandIns::Space }
    }

    fn title(&self, world: &World) -> String {
        let ending = world.table.as_ref().and_then(|table| table.record.game.ending());
        ending.map(|ending| describe::ending(world.lang, ending)).unwrap_or_default()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        if area.width >= WIDE {
            self.draw_wide(frame, area, table, world)
        } else {
            self.draw_narrow(frame, area, table, world)
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        Some(match result::rematch_request(table, world) {
            Some(request) => Notice::new(request, ACCENT),
            None => Notice::quiet(drawing::footnotes(table, world)),
        })
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        self.talk.keys(world).unwrap_or_else(|| {
            let mut keys = list_keys();
            keys.splice(2..2, world.may_chat().then(|| hint(chat::KEY, "does-chat")));
            keys
        })
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            self.outcome.stays = true;
        } else if act == ESC {
            choices::choose(Outcome::leave(table, world), out);
        } else {
            self.list.act(act, self.items(table, world), out);
            let goes_deeper = |effect: &Effect| matches!(effect, Effect::Push(_) | Effect::Go(_));
            self.outcome.stays |= out.0.iter().any(goes_deeper);
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        (!self.talk.answer(&answer)).then_some(answer)
    }
}
