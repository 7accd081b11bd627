//! How a tournament changes. Pure: its task stores and shows the outcome.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};

use super::Result;
use crate::protocol::{
    Cancellation, Competitor, Entrant, Fixture, GameId, Haul, Kind, Mark, Participation, Phase,
    Plan, Player, PlayerId, Record, Refusal, System, Tournament,
};
use crate::rules::tournament::{Number, Outcome, Pairing, all_play_all, swiss};

pub const LONGEST_WAIT: SignedDuration =
    SignedDuration::from_hours(24 * Plan::MAX_DAYS_AHEAD as i64);

/// What a tournament needs to know of a game that has ended.
#[derive(Debug, Clone)]
pub struct GameEnd {
    outcome: Outcome,
    /// Each seat's score and words, if the game has a result.
    made: Option<[(u32, Vec<String>); 2]>,
    /// For each seat, whether its time ran out before it had made a move.
    slept: [bool; 2],
    is_forfeited: bool,
    is_contested: bool,
    is_cut_short: bool,
}

impl GameEnd {
    pub const VOID: Self = Self {
        outcome: Outcome::Void,
        made: None,
        slept: [false; 2],
        is_forfeited: false,
        is_contested: false,
        is_cut_short: true,
    };

    pub fn of(Record { game, shortfalls, .. }: &Record) -> Self {
        let outcome = match game.winners()[..] {
            [] => Outcome::Void,
            [0] => Outcome::FirstWon,
            [1] => Outcome::SecondWon,
            _ => Outcome::Drawn,
        };
        let slept =
            |seat: usize| game.standings()[seat].time_left.is_zero() && game.has_done_nothing(seat);
        let made = |seat: usize| {
            let own = game.plays().filter(|&(by, _)| by == seat);
            (game.standings()[seat].score, own.map(|(_, play)| play.word.to_string()).collect())
        };
        Self {
            outcome,
            made: (outcome != Outcome::Void).then(|| [0, 1].map(made)),
            slept: [0, 1].map(slept),
            is_forfeited: game.is_forfeited(),
            is_contested: shortfalls.contains(&None),
            is_cut_short: !game.is_half_played() && !game.is_played_out(),
        }
    }
}

impl Tournament {
    pub(super) fn check_unfinished(&self) -> Result<()> {
        if self.phase.is_over() { Err(Refusal::TournamentOver) } else { Ok(()) }
    }

    pub(super) fn enter(&mut self, entrant: &Entrant) -> Result<()> {
        self.check_entry(Some(entrant.player.id))?;
        self.put_in(entrant);
        Ok(())
    }

    /// Makes the player an active entrant, whether or not they have been one.
    pub(super) fn put_in(&mut self, entrant: &Entrant) -> Number {
        self.unmark(
            entrant.player.id,
            &[Mark::Asking, Mark::Declined, Mark::BroughtBack, Mark::StaysOut],
        );
        if let Some(number) = self.number_of(entrant.player.id) {
            self.competitors[number].participation = Participation::Active;
            return number;
        }
        self.competitors.push(Competitor {
            player: entrant.player.clone(),
            rating: entrant.ratings[self.plan.format.lang].rounded(),
            participation: Participation::Active,
            haul: Haul::default(),
        });
        self.competitors.len() - 1
    }

