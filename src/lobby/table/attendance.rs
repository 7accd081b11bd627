//! Which screens are at a table. Coming and going never waits for the table's task.

use std::sync::Arc;

use tokio::sync::{oneshot, watch};
use tokio::time::Instant;

use super::{Order, Table};
use crate::protocol::{Action, ChatLine, Refusal, SessionId, TableView};
use crate::rules::Seat;

/// One screen in a seat.
struct Seated {
    seat: Seat,
    session: SessionId,
    /// Nobody has looked at it since it came, so it holds the seat only if no other screen does.
    is_unseen: bool,
    /// It is hidden or out of focus now.
    is_in_the_background: bool,
}

/// The screens that are at one table, in its seats or watching.
#[derive(Default)]
pub struct Screens {
    /// The screens in each seat. If a seat has several, the last of them holds it.
    seated: Vec<Seated>,
    pub spectators: usize,
}

impl Screens {
    pub fn holder(&self, seat: Seat) -> Option<SessionId> {
        self.seated.iter().rfind(|screen| screen.seat == seat).map(|screen| screen.session)
    }

    /// Whether the seat has a screen that its player could be looking at.
    pub fn is_watched(&self, seat: Seat) -> bool {
        self.seated.iter().any(|screen| screen.seat == seat && !screen.is_in_the_background)
    }

    pub fn has_a_player(&self) -> bool {
        !self.seated.is_empty()
    }
}

/// One screen's place at a table, which ends when this is dropped.
pub struct Attendance {
    table: Table,
    session: SessionId,
    seat: Option<Seat>,
}

impl Attendance {
    pub(super) fn begin(
        table: Table,
        session: SessionId,
        seat: Option<Seat>,
        is_unseen: bool,
    ) -> Self {
        table.screens.send_modify(|screens| match seat {
            // When a game starts, all of a player's screens arrive at once, in no set order.
            Some(seat) => {
                let rank = (!is_unseen, session);
                let outranks =
                    |other: &Seated| other.seat == seat && (!other.is_unseen, other.session) > rank;
                let place = screens.seated.iter().position(outranks);
                let place = place.unwrap_or(screens.seated.len());
                screens.seated.insert(
                    place,
                    Seated { seat, session, is_unseen, is_in_the_background: is_unseen },
                );
            }
            None => screens.spectators += 1,
        });
        Self { table, session, seat }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn views(&self) -> watch::Receiver<Arc<TableView>> {
        self.table.view.clone()
    }

    pub fn take_seat(&self) {
        self.table.screens.send_modify(|screens| {
            // The sort is stable, so it only moves this screen to the end.
            screens.seated.sort_by_key(|screen| self.is(screen));
            if let Some(own) = screens.seated.last_mut().filter(|screen| self.is(screen)) {
                own.is_unseen = false;
            }
        });
    }

    /// A screen that came unseen takes the seat when it is first looked at, as if it came then.
    pub fn set_in_the_background(&self, is_in_the_background: bool) {
        let mut takes_the_seat = false;
        // Nothing that the table shows depends on this, so the table is not woken.
        self.table.screens.send_if_modified(|screens| {
            if let Some(own) = screens.seated.iter_mut().find(|screen| self.is(screen)) {
                own.is_in_the_background = is_in_the_background;
                takes_the_seat = own.is_unseen && !is_in_the_background;
            }
            false
        });
        if takes_the_seat {
            self.take_seat();
        }
    }

    fn is(&self, screen: &Seated) -> bool {
        Some(screen.seat) == self.seat && screen.session == self.session
    }

    /// Hands the table an action that arrived at this time, whether or not the caller waits for the
    /// answer. The answer comes once the action is stored and shown, or refused, or held up because
    /// it cannot be stored.
    pub fn act(
        &self,
        action: Action,
        arrived: Instant,
    ) -> impl Future<Output = Result<(), Refusal>> + use<> {
        let (asker, answer) = oneshot::channel();
        let sent = self
            .held_seat()
            .map(|seat| self.table.send(Order::Act { seat, action, arrived, asker }));
        async {
            sent?;
            answer.await.unwrap_or(Err(Refusal::Internal))
        }
    }

    /// The visitor's seat, unless another of their screens holds it.
    pub fn held_seat(&self) -> Result<Seat, Refusal> {
        let seat = self.seat.ok_or(Refusal::NotSeated)?;
        let is_held_here = self.table.screens.borrow().holder(seat) == Some(self.session);
        if is_held_here { Ok(seat) } else { Err(Refusal::SeatHeldElsewhere) }
    }

    pub fn say(&self, mut line: ChatLine) -> Result<(), Refusal> {
        line.from_the_stands = self.seat.is_none();
        self.table.orders.try_send(Box::new(Order::Say(line))).map_err(|_| Refusal::Busy)
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.table.screens.send_modify(|screens| match self.seat {
            Some(_) => {
                if let Some(own) = screens.seated.iter().position(|screen| self.is(screen)) {
                    screens.seated.remove(own);
                }
            }
            None => screens.spectators -= 1,
        });
    }
}
