//! Training: one task after another, from the puzzles, a rush, missed words or a past day.

use super::position::{self, Position};
use crate::protocol::{Drill, Rush, Solution, Stage, Task};
use crate::rules::Play;
use crate::ui::screens::look_up::{self, REPORT_MEANING};
use crate::ui::screens::prelude::*;
use crate::ui::screens::training;
use crate::ui::widgets::composer::Composer;

const GIVE_UP: Key = Key::Char('0');

pub struct DrillScreen {
    task: Task,
    composer: Composer,
    /// Shown until the player asks for the next task. A rush does not wait for that.
    solution: Option<Solution>,
    /// How the last answer of a rush did.
    last_in_rush: Option<Notice>,
    list: Chooser,
}

impl DrillScreen {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            composer: Composer::default(),
            solution: None,
            last_in_rush: None,
            list: Chooser::default(),
        }
    }

    fn stage(&self) -> Stage {
        self.solution.as_ref().map_or(self.task.stage, |solution| solution.stage)
    }

    fn rush(&self) -> Option<Rush> {
        if let Stage::Rush(rush) = self.stage() { Some(rush) } else { None }
    }

    fn ended_rush(&self, world: &World) -> Option<Rush> {
        self.rush().filter(|rush| rush.deadline <= world.now)
    }

    fn is_open(&self, world: &World) -> bool {
        self.solution.is_none() && self.ended_rush(world).is_none()
    }

    /// The moves that can be shown on the board: first the one to learn from, with its label.
    fn moves(&self) -> Vec<(&'static str, &Play)> {
        let Some(solution) = &self.solution else { return Vec::new() };
        let own = solution.attempt.as_ref().map(|(play, _)| ("puzzle-yours", play));
        let best = Some(("puzzle-best", &solution.best))
            .filter(|&(_, best)| own.is_none_or(|(_, own)| own != best));
        let in_order = if solution.is_solved() { [own, best] } else { [best, own] };
        in_order.into_iter().flatten().collect()
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let item = |(label, play)| {
            Item::new(describe::scored_word(play, &self.task.dictionary), |_| {})
                .detail(t!(world.lang, label))
        };
        self.moves().into_iter().map(item).collect()
    }

    fn shown(&self, world: &World) -> Option<&Play> {
        Some(self.moves().get(self.list.selected(&self.items(world))?)?.1)
    }

    fn verdict(&self, world: &World) -> Line<'static> {
        let (id, is_good) = match (self.ended_rush(world), &self.solution) {
            (Some(rush), _) if rush.solved > rush.best_before => ("rush-new-best", true),
            (Some(_), _) => ("refused-time-is-up", false),
            (None, Some(solution)) if solution.is_solved() => ("drill-right", true),
            (None, _) => ("drill-wrong", false),
        };
        position::verdict(t!(world.lang, id), is_good)
    }

    /// What the shown word means, and what it leaves the opponent where that is the point.
    fn explanation(&self, world: &World) -> Option<String> {
        let (solution, shown, dictionary) =
            (self.solution.as_ref()?, self.shown(world)?, &self.task.dictionary);
        let reply = match &solution.attempt {
            Some((play, judgement)) if play == shown => &judgement.reply,
            _ => &solution.best_reply,
        };
        let leaves = reply.as_ref().map(|reply| {
            t!(world.lang, "review-opened", word = describe::scored_word(reply, dictionary))
        });
        Some(
            Vec::from_iter(describe::meaning(&shown.word, dictionary).into_iter().chain(leaves))
                .join("\n"),
        )
    }

    fn go_on(&mut self, world: &World, out: &mut Effects) {
        if self.ended_rush(world).is_some() {
            return training::start(self.task.game.format().lang, Drill::Rush)(out);
        }
        match self.solution.as_mut().and_then(|solution| solution.next.take()) {
            Some(next) => *self = Self::new(next),
            None => out.close(),
        }
    }

    fn take_solution(&mut self, mut solution: Solution) {
        let is_rush = self.rush().is_some();
        let Some(next) = solution.next.take_if(|_| is_rush) else {
            self.solution = Some(solution);
            return;
        };
        let style = if solution.is_solved() { GOOD } else { BAD };
        let text = text::training::brief_verdict(&self.task, &solution);
        *self = Self { last_in_rush: Some(Notice::new(text, style)), ..Self::new(next) };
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
        text::training::title(world.lang, self.task.stage.drill())
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Task { game, dictionary, .. } = &self.task;
        let position = Position {
            game,
            dictionary,
            figures: text::training::figures(world.lang, &self.task, self.solution.as_ref()),
        };
        if self.is_open(world) {
            let deadline = self.rush().map(|rush| rush.deadline);
            deadline.into_iter().for_each(|time| frame.redraw_at(time));
            return position.draw_open(frame, area, &self.composer, deadline, world);
        }
        let items = self.items(world);
        let rest = position.draw_answered(
            frame,
            area,
            self.shown(world),
            self.verdict(world),
            items.len() as u16,
        );
        self.list.draw(frame, rest, &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        if !self.is_open(world) {
            return self.explanation(world).map(|text| Notice::new(text, PLAIN));
        }
        let task = text::training::goal(world.lang, &self.task);
        Some(match (self.composer.advice(world.lang), &self.last_in_rush) {
            (Some(advice), _) => Notice::quiet(advice),
            (None, Some(last)) if self.composer.is_empty() => {
                Notice::new(format!("{} · {task}", last.text), last.style)
            }
            (None, _) => Notice::new(task, STRONG),
        })
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = match &self.solution {
            _ if self.ended_rush(world).is_some() => vec![hint(Key::Enter, "does-again")],
            Some(_) => vec![
                hint(Key::Enter, "does-next-move"),
                hint(Key::Down, "does-show-word"),
                hint(REPORT_MEANING, "does-report-meaning"),
            ],
            None => {
                let mut keys = self.composer.keys(&self.task.game);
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
            (_, true) => match self.composer.act(act, &self.task.game) {
                Some(Ok(play)) => out.send(answer(Some(play))),
                Some(Err(foul)) => {
                    out.notify(describe::refusal(world.lang, &foul.into(), None), BAD)
                }
                None => {}
            },
            (ENTER, false) => self.go_on(world, out),
            (Act::Key(REPORT_MEANING), false) => {
                if let Some(play) = self.shown(world) {
                    look_up::report_meaning(self.task.game.format().lang, &play.word, out);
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
