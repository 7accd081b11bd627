//! A drill: one task after another, from the puzzles, a rush, missed words or a past day.

use super::{Position, ShownMove, Solving};
use crate::dictionary::Lang;
use crate::present::{Choice, ChoiceId, Cue, Place, Presenter, Remark, Step, Tone, World};
use crate::protocol::TrainingCommand::{self, Resume, Start};
use crate::protocol::{Answer, Command, Drill, Refusal, Reply, Solution, Stage, Task};
use crate::rules::{Game, Play};
use crate::text::describe;

/// The screen of a drill.
pub struct Drilling {
    pub words: Lang,
    pub drill: Drill,
    /// What to ask for first.
    opening: Option<TrainingCommand>,
    round: Option<Round>,
    /// Why there is no task.
    refusal: Option<Refusal>,
}

/// One task, and how it has gone.
struct Round {
    task: Task,
    /// Shown until the player asks for the next task. A rush does not wait for that.
    solution: Option<Solution>,
    /// How the answer before this task did, in a rush.
    last_in_rush: Option<Remark>,
}

impl Drilling {
    /// `showed_an_answer` is for a screen that has lost its connection. A rush is always looked
    /// for, and a new one waits for the player's word.
    pub fn new(words: Lang, drill: Drill, showed_an_answer: bool) -> Self {
        let resumes = showed_an_answer || drill == Drill::Rush;
        let opening = Some(if resumes { Resume(words, drill) } else { Start(words, drill) });
        Self { words, drill, opening, round: None, refusal: None }
    }

    pub fn at(task: Task) -> Self {
        let (words, drill) = (task.game.format().lang, task.stage.drill());
        Self { words, drill, opening: None, round: Some(Round::new(task)), refusal: None }
    }

    pub fn shows_an_answer(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.solution.is_some())
    }

    fn start(&self, label: &'static str, lang: Lang) -> Choice {
        Choice::of(lang, label, Start(self.words, self.drill))
    }

    /// What follows a task that is no longer open.
    fn onward(&self, round: &Round, lang: Lang) -> Choice {
        let has_next = round.solution.as_ref().is_some_and(|solution| solution.next.is_some());
        match self.drill {
            Drill::Rush => self.start("drill-again", lang),
            _ if has_next => Choice::of(lang, "drill-next", Step::Here),
            Drill::PastDaily(_) => Choice::of(lang, "daily-past", Place::PastDailies(self.words)),
            _ => Choice::of(lang, "menu-to-lobby", Place::Lobby),
        }
    }

    /// The server has no such task for this screen: another has taken it, or it has restarted.
    fn recover(&mut self, world: &World) -> Vec<Cue> {
        let why = Remark::new(world.explain(&Refusal::NoTask), Tone::Quiet);
        let had_a_task = self.round.take().is_some();
        let command = match self.drill {
            Drill::Rush => had_a_task.then_some(Resume(self.words, self.drill)),
            _ => Some(Start(self.words, self.drill)),
        };
        let told = had_a_task.then_some(Cue::Tell(why));
        told.into_iter().chain(command.map(|command| Cue::Send(command.into()))).collect()
    }
}

