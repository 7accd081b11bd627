//! Tournaments that the operator has set to recur.

use jiff::Timestamp;
use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;

use super::directory::{Directory, Hosted};
use super::wall_clock;
use crate::lobby::Lobby;
use crate::protocol::{Cancellation, Code, Plan, Tournament};

#[derive(Debug, Clone)]
pub struct Recurring {
    pub plan: Plan,
    pub zone: TimeZone,
    pub at: Time,
    /// Every day, if none is named.
    pub days: Vec<Weekday>,
}

impl Recurring {
    /// The arena that should be running now, if one should, and then the next to start.
    fn wanted_at(&self, now: Timestamp) -> Vec<Plan> {
        let today = self.zone.to_datetime(now).date();
        // Yesterday's arena may still run, and the next start may be a week away.
        let days = today.yesterday().unwrap_or(today).series(jiff::Span::new().days(1)).take(9);
        let days = days.filter(|day| self.days.is_empty() || self.days.contains(&day.weekday()));
        // A time that the clocks skip comes an hour later, and one that they repeat counts once.
        let starts = days.filter_map(|day| self.zone.to_timestamp(day.to_datetime(self.at)).ok());
        let (past, coming): (Vec<_>, Vec<_>) = starts.partition(|&start| start <= now);
        let is_running = |start: &&Timestamp| {
            let end = self.plan.duration().and_then(|time| start.checked_add(time).ok());
            end.is_some_and(|end| now < end)
        };
        let wanted = past.last().filter(is_running).into_iter().chain(coming.first());
        wanted.map(|&start| Plan { starts_at: Some(start), ..self.plan.clone() }).collect()
    }
}

impl Lobby {
    /// Opens the scheduled tournaments whose turn has come.
    pub(in crate::lobby) fn follow_schedule(&mut self) {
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
                handle.post_edit(|tournament| {
                    tournament.cancel(Cancellation::ByOperator, wall_clock())
                });
            }
        }
        self.tournaments.schedule = schedule;
        self.follow_schedule();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::System;
    use crate::protocol::testing::plan;

    fn starts(system: System, at: &str, days: &[Weekday], now: &str) -> Vec<String> {
        let zone = TimeZone::get("Europe/Kyiv").unwrap();
        let recurring = Recurring {
            plan: plan(system, 45),
            zone,
            at: at.parse().unwrap(),
            days: days.to_vec(),
        };
        recurring
            .wanted_at(now.parse().unwrap())
            .iter()
            .map(|plan| plan.starts_at.unwrap().to_string())
            .collect()
    }

    #[test]
    fn the_local_hour_holds_when_the_clocks_change() {
        assert_eq!(
            starts(System::Rounds, "19:00", &[], "2026-03-28T16:59Z"),
            ["2026-03-28T17:00:00Z"]
        );
        assert_eq!(
            starts(System::Rounds, "19:00", &[], "2026-03-28T17:00Z"),
            ["2026-03-29T16:00:00Z"]
        );
        assert_eq!(
            starts(System::Rounds, "03:30", &[], "2026-03-28T17:00Z"),
            ["2026-03-29T01:30:00Z"]
        );
        assert_eq!(
            starts(System::Rounds, "03:30", &[], "2026-10-25T00:31Z"),
            ["2026-10-26T01:30:00Z"]
        );
    }

    #[test]
    fn a_weekly_arena_is_wanted_while_it_runs_past_midnight() {
        let friday = |now| starts(System::Arena, "23:30", &[Weekday::Friday], now);
        assert_eq!(friday("2026-01-16T22:10Z"), ["2026-01-16T21:30:00Z", "2026-01-23T21:30:00Z"]);
        assert_eq!(friday("2026-01-16T22:15Z"), ["2026-01-23T21:30:00Z"]);
    }
}
