//! "Try again": the player's mistakes in a finished game, one after another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Scene, Studying, back_to_the_review, sentences};
use crate::engine::{Assessment, Grade};
use crate::present::game::review::{self, Request};
use crate::present::{Choice, ChoiceId, Cue, Place, Presenter, Remark, Step, Tone, World};
use crate::protocol::{Answer, Command, Drill, Record, Reply, Retried, StudyCommand, TableView};
use crate::rules::{Game, Play, Seat};
use crate::text::{coach, describe};

const NEXT: &str = "drill-next";
const SKIP: &str = "study-skip";
const ANOTHER_TRY: &str = "study-another-try";
const SHOW_THE_ANSWER: &str = "drill-give-up";
const START_OVER: &str = "study-start-over";

/// How far the player has come, which is all that it takes to come back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How many of the mistakes are behind the player.
    done: u8,
    /// How many of those were mended at the first try.
    mended: u8,
    /// Whether a try at the present one has failed.
    failed: bool,
}

/// The screen of "Try again".
pub struct Retrying {
    table: Arc<TableView>,
    request: Request,
    /// This is `None` until the review is complete.
    mistakes: Option<Vec<Mistake>>,
    progress: Progress,
    /// The last try at the present mistake, for as long as it is shown.
    outcome: Option<Retried>,
}

struct Mistake {
    ply: usize,
    position: Game,
    judged: Assessment,
}

/// The plies of the viewer's own mistakes, or at a shared device of everyone's there, once the
/// review is complete. One that only a rare word would mend is left out, since making the same move
/// again would pass.
pub(super) fn mistakes(table: &TableView, world: &World) -> Option<Vec<usize>> {
    let (review, Record { game, seats, .. }) = (review::finished(world)?, &*table.record);
    let is_own = |&seat: &Seat| seats[seat].id().is_some_and(|id| world.is_me(id));
    let own = (0..seats.len()).filter(is_own).flat_map(|seat| review.mistakes(seat));
    let can_be_mended =
        |&ply: &usize| review.moves[ply].assessment.iter().any(|it| !it.is_about_as_good());
    let mut plies =
        Vec::from_iter(own.filter(|&ply| game.was_made_here(ply)).filter(can_be_mended));
    plies.sort_unstable();
    Some(plies)
}

