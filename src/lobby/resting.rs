//! Slow games that nobody has open. Such a game has no task: the lobby keeps its last view, and
//! starts its table again when someone asks for it or its time is about to run out.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::Lobby;
use super::table::{Beginning, Table};
use crate::protocol::{GameId, Record, TableView};

/// The lobby looks only once a tick, so it wakes a table early, and the table keeps the exact time.
const WAKE_EARLY_BY: Duration = Duration::from_secs(2);

/// How a game in progress is kept.
pub enum Keeping {
    AtATable(Table),
    AtRest(Arc<TableView>),
}

impl Keeping {
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::AtATable(table) => Some(table),
            Self::AtRest(_) => None,
        }
    }

    pub fn view(&self) -> Arc<TableView> {
        match self {
            Self::AtATable(table) => table.view(),
            Self::AtRest(view) => Arc::clone(view),
        }
    }

    pub fn record(&self) -> Arc<Record> {
        Arc::clone(&self.view().record)
    }
}

/// The games at rest, by when their time runs out.
#[derive(Default)]
pub struct Deadlines(BTreeSet<(Option<std::time::Instant>, GameId)>);

impl Deadlines {
    pub fn lay_to_rest(&mut self, view: Arc<TableView>) -> Keeping {
        self.0.insert((view.deadline, view.record.id));
        Keeping::AtRest(view)
    }
}

impl Lobby {
    /// The table of a game in progress, which is started if the game is at rest.
    pub(super) fn table_of(&mut self, id: GameId) -> Option<Table> {
        let game = self.games.get_mut(&id)?;
        if let Keeping::AtRest(view) = &game.keeping {
            self.deadlines.0.remove(&(view.deadline, id));
            let view = TableView::clone(view);
            let (resources, lobby) = (Arc::clone(&self.resources), self.handle.clone());
            game.keeping =
                Keeping::AtATable(Table::start(view, Beginning::Rested, resources, lobby));
        }
        game.keeping.table().cloned()
    }

    /// Grants a table's wish to stop, unless someone holds it or has sent it an order. The table
    /// waits for this answer and only the lobby hands it out, so nothing can come in between.
    pub(super) fn let_rest(&mut self, id: GameId) -> bool {
        let is_unused = |keeping: &&mut Keeping| keeping.table().is_some_and(Table::is_unused);
        let keeping = self.games.get_mut(&id).map(|game| &mut game.keeping).filter(is_unused);
        keeping.map(|keeping| *keeping = self.deadlines.lay_to_rest(keeping.view())).is_some()
    }

    pub(super) fn wake_games_that_are_due(&mut self) {
        let soon = Some((Instant::now() + WAKE_EARLY_BY).into_std());
        while let Some(&(deadline, id)) = self.deadlines.0.first()
            && deadline <= soon
        {
            self.deadlines.0.pop_first();
            self.table_of(id);
        }
    }
}
