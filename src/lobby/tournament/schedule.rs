//! Tournaments that the operator has set to recur.

use jiff::Timestamp;

use super::directory::{Directory, Hosted};
use super::recurring::Recurring;
use super::wall_clock;
use crate::lobby::Lobby;
use crate::protocol::{Cancellation, Code, Plan, Tournament};

impl Lobby {
    /// Opens the scheduled tournaments whose turn has come.
    pub(in crate::lobby) fn open_scheduled_tournaments(&mut self) {
        let now = wall_clock();
        let wanted = Vec::from_iter(
            self.tournaments.schedule.iter().flat_map(|recurring| recurring.wanted_at(now)),
        );
        self.tournaments.announced.retain(|plan| {
            plan.starts_at.is_some_and(|start| now.duration_since(start).as_hours() < 24)
        });
        let mut stand_ins = self.tournaments.under_earlier_terms(&wanted, now);
        for plan in &wanted {
            if self.tournaments.announced.contains(plan) {
                continue;
            }
            if let Some(place) = stand_ins.iter().position(|old| is_same_event(old, plan)) {
                stand_ins.remove(place);
                continue;
            }
            let tournament = Tournament::new(self.tournaments.next_id(), plan.clone(), None, now);
            self.run_tournament(tournament, Code::random());
        }
    }

    /// A scheduled tournament that has entrants keeps its plan, whatever the new schedule says.
    pub(super) fn set_schedule(&mut self, schedule: Vec<Recurring>) {
        let wanted =
            Vec::from_iter(schedule.iter().flat_map(|recurring| recurring.wanted_at(wall_clock())));
        let Directory { hosted, announced, .. } = &mut self.tournaments;
        for Hosted { handle, listing, .. } in hosted.values() {
            if listing.organiser.is_none()
                && listing.entrants == 0
                && !wanted.contains(&listing.plan)
            {
                announced.retain(|plan| *plan != listing.plan);
                handle.send_edit(|tournament| {
                    tournament.cancel(Cancellation::ByOperator, wall_clock())
                });
            }
        }
        self.tournaments.schedule = schedule;
        self.open_scheduled_tournaments();
    }
}

impl Directory {
    /// The events that are open or have begun on terms which the schedule no longer has. Each
    /// stands in for one event of the schedule, which is then not opened beside it.
    fn under_earlier_terms(&self, wanted: &[Plan], now: Timestamp) -> Vec<Plan> {
        let stands = |plan: &&Plan| {
            plan.starts_at.is_some_and(|start| start <= now)
                || self.hosted.values().any(|hosted| hosted.listing.plan == **plan)
        };
        let earlier = self.announced.iter().filter(|plan| !wanted.contains(plan));
        earlier.filter(stands).cloned().collect()
    }
}

/// Whether two plans are for the same event, even if the operator has since changed its terms.
fn is_same_event(one: &Plan, other: &Plan) -> bool {
    (one.starts_at, one.system, one.format.lang, &one.name)
        == (other.starts_at, other.system, other.format.lang, &other.name)
}