impl Presenter for Drilling {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let lang = world.lang;
        let Some((round, position)) = self.round.as_ref().zip(self.position(world)) else {
            let waits = world.me.is_some() && (self.drill == Drill::Rush || self.refusal.is_some());
            return Vec::from_iter(
                waits.then(|| self.start("drill-start", lang).tone(Tone::Accent)),
            );
        };
        let board = position.game.board().rows().concat();
        if position.is_open {
            let label = if self.drill == Drill::Rush { "rush-skip" } else { "drill-give-up" };
            let give_up = Choice::of(lang, label, TrainingCommand::Answer(None)).about(board);
            let is_rated = self.drill == Drill::Puzzles;
            let question = is_rated.then(|| t!(lang, "drill-give-up-question"));
            let end = (self.drill == Drill::Rush).then(|| {
                Choice::of(lang, "rush-end", TrainingCommand::EndRush)
                    .asking(t!(lang, "rush-end-question"))
            });
            return std::iter::once(Choice { question, ..give_up }).chain(end).collect();
        }
        let onward = self.onward(round, lang).about(board).tone(Tone::Accent);
        std::iter::once(onward).chain(position.reports()).collect()
    }

    fn follow(&mut self, _: &World) -> Vec<Cue> {
        Vec::from_iter(self.opening.take().map(|command| Cue::Send(command.into())))
    }

    fn take(&mut self, _next: &ChoiceId, _: &World) -> Vec<Cue> {
        let solution = self.round.as_mut().and_then(|round| round.solution.as_mut());
        if let Some(next) = solution.and_then(|solution| solution.next.take()) {
            self.round = Some(Round::new(next));
        }
        Vec::new()
    }

    fn answer(&mut self, answer: &Answer, world: &World) -> Option<Vec<Cue>> {
        match answer {
            Ok(Reply::Task(task)) => self.round = Some(Round::new(*task.clone())),
            Ok(Reply::Solution(solution)) => self.round.as_mut()?.take(*solution.clone()),
            Ok(Reply::Resumed(task, solution)) => {
                let round = self.round.insert(Round::new(*task.clone()));
                solution.iter().for_each(|solution| round.take(*solution.clone()));
            }
            Err(Refusal::NoTask) => return Some(self.recover(world)),
            Err(refusal) if self.round.is_none() => self.refusal = Some(refusal.clone()),
            _ => return None,
        }
        Some(Vec::new())
    }
}

impl Solving for Drilling {
    fn title(&self, lang: Lang) -> String {
        match self.drill {
            Drill::Puzzles => t!(lang, "measure-puzzles"),
            Drill::Rush => t!(lang, "measure-rush"),
            Drill::MissedWords => t!(lang, "drill-missed"),
            Drill::PastDaily(day) => t!(lang, "lobby-puzzle") + " · " + &describe::day(day),
        }
    }

    fn about(&self, world: &World) -> String {
        let id = match self.drill {
            Drill::Puzzles => "drill-puzzles-about",
            Drill::Rush => "rush-about",
            Drill::MissedWords => "drill-missed-about",
            Drill::PastDaily(_) => "daily-past-about",
        };
        self.refusal.as_ref().map_or_else(|| t!(world.lang, id), |why| world.explain(why))
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.round.as_ref()?.task.game)
    }

    fn position(&self, world: &World) -> Option<Position<'_>> {
        self.round.as_ref().map(|round| round.position(world))
    }

    fn answer_with(&self, play: Play) -> Option<Command> {
        Some(TrainingCommand::Answer(Some(play)).into())
    }
}

impl Round {
    fn new(task: Task) -> Self {
        Self { task, solution: None, last_in_rush: None }
    }

    fn take(&mut self, mut solution: Solution) {
        let Some(next) = solution.next.take_if(|next| next.stage.drill() == Drill::Rush) else {
            self.solution = Some(solution);
            return;
        };
        let (mark, play, tone) = match &solution.attempt {
            Some((play, _)) if solution.is_solved() => ("✓", play, Tone::Good),
            _ => ("✗", &solution.best, Tone::Bad),
        };
        let text = format!("{mark} {}", describe::scored_word(play, &self.task.dictionary));
        *self = Self { last_in_rush: Some(Remark::new(text, tone)), ..Self::new(next) };
    }

    fn stage(&self) -> Stage {
        self.solution.as_ref().map_or(self.task.stage, |solution| solution.stage)
    }

