//! Three short lessons on what wins: safe cells, the reply and the endgame.
//!
//! Like the guided game they are played on their screen alone, with no name and no trace. Any legal
//! move is taken, and judged by the word list in force.

mod problem;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lesson::{self, COACH, PUPIL};
use super::{Choice, ChoiceId, Cue, Place, Presenter, Remark, Step, Tone, World};
use crate::dictionary::{Dictionary, Lang};
use crate::protocol::LobbyCommand;
use crate::rules::{Foul, Game, Play, Seat};
use crate::text::describe;
use crate::text::hint::Hint;
pub use problem::{Exchange, Problem, Theme};

const HINT: &str = "lesson-hint";
const AGAIN: &str = "course-again";
const NEXT_POSITION: &str = "course-next-position";
const NEXT_LESSON: &str = "course-next-lesson";
const TO_THE_LIST: &str = "course-list";

/// The screen of the lessons: their list, or a position of one of them.
pub struct Course {
    pub words: Lang,
    pub dictionary: Arc<Dictionary>,
    /// There is none while the list is shown.
    pub task: Option<Task>,
    /// Counts the tasks that have been set, so that a front end knows when to drop its draft.
    pub tasks_set: usize,
    /// The positions of all the lessons, in order.
    problems: Vec<(Theme, Arc<Problem>)>,
}

/// One try at one position.
pub struct Task {
    pub hint: Option<Hint>,
    pub made: Option<Exchange>,
    index: usize,
    theme: Theme,
    problem: Arc<Problem>,
}

/// All that it takes to come back to the same screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    index: usize,
    play: Option<Play>,
}

/// The way into the lessons.
pub fn offer(words: Lang, lang: Lang) -> Choice {
    Choice::of(lang, "course-title", Place::Course(words))
}

/// The ids of a lesson's name, of its task and of its moral.
fn messages(theme: Theme) -> [&'static str; 3] {
    match theme {
        Theme::SafeCells => ["course-cells", "course-cells-task", "course-cells-moral"],
        Theme::Reply => ["course-reply", "course-reply-task", "course-reply-moral"],
        Theme::Endgame => ["course-endgame", "course-endgame-task", "course-endgame-moral"],
    }
}

impl Course {
    pub fn new(words: Lang, dictionary: Arc<Dictionary>) -> Self {
        let of_theme = |theme| {
            let shown = Problem::all(theme, words, &dictionary).take(problem::SHOWN);
            shown.map(move |problem| (theme, Arc::new(problem)))
        };
        let problems = Theme::ALL.into_iter().flat_map(of_theme).collect();
        Self { words, dictionary, task: None, tasks_set: 0, problems }
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let Task { index, made, .. } = self.task.as_ref()?;
        Some(Bookmark { index: *index, play: made.as_ref().map(|made| made.play.clone()) })
    }

    pub fn catch_up(&mut self, Bookmark { index, play }: Bookmark) {
        self.set_task(Some(index));
        // A move whose word has been banned since leaves the position open.
        if let Some(play) = play {
            self.play(play).ok();
        }
    }

    /// With no such position, the list is shown.
    fn set_task(&mut self, index: Option<usize>) {
        self.tasks_set += 1;
        self.task = index.and_then(|index| {
            let (theme, problem) = self.problems.get(index)?.clone();
            Some(Task { hint: None, made: None, index, theme, problem })
        });
    }

    pub fn show_the_list(&mut self) {
        self.set_task(None);
    }

    /// The position in which the pupil is to move now.
    pub fn position(&self) -> Option<&Game> {
        self.task.as_ref().filter(|task| task.made.is_none()).map(Task::game)
    }

    pub fn play(&mut self, play: Play) -> Result<(), Foul> {
        let task = self.task.as_mut().filter(|task| task.made.is_none());
        let task = task.ok_or(Foul::NotYourTurn)?;
        task.problem.game.check(PUPIL, &play, &self.dictionary)?;
        task.made = Some(Exchange::new(&task.problem.game, play, &self.dictionary));
        task.hint = None;
        Ok(())
    }

    pub fn give_a_hint(&mut self) {
        match &mut self.task {
            Some(Task { hint: Some(hint), .. }) => hint.reveal_more(),
            Some(task) => task.hint = Some(Hint::new(task.problem.model.play.clone())),
            None => {}
        }
    }

    fn positions_of(&self, theme: Theme) -> impl Iterator<Item = usize> {
        (0..self.problems.len()).filter(move |&index| self.problems[index].0 == theme)
    }

    pub fn title(&self, lang: Lang) -> String {
        let Some(task) = &self.task else { return t!(lang, "course-title") };
        let step = self.positions_of(task.theme).filter(|&index| index <= task.index).count();
        let (name, steps) = (t!(lang, messages(task.theme)[0]), self.positions_of(task.theme));
        t!(lang, "course-step", name = name, step = step, steps = steps.count())
    }

