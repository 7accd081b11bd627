//! The few moves of a position that are worth a close look, all followed equally far.

use super::branch::{Branch, Reach, TO_THE_END, familiar_first};
use super::verdict::{Certainty, Line};
use crate::dictionary::Dictionary;
use crate::engine::search::{Budget, search};
use crate::rules::{Game, Play, Size, Variant};

/// How many different words a survey compares.
const WORDS: usize = 4;

/// An endgame that can often be solved gets this many times the nodes.
const ENDGAME_BUDGETS: u64 = 8;

/// On a board with a longer side than this, too much lies beyond any horizon.
const LARGEST_SURE_SIDE: u8 = 6;

/// The best moves of a position. They do not depend on the move that is then judged beside them.
pub struct Survey<'a> {
    game: &'a Game,
    dictionary: &'a Dictionary,
    /// What one search may spend.
    nodes: u64,
    branches: Vec<Branch>,
    /// How far all the branches were followed.
    pub reach: Reach,
}

impl<'a> Survey<'a> {
    pub fn of(game: &'a Game, dictionary: &'a Dictionary, usual_nodes: u64) -> Self {
        let nodes = nodes_for(game, usual_nodes);
        let mut survey = Self { game, dictionary, nodes, branches: Vec::new(), reach: TO_THE_END };
        let mut plays = familiar_first(game, dictionary);
        let Some(best) = search(game, dictionary, &plays, Budget { depth: u8::MAX, nodes }) else {
            return survey;
        };
        if !best.exact {
            survey.reach = (best.forecasts.len() as Reach - 1).max(1);
        }
        survey.add(&best.play);
        if !dictionary.is_common(&best.play.word) {
            let familiar = plays.iter().filter(|play| dictionary.is_common(&play.word));
            if let Some(play) = survey.pick(&Vec::from_iter(familiar.cloned()), nodes / 2) {
                survey.add(&play);
            }
        }
        for _ in survey.branches.len()..WORDS {
            plays.retain(|play| !survey.has_word_of(play));
            let Some(play) = survey.pick(&plays, nodes / 8) else { break };
            // A runner-up is not worth a nearer horizon for all, so it is left out instead.
            match Branch::follow(game, Some(&play), dictionary, survey.budget(nodes / 2)) {
                Some(branch) if branch.reach() >= survey.reach => survey.branches.push(branch),
                _ => break,
            }
        }
        survey
    }

    /// Follows a move or a pass as far as the others. If the nodes run out first, the reach of the
    /// whole survey is shortened to match.
    pub fn follow(&mut self, play: Option<&Play>) -> Option<Branch> {
        let known = self.branches.iter().find(|branch| branch.play.as_ref() == play).cloned();
        let budget = self.budget(self.nodes);
        let branch = known.or_else(|| Branch::follow(self.game, play, self.dictionary, budget))?;
        self.reach = self.reach.min(branch.reach());
        Some(branch)
    }

    /// The moves, best first. Of equals, a familiar word comes first.
    pub fn lines(&self) -> Vec<Line> {
        let line = |branch: &Branch| branch.line(self.reach, self.dictionary);
        let mut lines = Vec::from_iter(self.branches.iter().filter_map(line));
        lines.sort_by(|a, b| b.value.total_cmp(&a.value).then(b.is_familiar.cmp(&a.is_familiar)));
        lines
    }

    pub fn certainty(&self) -> Certainty {
        let format = self.game.format();
        let is_a_duel = self.game.remaining().count() == 2;
        let two_rounds = 4 * format.letters_per_turn();
        let to_see = two_rounds.min(self.game.board().empty().len().saturating_sub(1));
        if self.reach == TO_THE_END && (is_a_duel || to_see == 0) {
            Certainty::Exact
        } else if is_a_duel
            && format.size.get() <= LARGEST_SURE_SIDE
            && usize::from(self.reach) + 1 >= to_see
        {
            Certainty::Estimate
        } else {
            Certainty::Rough
        }
    }

    fn add(&mut self, play: &Play) {
        let branch = self.follow(Some(play));
        self.branches.extend(branch);
    }

    /// The best of some plays, by a search that sees no further than the branches do.
    fn pick(&self, plays: &[Play], nodes: u64) -> Option<Play> {
        let budget = Budget { depth: self.reach.saturating_add(1), nodes };
        search(self.game, self.dictionary, plays, budget).map(|found| found.play)
    }

    fn budget(&self, nodes: u64) -> Budget {
        Budget { depth: self.reach, nodes }
    }

    fn has_word_of(&self, play: &Play) -> bool {
        let mut known = self.branches.iter().filter_map(|branch| branch.play.as_ref());
        known.any(|known| known.word == play.word)
    }
}

/// A larger board has more moves to review, so each gets less, and the whole costs about the same.
fn nodes_for(game: &Game, usual_nodes: u64) -> u64 {
    let solvable_cells = match game.format().variant {
        Variant::Classic => 7,
        Variant::Royal => 5,
    };
    if game.remaining().count() == 2 && game.board().empty().len() <= solvable_cells {
        return usual_nodes.saturating_mul(ENDGAME_BUDGETS);
    }
    let cells = |size: Size| u64::from(size.get()).pow(2);
    usual_nodes / cells(game.format().size).max(cells(Size::USUAL)) * cells(Size::USUAL)
}
