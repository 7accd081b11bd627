//! The lessons on what wins: a dialog with their list, and then a board.

use super::hints;
use super::layout::Layout;
use crate::present::course::{Course, Task};
use crate::text::hint::Step;
use crate::ui::screens::menu;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::Composer;

const BINDINGS: &[Binding] = &[
    key("course-cells", 'c'),
    key("course-reply", 'r'),
    key("course-endgame", 'e'),
    key("lobby-bot", 'b').weighty(),
];

/// The screen of the lessons on how to win.
pub struct CourseScreen {
    course: Course,
    composer: Composer,
    list: Chooser,
    /// How many tasks had been set at the last look.
    tasks_set: usize,
}

impl CourseScreen {
    pub fn new(course: Course) -> Self {
        Self { course, composer: Composer::default(), list: Chooser::default(), tasks_set: 0 }
    }

    /// While a move is being made, the hint and the way back have their keys.
    fn items(&self, world: &World) -> Vec<Item> {
        let choices = self.course.choices(world).into_iter();
        choices::items(choices.filter(|_| self.course.position().is_none()), BINDINGS)
    }

    fn compose(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(game) = self.course.position() else { return };
        let Some(play) = self.composer.act(act, game) else { return };
        match play.and_then(|play| self.course.play(play)) {
            Ok(()) => self.composer = Composer::default(),
            Err(foul) => out.notify(describe::refusal(world.lang, &foul.into(), None), BAD),
        }
    }

    /// Once all of the move is given away, it becomes the draft.
    fn give_a_hint(&mut self) {
        self.course.give_a_hint();
        let Some(task) = &self.course.task else { return };
        if let Some(hint) = task.hint.as_ref().filter(|hint| hint.step == Step::Word) {
            self.composer.take_up(&hint.play, task.game());
        }
    }

    fn draw_task(&self, frame: &mut Frame, area: Rect, task: &Task, world: &World) {
        let (lang, items) = (world.lang, self.items(world));
        let trace =
            task.shown_move().map(|(seat, play)| Trace::of(play, palette::PLAYERS[seat].tile));
        let board = BoardView::new(task.game(), trace);
        let board = hints::over(board, &self.composer, task.hint.as_ref());
        let mut layout = Layout::new(area, &board, 3);
        board.draw(frame, layout.board);
        if task.made.is_none() {
            let prompt = Span::styled(t!(lang, "game-your-word"), ACCENT);
            self.composer.draw_input(frame, layout.input, prompt, lang);
            layout.draw_alphabet(frame, self.course.words);
        }
        if !layout.is_wide {
            return self.list.draw(frame, layout.input.union(layout.below), &items);
        }
        let mut panel = layout.panel;
        for ((name, score), colours) in task.scores(lang).into_iter().zip(palette::PLAYERS) {
            frame.figure(&mut panel, Span::styled(name, colours.text.bold()), score);
        }
        frame.rule(&mut panel);
        frame.paragraph(&mut panel, &task.moral(lang), PLAIN);
        panel.cut_top(1);
        self.list.draw(frame, panel.cut_top(items.len() as u16), &items);
        panel.cut_top(1);
        let word = task.shown_word(&self.course.dictionary);
        frame.paragraph(&mut panel, &word.unwrap_or_default(), QUIET);
    }
}

impl Screen for CourseScreen {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.course)
    }

    fn role(&self) -> Role {
        if self.course.task.is_some() { Role::Board } else { Role::Dialog }
    }

    fn letters(&self, _: &World) -> Letters {
        if self.course.position().is_some() { Letters::Word } else { Letters::Hotkeys }
    }

    fn title(&self, world: &World) -> String {
        self.course.title(world.lang)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        if let Some(task) = &self.course.task {
            return self.draw_task(frame, area, task, world);
        }
        let (about, items) = (self.course.about(world.lang), self.items(world));
        let inside = menu::draw_dialog(frame, area, &self.title(world), &about, &items);
        self.list.draw(frame, inside, &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let (task, dictionary) = (self.course.task.as_ref()?, &self.course.dictionary);
        let advice = hints::advice(&self.composer, task.hint.as_ref(), dictionary, world.lang);
        Some(advice.unwrap_or_else(|| task.remark(world.lang, dictionary).into()))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        let Some(game) = self.course.position() else { return list_keys() };
        let mut keys = self.composer.keys(game);
        keys.insert(1, hint(hints::KEY, "does-hint"));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match act {
            ESC if self.course.task.is_none() => out.close(),
            ESC if self.composer.is_empty() => self.course.show_the_list(),
            ESC => self.composer.clear(),
            _ if self.course.position().is_none() => self.list.act(act, self.items(world), out),
            Act::Key(hints::KEY) => self.give_a_hint(),
            // Phones have no Ctrl.
            ENTER if self.composer.is_empty() => self.give_a_hint(),
            _ => self.compose(act, world, out),
        }
    }

    fn refresh(&mut self, _: &World, _: &mut Effects) {
        if std::mem::replace(&mut self.tasks_set, self.course.tasks_set) != self.tasks_set {
            (self.composer, self.list) = Default::default();
        }
    }
}
