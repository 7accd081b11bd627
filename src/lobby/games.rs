//! The games in progress: starting their tables, and following who still plays in them.

use std::sync::Arc;

use super::Lobby;
use super::resting::Keeping;
use super::table::{Beginning, Table, WeakTable, resting};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::Level;
use crate::protocol::{
    Code, GameId, Kind, Occupant, Player, PlayerId, Record, Showcase, Summary, TableView, Terms,
};
use crate::rules::{Game, Setup, Source};
use crate::store::talk::Talk;
use crate::support::steady_time;

/// A game in progress, as the lobby knows it.
pub struct Running {
    pub keeping: Keeping,
    pub summary: Summary,
    /// The code of the table that it began as, which still leads its players here.
    pub code: Option<Code>,
}

impl Lobby {
    pub(super) fn start_game(
        &mut self,
        id: GameId,
        source: Source,
        terms: &Terms,
        seats: Vec<Occupant>,
    ) {
        if let Some(record) = self.new_record(id, source, terms, seats) {
            self.run_game(record, Beginning::New, Talk::default());
        }
    }

    /// The record of a game that is about to start. If none can, its players are set free.
    pub(super) fn new_record(
        &mut self,
        id: GameId,
        source: Source,
        terms: &Terms,
        mut seats: Vec<Occupant>,
    ) -> Option<Record> {
        let Terms { format, clock, private, kindness, .. } = *terms;
        // An offer may be older than its players' latest games.
        for seat in &mut seats {
            if let Occupant::Player { player, rating: Some(rating) } = seat
                && let Some(me) = self.online.me(player.id)
            {
                *rating = me.ratings[format.lang];
            }
        }
        let start = match &terms.start {
            Some(chosen) => Ok(chosen.clone()),
            None => {
                let words = kindness.words_to_suggest(&self.dictionaries[format.lang]);
                format.random_start(words, &mut self.rng)
            }
        };
        let start = match start {
            Ok(start) => start,
            Err(error) => {
                tracing::error!(game = %id, %error, "a game cannot start");
                let players = Vec::from_iter(seats.iter().filter_map(Occupant::id));
                self.reindex(id, &players, &[]);
                return None;
            }
        };
        let chosen_start = terms.start.is_some();
        let accounts_only = seats.iter().all(|seat| seat.kind() == Some(Kind::Account));
        let setup = Setup { format, start, clock, kindness };
        let may_be_rated = accounts_only && !chosen_start && !setup.is_friendly(source);
        let rated = source == Source::Ladder || (terms.rated && may_be_rated);
        Some(Record {
            id,
            seats: if rated { with_starting_ratings(seats) } else { seats },
            source,
            rated,
            private,
            chosen_start,
            code: None,
            rematch_of: None,
            game: Game::new(setup),
            events: 0,
            clock_since: steady_time::now(),
            rating_changes: Vec::new(),
            shortfalls: Vec::new(),
        })
    }

    pub(super) fn run_game(&mut self, record: Record, beginning: Beginning, talk: Talk) {
        let summary = record.summary();
        let id = summary.id;
        let players = Vec::from_iter(summary.players_in_play());
        if summary.clock.is_live() {
            for &player in players.iter() {
                self.drop_readiness(player);
            }
        }
        let code = record.code.clone();
        let view = self.first_view(record, talk);
        let keeping = if beginning == Beginning::Recovered && resting::can_rest(&view.record) {
            self.deadlines.lay_to_rest(Arc::new(resting::with_its_clock_running(view)))
        } else {
            Keeping::AtATable(self.start_table(view, beginning))
        };
        self.inboxes.game_changed(None, Some(&summary));
        self.games.insert(id, Running { keeping, summary, code });
        self.reindex(id, &[], &players);
    }

    fn first_view(&self, record: Record, talk: Talk) -> TableView {
        let dictionary = Arc::clone(&self.dictionaries[record.game.format().lang]);
        resting::first_view(record, talk, dictionary)
    }

    fn start_table(&self, view: TableView, beginning: Beginning) -> Table {
        Table::start(view, beginning, Arc::clone(&self.resources), self.handle.clone())
    }

