//! The analysis board: moves for either side from a position of a finished game.

use std::sync::Arc;

use super::{Scene, Studying, Suggestion, back_to_the_review, sentences};
use crate::engine::{Certainty, Level, Line};
use crate::present::game::name;
use crate::present::game::review::tone;
use crate::present::{Choice, ChoiceId, Cue, Menu, Presenter, Remark, Step, Tone, World};
use crate::protocol::{
    Answer, Command, Examination, Refusal, Reply, StudyCommand, TableView, Variation,
};
use crate::rules::{Game, Play};
use crate::text::{coach, describe};

/// The names of the choices that step through the line, which have the arrows as their keys.
pub const BACK: &str = "study-back";
pub const FORWARD: &str = "study-forward";
const TO_THE_GAME: &str = "study-to-game";
const ASK_AGAIN: &str = "study-ask-again";

/// The screen of the analysis board. A move is made only once the coach has answered for it, so
/// one that is refused leaves the board as it was.
pub struct AnalysisBoard {
    table: Arc<TableView>,
    variation: Variation,
    position: Game,
    /// The tried moves that have been taken back, the next one last.
    undone: Vec<Option<Play>>,
    opinion: Opinion,
}

/// What the coach has said of the position on the board.
enum Opinion {
    Unasked,
    Awaited,
    Given(Box<Examination>),
    Refused(Refusal),
}

impl AnalysisBoard {
    pub fn new(table: Arc<TableView>, variation: Variation) -> Result<Self, Refusal> {
        let position = variation.position(&table.record.game, &table.dictionary)?;
        Ok(Self { table, variation, position, undone: Vec::new(), opinion: Opinion::Unasked })
    }

    pub fn variation(&self) -> &Variation {
        &self.variation
    }

    fn go_to(&mut self, variation: Variation) {
        if let Ok(position) = variation.position(&self.table.record.game, &self.table.dictionary) {
            (self.variation, self.position, self.opinion) = (variation, position, Opinion::Unasked);
        }
    }

    fn step_back(&mut self) {
        let mut earlier = self.variation.clone();
        match earlier.tried.pop() {
            Some(play) => self.undone.push(play),
            None => (earlier.ply, self.undone) = (earlier.ply.saturating_sub(1), Vec::new()),
        }
        self.go_to(earlier);
    }

    /// A move that was taken back is made again. Otherwise the game itself is followed.
    fn next_step(&self) -> Option<Variation> {
        let Variation { ply, tried } = &self.variation;
        let game_goes_on = tried.is_empty() && *ply < self.table.record.game.moves().len();
        let redone = self.undone.last().map(|play| self.variation.then(play.clone()));
        redone.or_else(|| game_goes_on.then(|| Variation::at(ply + 1)))
    }

    fn examination(&self) -> Option<&Examination> {
        if let Opinion::Given(examination) = &self.opinion { Some(examination) } else { None }
    }

    fn lines(&self) -> &[Line] {
        self.examination().map_or(&[], |examination| &examination.analysis.lines)
    }

    /// Whether the game would be over here, as far as is known yet.
    fn is_the_end(&self) -> bool {
        self.position.to_move().is_none()
            || (self.examination().is_some() && self.lines().is_empty())
    }

    /// Tells this position from the others, so that a late tap makes no move in the next.
    fn subject(&self) -> String {
        format!("{}/{}", self.position.moves().len(), self.position.board().rows().concat())
    }

    fn trying(&self, play: Option<Play>) -> StudyCommand {
        StudyCommand::Examine(self.variation.then(play))
    }