impl Retrying {
    pub fn new(table: Arc<TableView>, progress: Progress) -> Self {
        Self { table, request: Request::default(), mistakes: None, progress, outcome: None }
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    fn find_mistakes(&self, world: &World) -> Option<Vec<Mistake>> {
        let review = review::finished(world)?;
        let at = |ply| {
            let position = self.table.record.game.before_move(ply)?;
            Some(Mistake { ply, position, judged: review.moves.get(ply)?.assessment.clone()? })
        };
        Some(mistakes(&self.table, world)?.into_iter().filter_map(at).collect())
    }

    fn current(&self) -> Option<&Mistake> {
        self.mistakes.as_ref()?.get(usize::from(self.progress.done))
    }

    fn count(&self) -> usize {
        self.mistakes.as_ref().map_or(0, Vec::len)
    }

    /// The name of whoever made a mistake at a shared device. Their misses are not kept.
    fn sharer(&self, mistake: &Mistake) -> Option<&str> {
        self.table.record.seats[mistake.position.to_move()?].sharer_name()
    }

    fn keeps_misses(&self) -> bool {
        self.mistakes.iter().flatten().all(|mistake| self.sharer(mistake).is_none())
    }

    fn go_on(&mut self) {
        let Progress { done, mended, failed } = self.progress;
        let is_mended = self.outcome.take().is_some_and(|outcome| outcome.has_passed) && !failed;
        let (done, mended) = (done.saturating_add(1), mended.saturating_add(is_mended.into()));
        self.progress = Progress { done, mended, failed: false };
    }

    fn choices_at(&self, ply: usize, world: &World) -> Vec<Choice> {
        let choice = |name, step| Choice::of(world.lang, name, step).about(ply);
        let here = |name| choice(name, Step::Here);
        match &self.outcome {
            None => {
                let give_up = StudyCommand::Retry { ply, play: None };
                vec![choice(SHOW_THE_ANSWER, give_up.into()), here(SKIP)]
            }
            Some(Retried { attempt: Some(_), has_passed: false, .. }) => {
                vec![here(ANOTHER_TRY).tone(Tone::Accent), here(SHOW_THE_ANSWER), here(SKIP)]
            }
            Some(_) => {
                let analyse = Place::Analysis(self.table.record.id, ply);
                vec![here(NEXT).tone(Tone::Accent), choice("study-analyse", analyse.into())]
            }
        }
    }

    fn choices_at_the_end(&self, world: &World) -> Vec<Choice> {
        let drill = Place::Drill(self.table.record.game.format().lang, Drill::MissedWords);
        let has_misses = usize::from(self.progress.mended) < self.count() && self.keeps_misses();
        let missed = has_misses.then(|| Choice::of(world.lang, "drill-missed", drill));
        let again = (self.count() > 0).then(|| Choice::of(world.lang, START_OVER, Step::Here));
        missed.into_iter().chain(again).collect()
    }

    /// What to say while there is no mistake on the board.
    fn summary(&self, world: &World) -> Remark {
        let (lang, count) = (world.lang, self.count());
        let mended = usize::from(self.progress.mended).min(count);
        let (text, tone) = match (&self.mistakes, self.request.refusal(world)) {
            (None, Some(refusal)) => (refusal, Tone::Bad),
            (None, None) => (t!(lang, "study-waiting"), Tone::Quiet),
            (Some(_), _) if count == 0 => (t!(lang, "study-no-mistakes"), Tone::Plain),
            (Some(_), _) => {
                let tone = if mended == count { Tone::Good } else { Tone::Plain };
                (t!(lang, "study-summary", mended = mended, count = count), tone)
            }
        };
        Remark::new(text, tone)
    }

    fn task(&self, mistake: &Mistake, world: &World) -> Remark {
        let (lang, judged) = (world.lang, &mistake.judged);
        let verdict = coach::verdict(lang, judged);
        let made = match &judged.played {
            Some(line) => {
                let word = describe::scored_word(&line.play, &self.table.dictionary);
                t!(lang, "study-you-played", word = word, verdict = verdict)
            }
            None => t!(lang, "study-you-passed", verdict = verdict),
        };
        let is_rare = judged.advice.as_ref().is_some_and(|advice| !advice.is_familiar);
        let task = t!(lang, if is_rare { "study-find-rare" } else { "study-find-better" });
        let whose = self.sharer(mistake).map(|name| format!("{name}: ")).unwrap_or_default();
        Remark::new(format!("{whose}{made} {task}"), Tone::Plain)
    }

    /// The scene after a try, or after giving up.
    fn judged<'a>(&self, outcome: &'a Retried, scene: Scene<'a>, world: &World) -> Scene<'a> {
        let (lang, dictionary) = (world.lang, &self.table.dictionary);
        let scored = |play| describe::scored_word(play, dictionary);
        let answer = &outcome.answer.play;
        let kept = (self.progress.failed && self.keeps_misses()).then(|| t!(lang, "study-kept"));
        let tried = outcome.attempt.as_ref().and_then(|it| Some((it, &it.played.as_ref()?.play)));
        let Some((attempt, play)) = tried else {
            let headline =
                Remark::new(t!(lang, "study-answer", word = scored(answer)), Tone::Plain);
            let notes =
                describe::meaning(&answer.word, dictionary).into_iter().chain(kept).collect();
            return Scene { traced: Some((answer, None)), headline, notes, ..scene };
        };
        let verdict = format!("{}: {}.", scored(play), coach::verdict(lang, attempt));
        let (text, tone, notes) = if outcome.has_passed {
            let text = match attempt.grade <= Grade::Good {
                true => format!("✓ {verdict}"),
                false => format!("✓ {}", t!(lang, "study-good-enough", word = scored(play))),
            };
            let other = (answer.word != play.word).then(|| {
                let text = t!(lang, "study-coach-had", word = scored(answer));
                describe::with_meaning(text, &answer.word, dictionary)
            });
            (text, Tone::Good, [other, kept])
        } else {
            let reason = coach::reason(lang, attempt, dictionary);
            let certainty = coach::certainty(lang, attempt.certainty);
            (sentences([Some(verdict), reason]), Tone::Bad, [certainty, kept])
        };
        let (traced, headline) = (Some((play, scene.game.to_move())), Remark::new(text, tone));
        Scene { traced, headline, notes: notes.into_iter().flatten().collect(), ..scene }
    }
}

impl Presenter for Retrying {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let (mut choices, ply) = match self.current() {
            Some(mistake) => (self.choices_at(mistake.ply, world), mistake.ply),
            None => (self.choices_at_the_end(world), self.table.record.game.moves().len()),
        };
        choices.push(back_to_the_review(ply, &self.table, world));
        choices
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        if self.mistakes.is_some() {
            return Vec::new();
        }
        self.mistakes = self.find_mistakes(world);
        self.request.follow(world)
    }

    fn take(&mut self, choice: &ChoiceId, _: &World) -> Vec<Cue> {
        match choice.name {
            ANOTHER_TRY => self.outcome = None,
            SHOW_THE_ANSWER => self.outcome.iter_mut().for_each(|outcome| outcome.attempt = None),
            START_OVER => self.progress = Progress::default(),
            _ => self.go_on(),
        }
        Vec::new()
    }

    fn answer(&mut self, answer: &Answer, world: &World) -> Option<Vec<Cue>> {
        match answer {
            Ok(Reply::Retried(retried)) if self.current()?.ply == retried.ply => {
                self.progress.failed |= !retried.has_passed;
                self.outcome = Some(*retried.clone());
                Some(Vec::new())
            }
            _ if self.mistakes.is_none() => self.request.answer(answer, world),
            _ => None,
        }
    }
}

impl Studying for Retrying {
    fn table(&self) -> &TableView {
        &self.table
    }

    fn scene(&self, world: &World) -> Scene<'_> {
        let lang = world.lang;
        let at_rest = Scene {
            title: t!(lang, "study-retry"),
            game: &self.table.record.game,
            prompt: None,
            traced: None,
            headline: self.summary(world),
            notes: Vec::new(),
            suggestions: Vec::new(),
        };
        let Some(mistake @ Mistake { position, .. }) = self.current() else { return at_rest };
        let number = usize::from(self.progress.done) + 1;
        let title = t!(lang, "study-retry-title", number = number, count = self.count());
        let scene = Scene { title, game: position, ..at_rest };
        match &self.outcome {
            Some(outcome) => self.judged(outcome, scene, world),
            None => Scene {
                prompt: Some(t!(lang, "game-your-word")),
                traced: position.plays().next_back().map(|(seat, play)| (play, Some(seat))),
                headline: self.task(mistake, world),
                ..scene
            },
        }
    }

    fn attempt(&self, play: Play) -> Option<Command> {
        let ply = self.current().filter(|_| self.outcome.is_none())?.ply;
        Some(StudyCommand::Retry { ply, play: Some(play) }.into())
    }
}