    /// The table of a finished game. It is set up again if everyone had left it, so that all who
    /// come back to a game meet at one table.
    pub(super) fn reopen(&mut self, record: Record, talk: Talk) -> Table {
        let id = record.id;
        // A table stores its end just before it tells the lobby.
        let running = self.table_of(id);
        running.or_else(|| self.finished.get(&id)?.upgrade()).unwrap_or_else(|| {
            let table = self.start_table(self.first_view(record, talk), Beginning::Recovered);
            self.finished.insert(id, table.downgrade());
            table
        })
    }

    /// Tells each table that shows a player's name, even if they have left it or only watched.
    pub(super) fn tell_tables_of(&mut self, player: &Player) {
        let naming = self.games.iter().filter(|(_, game)| game.keeping.view().names(player.id));
        let running = Vec::from_iter(naming.map(|(&id, _)| id));
        let mut tables = Vec::from_iter(running.into_iter().filter_map(|id| self.table_of(id)));
        tables.extend(self.finished.values().filter_map(WeakTable::upgrade));
        for table in tables {
            table.player_changed(player);
        }
    }

    pub(super) fn game_changed(&mut self, record: Arc<Record>) {
        let summary = record.summary();
        let id = summary.id;
        let players = Vec::from_iter(summary.players_in_play());
        let Some(game) = self.games.get_mut(&id) else { return };
        let before = Vec::from_iter(game.summary.players_in_play());
        self.inboxes.game_changed(Some(&game.summary), summary.to_move.and(Some(&summary)));
        // An agenda has only the id of a live game, so a move in one changes nobody's.
        if summary.clock.is_live() && summary.to_move.is_some() && players == before {
            game.summary = summary;
            players.into_iter().for_each(|player| self.signal_turns(player));
            return self.overview.mark_stale();
        }
        if summary.to_move.is_some() {
            game.summary = summary;
        } else if let Some(game) = self.games.remove(&id) {
            self.finished.extend(game.keeping.table().map(|table| (id, table.downgrade())));
            let dictionary = Arc::clone(&self.dictionaries[summary.format.lang]);
            self.overview.showcase(Showcase { record, dictionary });
        }
        self.reindex(id, &before, &players);
    }

    /// Tells whoever still sits at a finished game where its players have gone.
    pub(super) fn note_rematch(&self, from: GameId, to: GameId) {
        if let Some(table) = self.finished.get(&from) {
            table.note_rematch(to);
        }
    }

    /// A live game keeps the list that it began with. A slow one gets the new list, or it would
    /// keep the old one in memory for weeks.
    pub(super) fn set_dictionary(&mut self, lang: Lang, dictionary: Arc<Dictionary>) {
        for Running { keeping, summary, .. } in self.games.values_mut() {
            match keeping {
                _ if summary.format.lang != lang || summary.clock.is_live() => {}
                Keeping::AtATable(table) => table.set_dictionary(Arc::clone(&dictionary)),
                Keeping::AtRest(view) => Arc::make_mut(view).dictionary = Arc::clone(&dictionary),
            }
        }
        self.dictionaries[lang] = dictionary;
    }

    /// Lets go of a game whose table cannot run. It stays in the store for the next start.
    pub(super) fn game_failed(&mut self, id: GameId) {
        if let Some(game) = self.games.remove(&id) {
            self.reindex(id, &Vec::from_iter(game.summary.players_in_play()), &[]);
        }
    }

    pub(super) fn games_of(&self, player: PlayerId) -> impl Iterator<Item = &Summary> {
        self.ids_with(player).filter_map(|id| Some(&self.games.get(&id)?.summary))
    }

    /// Public games with a player at the board, newest first.
    pub(super) fn games_to_watch(&self) -> impl Iterator<Item = &Running> {
        let public = self.games.values().rev().filter(|game| !game.summary.private);
        public.filter(|game| game.keeping.table().is_some_and(Table::is_being_played))
    }
}

/// Gives each unrated player the rating from which this game will move them.
fn with_starting_ratings(mut seats: Vec<Occupant>) -> Vec<Occupant> {
    let table = Vec::from_iter(
        seats.iter().filter_map(|seat| seat.bot().map(Level::fixed_rating).or(seat.rating())),
    );
    for seat in &mut seats {
        if let Occupant::Player { rating: Some(rating), .. } = seat {
            *rating = rating.starting_among(&table);
        }
    }
    seats
}
