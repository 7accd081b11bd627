//! A game as it is stored, and as its table shows it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::count_players;
use super::{
    Appeal, ChatLine, Code, GameId, Kind, Me, Occupant, PlayerId, Refusal, SessionId,
    TakeBackRequest,
};
use crate::dictionary::Dictionary;
use crate::rules::{
    Board, Clock, Ending, Format, Game, Kindness, Play, Rating, Seat, Shortfall, Source, Start,
};

/// For how long after a game between people its players can write to each other.
const ANSWERED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// The kind of game that a host proposes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terms {
    pub format: Format,
    pub clock: Clock,
    /// Whether the game is rated where its seats and its start allow that.
    pub rated: bool,
    pub private: bool,
    pub start: Option<Start>,
    pub kindness: Kindness,
}

impl Terms {
    /// A public game, rated if it can be, on a random start word and with no kindness.
    pub fn usual(format: Format, clock: Clock) -> Self {
        let kindness = Kindness::default();
        Self { format, clock, rated: true, private: false, start: None, kindness }
    }
}

/// Whether a game is being played, and if not, whether it counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    Finished,
    Aborted,
}

/// What a game did to one player's rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

/// Seats plus an event log: all that the store keeps of a game.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub id: GameId,
    pub seats: Vec<Occupant>,
    pub source: Source,
    pub rated: bool,
    pub private: bool,
    pub chosen_start: bool,
    /// The code of the table that the game began as, which still leads its players to it.
    pub code: Option<Code>,
    pub rematch_of: Option<GameId>,
    pub game: Game,
    /// How many events the log holds.
    pub events: u32,
    /// When the last event happened: by the steady clock until the game ends, and then by the wall
    /// clock.
    pub clock_since: Timestamp,
    /// One for each seat once a rated game has finished, and none otherwise.
    pub rating_changes: Vec<RatingChange>,
    /// One for each seat once the game has finished: why it earned nothing, if it did not.
    pub shortfalls: Vec<Option<Shortfall>>,
}

impl Record {
    /// The player's seat, or the first of those that they hold at a shared device.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.id() == Some(player))
    }

    pub fn clock(&self) -> Clock {
        self.game.setup().clock
    }

    pub fn status(&self) -> Status {
        match self.game.ending() {
            None => Status::Playing,
            Some(Ending::Aborted) => Status::Aborted,
            Some(_) => Status::Finished,
        }
    }

    /// A private game exists only for those who play in it.
    pub fn is_visible_to(&self, viewer: Option<PlayerId>) -> bool {
        !self.private || viewer.is_some_and(|viewer| self.seat_of(viewer).is_some())
    }

    /// Spectators cannot prompt anyone who plays in the game, and a blocked player is not heard.
    pub fn hides(&self, line: &ChatLine, viewer: &Me) -> bool {
        let is_playing =
            || self.seat_of(viewer.player.id).is_some() && self.status() == Status::Playing;
        (line.from_the_stands && is_playing()) || !viewer.hears(line.from.id)
    }

    /// Only such a game has its chat stored, since in any other nobody comes back to read it.
    pub fn is_between_people(&self) -> bool {
        let is_person = |seat: &&Occupant| matches!(seat.kind(), Some(Kind::Account | Kind::Guest));
        self.seats.iter().filter(is_person).count() > 1 && count_players(&self.seats) > 1
    }

    /// Whether the game ended too long ago for anything more to be said at it.
    pub fn is_long_over(&self) -> bool {
        self.status() != Status::Playing
            && Timestamp::now().duration_since(self.clock_since) > ANSWERED_FOR
    }

    /// Whether the viewer played in this finished game, and may still come back to talk at it.
    pub fn welcomes_back(&self, viewer: Option<PlayerId>) -> bool {
        self.status() != Status::Playing
            && viewer.is_some_and(|viewer| self.seat_of(viewer).is_some())
            && self.is_between_people()
            && !self.is_long_over()
    }

    /// When the seat to move runs out of time, reserve and all, by the steady clock.
    fn deadline(&self) -> Option<Timestamp> {
        let seat = self.game.to_move().filter(|_| self.clock() != Clock::None)?;
        self.clock_since.checked_add(self.game.standings()[seat].time_left).ok()
    }

    /// Whether leaving now would cost nothing. On the ladder and in a tournament it costs the game.
    pub fn can_be_aborted(&self) -> bool {
        self.game.is_opening() && !self.source.binds_from_the_start()
    }

    /// How a person's rating has changed by this game, if it was rated.
    pub fn rating_gain(&self, seat: Seat) -> Option<i64> {
        let change = self.rating_changes.get(seat).filter(|_| self.seats[seat].bot().is_none())?;
        Some(change.after.rounded() - change.before.rounded())
    }

    pub fn has_bots(&self) -> bool {
        self.seats.iter().any(|seat| seat.player().is_none())
    }

    /// Whether one player meets only bots, with no rating at stake.
    pub fn is_practice(&self) -> bool {
        !self.rated && self.seats.iter().filter_map(Occupant::player).count() == 1
    }

    /// Says why this seat can have no hint or warning now, if it cannot.
    pub fn check_help(&self, seat: Seat) -> Result<(), Refusal> {
        if self.source == Source::Ladder {
            return Err(Refusal::NoHintsWhenRated);
        }
        if !self.allows_hints(seat) {
            return Err(Refusal::HintsNeedBots);
        }
        Ok(self.game.check_turn(seat)?)
    }

    /// The terms of a rematch, with the kindnesses in the order of this game's seats.
    pub fn terms(&self) -> Terms {
        let format = self.game.format();
        let (clock, kindness) = (self.clock(), self.game.setup().kindness);
        Terms { format, clock, rated: self.rated, private: self.private, start: None, kindness }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            id: self.id,
            format: self.game.format(),
            clock: self.clock(),
            kindness: self.game.setup().kindness,
            private: self.private,
            seats: self.seats.clone(),
            scores: self.game.standings().iter().map(|standing| standing.score).collect(),
            playing: (0..self.seats.len()).filter(|&seat| self.game.is_playing(seat)).collect(),
            to_move: self.game.to_move(),
            to_answer: Vec::new(),
            places: self.game.places(),
            last_event: self.clock_since,
            deadline: self.deadline(),
            rematch_of: self.rematch_of,
            position: self.game.to_move().map(|_| {
                let last_play = self.game.plays().next_back();
                let last_play = last_play.map(|(seat, play)| (seat, play.clone()));
                Arc::new(LivePosition { board: self.game.board().clone(), last_play })
            }),
        }
    }
}

