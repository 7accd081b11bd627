//! A game: a setup and the events applied to it.

mod continuing;
mod take_back;

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;

use super::generate::has_move;
use super::{
    Board, Clock, Event, Exit, Format, Foul, Play, Position, Seat, Setup, Start, Timed,
    legal_moves, reading,
};
use crate::dictionary::{Dictionary, Trie, Word};

const PASSES_FOR_A_DRAW: u8 = 3;
const EXPIRIES_FOR_A_LOSS: u8 = 3;
/// What a player whose whole bank went on their first turn is given to play on with.
const SPARE_BANK: Duration = Duration::from_secs(60);

/// One entry of the move list: a play, or a pass.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Move {
    pub seat: Seat,
    pub play: Option<Play>,
}

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    BoardFull,
    NoMoves,
    AllPassed,
    DrawAgreed,
    /// All but one player are out.
    OthersLeft,
    /// The game counts for nothing.
    Aborted,
}

/// Where one seat stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// The points of the seat's words, with its head start.
    pub score: u32,
    /// The time that was left after the last event, with the reserve.
    pub time_left: Duration,
    /// How much of `time_left` is the reserve of a correspondence game. It is spent last.
    pub reserve: Duration,
    pub passes_in_a_row: u8,
    /// How many turns in a row the clock has run out on.
    pub expiries_in_a_row: u8,
    has_had_a_turn: bool,
    /// The seat was spared its first turn, and has neither moved nor passed by itself since.
    is_idle: bool,
}