    fn position(&self, world: &World) -> Position<'_> {
        let verdict = self.verdict(world);
        let is_open = verdict.is_none();
        let headline = verdict.unwrap_or_else(|| self.goal(world.lang));
        let position = Position::open(&self.task.game, &self.task.dictionary, headline);
        let deadline = match self.stage() {
            Stage::Rush(rush) if is_open => Some(rush.deadline),
            _ => None,
        };
        let (figures, moves) = (self.figures(world.lang), self.moves(&position, world));
        Position { is_open, deadline, figures, moves, ..position }
    }

    fn goal(&self, lang: Lang) -> Remark {
        let goal = match (self.task.letters, self.task.clue) {
            (Some(letters), _) => t!(lang, "drill-longest", letters = letters),
            (None, Some((letters, cell))) => {
                t!(lang, "drill-advised", letters = letters, cell = cell.to_string())
            }
            (None, None) => t!(lang, "drill-safest"),
        };
        match &self.last_in_rush {
            Some(last) => Remark::new(format!("{} · {goal}", last.text), last.tone),
            None => Remark::new(goal, Tone::Plain),
        }
    }

    /// Nothing while the task is open. A rush also ends if the server has no next task for it.
    fn verdict(&self, world: &World) -> Option<Remark> {
        let (id, tone) = match (self.stage(), &self.solution) {
            (Stage::Rush(rush), None) if world.now < rush.deadline => return None,
            (Stage::Rush(rush), _) if rush.solved > rush.best_before => {
                ("rush-new-best", Tone::Good)
            }
            (Stage::Rush(_), _) => ("refused-time-is-up", Tone::Plain),
            (_, None) => return None,
            (_, Some(solution)) if solution.is_solved() => ("drill-right", Tone::Good),
            (_, Some(_)) => ("drill-wrong", Tone::Plain),
        };
        Some(Remark::new(t!(world.lang, id), tone))
    }

    fn figures(&self, lang: Lang) -> Vec<(String, String)> {
        let figures = match self.stage() {
            Stage::Puzzles(record) => {
                let gain = match (self.task.stage, &self.solution) {
                    (Stage::Puzzles(before), Some(_)) => {
                        format!(" {:+}", record.rating.rounded() - before.rating.rounded())
                    }
                    _ => String::new(),
                };
                vec![
                    ("measure-rating", format!("{}{gain}", record.rating)),
                    ("puzzle-streak", record.streak.to_string()),
                    ("drill-solved", format!("{}/{}", record.solved, record.tried)),
                ]
            }
            Stage::Rush(rush) => vec![
                ("drill-solved", format!("{}/{}", rush.solved, rush.solved + rush.missed)),
                ("drill-best", rush.best_before.max(rush.solved).to_string()),
            ],
            Stage::MissedWords { due } => vec![("drill-due", due.to_string())],
            Stage::PastDaily(_) => Vec::new(),
        };
        figures.into_iter().map(|(label, value)| (t!(lang, label), value)).collect()
    }

    fn moves<'a>(&'a self, position: &Position<'a>, world: &World) -> Vec<ShownMove<'a>> {
        let (lang, Some(solution)) = (world.lang, &self.solution) else { return Vec::new() };
        let Solution { attempt, best, best_reply, .. } = solution;
        let is_one_word = attempt.as_ref().is_some_and(|(own, _)| own.word == best.word);
        let show = |label, play: &'a Play, reply: &Option<Play>| {
            let mut whose = t!(lang, label);
            // The same word can be a miss in another place, and only the place tells them apart.
            if is_one_word && !solution.is_solved() {
                let (letter, cell) = (play.letter.to_capital().to_string(), play.cell.to_string());
                whose = t!(lang, "puzzle-placed", name = whose, letter = letter, cell = cell);
            }
            let mut shown = position.show(play, whose, world);
            let left = reply.iter().map(|reply| describe::scored_word(reply, position.dictionary));
            shown.notes.extend(left.map(|word| t!(lang, "review-opened", word = word)));
            shown
        };
        let own = attempt.as_ref().map(|(own, judged)| show("puzzle-yours", own, &judged.reply));
        let best = Some(show("puzzle-best", best, best_reply));
        let in_order = match solution.is_solved() {
            true => [own, best.filter(|_| !is_one_word)],
            false => [best, own],
        };
        in_order.into_iter().flatten().collect()
    }
}
