//! What a finished game counts for: ratings, points and records.

use super::{Clock, Game, Rating, Seat, Setup};

/// Fewer words than this show nothing of how someone plays.
const LEAST_WORDS: usize = 3;

/// Games against one opponent that count, within a day and within a week.
const MOST_MEETINGS: Meetings = Meetings { in_a_day: 4, in_a_week: 12 };

/// New accounts cost nothing to make, so from this rating on, beating one gains nothing.
const NEWCOMER_CEILING: f64 = 1800.0;

/// The least that a provisional rating gains from its player's first win against a bot.
const FIRST_WIN: f64 = 10.0;

/// Where a game came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[derive(strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// A quick match.
    Queue,
    /// An open table, a challenge or a rematch, with at least two people.
    Table,
    /// One person against bots, with no rating at stake.
    Practice,
    /// A rated game against one bot.
    Ladder,
    Tournament,
}

impl Source {
    /// Whether leaving before everyone has had a turn loses the game instead of aborting it.
    pub fn binds_from_the_start(self) -> bool {
        matches!(self, Self::Ladder | Self::Tournament)
    }
}

impl Setup {
    /// Whether the players agreed on a kindness, so that the game counts for no rating or record.
    /// Having no clock is one between people, and is merely usual against bots.
    pub fn is_friendly(&self, source: Source) -> bool {
        !self.kindness.is_none() || (self.clock == Clock::None && source == Source::Table)
    }
}

/// Why a game earned a player no points and no record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[derive(strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Shortfall {
    /// A hint was taken.
    Helped,
    /// The game began from a position of another.
    Continued,
    /// The player, or each of the opponents, hardly played.
    Uncontested,
    /// The same opponents have met too often of late.
    Repeated,
    /// The players let a word count that the dictionary lacks.
    Allowed,
    /// The players agreed on a kindness, such as a head start.
    Friendly,
    /// A player of a tournament's game never moved, so it is as if they had not come.
    Forfeit,
}

/// How many earlier games against one opponent have counted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Meetings {
    pub in_a_day: u32,
    pub in_a_week: u32,
}

/// What is known of a seat beyond its moves.
#[derive(Debug, Clone, Copy, Default)]
pub struct Contender {
    pub is_bot: bool,
    pub rating: Rating,
    /// The meetings with whichever of this game's opponents the player has met most.
    pub meetings: Meetings,
    /// Whether the opponent is a bot that the player has never beaten.
    pub meets_an_unbeaten_bot: bool,
}

/// What is known of a game beyond its moves.
#[derive(Debug, Clone, Copy)]
pub struct Occasion<'a> {
    pub source: Source,
    pub rated: bool,
    pub chosen_start: bool,
    /// One for each seat.
    pub contenders: &'a [Contender],
}

/// What a game counts for, for one seat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Merit {
    /// Why the seat's points do not count. If this is `None`, they do.
    pub shortfall: Option<Shortfall>,
    /// Whether it may hold the best game and the longest word.
    pub sets_records: bool,
    /// The new rating, if the game moves it.
    pub rating: Option<Rating>,
}

/// The one place that decides what a game counts for. A game with no result gives no entries.
pub fn merits(game: &Game, occasion: Occasion) -> Vec<Merit> {
    let Some(places) = game.places() else { return Vec::new() };
    let Occasion { source, rated, chosen_start, contenders } = occasion;
    let seats = 0..places.len().min(contenders.len());
    if source == Source::Tournament && game.is_forfeited() {
        let forfeit =
            Merit { shortfall: Some(Shortfall::Forfeit), sets_records: false, rating: None };
        return seats.map(|_| forfeit).collect();
    }
    let competed =
        Vec::from_iter(seats.clone().map(|seat| contenders[seat].is_bot || competed(game, seat)));
    let is_friendly = game.setup().is_friendly(source);
    let is_usual = game.format().has_usual_board();
    let score = |seat: Seat| game.standings()[seat].score;

    let merit = |seat: Seat| {
        let Contender { is_bot, rating, meetings, meets_an_unbeaten_bot } = contenders[seat];
        let rivals = || seats.clone().filter(move |&rival| rival != seat);
        let contested = competed[seat] && rivals().any(|rival| competed[rival]);
        let repeated = meetings.in_a_day >= MOST_MEETINGS.in_a_day
            || meetings.in_a_week >= MOST_MEETINGS.in_a_week;
        let shortfall = if game.inherited_moves().is_some() {
            Some(Shortfall::Continued)
        } else if is_friendly {
            Some(Shortfall::Friendly)
        } else if game.hinted() {
            Some(Shortfall::Helped)
        } else if game.has_allowed_words() {
            Some(Shortfall::Allowed)
        } else if !contested {
            Some(Shortfall::Uncontested)
        } else if repeated {
            Some(Shortfall::Repeated)
        } else {
            None
        };

        // A player who does not try leaves their cells to the others, so a record counts only if
        // every opponent tried.
        let pushed_back = |rival: Seat| {
            contenders[rival].is_bot || (competed[rival] && 2 * score(rival) >= score(seat))
        };
        let sets_records =
            shortfall.is_none() && is_usual && !chosen_start && rivals().all(pushed_back);

        // A bot cannot throw a game, so meeting it again is as good a test as the first time.
        let is_at_stake = rated
            && !is_bot
            && !is_friendly
            && !game.has_allowed_words()
            && (source == Source::Ladder || !repeated);
        let beats = |rival: Seat| places[seat] < places[rival];
        let is_earned = |rival: Seat| {
            let is_newcomer = contenders[rival].rating.is_provisional();
            let outgrown = is_newcomer && rating.value >= NEWCOMER_CEILING;
            // However short its words, a win against a bot cannot have been arranged.
            let played = competed[seat] || (contenders[rival].is_bot && beats(rival));
            played && competed[rival] && !outgrown && !game.hinted()
        };
        // A loss always counts, or leaving early would be a way out of one.
        let results = Vec::from_iter(
            rivals()
                .filter(|&rival| places[rival] < places[seat] || is_earned(rival))
                .map(|rival| (contenders[rival].rating, places[seat].cmp(&places[rival]))),
        );
        let rating = (is_at_stake && !results.is_empty()).then(|| {
            let mut after = rating.after(&results);
            if meets_an_unbeaten_bot && rating.is_provisional() && rivals().all(beats) {
                after = after.at_least(rating.value + FIRST_WIN);
            }
            // A thrown game says nothing of its player, so it does not establish their rating.
            if contested { after } else { Rating { value: after.value, ..rating } }
        });
        Merit { shortfall, sets_records, rating }
    };
    seats.clone().map(merit).collect()
}

/// Whether a seat really played: enough words, not mostly the shortest, and in two turns of three.
fn competed(game: &Game, seat: Seat) -> bool {
    // Passes after the last word are ignored. They give nobody a cell, and a board that is too hard
    // always ends with them.
    let last_word = game.moves().iter().rposition(|entry| entry.play.is_some());
    let moves = &game.moves()[..last_word.map_or(0, |last| last + 1)];
    let turns = || moves.chunk_by(|a, b| a.seat == b.seat).filter(|turn| turn[0].seat == seat);
    let passed = turns().filter(|turn| turn[0].play.is_none()).count();
    let words = game.words_made_by(seat);
    let letters = game.standings()[seat].score as usize;
    let averages_two_and_a_half_letters = 2 * letters >= 5 * words;
    let passed_a_third_at_most = 3 * passed <= turns().count();
    words >= LEAST_WORDS && averages_two_and_a_half_letters && passed_a_third_at_most
}
