//! The guided first game: three moves against a coach, with less help each time.
//!
//! It is played on its screen alone, so it needs no name and leaves no trace. Any legal word
//! is taken at any step, which is why the coach's words are found and not scripted.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Choice, ChoiceId, Cue, Place, Presenter, Step, Tone, World};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::Level;
use crate::protocol::LobbyCommand;
use crate::rules::{Clock, Event, Format, Foul, Game, Play, Seat, Setup, Start, Timed, placements};
use crate::text::describe;
use crate::text::hint::Hint;

pub const PUPIL: Seat = 0;
const COACH: Seat = 1;

/// Long enough to see one's own move land.
const COACH_PAUSE: Duration = Duration::from_millis(1200);

/// The most letters in a word that the pupil is given, and in one that the coach makes.
const SUGGESTED_LETTERS: u32 = 6;
const COACH_LETTERS: u32 = 4;
const COACH_CHOICES: usize = 6;

/// The ids of the instruction at each step, for one way of making a move.
pub type Instructions = [&'static str; 3];
pub const BY_KEYS: Instructions = ["lesson-first", "lesson-second", "lesson-third"];
/// These fit three rows of the smallest terminal.
pub const BRIEFLY: Instructions =
    ["lesson-first-brief", "lesson-second-brief", "lesson-third-brief"];
pub const BY_TOUCH: Instructions =
    ["lesson-first-touch", "lesson-second-touch", "lesson-third-touch"];

/// The screen of the guided game.
pub struct Lesson {
    pub game: Game,
    pub dictionary: Arc<Dictionary>,
    pub hint: Option<Hint>,
    pub coach_moves_at: Option<Instant>,
    /// The pupil is on their way to a game, and goes back there afterwards.
    pub is_invited: bool,
    suggestion: Option<Play>,
}

/// The way into the guided game.
pub fn offer(words: Lang, lang: Lang) -> Choice {
    Choice::of(lang, "lesson-offer", Place::Lesson(words))
}

/// A first move for those who have never seen one, and the game in which it is made.
pub fn example(lang: Lang) -> (Game, Option<Play>) {
    let (format, word) = (Format::usual(lang), |id| t!(lang, id).parse().unwrap_or_default());
    let start = Start { word: word("example-start"), row: format.size.middle_row() };
    let game = Game::new(Setup::new(format, start, Clock::None));
    let play = placements(game.board(), format.variant, &word("example-word")).into_iter().next();
    (game, play)
}

pub fn example_caption(lang: Lang) -> String {
    let word = t!(lang, "example-word").to_uppercase();
    t!(lang, "example-caption", word = &word, points = word.chars().count())
}

impl Lesson {
    /// Starts from the move of the example.
    pub fn new(words: Lang, dictionary: Arc<Dictionary>) -> Self {
        let (game, pictured) = example(words);
        let pictured = pictured.filter(|play| dictionary.contains(&play.word));
        let suggestion = pictured.or_else(|| suggest(&game, &dictionary));
        Self { game, dictionary, hint: None, coach_moves_at: None, is_invited: false, suggestion }
    }

    /// The pupil's moves so far, from which [`Self::catch_up`] comes to the same position.
    pub fn own_moves(&self) -> Vec<Play> {
        let own = self.game.plays().filter(|&(seat, _)| seat == PUPIL);
        own.map(|(_, play)| play.clone()).collect()
    }

    pub fn catch_up(&mut self, own_moves: Vec<Play>, now: Instant) {
        for play in own_moves.into_iter().take(BY_KEYS.len()) {
            self.play(play, now).ok();
            self.let_the_coach_move(now + COACH_PAUSE);
        }
    }

    pub fn play(&mut self, play: Play, now: Instant) -> Result<(), Foul> {
        self.game.check(PUPIL, &play, &self.dictionary)?;
        self.game = after(&self.game, Event::Move { seat: PUPIL, play });
        self.hint = None;
        self.coach_moves_at = (!self.is_over()).then(|| now + COACH_PAUSE);
        Ok(())
    }

    /// Of a few short words, the coach makes the one that leaves the pupil most.
    fn let_the_coach_move(&mut self, now: Instant) {
        if self.coach_moves_at.take_if(|time| *time <= now).is_none() {
            return;
        }
        let plays = best_first(&self.game, &self.dictionary, COACH_LETTERS).take(COACH_CHOICES);
        let games = plays.map(|play| after(&self.game, Event::Move { seat: COACH, play }));
        let left = |game: &Game| suggest(game, &self.dictionary).map(|play| play.points());
        let kindest = games.min_by_key(|game| Reverse(left(game)));
        self.game = kindest.unwrap_or_else(|| after(&self.game, Event::Pass { seat: COACH }));
        self.suggestion = suggest(&self.game, &self.dictionary);
    }

    pub fn give_a_hint(&mut self) {
        match &mut self.hint {
            Some(hint) => hint.reveal_more(),
            None => self.hint = self.suggestion.clone().map(Hint::new),
        }
    }

    fn step(&self) -> usize {
        self.game.moves().len() / 2
    }

    pub fn is_over(&self) -> bool {
        self.game.moves().len() + 1 >= 2 * BY_KEYS.len() || self.suggestion.is_none()
    }

    pub fn is_pupils_turn(&self) -> bool {
        !self.is_over() && self.coach_moves_at.is_none()
    }

    /// The move that the instruction gives away, which the last one does not.
    pub fn given_move(&self) -> Option<&Play> {
        let is_given = self.is_pupils_turn() && self.step() + 1 < BY_KEYS.len();
        self.suggestion.as_ref().filter(|_| is_given)
    }

    pub fn title(&self, lang: Lang) -> String {
        t!(lang, "lesson-title", step = self.step() + 1, steps = BY_KEYS.len())
    }

    pub fn instruction(&self, instructions: Instructions, lang: Lang) -> String {
        match &self.suggestion {
            Some(play) if self.is_pupils_turn() => {
                let (word, letter) = (self.spelled(play), play.letter.to_capital().to_string());
                t!(lang, instructions[self.step()], word = word, letter = letter)
            }
            _ => t!(lang, if self.is_over() { "lesson-done" } else { "lesson-scored" }),
        }
    }

    /// What stands where the word is typed.
    pub fn prompt(&self, lang: Lang) -> String {
        match self.coach_moves_at {
            Some(_) => t!(lang, "game-their-turn", name = name(COACH, lang)),
            None => t!(lang, "game-your-word"),
        }
    }

    /// Each player's name and points, the pupil's first.
    pub fn scores(&self, lang: Lang) -> [(String, String); 2] {
        [PUPIL, COACH].map(|seat| (name(seat, lang), self.game.standings()[seat].score.to_string()))
    }

    /// Whose the last move was, and what it was.
    pub fn last_move(&self, lang: Lang) -> Option<(Seat, String)> {
        let (seat, play) = self.game.plays().next_back()?;
        let (name, word) = (name(seat, lang), self.spelled(play));
        let text = t!(lang, "game-played", name = name, word = word, points = play.points());
        Some((seat, describe::with_meaning(text, &play.word, &self.dictionary)))
    }

    fn spelled(&self, play: &Play) -> String {
        self.dictionary.listed(&play.word).to_uppercase()
    }
}

impl Presenter for Lesson {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let (lang, format) = (world.lang, self.game.format());
        if !self.is_over() {
            let hint = Choice::of(lang, "lesson-hint", Step::Here);
            return Vec::from_iter(self.is_pupils_turn().then_some(hint));
        }
        if self.is_invited || world.me.is_none() {
            return vec![Choice::of(lang, "lesson-go-on", Place::Back).tone(Tone::Accent)];
        }
        vec![
            Choice::of(lang, "lobby-bot", LobbyCommand::PlayBot(format, Level::FIRST)),
            Choice::of(lang, "lobby-quick-match", LobbyCommand::Seek(format)),
        ]
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        self.let_the_coach_move(world.now);
        Vec::new()
    }

    fn take(&mut self, _hint: &ChoiceId, _: &World) -> Vec<Cue> {
        self.give_a_hint();
        Vec::new()
    }
}

/// The moves of a position, with common words that turn a corner first, and the longest of those.
fn best_first(game: &Game, dictionary: &Dictionary, most_letters: u32) -> std::vec::IntoIter<Play> {
    let mut plays = game.legal_moves(dictionary);
    plays.sort_by_cached_key(|play| {
        let fits = play.points() <= most_letters && dictionary.is_common(&play.word);
        (!fits, !turns_a_corner(play))
    });
    plays.into_iter()
}

fn suggest(game: &Game, dictionary: &Dictionary) -> Option<Play> {
    best_first(game, dictionary, SUGGESTED_LETTERS).next()
}

fn after(game: &Game, legal: Event) -> Game {
    let mut game = game.clone();
    game.apply(&Timed { event: legal, spent: Duration::ZERO }).ok();
    game
}

fn turns_a_corner(play: &Play) -> bool {
    let mut others = play.path.iter();
    others.clone().any(|cell| cell.row() != play.cell.row())
        && others.any(|cell| cell.column() != play.cell.column())
}

fn name(seat: Seat, lang: Lang) -> String {
    t!(lang, if seat == PUPIL { "lesson-pupil" } else { "lesson-coach" })
}
