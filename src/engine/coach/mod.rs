//! Judging positions and moves by search. `docs/engine.md` explains the method.

mod branch;
mod reason;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};
use reason::explain;
use survey::Survey;
pub use verdict::{Analysis, Assessment, Certainty, Grade, Line, Reason};

/// A judge of moves. It has no clock and no chance, so it always says the same of a position.
#[derive(Debug, Clone, Copy)]
pub struct Analyst {
    /// What one search may spend on a 5×5 board. A judgement takes several searches.
    pub nodes: u64,
}

impl Analyst {
    /// What players get.
    pub const FULL: Self = Self { nodes: 900_000 };

    /// Unit tests review many games in a build that is slow, and need no depth for that.
    const USUAL: Self = if cfg!(test) { Self { nodes: Self::FULL.nodes / 20 } } else { Self::FULL };

    /// The best moves of the seat whose turn it is.
    pub fn analyse(self, game: &Game, dictionary: &Dictionary) -> Analysis {
        let survey = Survey::of(game, game.words_to_suggest(dictionary), self.nodes);
        Analysis { lines: survey.lines(), certainty: survey.certainty() }
    }

    /// Judges a play, or a pass, in the position before it. The word need not be in the dictionary.
    /// There is no judgement of a pass when no move exists, of a play that does not fit the board,
    /// or of anything once the game is over.
    pub fn assess(
        self,
        game: &Game,
        play: Option<&Play>,
        dictionary: &Dictionary,
    ) -> Option<Assessment> {
        let dictionary = game.words_to_suggest(dictionary);
        let mut survey = Survey::of(game, dictionary, self.nodes);
        let made = survey.follow(play)?;
        let (lines, certainty) = (survey.lines(), survey.certainty());
        let (played, value) = (made.line(survey.reach, dictionary), made.value(survey.reach));

        // A pass may seem free, when it only changes who places the last letter. Nobody can count
        // on that from afar, so until the end is in sight it costs at least the word not played.
        let forgoes_a_word =
            play.is_none() && certainty != Certainty::Exact && made.after.ending().is_none();
        let loss_against = |line: &Line| {
            (line.value - value).max(if forgoes_a_word { line.play.points() as f32 } else { 0.0 })
        };
        let better = lines.first().filter(|best| play.is_none() || best.value > value);
        let best = better.or(played.as_ref())?.clone();
        let loss = loss_against(&best);
        let familiar = lines.iter().find(|line| line.is_familiar);
        let familiar_loss = familiar.map_or(0.0, loss_against).min(loss);

        let grade = if play.is_some() { Grade::of(loss) } else { Grade::of(loss).max(Grade::Good) };
        let familiar_advice = familiar.filter(|_| Grade::of(familiar_loss) > Grade::Good);
        let advice = (grade > Grade::Good).then(|| familiar_advice.unwrap_or(&best).clone());
        let explained = advice.as_ref().map(|advice| match &played {
            Some(played) => explain(game, played, advice),
            None => (Reason::Passed, None),
        });
        let (reason, punishment) = explained.unzip();
        Some(Assessment {
            played,
            best,
            advice,
            punishment: punishment.flatten(),
            alternatives: lines,
            loss,
            familiar_loss,
            grade,
            reason,
            certainty,
            leads: made.leads(survey.reach),
        })
    }
}

/// [`Analyst::analyse`] with the usual budget.
pub fn analyse(game: &Game, dictionary: &Dictionary) -> Analysis {
    Analyst::USUAL.analyse(game, dictionary)
}

/// [`Analyst::assess`] with the usual budget.
pub fn assess(game: &Game, play: Option<&Play>, dictionary: &Dictionary) -> Option<Assessment> {
    Analyst::USUAL.assess(game, play, dictionary)
}