/// The state of a game, which changes only by taking events.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    board: Board,
    moves: Vec<Move>,
    standings: Vec<Standing>,
    /// Those who are out, in the order they left.
    exits: Vec<(Seat, Exit)>,
    /// How many moves had been made at each of the `exits`.
    exit_plies: Vec<usize>,
    turn: Seat,
    letters_left: usize,
    hinted: bool,
    /// The places in `moves` of the words that the players let count.
    allowed: Vec<usize>,
    /// How many moves and how many exits were taken over, if this continues another game.
    inherited: Option<(usize, usize)>,
    /// The words that count as played in a game that was taken up from a board.
    earlier_words: Vec<Word>,
    take_backs: usize,
    has_just_taken_back: Option<Seat>,
    ending: Option<Ending>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let standing = |seat| Standing {
            score: setup.kindness.help_for(seat).head_start.into(),
            time_left: setup.clock.initial() + setup.clock.reserve(),
            reserve: setup.clock.reserve(),
            passes_in_a_row: 0,
            expiries_in_a_row: 0,
            has_had_a_turn: false,
            is_idle: false,
        };
        Self {
            board: setup.board(),
            moves: Vec::new(),
            standings: (0..setup.format.players.get()).map(standing).collect(),
            exits: Vec::new(),
            exit_plies: Vec::new(),
            turn: 0,
            letters_left: setup.format.letters_per_turn(),
            hinted: false,
            allowed: Vec::new(),
            inherited: None,
            earlier_words: Vec::new(),
            take_backs: 0,
            has_just_taken_back: None,
            ending: None,
            setup,
        }
    }

    /// A position to analyse, with no start word, history or score. The first seat is to move, in
    /// the middle of a double turn if that is what lets the last turn be whole.
    pub fn from_board(format: Format, board: Board, earlier_words: Vec<Word>) -> Self {
        let start = Start { word: Word::from_iter([]), row: 0 };
        let empty = board.empty().len();
        Self {
            letters_left: empty.saturating_sub(1) % format.letters_per_turn() + 1,
            ending: (empty == 0).then_some(Ending::BoardFull),
            board,
            earlier_words,
            ..Self::new(Setup::new(format, start, Clock::None))
        }
    }

    /// Rebuilds a game from its log. No dictionary is needed, so a new word list breaks no old
    /// game.
    pub fn replay(setup: Setup, log: &[Timed]) -> Result<Self, Foul> {
        let mut game = Self::new(setup);
        log.iter().try_for_each(|timed| game.apply(timed))?;
        Ok(game)
    }

    /// The game as it stood before one of its moves, with no clock. One past the last move gives
    /// the final position, which can be played on unless the moves themselves ended the game.
    pub fn before_move(&self, ply: usize) -> Option<Self> {
        let moves = self.moves.get(..ply)?;
        let mut game = Self::new(Setup { clock: Clock::None, ..self.setup.clone() });
        game.allowed = self.allowed.iter().copied().filter(|&allowed| allowed < ply).collect();
        for made in 0..=ply {
            let exits = self.exits.iter().zip(&self.exit_plies);
            for (&(seat, exit), _) in exits.filter(|&(_, &at)| at == made) {
                if game.ending.is_none() && game.remaining().count() > 2 {
                    let event = Event::Forfeit { seat, exit };
                    game.apply(&Timed { event, spent: Duration::ZERO }).ok()?;
                }
            }
            match moves.get(made).map(|entry| entry.play.clone()) {
                Some(Some(play)) => game.play(play),
                Some(None) => game.pass(),
                None => {}
            }
        }
        Some(game)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn format(&self) -> Format {
        self.setup.format
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The words that players made, each with its seat.
    pub fn plays(&self) -> impl DoubleEndedIterator<Item = (Seat, &Play)> {
        self.moves.iter().filter_map(|entry| Some((entry.seat, entry.play.as_ref()?)))
    }

    /// The start word and every word since.
    pub fn played_words(&self) -> impl Iterator<Item = &Word> {
        let before = std::iter::once(&self.setup.start.word).chain(&self.earlier_words);
        before.chain(self.plays().map(|(_, play)| &play.word))
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.ending.is_none().then_some(self.turn)
    }

    /// How many letters the seat to move may still place in this turn.
    pub fn letters_left(&self) -> usize {
        self.letters_left
    }

    pub fn is_second_letter(&self) -> bool {
        self.letters_left < self.format().letters_per_turn()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn exit(&self, seat: Seat) -> Option<Exit> {
        self.exits.iter().find(|&&(out, _)| out == seat).map(|&(_, exit)| exit)
    }

    /// The seats that have not left, in the order of play.
    pub fn remaining(&self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.standings.len()).filter(|&seat| self.exit(seat).is_none())
    }

    /// Whether the game goes on with this seat in it.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.ending.is_none() && seat < self.standings.len() && self.exit(seat).is_none()
    }

    pub fn hinted(&self) -> bool {
        self.hinted
    }

    /// Whether the word was played by agreement.
    pub fn was_allowed(&self, word: &Word) -> bool {
        self.allowed
            .iter()
            .filter_map(|&ply| self.moves.get(ply)?.play.as_ref())
            .any(|play| play.word == *word)
    }

    pub fn has_allowed_words(&self) -> bool {
        !self.allowed.is_empty()
    }

    /// Whether leaving now would abort the game instead of losing it.
    pub fn is_opening(&self) -> bool {
        self.standings.iter().any(|standing| !standing.has_had_a_turn)
    }

    pub fn words_made_by(&self, seat: Seat) -> usize {
        self.plays().filter(|&(by, _)| by == seat).count()
    }

    /// Whether someone is out of the game without having made a move or passed.
    pub fn is_forfeited(&self) -> bool {
        self.exits.iter().any(|&(out, _)| self.has_done_nothing(out))
    }

    /// Whether the seat has made no move, and no pass but those that its clock made for it.
    pub fn has_done_nothing(&self, seat: Seat) -> bool {
        self.standings[seat].is_idle || self.moves.iter().all(|entry| entry.seat != seat)
    }

    /// Whether the players have filled half of the cells that were empty at the start.
    pub fn is_half_played(&self) -> bool {
        self.plays().count() >= self.board.empty().len()
    }

    /// Whether the game went on until there was nothing left to play.
    pub fn is_played_out(&self) -> bool {
        matches!(self.ending, Some(Ending::BoardFull | Ending::NoMoves))
    }

    /// The game as a search needs it, with moves that are quick to make and to take back.
    pub fn position<'a>(&self, trie: &'a Trie) -> Position<'a> {
        Position::new(self.board(), self.format().variant, trie, self.played_words())
    }

    pub fn legal_moves(&self, dictionary: &Dictionary) -> Vec<Play> {
        legal_moves(&self.board, self.format().variant, dictionary, self.played_words())
    }

    /// Whether any legal move exists. Much faster than listing them.
    pub fn has_move(&self, dictionary: &Dictionary) -> bool {
        has_move(&self.board, self.format().variant, dictionary, self.played_words())
    }

    /// See [`Kindness::words_to_suggest`](super::Kindness::words_to_suggest).
    pub fn words_to_suggest<'a>(&self, dictionary: &'a Dictionary) -> &'a Dictionary {
        self.setup.kindness.words_to_suggest(dictionary)
    }

    /// Whether nothing is left to play. At a table with gentle words that is also so once those
    /// have run out and everyone has passed, since more passes would only turn a win into a draw.
    pub fn is_exhausted(&self, dictionary: &Dictionary) -> bool {
        let all_passed = self.remaining().all(|seat| self.standings[seat].passes_in_a_row > 0);
        !self.has_move(if all_passed { self.words_to_suggest(dictionary) } else { dictionary })
    }

    /// Checks a word against the history of the game, wherever it would go.
    pub fn check_unplayed(&self, word: &Word) -> Result<(), Foul> {
        if *word == self.setup.start.word || self.earlier_words.contains(word) {
            return Err(Foul::AlreadyPlayed(None));
        }
        match self.plays().find(|(_, play)| play.word == *word) {
            Some((seat, _)) => Err(Foul::AlreadyPlayed(Some(seat))),
            None => Ok(()),
        }
    }

    /// Checks a move against every rule.
    pub fn check(&self, seat: Seat, play: &Play, dictionary: &Dictionary) -> Result<(), Foul> {
        self.check_without_dictionary(seat, play)?;
        dictionary.check(&play.word).map_err(Foul::NotAWord)
    }

    fn check_without_dictionary(&self, seat: Seat, play: &Play) -> Result<(), Foul> {
        let variant = self.format().variant;
        self.check_turn(seat)?;
        play.check_geometry(&self.board, variant)?;
        self.check_unplayed(&play.word)?;
        if variant.forbids_readable_words() && reading(&self.board, variant, &play.word).is_some() {
            return Err(Foul::OnBoard);
        }
        Ok(())
    }

    pub fn check_turn(&self, seat: Seat) -> Result<(), Foul> {
        match self.to_move() {
            None => Err(Foul::GameOver),
            Some(turn) if turn != seat => Err(Foul::NotYourTurn),
            Some(_) => Ok(()),
        }
    }

    /// Applies an event, or refuses it and changes nothing. Words are taken on trust.
    pub fn apply(&mut self, Timed { event, spent }: &Timed) -> Result<(), Foul> {
        if self.ending.is_some() {
            return Err(Foul::GameOver);
        }
        match *event {
            Event::Move { seat, ref play } => self.check_without_dictionary(seat, play)?,
            Event::Pass { seat }
            | Event::Timeout { seat }
            | Event::Spare { seat }
            | Event::Hint { seat }
            | Event::Allow { seat } => {
                self.check_turn(seat)?;
            }
            Event::Resign { seat } | Event::Abandon { seat } | Event::Forfeit { seat, .. }
                if !self.is_playing(seat) =>
            {
                return Err(Foul::GameOver);
            }
            Event::TakeBack { seat } if self.move_to_take_back(seat).is_none() => {
                return Err(Foul::NothingToTakeBack);
            }
            _ => {}
        }
        let standing = &mut self.standings[self.turn];
        standing.time_left = standing.time_left.saturating_sub(*spent);
        standing.reserve = standing.reserve.min(standing.time_left);
        match *event {
            Event::Move { ref play, .. } => self.play(play.clone()),
            Event::Pass { seat } => {
                self.standings[seat].expiries_in_a_row = 0;
                self.standings[seat].is_idle = false;
                self.pass();
            }
            Event::Spare { seat } => self.spare(seat),
            Event::Timeout { .. } => self.time_out(),
            Event::Resign { seat } => self.leave(seat, Exit::Resigned),
            Event::Abandon { seat } => self.leave(seat, Exit::Abandoned),
            Event::Forfeit { seat, exit } => {
                // This ends the opening, in which leaving would only abort the game.
                for standing in &mut self.standings {
                    standing.has_had_a_turn = true;
                }
                self.leave(seat, exit);
            }
            Event::Hint { .. } => self.hinted = true,
            Event::Allow { .. } => self.allowed.push(self.moves.len()),
            Event::TakeOver => self.take_over(),
            Event::TakeBack { seat } => self.take_back(seat),
            Event::DrawAgreed if self.is_opening() => self.ending = Some(Ending::Aborted),
            Event::DrawAgreed => self.ending = Some(Ending::DrawAgreed),
            Event::NoMoves => self.ending = Some(Ending::NoMoves),
            Event::Abort => self.ending = Some(Ending::Aborted),
        }
        Ok(())
    }

    fn play(&mut self, play: Play) {
        let standing = &mut self.standings[self.turn];
        standing.score += play.points();
        standing.passes_in_a_row = 0;
        standing.expiries_in_a_row = 0;
        standing.is_idle = false;
        standing.has_had_a_turn = true;
        self.board.place(play.cell, play.letter);
        self.moves.push(Move { seat: self.turn, play: Some(play) });
        self.has_just_taken_back = None;
        self.letters_left -= 1;
        if self.board.empty().is_empty() {
            self.ending = Some(Ending::BoardFull);
        } else if self.letters_left == 0 {
            self.end_turn();
        }
    }

    fn pass(&mut self) {
        let gives_up_the_whole_turn = !self.is_second_letter();
        let standing = &mut self.standings[self.turn];
        if gives_up_the_whole_turn {
            standing.passes_in_a_row = standing.passes_in_a_row.saturating_add(1);
        }
        standing.has_had_a_turn = true;
        self.moves.push(Move { seat: self.turn, play: None });
        self.has_just_taken_back = None;
        self.end_turn();
        self.draw_if_all_passed();
    }

    fn draw_if_all_passed(&mut self) {
        if self.remaining().all(|seat| self.standings[seat].passes_in_a_row >= PASSES_FOR_A_DRAW) {
            self.ending = Some(Ending::AllPassed);
        }
    }

    fn time_out(&mut self) {
        let standing = &mut self.standings[self.turn];
        standing.expiries_in_a_row += 1;
        let spared = standing.expiries_in_a_row < EXPIRIES_FOR_A_LOSS;
        match self.setup.clock {
            Clock::None => self.ending = Some(Ending::Aborted),
            Clock::PerTurn { .. } if spared && !self.is_opening() => self.pass(),
            _ => self.leave(self.turn, Exit::TimedOut),
        }
    }

    fn spare(&mut self, seat: Seat) {
        let is_idle = self.has_done_nothing(seat);
        let standing = &mut self.standings[seat];
        standing.is_idle = is_idle;
        standing.expiries_in_a_row = standing.expiries_in_a_row.saturating_add(1);
        standing.time_left = self.setup.clock.initial().min(SPARE_BANK);
        self.pass();
    }

    fn leave(&mut self, seat: Seat, exit: Exit) {
        self.exits.push((seat, exit));
        self.exit_plies.push(self.moves.len());
        if self.is_opening() {
            self.ending = Some(Ending::Aborted);
        } else if self.remaining().count() == 1 {
            self.ending = Some(Ending::OthersLeft);
        } else {
            if seat == self.turn {
                self.end_turn();
            }
            self.draw_if_all_passed();
        }
    }

    fn end_turn(&mut self) {
        let standing = &mut self.standings[self.turn];
        standing.time_left = self.setup.clock.after_turn(standing.time_left) + standing.reserve;
        let later = self.remaining().find(|&seat| seat > self.turn);
        let next = later.or(self.remaining().next());
        self.turn = next.unwrap_or(self.turn);
        self.letters_left = self.format().letters_per_turn();
    }

    /// Each seat's place, from 1, once the game has ended with a result. Equals share a place.
    pub fn places(&self) -> Option<Vec<u8>> {
        let drawn = match self.ending? {
            Ending::Aborted => return None,
            Ending::AllPassed | Ending::DrawAgreed => true,
            Ending::BoardFull | Ending::NoMoves | Ending::OthersLeft => false,
        };
        // Whoever stayed is ahead of whoever left, and whoever left first is last.
        let order = |seat: Seat| match self.exits.iter().rev().position(|&(out, _)| out == seat) {
            Some(from_last) => (from_last + 1, Reverse(0)),
            None => (0, Reverse(if drawn { 0 } else { self.standings[seat].score })),
        };
        let seats = 0..self.standings.len();
        let ahead_of = |seat| seats.clone().filter(|&other| order(other) < order(seat)).count();
        Some(seats.clone().map(|seat| ahead_of(seat) as u8 + 1).collect())
    }

    /// The seats in first place.
    pub fn winners(&self) -> Vec<Seat> {
        let places = self.places().unwrap_or_default();
        (0..places.len()).filter(|&seat| places[seat] == 1).collect()
    }
}
