//! A game's view before any task has shown it, and whether the game can do without a task.

use std::sync::Arc;

use tokio::time::Instant;

use crate::dictionary::Dictionary;
use crate::protocol::{Kind, Record, TableView};
use crate::rules::Source;
use crate::store::talk::Talk;
use crate::support::steady_time;

/// The view that a table begins with. It has no clock yet.
pub fn first_view(record: Record, talk: Talk, dictionary: Arc<Dictionary>) -> TableView {
    let mut view = TableView::at_rest(Arc::new(record), dictionary);
    view.chat = Arc::new(talk.lines);
    for offer in talk.draw_offers {
        if let Some(seat) = view.seats.get_mut(offer.seat) {
            (seat.offers_draw, seat.has_offered_draw) = (offer.stands, offer.has_offered);
        }
    }
    view
}

/// Whether nothing can happen in a game until a person moves or their days run out.
pub fn can_rest(record: &Record) -> bool {
    let waits_for_a_person =
        record.game.to_move().is_some_and(|seat| record.seats[seat].player().is_some());
    let has_to_resign = |seat: usize| record.seats[seat].kind() == Some(Kind::Deleted);
    waits_for_a_person
        && !record.clock().is_live()
        && record.source != Source::Tournament
        && !record.game.remaining().any(has_to_resign)
}

/// Sets the clock of a stored game running from where it stood.
pub fn with_its_clock_running(view: TableView) -> TableView {
    let game = &view.record.game;
    let spent = steady_time::since(view.record.clock_since);
    let left = game.to_move().map(|seat| game.standings()[seat].time_left.saturating_sub(spent));
    TableView { deadline: left.map(|left| Instant::now().into_std() + left), ..view }
}
