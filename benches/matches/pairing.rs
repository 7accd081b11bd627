//! A match between two kinds of player, and its score.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use balda::internals::dictionary::Dictionary;
use balda::internals::engine::{Effort, Level};
use balda::internals::rules::{Format, Game};
use indicatif::ProgressBar;

use crate::players::Player;
use crate::support::{advance, new_game, timed};

/// The first player takes one seat, and the second all the others.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub first: Player,
    pub second: Player,
    /// The points that the first player begins with.
    pub head_start: u8,
}

impl Pairing {
    pub fn even(first: Player, second: Player) -> Self {
        Self { first, second, head_start: 0 }
    }

    /// The master thinks hundreds of times longer than the others, so its matches are shorter.
    pub fn usual_games(self) -> u64 {
        let is_master = |player| matches!(player, Player::Bot(Level::Master, Effort::Full));
        if is_master(self.first) || is_master(self.second) { 400 } else { 2000 }
    }

    /// Each start word is played once from every seat.
    pub fn play(self, format: Format, games: u64, seed: u64, progress: &ProgressBar) -> Tally {
        let dictionary = Dictionary::built_in(format.lang);
        let seats = format.players.get() as u64;
        let mut tally = Tally::default();
        for number in 0..games {
            let (game, mut rng) = new_game(format, seed.wrapping_add(number / seats));
            let ours = (number % seats) as usize;
            let mut setup = game.setup().clone();
            setup.kindness.help[ours].head_start = self.head_start;
            let mut game = Game::new(setup);
            while let Some(seat) = game.to_move() {
                let player = if seat == ours { self.first } else { self.second };
                let (play, time) = timed(|| player.choose(&game, &dictionary, &mut rng));
                if seat == ours {
                    tally.times.push(time);
                    tally.passes += usize::from(play.is_none());
                    if let Some(play) = &play {
                        tally.points += play.points();
                        tally.rare_words += usize::from(!dictionary.is_common(&play.word));
                    }
                }
                advance(&mut game, &dictionary, play);
            }
            let places = game.places().expect("the game was played out");
            let score = |seat: usize| f64::from(game.standings()[seat].score);
            for other in (0..places.len()).filter(|&seat| seat != ours) {
                tally.results.push(0.5 + f64::from(places[other].cmp(&places[ours]) as i8) / 2.0);
                tally.lead += score(ours) - score(other);
            }
            progress.inc(1);
        }
        tally
    }
}

impl FromStr for Pairing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, second) = text.split_once(':').ok_or("expected two players, as club:casual")?;
        Ok(Self::even(first.parse()?, second.parse()?))
    }
}

impl fmt::Display for Pairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.head_start {
            0 => f.pad(&format!("{}:{}", self.first, self.second)),
            points => f.pad(&format!("{}+{points}:{}", self.first, self.second)),
        }
    }
}

/// How the first player did.
#[derive(Default)]
pub struct Tally {
    /// 1, ½ or 0 against each opponent in each game.
    results: Vec<f64>,
    lead: f64,
    points: u32,
    passes: usize,
    rare_words: usize,
    times: Vec<Duration>,
}

impl Tally {
    pub const HEADING: &str =
        "  won drawn  lost   score   ±95%   lead  word  passes    rare  mean ms  max ms";

    /// From 0 to 1. A draw counts half.
    pub fn score(&self) -> f64 {
        self.results.iter().sum::<f64>() / self.results.len() as f64
    }

    /// Half the width of the score's 95% interval.
    pub fn margin(&self) -> f64 {
        let score = self.score();
        let results = self.results.len() as f64;
        let variance = self.results.iter().map(|r| (r - score).powi(2)).sum::<f64>() / results;
        1.96 * (variance / results).sqrt()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let results = self.results.len() as f64;
        let turns = self.times.len() as f64;
        let count = |result: f64| self.results.iter().filter(|&&r| r == result).count();
        let millis = self.times.iter().map(|time| time.as_secs_f64() * 1e3);
        write!(
            f,
            "{:>5}{:>6}{:>6}{:>7.1}%{:>7.1}{:>+7.1}{:>6.1}{:>7.1}%{:>7.1}%{:>9.2}{:>8.1}",
            count(1.0),
            count(0.5),
            count(0.0),
            100.0 * self.score(),
            100.0 * self.margin(),
            self.lead / results,
            f64::from(self.points) / (turns - self.passes as f64),
            100.0 * self.passes as f64 / turns,
            100.0 * self.rare_words as f64 / turns,
            millis.clone().sum::<f64>() / turns,
            millis.fold(0.0, f64::max),
        )
    }
}
