//! The JSON that scripts read. Fields may be added, never renamed or removed.

mod history;
mod inbox;
mod tournament;

use serde::Serialize;

use super::{
    BotRecord, Career, GameId, Kind, Leaderboard, Measure, Occupant, Profile, Progress, Record,
    Status, Summary, Tally,
};
use crate::dictionary::{Absence, Author, Lang, Letter, Word};
use crate::engine::Level;
use crate::rules::{self, Cell, Ending, Rating, Seat, Shortfall, Size, Source, Variant};
pub use history::{DatedGame, OpenTable};
pub use inbox::Notice;
pub use tournament::{Standing, Tournament, name};

/// What stands for the name of a deleted account. No player can have it.
const DELETED: &str = "[deleted]";

/// A game as scripts and bots are given it.
#[derive(Serialize)]
pub struct Game<'a> {
    id: GameId,
    lang: Lang,
    variant: Variant,
    size: Size,
    start_word: &'a Word,
    board: Vec<String>,
    players: Vec<Player>,
    moves: Vec<Move<'a>>,
    to_move: Option<Seat>,
    status: Status,
    winners: Vec<Seat>,
    ending: Option<Ending>,
    clock: Clock,
    reserve_seconds: Vec<u64>,
    rated: bool,
    take_backs: bool,
    taken_back: usize,
    gentle_words: bool,
    source: Source,
    shortfalls: &'a [Option<Shortfall>],
}

#[derive(Serialize)]
struct Player {
    name: String,
    score: u32,
    head_start: u8,
    hints: bool,
    kind: String,
    rating: Option<i64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Move<'a> {
    Play {
        seat: Seat,
        #[serde(flatten)]
        play: Play<'a>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        allowed: bool,
    },
    Pass {
        seat: Seat,
        pass: bool,
    },
}

/// A move as scripts are given it.
#[derive(Serialize)]
pub struct Play<'a> {
    cell: Cell,
    letter: Letter,
    word: &'a Word,
    path: &'a [Cell],
}

impl<'a> From<&'a rules::Play> for Play<'a> {
    fn from(play: &'a rules::Play) -> Self {
        Self { cell: play.cell, letter: play.letter, word: &play.word, path: &play.path }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Clock {
    PerTurn { seconds: u32 },
    Bank { seconds: u32, increment: u32 },
    Correspondence { days: u32, reserve_days: u32 },
    None,
}

impl From<rules::Clock> for Clock {
    fn from(clock: rules::Clock) -> Self {
        match clock {
            rules::Clock::PerTurn { seconds } => Self::PerTurn { seconds },
            rules::Clock::Bank { seconds, increment } => Self::Bank { seconds, increment },
            rules::Clock::Correspondence { days, reserve_days } => {
                Self::Correspondence { days, reserve_days }
            }
            rules::Clock::None => Self::None,
        }
    }
}

impl<'a> From<&'a Record> for Game<'a> {
    fn from(record: &'a Record) -> Self {
        let game = &record.game;
        let moves = game.moves().iter().map(|entry| match &entry.play {
            Some(play) => Move::Play {
                seat: entry.seat,
                play: play.into(),
                allowed: game.was_allowed(&play.word),
            },
            None => Move::Pass { seat: entry.seat, pass: true },
        });
        Self {
            id: record.id,
            lang: game.format().lang,
            variant: game.format().variant,
            size: game.format().size,
            start_word: &game.setup().start.word,
            board: game.board().rows(),
            players: players(&record.summary()),
            moves: moves.collect(),
            to_move: game.to_move(),
            status: record.status(),
            winners: game.winners(),
            ending: game.ending(),
            clock: record.clock().into(),
            reserve_seconds: game.standings().iter().map(|seat| seat.reserve.as_secs()).collect(),
            rated: record.rated,
            take_backs: game.setup().kindness.take_backs,
            taken_back: game.take_backs(),
            gentle_words: game.setup().kindness.gentle_words,
            source: record.source,
            shortfalls: &record.shortfalls,
        }
    }
}

fn players(game: &Summary) -> Vec<Player> {
    let player = |((seat, &score), help): ((&Occupant, _), rules::Help)| Player {
        name: match seat {
            Occupant::Bot(level) => format!("bot:{level}"),
            Occupant::Player { player, .. } if player.kind == Kind::Deleted => DELETED.to_owned(),
            Occupant::Player { player, .. } => player.name.clone(),
        },
        score,
        head_start: help.head_start,
        hints: help.hints,
        kind: seat.kind().map_or_else(|| "bot".to_owned(), |kind| kind.to_string()),
        rating: seat.rating().map(Rating::rounded),
    };
    game.seats.iter().zip(&game.scores).zip(game.kindness.help).map(player).collect()
}

