//! The tournaments that recur, as the settings file gives them.

use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::dictionary::Lang;
use crate::lobby::Recurring;
use crate::protocol::{Plan, System};
use crate::rules::{Clock, Format, Size, Variant};
use crate::text::describe;

const MAX_ENTRIES: usize = 20;

/// The settings for tournaments that recur. Each field is explained in `config.toml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tournaments {
    #[serde(deserialize_with = "known_zone")]
    time_zone: String,
    #[serde(deserialize_with = "sound_entries")]
    schedule: Vec<Entry>,
}

impl Default for Tournaments {
    fn default() -> Self {
        let daily = Entry {
            system: System::Arena,
            at: "18:00".to_owned(),
            days: None,
            name: None,
            lang: None,
            variant: None,
            size: None,
            minutes: Some(45),
            rounds: None,
            clock: Some("45s".to_owned()),
        };
        Self { time_zone: "UTC".to_owned(), schedule: vec![daily] }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    system: System,
    at: String,
    days: Option<Vec<Day>>,
    name: Option<String>,
    lang: Option<Lang>,
    variant: Option<Variant>,
    size: Option<Size>,
    minutes: Option<u32>,
    rounds: Option<u32>,
    clock: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Day {
    Mon,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
}

impl Tournaments {
    pub fn zone(&self) -> TimeZone {
        // The name was checked when it was read.
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    /// The schedule, in which an entry that names no language or no clock is given these.
    pub fn recurring(&self, lang: Lang, quick_match: Clock) -> Vec<Recurring> {
        // The entries were checked when they were read.
        let zone = self.zone();
        self.schedule
            .iter()
            .filter_map(|entry| entry.recurring(&zone, lang, quick_match).ok())
            .collect()
    }
}

impl Entry {
    fn recurring(
        &self,
        zone: &TimeZone,
        lang: Lang,
        quick_match: Clock,
    ) -> Result<Recurring, String> {
        let at = Time::strptime("%H:%M", &self.at)
            .map_err(|_| format!("expected a time of day such as \"19:30\", not {:?}", self.at))?;
        let usual = Format::usual(self.lang.unwrap_or(lang));
        let plan = Plan {
            name: self.name.clone().unwrap_or_default(),
            system: self.system,
            length: self.system.length(self.rounds, self.minutes)?,
            format: Format {
                variant: self.variant.unwrap_or(usual.variant),
                size: self.size.unwrap_or(usual.size),
                ..usual
            },
            clock: self
                .clock
                .as_deref()
                .map_or(Ok(Plan::usual_clock(quick_match)), Plan::read_clock)?,
            private: false,
            no_chat: false,
            starts_at: None,
        };
        plan.check().map_err(|refusal| describe::refusal(Lang::En, &refusal, None))?;
        if plan.format.start_lengths().is_empty() {
            return Err("no start word gives equal turns on this board in this variant".to_owned());
        }
        if self.days.as_ref().is_some_and(Vec::is_empty) {
            return Err("`days` names no day; leave it out for every day".to_owned());
        }
        let days = self
            .days
            .iter()
            .flatten()
            .map(|&day| Weekday::Monday.wrapping_add(day as i8))
            .collect();
        Ok(Recurring { plan, zone: zone.clone(), at, days })
    }
}

fn known_zone<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let name = String::deserialize(from)?;
    match TimeZone::get(&name) {
        Ok(_) => Ok(name),
        Err(_) => Err(serde::de::Error::custom(format!(
            "expected a time zone such as \"Europe/Kyiv\", not {name:?}"
        ))),
    }
}

fn sound_entries<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Entry>, D::Error> {
    let entries = Vec::<Entry>::deserialize(from)?;
    if entries.len() > MAX_ENTRIES {
        return Err(serde::de::Error::custom(format!(
            "expected at most {MAX_ENTRIES} tournaments"
        )));
    }
    for (number, entry) in (1..).zip(&entries) {
        let checked = entry.recurring(&TimeZone::UTC, Lang::En, Clock::PerTurn { seconds: 1 });
        checked.map_err(|why| {
            serde::de::Error::custom(format!("tournament {number} of the schedule: {why}"))
        })?;
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Recurring>, String> {
        let settings: Tournaments =
            toml::from_str(text).map_err(|error| error.message().to_owned())?;
        Ok(settings.recurring(Lang::Uk, Clock::PerTurn { seconds: 9000 }))
    }

    #[test]
    fn an_entry_takes_what_it_leaves_out_from_the_server() {
        let text = "time_zone = 'Europe/Kyiv'\nschedule = [
                    { system = 'rounds', at = '9:05', days = ['sun', 'mon'] }]";
        let Recurring { plan, zone, at, days } = read(text).unwrap().remove(0);
        assert_eq!(
            (zone.iana_name(), at.to_string()),
            (Some("Europe/Kyiv"), "09:05:00".to_owned())
        );
        assert_eq!(days, [Weekday::Sunday, Weekday::Monday]);
        assert_eq!(
            (plan.length, plan.format.lang, plan.clock),
            (5, Lang::Uk, Clock::PerTurn { seconds: 600 })
        );
        assert_eq!((read("").unwrap().len(), read("schedule = []").unwrap().len()), (1, 0));
    }

    #[test]
    fn a_mistake_is_named() {
        assert!(read("time_zone = 'Mars/Olympus'").unwrap_err().contains("Mars/Olympus"));
        for (fields, complaint) in [
            ("at = '25:00'", "a time of day"),
            ("at = '9:00', rounds = 3", "not rounds"),
            ("at = '9:00', minutes = 181", "180"),
            ("at = '9:00', clock = 'fast'", "such as 5+3"),
            ("at = '9:00', clock = '61+0'", "60"),
            ("at = '9:00', clock = '1500ms'", "such as 45s"),
            ("at = '9:00', days = []", "`days` names no day"),
            ("at = '9:00', days = ['monday']", "`mon`"),
            ("at = '9:00', name = \"a\\u001b[2J\"", "40"),
        ] {
            let error =
                read(&format!("schedule = [{{ system = 'arena', {fields} }}]")).unwrap_err();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
