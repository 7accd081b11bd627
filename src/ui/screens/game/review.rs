//! Stepping through a finished game, with the coach's judgement of each move.

mod course;
mod drawing;

use crate::present::Step;
use crate::present::game::review::{self, Request, Shown, Spot};
use crate::protocol::TableView;
use crate::ui::screens::prelude::*;
use course::Summary;

const NEXT_MISTAKE: char = 'n';
const SUMMARY: char = 's';
const KEYS: &[Binding] =
    &[key("review-next-mistake", NEXT_MISTAKE), key("study-analyse", 'a'), key("study-retry", 't')];

/// The review of the open game, one move at a time.
pub struct Stepper {
    spot: Spot,
    request: Request,
    /// The choice that is selected, once the selection has left the words above the choices.
    choice: Option<usize>,
}

impl Stepper {
    pub fn new(spot: Spot) -> Self {
        Self { spot, request: Request::default(), choice: None }
    }

    /// The words of this move and then the choices, with the selection.
    fn list(&self, shown: &Shown, table: &TableView, world: &World) -> (Vec<Item>, Chooser) {
        let word = |line: &review::Line| Item::inert(line.label.clone()).detail(&line.role);
        let mut items = Vec::from_iter(shown.lines.iter().map(word));
        let played = items.remove(0).style(course::colour(shown.seat, world).bold());
        items.insert(0, played);
        items.extend(choices::items(review::choices(self.spot, table, world), KEYS));
        items.extend(review::finished(world).map(|_| {
            Item::new(t!(world.lang, "review-summary"), |out| out.push(Summary)).hotkey(SUMMARY)
        }));
        let selected = self.choice.map_or(shown.selected, |choice| shown.lines.len() + choice);
        (items, Chooser::at(selected))
    }

    fn act_on_list(&mut self, act: Act, shown: &Shown, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        let (items, mut list) = self.list(shown, table, world);
        let before = list.selected(&items);
        let chosen = list.choose(act, self.list(shown, table, world).0);
        let row = list.selected(&items).filter(|&row| chosen.is_some() || Some(row) != before);
        let Some(row) = row else { return };
        let choices = review::choices(self.spot, table, world);
        let choice = row.checked_sub(shown.lines.len());
        // A hotkey leaves the selection among the words, where the arrows are most wanted.
        self.choice = choice.filter(|_| act.hotkey().is_none());
        self.spot = shown.lines.get(row).unwrap_or(&shown.lines[0]).spot;
        match (chosen, choice.and_then(|choice| choices.get(choice))) {
            (Some(_), Some(Choice { step: Step::Go(Place::Review(_, spot)), .. })) => {
                self.spot = *spot;
                // A letter that has no effect would be taken for the start of stray text.
                out.add(Effect::ClearNotice);
            }
            (Some(item), _) => item.carry_out(act, out),
            (None, _) => {}
        }
    }
}

impl Screen for Stepper {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.request)
    }

    fn role(&self) -> Role {
        Role::Table
    }

    fn title(&self, world: &World) -> String {
        let title = self.spot.shown(world).map(|shown| shown.title());
        title.unwrap_or_else(|| t!(world.lang, "result-review"))
    }

    fn corner(&self, world: &World) -> Option<String> {
        self.spot.shown(world)?.is_turning_point().then(|| t!(world.lang, "review-turning-point"))
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        if let Some((shown, table)) = self.spot.shown(world).zip(world.table.as_ref()) {
            self.draw_move(frame, area, &shown, table, world);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let shown = self.spot.shown(world)?;
        let advice = shown.advice().map(|advice| Notice::new(advice, PLAIN));
        advice.or_else(|| shown.meaning().map(Notice::quiet))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        let mut keys = vec![hint(Key::Right, "does-step"), hint(Key::Down, "does-show-word")];
        keys.extend(self.choice.map(|_| hint(Key::Enter, "does-choose")));
        keys.push(hint(Key::Char(' '), "does-next-move"));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = world.table.as_ref().filter(|_| act != ESC) else { return out.close() };
        let Some(shown) = self.spot.shown(world) else { return };
        let last = table.record.game.moves().len();
        let number = match act {
            Act::Key(Key::Right | Key::Char(' ')) => shown.number + 1,
            ENTER if self.choice.is_none() => shown.number + 1,
            Act::Key(Key::Left | Key::Backspace) => shown.number - 1,
            Act::TableRow(ply) => ply + 1,
            Act::Key(Key::Home) => 1,
            Act::Key(Key::End) => last,
            _ => return self.act_on_list(act, &shown, world, out),
        };
        (self.spot, self.choice) = (Spot::at(number.min(last).max(1)), None);
    }
}