/// One row of a leaderboard as scripts are given it.
#[derive(Serialize)]
pub struct Row<'a> {
    rank: Option<u32>,
    name: &'a str,
    value: i64,
    by: Measure,
    lang: Lang,
    kind: Kind,
    games: u32,
    provisional: bool,
    word: Option<&'a str>,
}

pub fn leaderboard(board: &Leaderboard) -> Vec<Row<'_>> {
    let rows = board.rows.iter().map(|row| Row {
        rank: row.rank,
        name: &row.player.name,
        value: row.value,
        by: board.measure,
        lang: board.lang,
        kind: row.player.kind,
        games: row.games,
        provisional: row.provisional,
        word: row.word.as_deref(),
    });
    rows.collect()
}

/// A player's profile as scripts are given it.
#[derive(Serialize)]
pub struct PlayerPage<'a> {
    name: &'a str,
    kind: Kind,
    languages: Vec<Language<'a>>,
    recent_games: Vec<PastGame>,
    bots: Vec<AgainstBot>,
    training: Vec<Training>,
    tournaments_won: usize,
}

#[derive(Serialize)]
struct AgainstBot {
    lang: Lang,
    level: Level,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Training {
    lang: Lang,
    puzzle_rating: Option<i64>,
    provisional: bool,
    puzzles_tried: u32,
    puzzles_solved: u32,
    best_streak: u32,
    rush_best: u32,
    daily_streak: u32,
}

impl From<&Progress> for Training {
    fn from(&Progress { lang, puzzles, rush_best, daily_streak, .. }: &Progress) -> Self {
        Self {
            lang,
            puzzle_rating: (puzzles.tried > 0).then(|| puzzles.rating.rounded()),
            provisional: puzzles.rating.is_provisional(),
            puzzles_tried: puzzles.tried,
            puzzles_solved: puzzles.solved,
            best_streak: puzzles.best_streak,
            rush_best,
            daily_streak,
        }
    }
}

#[derive(Serialize)]
struct Language<'a> {
    lang: Lang,
    rating: Option<i64>,
    provisional: bool,
    #[serde(flatten)]
    tally: Tally,
    points: i64,
    best_game: Option<u32>,
    longest_word: Option<&'a str>,
}

#[derive(Serialize)]
struct PastGame {
    id: GameId,
    lang: Lang,
    players: Vec<Player>,
}

impl<'a> From<&'a Profile> for PlayerPage<'a> {
    fn from(profile: &'a Profile) -> Self {
        let language = |career: &'a Career| Language {
            lang: career.lang,
            rating: career.rating.map(Rating::rounded),
            provisional: career.rating.is_none_or(Rating::is_provisional),
            tally: career.tally,
            points: career.points,
            best_game: career.best_game,
            longest_word: career.longest_word.as_deref(),
        };
        let against = |&BotRecord { lang, level, tally }| AgainstBot { lang, level, tally };
        let past = |game: &Summary| PastGame {
            id: game.id,
            lang: game.format.lang,
            players: players(game),
        };
        Self {
            name: &profile.player.name,
            kind: profile.player.kind,
            languages: profile.careers.iter().map(language).collect(),
            recent_games: profile.games.iter().map(past).collect(),
            tournaments_won: profile.trophies.count,
            bots: profile.bots.iter().map(against).collect(),
            training: profile.training.iter().map(Training::from).collect(),
        }
    }
}

/// One level of bot as scripts are given it.
#[derive(Serialize)]
pub struct Bot {
    level: Level,
    rating: u16,
    rung: u8,
}

impl From<Level> for Bot {
    fn from(level: Level) -> Self {
        Self { level, rating: level.rating(), rung: level.number() }
    }
}

/// What is known of a word, as scripts are given it.
#[derive(Serialize)]
pub struct Definition<'a> {
    word: &'a Word,
    lang: Lang,
    playable: bool,
    reason: Option<&'static str>,
    form_of: Option<&'a str>,
    meaning: Option<&'a str>,
    source: Option<Author>,
}

impl<'a> From<&'a super::Definition> for Definition<'a> {
    fn from(super::Definition { lang, word, absence, meaning, .. }: &'a super::Definition) -> Self {
        let form_of = match absence {
            Some(Absence::FormOf(lemma)) => Some(lemma.as_str()),
            _ => None,
        };
        let reason = absence.as_ref().map(|absence| match absence {
            Absence::Unknown => "unknown",
            Absence::Name => "name",
            Absence::Abbreviation => "abbreviation",
            Absence::Diminutive => "diminutive",
            Absence::Slang => "slang",
            Absence::NotANoun => "not_noun",
            Absence::Nonstandard => "nonstandard",
            Absence::FormOf(_) => "form",
        });
        let (meaning, source) =
            meaning.as_ref().map(|(text, source)| (text.as_str(), *source)).unzip();
        Self { word, lang: *lang, playable: absence.is_none(), reason, form_of, meaning, source }
    }
}