/// A game as one line of a list.
#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub format: Format,
    pub clock: Clock,
    pub kindness: Kindness,
    pub private: bool,
    pub seats: Vec<Occupant>,
    pub scores: Vec<u32>,
    /// The seats that are still in the game; none once it is over.
    pub playing: Vec<Seat>,
    pub to_move: Option<Seat>,
    /// The seats that have an appeal, or a request to take a move back, to answer.
    pub to_answer: Vec<Seat>,
    pub places: Option<Vec<u8>>,
    pub last_event: Timestamp,
    /// When the seat to move loses the game or the turn on time, with its reserve spent. Like
    /// `last_event`, it is by the steady clock. It does not count a live game's pauses.
    pub deadline: Option<Timestamp>,
    pub rematch_of: Option<GameId>,
    /// Only a game in play has one.
    pub position: Option<Arc<LivePosition>>,
}

/// Enough of a game in play to draw its board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LivePosition {
    pub board: Board,
    pub last_play: Option<(Seat, Play)>,
}

impl Summary {
    pub fn players_in_play(&self) -> impl Iterator<Item = PlayerId> {
        let in_play = self.playing.iter().map(|&seat| &self.seats[seat]);
        let device = in_play.clone().find(|seat| seat.is_a_sharer());
        in_play.filter(|seat| !seat.is_a_sharer()).chain(device).filter_map(Occupant::id)
    }

    pub fn waits_for(&self, player: PlayerId) -> bool {
        self.to_move
            .iter()
            .chain(&self.to_answer)
            .any(|&seat| self.seats[seat].id() == Some(player))
    }
}

/// Why a table's clock stands still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// The game cannot be stored for now.
    Storage,
    /// The server restarted, and players are on their way back.
    Restart,
    /// What is stored of the game is damaged, so it cannot go on.
    Damaged,
}

/// Which of a player's own records a game has beaten.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct NewBests {
    pub game: bool,
    pub word: bool,
}