    pub(super) fn withdraw(&mut self, player: PlayerId) -> Result<()> {
        self.check_unfinished()?;
        let is_in = |&number: &Number| self.competitors[number].participation.is_in();
        let number = self.number_of(player).filter(is_in).ok_or(Refusal::NotEntered)?;
        for (marked, mark) in &mut self.marks {
            if marked.id == player && *mark == Mark::BroughtBack {
                *mark = Mark::StaysOut;
            }
        }
        match self.phase {
            Phase::Open => {
                self.competitors.remove(number);
            }
            _ => self.competitors[number].participation = Participation::Withdrawn,
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, player: PlayerId) -> Result<()> {
        self.check_unfinished()?;
        let number = self.number_of(player).ok_or(Refusal::NotEntered)?;
        self.competitors[number].participation = Participation::Removed;
        Ok(())
    }

    /// Puts out a player who is banned or deleted, and calls off the games that they have yet to
    /// start.
    pub(super) fn expel(&mut self, player: PlayerId, now: Timestamp) {
        self.unmark(player, &[Mark::Asking]);
        if self.phase == Phase::Open && self.is_organised_by(player) {
            self.end(Some(Cancellation::OrganiserGone), now);
        } else if self.phase == Phase::Open {
            self.withdraw(player).ok();
        } else {
            self.remove(player).ok();
        }
    }

    pub(super) fn expel_the_deleted(&mut self, now: Timestamp) {
        let everyone =
            self.competitors.iter().map(|competitor| &competitor.player).chain(&self.organiser);
        let deleted =
            everyone.filter(|player| player.kind == Kind::Deleted).map(|player| player.id);
        for player in Vec::from_iter(deleted) {
            self.expel(player, now);
        }
    }

    /// Takes on a player's new name or kind.
    pub(super) fn update(&mut self, changed: &Player) {
        let everyone = self
            .competitors
            .iter_mut()
            .map(|competitor| &mut competitor.player)
            .chain(self.marks.iter_mut().map(|(player, _)| player))
            .chain(&mut self.organiser);
        for player in everyone.filter(|player| player.id == changed.id) {
            player.clone_from(changed);
        }
        self.marks.retain(|(player, _)| player.kind != Kind::Deleted);
    }

    /// An arena may start empty, since players can join it later.
    pub(super) fn start(&mut self, now: Timestamp) -> Result<()> {
        self.check_unfinished()?;
        if self.phase != Phase::Open {
            return Err(Refusal::TournamentStarted);
        }
        let field = self.active().count();
        if field < 2 && self.plan.system == System::Rounds {
            return Err(Refusal::TooFewEntrants);
        }
        self.competitors.sort_by_key(|competitor| {
            (!competitor.participation.is_in(), Reverse(competitor.rating))
        });
        self.phase = Phase::Playing;
        self.since = now;
        self.field = field;
        Ok(())
    }

    /// When an open tournament starts by itself, or lapses because its organiser has not started
    /// it.
    pub(super) fn due_at(&self) -> Timestamp {
        self.plan.starts_at.unwrap_or(self.since.checked_add(LONGEST_WAIT).unwrap_or(self.since))
    }

    /// A start that is late, as after downtime, does not move the end of an arena.
    pub(super) fn start_or_lapse_if_due(&mut self, now: Timestamp) {
        if self.phase != Phase::Open || now < self.due_at() {
            return;
        }
        match self.plan.starts_at.map(|start| self.start(start)) {
            Some(Ok(())) => {}
            Some(Err(_)) => self.end(Some(Cancellation::TooFewPlayers), now),
            None => self.end(Some(Cancellation::NotStarted), now),
        }
    }

    /// Games in play are played out, and count as any other games do.
    pub(super) fn cancel(&mut self, why: Cancellation, now: Timestamp) -> Result<()> {
        self.check_unfinished()?;
        self.end(Some(why), now);
        Ok(())
    }

    pub(super) fn finish(&mut self, now: Timestamp) {
        self.end(self.fixtures.is_empty().then_some(Cancellation::TooFewPlayers), now);
    }

    fn end(&mut self, cancellation: Option<Cancellation>, now: Timestamp) {
        for fixture in &mut self.fixtures {
            fixture.pairing.outcome.get_or_insert(Outcome::Void);
        }
        self.phase = if cancellation.is_some() { Phase::Cancelled } else { Phase::Finished };
        self.cancellation = cancellation;
        self.held_until = None;
        self.since = now;
    }

    /// A scheduled tournament is stored while it lasts, so that its address does, and is kept after
    /// that only if it had entrants, who are told what became of it.
    pub(super) fn is_worth_storing(&self) -> bool {
        self.organiser.is_some() || !self.phase.is_over() || !self.competitors.is_empty()
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Number> {
        (0..self.competitors.len())
            .filter(|&number| self.competitors[number].participation == Participation::Active)
    }

    /// The fixtures that have no outcome: each with its place in the list, its game and its
    /// players.
    pub(super) fn undecided(&self) -> impl Iterator<Item = (usize, GameId, [Number; 2])> {
        let undecided = self
            .fixtures
            .iter()
            .enumerate()
            .filter(|(_, fixture)| fixture.pairing.outcome.is_none());
        undecided
            .filter_map(|(place, fixture)| Some((place, fixture.game?, fixture.pairing.pair()?)))
    }

    /// Someone who sleeps through a game of an arena is withdrawn, or they would lose one after
    /// another.
    pub(super) fn take_result(&mut self, place: usize, end: GameEnd) {
        let scores = self.plan.system != System::Arena || self.scores_in_an_arena(place, &end);
        let Fixture { pairing, contested, cut_short, scores: on_the_board, .. } =
            &mut self.fixtures[place];
        *on_the_board = end.made.as_ref().map(|[(first, _), (second, _)]| [*first, *second]);
        let made = end.made.iter().flatten();
        for (number, (score, words)) in pairing.pair().into_iter().flatten().zip(made) {
            self.competitors[number].haul.add(*score, words);
        }
        pairing.outcome = Some(if scores { end.outcome } else { Outcome::Void });
        pairing.unplayed = end.is_forfeited;
        *contested = end.is_contested;
        *cut_short = end.is_cut_short;
        for (number, slept) in pairing.pair().into_iter().flatten().zip(end.slept) {
            let participation = &mut self.competitors[number].participation;
            if slept && participation.is_in() && self.plan.system == System::Arena {
                *participation = Participation::Withdrawn;
            }
        }
    }

    /// An arena pays for each game, so two friends could earn more by ending theirs early than
    /// anyone can by playing. A draw that is cut short scores nothing. A win may be no fault of the
    /// winner's, so it scores once, and then again only after they have played a longer game.
    fn scores_in_an_arena(&self, place: usize, end: &GameEnd) -> bool {
        let pairing = self.fixtures[place].pairing;
        let winner = match end.outcome {
            _ if !end.is_cut_short => return true,
            Outcome::FirstWon => Some(pairing.first),
            Outcome::SecondWon => pairing.second,
            Outcome::Drawn | Outcome::Void => None,
        };
        winner.is_some_and(|winner| {
            let games = self.fixtures[..place].iter().rev();
            games
                .filter(|earlier| earlier.game.is_some() && earlier.pairing.has(winner))
                .take_while(|earlier| earlier.cut_short)
                .all(|earlier| !earlier.has_paid(winner))
        })
    }

    pub(super) fn forfeit(&mut self, place: usize, came: [bool; 2]) {
        let Fixture { pairing, game, .. } = &mut self.fixtures[place];
        pairing.outcome = Some(Outcome::by_forfeit(came));
        pairing.unplayed = true;
        *game = None;
        for (number, came) in pairing.pair().into_iter().flatten().zip(came) {
            let participation = &mut self.competitors[number].participation;
            if !came && participation.is_in() {
                *participation = Participation::Away;
            }
        }
    }

    /// The pairings of the next round. There are none when all the rounds have been played, or no
    /// pair is left to make.
    pub(super) fn next_round(&self) -> Vec<Pairing> {
        match self.rounds().saturating_sub(self.round()) {
            0 => Vec::new(),
            _ if self.is_all_play_all() => all_play_all(self.field, self.round() + 1),
            left => swiss(
                self.competitors.len(),
                &Vec::from_iter(self.active()),
                &self.pairings(),
                left,
            ),
        }
    }
}