    /// What stands above the list.
    pub fn about(&self, lang: Lang) -> String {
        t!(lang, if self.problems.is_empty() { "course-none" } else { "course-about" })
    }

    fn lessons(&self, lang: Lang) -> Vec<Choice> {
        let themes = Theme::ALL.into_iter().filter(|&theme| self.positions_of(theme).count() > 0);
        themes.map(|theme| Choice::of(lang, messages(theme)[0], Step::Here)).collect()
    }

    /// Where to go from a position that has been solved.
    fn onward(&self, task: &Task, world: &World) -> Choice {
        let (lang, format) = (world.lang, task.game().format());
        let here = |name| Choice::of(lang, name, Step::Here).about(task.index);
        match self.problems.get(task.index + 1) {
            Some((theme, _)) if *theme == task.theme => here(NEXT_POSITION),
            Some(_) => here(NEXT_LESSON),
            None if world.me.is_none() => Choice::of(lang, "lesson-go-on", Place::Back),
            None => {
                let practice = LobbyCommand::PlayBot(format, world.next_rung(self.words));
                Choice::of(lang, "lobby-bot", practice)
            }
        }
    }
}

impl Task {
    /// The game as it is drawn, with the pupil's move and the reply once they are made.
    pub fn game(&self) -> &Game {
        self.made.as_ref().map_or(&self.problem.game, |made| &made.game)
    }

    /// The move to draw: the reply, or the pupil's own if it has none.
    pub fn shown_move(&self) -> Option<(Seat, &Play)> {
        let Exchange { play, reply, .. } = self.made.as_ref()?;
        Some(reply.as_ref().map_or((PUPIL, play), |reply| (COACH, reply)))
    }

    /// That move's word, with its meaning.
    pub fn shown_word(&self, dictionary: &Dictionary) -> Option<String> {
        let (_, play) = self.shown_move()?;
        Some(describe::with_meaning(
            describe::scored_word(play, dictionary),
            &play.word,
            dictionary,
        ))
    }

    pub fn scores(&self, lang: Lang) -> [(String, String); 2] {
        lesson::scores(self.game(), lang)
    }

    /// What the lesson teaches, in a sentence or two.
    pub fn moral(&self, lang: Lang) -> String {
        t!(lang, messages(self.theme)[2])
    }

    /// What to do, and afterwards why the move was good or bad.
    pub fn remark(&self, lang: Lang, dictionary: &Dictionary) -> Remark {
        let Some(made) = &self.made else {
            let word = dictionary.listed(&self.problem.tempting.play.word).to_uppercase();
            let [own, other] = self.scores(lang).map(|(_, score)| score);
            let id = messages(self.theme)[1];
            let text = t!(lang, id, word = word, score = format!("{own}:{other}"));
            return Remark::new(text, Tone::Plain);
        };
        let (is_good, [own, other]) = (self.problem.is_solved_by(made), made.score());
        let verdict = match (is_good, self.problem.is_the_end()) {
            (true, true) => "course-won",
            (false, true) if own == other => "course-drawn",
            (false, true) => "course-lost",
            (true, false) => "course-good",
            (false, false) if made.opens_a_longer_word() => "course-opened",
            (false, false) => "course-too-little",
        };
        let (score, cell) = (format!("{own}:{other}"), made.play.cell.to_string());
        let verdict = t!(lang, verdict, score = score, cell = cell);
        let scored = |play| describe::scored_word(play, dictionary);
        let exchange = match &made.reply {
            Some(reply) => {
                t!(lang, "course-exchange", word = scored(&made.play), reply = scored(reply))
            }
            None => t!(lang, "course-no-reply", word = scored(&made.play)),
        };
        Remark::new(format!("{verdict} {exchange}"), if is_good { Tone::Good } else { Tone::Bad })
    }
}

impl Presenter for Course {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(task) = &self.task else { return self.lessons(world.lang) };
        let here = |name| Choice::of(world.lang, name, Step::Here).about(task.index);
        match &task.made {
            None => vec![here(HINT), here(TO_THE_LIST)],
            Some(made) if task.problem.is_solved_by(made) => {
                vec![self.onward(task, world).tone(Tone::Accent), here(AGAIN)]
            }
            Some(_) => vec![here(AGAIN).tone(Tone::Accent), here(TO_THE_LIST)],
        }
    }

    fn take(&mut self, choice: &ChoiceId, _: &World) -> Vec<Cue> {
        let index = self.task.as_ref().map(|task| task.index);
        match choice.name {
            HINT => self.give_a_hint(),
            AGAIN => self.set_task(index),
            NEXT_POSITION | NEXT_LESSON => self.set_task(index.map(|index| index + 1)),
            TO_THE_LIST => self.show_the_list(),
            lesson => {
                let is_its = |(theme, _): &(Theme, _)| messages(*theme)[0] == lesson;
                self.set_task(self.problems.iter().position(is_its));
            }
        }
        Vec::new()
    }
}