/// What a table knows of a seat beyond the stored game, such as whether its player is there.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SeatView {
    /// The screen that holds the seat; none while its player is not at the board.
    pub screen: Option<SessionId>,
    /// The player of a live game is gone, or has not come.
    pub disconnected: bool,
    /// The player has been gone long enough for the others to claim the game.
    pub claimable: bool,
    pub offers_draw: bool,
    /// The player has offered a draw since their last turn, and so may not again.
    pub has_offered_draw: bool,
    pub new_bests: NewBests,
}

/// All that a table shows, shared by every screen on it.
#[derive(Clone)]
pub struct TableView {
    pub record: Arc<Record>,
    pub dictionary: Arc<Dictionary>,
    pub seats: Vec<SeatView>,
    pub spectators: usize,
    pub chat: Arc<Vec<ChatLine>>,
    pub oversight: super::Oversight,
    pub pause: Option<Pause>,
    /// When the seat to move runs out of time, reserve and all, if a clock is running.
    pub deadline: Option<Instant>,
    /// The time that the seat to move has left, while a request has stopped its clock.
    pub stopped_clock: Option<Duration>,
    pub appeal: Option<Appeal>,
    pub take_back: Option<TakeBackRequest>,
    /// The game that these players went on to.
    pub rematch: Option<GameId>,
}

impl TableView {
    /// The view of a game that no table runs.
    pub fn at_rest(record: Arc<Record>, dictionary: Arc<Dictionary>) -> Self {
        let seats = vec![SeatView::default(); record.seats.len()];
        let chat = Arc::default();
        Self {
            record,
            dictionary,
            seats,
            spectators: 0,
            chat,
            oversight: Default::default(),
            pause: None,
            deadline: None,
            stopped_clock: None,
            appeal: None,
            take_back: None,
            rematch: None,
        }
    }

    /// Whether this is still the placeholder from before the table's first view.
    pub fn is_starting(&self) -> bool {
        let has_a_clock = self.deadline.is_some() || self.stopped_clock.is_some();
        !has_a_clock && self.pause.is_none() && self.record.status() == Status::Playing
    }

    pub fn time_left(&self, seat: Seat, now: Instant) -> Duration {
        let game = &self.record.game;
        let running = self.deadline.map(|deadline| deadline.saturating_duration_since(now));
        let of_the_turn = running.or(self.stopped_clock).filter(|_| game.to_move() == Some(seat));
        of_the_turn.unwrap_or(game.standings()[seat].time_left)
    }

    /// When the seat to move begins to spend its reserve, if it has one and that is yet to come.
    pub fn reserve_begins(&self, now: Instant) -> Option<Instant> {
        let game = &self.record.game;
        let reserve = game.standings()[game.to_move()?].reserve;
        self.deadline?.checked_sub(reserve).filter(|&time| !reserve.is_zero() && time > now)
    }

    /// Whether a seat or a line of the chat has this player's name.
    pub fn names(&self, player: PlayerId) -> bool {
        self.record.seat_of(player).is_some() || self.chat.iter().any(|line| line.from.id == player)
    }

    /// The view as one viewer may see it. A blocked player's draw offers are not shown, and only
    /// players see an appeal.
    pub fn seen_by(mut self: Arc<Self>, viewer: Option<&Me>) -> Arc<Self> {
        if let Some(appeal) = &self.appeal {
            let asker = self.record.seats[appeal.seat].id();
            let may_see = |me: &Me| {
                self.record.seat_of(me.player.id).is_some()
                    && !asker.is_some_and(|asker| me.blocks(asker))
            };
            if !viewer.is_some_and(may_see) {
                Arc::make_mut(&mut self).appeal = None;
            }
        }
        let Some(me) = viewer else { return self };
        let is_hidden = |line: &ChatLine| self.record.hides(line, me);
        let is_blocked =
            |seat: Seat| self.record.seats[seat].id().is_some_and(|player| me.blocks(player));
        if !self.chat.iter().any(is_hidden) && !(0..self.seats.len()).any(is_blocked) {
            return self;
        }
        let mut cut = Self::clone(&self);
        Arc::make_mut(&mut cut.chat).retain(|line| !is_hidden(line));
        for (seat, view) in cut.seats.iter_mut().enumerate() {
            if is_blocked(seat) {
                view.offers_draw = false;
            }
        }
        Arc::new(cut)
    }
}
