//! Training: one task after another, from the puzzles, a rush, missed words or a past day.

use super::position::{self, Position};
use crate::protocol::{Drill, Solution, Task};
use crate::rules::Play;
use crate::text::drill_state::DrillState;
use crate::ui::screens::look_up::{self, REPORT_MEANING};
use crate::ui::screens::prelude::*;
use crate::ui::screens::training;
use crate::ui::widgets::composer::Composer;

const GIVE_UP: Key = Key::Char('0');

pub struct DrillScreen {
    sitting: DrillState,
    composer: Composer,
    list: Chooser,
}

impl DrillScreen {
    pub fn new(task: Task) -> Self {
        Self {
            sitting: DrillState::new(task),
            composer: Composer::default(),
            list: Chooser::default(),
        }
    }

    fn is_open(&self, world: &World) -> bool {
        self.sitting.is_open(world.now)
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let item = |(label, play)| {
            Item::new(describe::scored_word(play, &self.sitting.task.dictionary), |_| {})
                .detail(t!(world.lang, label))
        };
        self.sitting.moves().into_iter().map(item).collect()
    }

    fn shown(&self, world: &World) -> Option<&Play> {
        Some(self.sitting.moves().get(self.list.selected(&self.items(world))?)?.1)
    }

    /// What the shown word means, and what it leaves the opponent.
    fn explanation(&self, world: &World) -> Option<String> {
        let shown = self.shown(world)?;
        let meaning = describe::meaning(&shown.word, &self.sitting.task.dictionary);
        let left_open = self.sitting.left_open_by(world.lang, shown);
        Some(Vec::from_iter(meaning.into_iter().chain(left_open)).join("\n"))
    }

    fn go_on(&mut self, world: &World, out: &mut Effects) {
        if self.sitting.ended_rush(world.now).is_some() {
            training::start(self.sitting.task.game.format().lang, Drill::Rush)(out);
        } else if !self.sitting.go_on() {
            out.close();
        }
    }

    fn take_solution(&mut self, solution: Solution) {
        self.sitting.take_solution(solution);
        self.composer = Composer::default();
        self.list = Chooser::default();
    }
}

impl Screen for DrillScreen {
    fn role(&self) -> Role {
        Role::Board
    }

    fn letters(&self, world: &World) -> Letters {
        if self.is_open(world) { Letters::Word } else { Letters::Hotkeys }
    }

    fn title(&self, world: &World) -> String {
        text::training::title(world.lang, self.sitting.task.stage.drill())
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Task { game, dictionary, .. } = &self.sitting.task;
        let position = Position {
            game,
            dictionary,
            figures: text::training::figures(
                world.lang,
                &self.sitting.task,
                self.sitting.solution.as_ref(),
            ),
        };
        if self.is_open(world) {
            let deadline = self.sitting.rush().map(|rush| rush.deadline);
            if let Some(time) = deadline {
                frame.redraw_at(time);
            }
            return position.draw_open(frame, area, &self.composer, deadline, world);
        }
        let items = self.items(world);
        let verdict = self.sitting.verdict(world.lang, world.now);
        let rest = position.draw_answered(
            frame,
            area,
            self.shown(world),
            position::verdict(verdict.text, verdict.is_good),
            items.len() as u16,
        );
        self.list.draw(frame, rest, &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        if !self.is_open(world) {
            return self.explanation(world).map(|text| Notice::new(text, PLAIN));
        }
        let task = text::training::goal(world.lang, &self.sitting.task);
        Some(match (self.composer.advice(world.lang), &self.sitting.last_in_rush) {
            (Some(advice), _) => Notice::quiet(advice),
            (None, Some(last)) if self.composer.is_empty() => Notice::new(
                format!("{} · {task}", last.text),
                if last.is_good { GOOD } else { BAD },
            ),
            (None, _) => Notice::new(task, STRONG),
        })
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = match &self.sitting.solution {
            _ if self.sitting.ended_rush(world.now).is_some() => {
                vec![hint(Key::Enter, "does-again")]
            }
            Some(_) => vec![
                hint(Key::Enter, "does-next-move"),
                hint(Key::Down, "does-show-word"),
                hint(REPORT_MEANING, "does-report-meaning"),
            ],
            None => {
                let mut keys = self.composer.keys(&self.sitting.task.game);
                keys.insert(1, hint(GIVE_UP, "does-give-up"));
                keys
            }
        };
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let answer = |play| Command::from(TrainingCommand::Answer(play));
        match (act, self.is_open(world)) {
            (ESC, _) => out.close(),
            // A zero in the middle of a word is a slip of the finger.
            (Act::Key(GIVE_UP), true) if self.composer.is_empty() => out.send(answer(None)),
            (_, true) => match self.composer.act(act, &self.sitting.task.game) {
                Some(Ok(play)) => out.send(answer(Some(play))),
                Some(Err(foul)) => {
                    out.notify(describe::refusal(world.lang, &foul.into(), None), BAD)
                }
                None => {}
            },
            (ENTER, false) => self.go_on(world, out),
            (Act::Key(REPORT_MEANING), false) => {
                if let Some(play) = self.shown(world) {
                    look_up::report_meaning(self.sitting.task.game.format().lang, &play.word, out);
                }
            }
            (_, false) => self.list.act(act, self.items(world), out),
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        match answer {
            Ok(Reply::Task(task)) => *self = Self::new(*task),
            Ok(Reply::Solution(solution)) => self.take_solution(*solution),
            other => return Some(other),
        }
        None
    }
}
