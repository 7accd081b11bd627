//! Fair play: whom the coach does not answer, and about which positions.

use jiff::Timestamp;

use super::Asker;
use crate::dictionary::Lang;
use crate::protocol::{Day, PlayerId, Refusal};
use crate::rules::{Board, Format, Game, Play};
use crate::service::{Result, Service};
use crate::store::{self, Db, puzzles, training};

/// Until this many letters have been placed, many games that have nothing to do with each other
/// have the same board.
const OPENING_LETTERS: usize = 2;

/// Trying moves from a position tells which is best, so it is closed for this many letters ahead.
const LETTERS_AHEAD: usize = 4;

/// The coach names the reply that it expects, which gives away the position a letter later.
const LETTERS_BEHIND: usize = 1;

/// The boards that an answer of the coach would tell about.
pub struct Question {
    format: Format,
    boards: Vec<Board>,
    is_a_whole_game: bool,
}

impl Question {
    /// A position, and the one that a move in it leads to.
    pub fn position(game: &Game, play: Option<&Play>) -> Self {
        let boards = boards_from(game.board().clone(), play);
        Self { format: game.format(), boards, is_a_whole_game: false }
    }

    pub fn whole_game(game: &Game) -> Self {
        let boards = boards_from(game.setup().board(), game.plays().map(|(_, play)| play));
        Self { format: game.format(), boards, is_a_whole_game: true }
    }

    /// Whether the answer would help in a position where something is at stake. The variant is not
    /// compared, since a move that is good in one is worth knowing in another.
    fn gives_away(&self, guarded: &Game, is_the_askers: bool) -> bool {
        let Format { lang, size, .. } = guarded.format();
        if (lang, size) != (self.format.lang, self.format.size) {
            return false;
        }
        let is_opening = guarded.plays().nth(OPENING_LETTERS - 1).is_none();
        // Otherwise a stranger's game that has barely begun would close the review of every game
        // with its start word, and for days if it is by correspondence.
        if is_opening && self.is_a_whole_game && !is_the_askers {
            return false;
        }
        let (ahead, behind) = if is_opening { (0, 0) } else { (LETTERS_AHEAD, LETTERS_BEHIND) };
        let guarded = guarded.board();
        self.boards
            .iter()
            .any(|board| leads(guarded, board, ahead) || leads(board, guarded, behind))
    }
}

fn boards_from<'a>(mut board: Board, plays: impl IntoIterator<Item = &'a Play>) -> Vec<Board> {
    let mut boards = vec![board.clone()];
    for play in plays {
        board.place(play.cell, play.letter);
        boards.push(board.clone());
    }
    boards
}

/// Whether one board becomes another with at most this many letters, turned or mirrored at will.
fn leads(earlier: &Board, later: &Board, most: usize) -> bool {
    let added = later.filled().len().checked_sub(earlier.filled().len());
    added.is_some_and(|added| added <= most) && earlier.lies_within(later)
}

/// The daily puzzles that can still be scored, and the rated puzzle that waits for the player.
fn stored_puzzles(db: &Db, lang: Lang, player: Option<PlayerId>) -> store::Result<Vec<Game>> {
    let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
    let mut open = Vec::new();
    for day in puzzles::last_closed_day(db, lang, today)?.0 + 1..=today.0 {
        open.extend(puzzles::find(db, lang, Day(day))?);
    }
    if let Some(player) = player {
        let (_, waiting) = training::puzzles_of(db, player, lang)?;
        open.extend(waiting.map(|exercise| exercise.puzzle));
    }
    Ok(open.iter().filter_map(|puzzle| puzzle.game().ok()).collect())
}

impl Service {
    /// Refuses whoever is in a live rated game, and anyone who asks about the position of a rated
    /// game in play or of a puzzle that can still be scored.
    pub(super) async fn ensure_fair(&self, asker: Asker, question: Question) -> Result<()> {
        let player = asker.player;
        if let Some(player) = player
            && self.lobby.is_in_a_live_rated_game(player).await?
        {
            return Err(Refusal::NoCoachNow);
        }
        let Format { lang, size, .. } = question.format;
        let in_play = self.lobby.rated_games_on(lang, size).await?;
        let mut puzzles = self.bookmarks.scored_positions();
        // There may be tens of thousands of games, so they are looked through on the job's thread.
        let is_unfair = self.store.read(move |db| {
            let helps_in_a_game = in_play.iter().any(|record| {
                let is_the_askers = player.is_some_and(|player| record.seat_of(player).is_some());
                question.gives_away(&record.game, is_the_askers)
            });
            puzzles.extend(stored_puzzles(db, lang, player)?);
            Ok(helps_in_a_game || puzzles.iter().any(|puzzle| question.gives_away(puzzle, true)))
        });
        if is_unfair.await? {
            return Err(Refusal::PositionInPlay);
        }
        Ok(())
    }
}
