//! When a tournament that recurs should be open.

use jiff::Timestamp;
use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;

use crate::protocol::Plan;

/// One entry of the operator's schedule: a plan, and the days and time at which it starts.
#[derive(Debug, Clone)]
pub struct Recurring {
    pub plan: Plan,
    pub zone: TimeZone,
    pub at: Time,
    /// If no day is named, the tournament is held every day.
    pub days: Vec<Weekday>,
}

impl Recurring {
    /// The arena that should be running now, if one should, and then the next to start.
    pub(super) fn wanted_at(&self, now: Timestamp) -> Vec<Plan> {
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
