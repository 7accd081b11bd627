//! The guided first game.

use std::sync::Arc;

use super::hints;
use super::layout::Layout;
use crate::dictionary::{Dictionary, Lang};
use crate::present::lesson::{self, BRIEFLY, BY_KEYS};
use crate::text::hint::Step;
use crate::ui::screens::prelude::*;
use crate::ui::screens::training::COURSE_KEY;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::composer::Composer;

const BINDINGS: &[Binding] = &[
    key("lobby-bot", 'b').weighty(),
    key("lobby-quick-match", 's').weighty(),
    key("course-title", COURSE_KEY),
];

/// The screen of the guided game.
pub struct Lesson {
    lesson: lesson::Lesson,
    composer: Composer,
    list: Chooser,
}

impl Lesson {
    pub fn new(words: Lang, dictionary: Arc<Dictionary>) -> Self {
        let lesson = lesson::Lesson::new(words, dictionary);
        Self { lesson, composer: Composer::default(), list: Chooser::default() }
    }

    /// An invitation waits on the screen below.
    pub fn before_a_game(mut self) -> Self {
        self.lesson.is_invited = true;
        self
    }

    /// Until the end, the only choice is the hint, which has its key.
    fn items(&self, world: &World) -> Vec<Item> {
        let choices = self.lesson.choices(world).into_iter().filter(|_| self.lesson.is_over());
        choices::items(choices, BINDINGS)
    }

    fn compose(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(play) = self.composer.act(act, &self.lesson.game) else { return };
        match play.and_then(|play| self.lesson.play(play, world.now)) {
            Ok(()) => self.composer = Composer::default(),
            Err(foul) => out.notify(describe::refusal(world.lang, &foul.into(), None), BAD),
        }
    }

    /// Once all of the move is given away, it becomes the draft.
    fn give_a_hint(&mut self) {
        self.lesson.give_a_hint();
        if let Some(hint) = self.lesson.hint.as_ref().filter(|hint| hint.step == Step::Word) {
            self.composer.take_up(&hint.play, &self.lesson.game);
        }
    }

    fn advice(&self, lang: Lang) -> Option<Notice> {
        hints::advice(&self.composer, self.lesson.hint.as_ref(), &self.lesson.dictionary, lang)
    }
}

impl Screen for Lesson {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.lesson)
    }

    fn role(&self) -> Role {
        Role::Board
    }

    fn letters(&self, _: &World) -> Letters {
        if self.lesson.is_over() { Letters::Hotkeys } else { Letters::Word }
    }

    fn title(&self, world: &World) -> String {
        self.lesson.title(world.lang)
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, lesson, items) = (world.lang, &self.lesson, self.items(world));
        let instruction = lesson.instruction(BY_KEYS, lang);
        let board = BoardView::with_last_move(&lesson.game, |seat| palette::PLAYERS[seat].tile);
        let board = hints::over(board, &self.composer, lesson.hint.as_ref());
        let text_rows = (wrap(&instruction, area.width).len() + items.len()) as u16;
        let mut layout = Layout::new(area, &board, text_rows);
        if lesson.is_over() && layout.text_area().height < text_rows {
            self.list.draw(frame, area.cut_bottom(items.len() as u16), &items);
            return frame.paragraph(&mut area, &instruction, PLAIN);
        }
        board.draw(frame, layout.board);
        let mut text = if layout.is_wide { layout.panel } else { layout.below.cut_top(text_rows) };
        if layout.is_wide {
            for ((name, score), colours) in lesson.scores(lang).into_iter().zip(palette::PLAYERS) {
                frame.figure(&mut text, Span::styled(name, colours.text.bold()), score);
            }
            frame.rule(&mut text);
        }
        if lesson.is_over() || !is_cramped(area) {
            frame.paragraph(&mut text, &instruction, PLAIN);
        }
        if lesson.is_over() {
            text.cut_top(u16::from(layout.is_wide));
            self.list.draw(frame, text, &items);
        } else if let Some(time) = lesson.coach_moves_at {
            frame.redraw_at(time);
            frame.line(layout.input, Span::styled(lesson.prompt(lang), QUIET));
        } else {
            layout.draw_alphabet(frame, lesson.game.format().lang);
            let prompt = Span::styled(lesson.prompt(lang), ACCENT);
            self.composer.draw_input(frame, layout.input, prompt, lang);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let last_move = self.lesson.last_move(world.lang);
        let last_move =
            last_move.map(|(seat, text)| Notice::new(text, palette::PLAYERS[seat].text));
        let by_mouse = self.lesson.given_move().map(|play| {
            let (cell, letter) = (play.cell.to_string(), play.letter.to_capital().to_string());
            Notice::quiet(t!(world.lang, "lesson-mouse", cell = cell, letter = letter))
        });
        self.advice(world.lang).or(last_move).or(by_mouse)
    }

    /// There is no room for the instruction under the board, so it stands here.
    fn cramped_status(&self, world: &World) -> Option<Notice> {
        let instruction = Notice::new(self.lesson.instruction(BRIEFLY, world.lang), PLAIN);
        self.advice(world.lang).or((!self.lesson.is_over()).then_some(instruction))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        if self.lesson.is_over() {
            return list_keys();
        }
        let mut keys = self.composer.keys(&self.lesson.game);
        keys.insert(1, hint(hints::KEY, "does-hint"));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match act {
            ESC if self.composer.is_empty() => out.close(),
            ESC => self.composer.clear(),
            _ if self.lesson.coach_moves_at.is_some() => {}
            _ if self.lesson.is_over() => self.list.act(act, self.items(world), out),
            Act::Key(hints::KEY) => self.give_a_hint(),
            // Phones have no Ctrl.
            ENTER if self.composer.is_empty() => self.give_a_hint(),
            _ => self.compose(act, world, out),
        }
    }
}