    fn suggestions(&self, world: &World) -> Vec<Suggestion<'_>> {
        self.lines().iter().map(|line| self.suggestion(line, world)).collect()
    }

    fn suggestion<'a>(&self, line: &'a Line, world: &World) -> Suggestion<'a> {
        let (lang, dictionary, play) = (world.lang, &self.table.dictionary, &line.play);
        let best = self.lines().first().unwrap_or(line);
        let worth = match (best.value - line.value).round() as u32 {
            0 => "✓".to_owned(),
            loss => format!("−{loss}"),
        };
        let rarity = (!line.is_familiar).then(|| format!("{} ·", t!(lang, "study-rare")));
        let label = describe::scored_word(play, dictionary);
        let choice = Choice::new("suggestion", label, self.trying(Some(play.clone())))
            .about(format!("{}/{}", self.subject(), play.word))
            .detail(sentences([rarity, Some(play.cell.to_string()), Some(worth)]));
        let next = line.reply.as_ref().map(|reply| describe::scored_word(reply, dictionary));
        let next = next.map(|word| t!(lang, "study-then", word = word));
        let note = sentences([next, describe::meaning(&play.word, dictionary)]);
        Suggestion { play, choice, note }
    }

    /// The player's next bot comes first, and then those that have names.
    fn play_on(&self, world: &World) -> Option<Choice> {
        let (lang, next) = (world.lang, world.next_rung(self.position.format().lang));
        let seat = self.position.to_move().filter(|_| world.me.is_some())?;
        let against = |level| {
            let command = StudyCommand::PlayOn(self.variation.clone(), level);
            Choice::new("bot", describe::bot(lang, level), command)
                .about(format!("{}/{level}", self.subject()))
        };
        let named = Level::NAMED.into_iter().filter(|&level| level != next);
        let choices = std::iter::once(next).chain(named).map(against).collect();
        let text = t!(lang, "study-play-on-about", name = name(seat, &self.table, world));
        Some(Choice::of(lang, "study-play-on", Menu { text, choices }))
    }

    fn headline(&self, world: &World) -> Remark {
        let (lang, table) = (world.lang, &*self.table);
        if let Opinion::Refused(refusal) = &self.opinion {
            return Remark::new(world.explain(refusal), Tone::Bad);
        }
        let Some(tried) = self.variation.tried.last() else {
            let made = table.record.game.moves().get(self.variation.ply);
            let made = made.map(|made| move_label(made.play.as_ref(), table, world));
            let made = made.map(|word| t!(lang, "study-in-the-game", word = word));
            let task = t!(lang, if self.is_the_end() { "study-end" } else { "study-try-a-move" });
            return Remark::new(sentences([Some(task), made]), Tone::Plain);
        };
        let word = move_label(tried.as_ref(), table, world);
        let Some(judged) = self.examination().and_then(|found| found.last_move.as_ref()) else {
            return Remark::new(word, Tone::Plain);
        };
        let verdict = format!("{word}: {}.", coach::verdict(lang, judged));
        let end = self.is_the_end().then(|| t!(lang, "study-end"));
        let reason = coach::reason(lang, judged, &table.dictionary);
        Remark::new(sentences([Some(verdict), reason.or(end)]), tone(judged.grade))
    }

    /// How the game ends with the best moves, where that is certain, or else that little is.
    fn outlook(&self, world: &World) -> Option<String> {
        let (lang, game) = (world.lang, &self.position);
        let (certainty, best) = (self.examination()?.analysis.certainty, self.lines().first()?);
        if certainty != Certainty::Exact {
            return coach::certainty(lang, certainty);
        }
        let mover = game.to_move()?;
        let other = game.remaining().find(|&seat| seat != mover)?;
        let score = |seat: usize| i64::from(game.standings()[seat].score);
        let lead = score(mover) - score(other) + best.value.round() as i64;
        let winner = name(if lead > 0 { mover } else { other }, &self.table, world);
        Some(match lead {
            0 => t!(lang, "study-exact-draw"),
            _ => t!(lang, "study-exact-win", name = winner, points = lead.abs()),
        })
    }

    fn title(&self, world: &World) -> String {
        let Variation { ply, tried } = &self.variation;
        let title = t!(world.lang, "study-analysis-title", number = ply + 1);
        if tried.is_empty() { title } else { format!("{title} +{}", tried.len()) }
    }
}

impl Presenter for AnalysisBoard {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let (lang, Variation { ply, tried }) = (world.lang, &self.variation);
        let here = |name, is_open: bool| is_open.then(|| Choice::of(lang, name, Step::Here));
        let mut choices = Vec::from_iter(self.suggestions(world).into_iter().map(|it| it.choice));
        choices.extend(here(ASK_AGAIN, matches!(self.opinion, Opinion::Refused(_))));
        choices.extend(here(BACK, !self.position.moves().is_empty()));
        choices.extend(here(FORWARD, self.next_step().is_some()));
        if !self.lines().is_empty() {
            choices.extend(self.play_on(world));
            let pass = if self.position.is_second_letter() { "menu-end-turn" } else { "menu-pass" };
            choices.push(Choice::of(lang, pass, self.trying(None)).about(self.subject()));
        }
        choices.extend(here(TO_THE_GAME, !tried.is_empty()));
        choices.push(back_to_the_review(*ply, &self.table, world));
        choices
    }

    fn follow(&mut self, _: &World) -> Vec<Cue> {
        let Opinion::Unasked = self.opinion else { return Vec::new() };
        self.opinion = Opinion::Awaited;
        vec![Cue::Send(StudyCommand::Examine(self.variation.clone()).into())]
    }

    fn take(&mut self, choice: &ChoiceId, _: &World) -> Vec<Cue> {
        match choice.name {
            BACK => self.step_back(),
            FORWARD => {
                self.next_step().into_iter().for_each(|next| self.go_to(next));
                self.undone.pop();
            }
            TO_THE_GAME => {
                self.undone.clear();
                self.go_to(Variation::at(self.variation.ply));
            }
            _ => self.opinion = Opinion::Unasked,
        }
        Vec::new()
    }

    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        match (answer, &self.opinion) {
            (Ok(Reply::Examined(examination)), _) => {
                if examination.variation != self.variation {
                    self.undone.clear();
                    self.go_to(examination.variation.clone());
                }
                self.opinion = Opinion::Given(examination.clone());
            }
            (Err(refusal), Opinion::Awaited) => self.opinion = Opinion::Refused(refusal.clone()),
            _ => return None,
        }
        Some(Vec::new())
    }
}

impl Studying for AnalysisBoard {
    fn table(&self) -> &TableView {
        &self.table
    }

    fn scene(&self, world: &World) -> Scene<'_> {
        let mover = self.position.to_move().filter(|_| !self.is_the_end());
        let last = self.position.plays().next_back();
        Scene {
            title: self.title(world),
            game: &self.position,
            prompt: mover.map(|seat| format!("{}:", name(seat, &self.table, world))),
            traced: last.map(|(seat, play)| (play, Some(seat))),
            headline: self.headline(world),
            notes: Vec::from_iter(self.outlook(world)),
            suggestions: self.suggestions(world),
        }
    }

    fn attempt(&self, play: Play) -> Option<Command> {
        Some(self.trying(Some(play)).into())
    }
}

/// A word with its points, or the word for a pass.
fn move_label(play: Option<&Play>, table: &TableView, world: &World) -> String {
    let scored = |play| describe::scored_word(play, &table.dictionary);
    play.map_or_else(|| t!(world.lang, "game-pass-entry"), scored)
}
