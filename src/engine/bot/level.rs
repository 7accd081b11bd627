//! A rung of the ladder, as it is named, parsed and stored.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::builder::PossibleValue;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::ladder::{RUNG_COUNT, RUNGS, Rung};
use crate::rules::Rating;

const NAMES: [&str; 5] = ["novice", "casual", "club", "expert", "master"];

/// How well a bot plays, weakest first. As text it is its name if it has one, or else its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Level(u8);

/// The error for text that names no level of bot.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to {}, or one of {}", RUNG_COUNT, NAMES.join(", "))]
pub struct UnknownLevel;

#[expect(non_upper_case_globals, reason = "callers use these as they would an enum's variants")]
impl Level {
    pub const Novice: Self = Self(4);
    pub const Casual: Self = Self(8);
    pub const Club: Self = Self(12);
    pub const Expert: Self = Self(16);
    pub const Master: Self = Self(19);
}

impl Level {
    pub const FIRST: Self = Self(1);

    pub const NAMED: [Self; NAMES.len()] =
        [Self::Novice, Self::Casual, Self::Club, Self::Expert, Self::Master];

    pub const ALL: [Self; RUNG_COUNT] = {
        let mut all = [Self::FIRST; RUNG_COUNT];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The most even opponent for a player of this rating.
    pub fn nearest(rating: f64) -> Self {
        let gap = |level: &Self| (f64::from(level.rating()) - rating).abs();
        Self::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(Self::FIRST)
    }

    /// Its place on the ladder, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().zip(NAMES).find(|&(level, _)| level == self).map(|(_, name)| name)
    }

    /// Its strength at full effort in classic 5×5 for two, on the scale of players' ratings.
    pub fn rating(self) -> u16 {
        self.rung().rating
    }

    /// The same, in the form that a player's rating is measured against.
    pub fn fixed_rating(self) -> Rating {
        Rating::fixed(self.rating().into())
    }

    /// The level this many rungs higher or lower, as far as the ladder goes.
    pub(super) fn moved_by(self, rungs: i32) -> Self {
        Self((i32::from(self.0) + rungs).clamp(1, RUNG_COUNT as i32) as u8)
    }

    pub(super) fn rung(self) -> Rung {
        RUNGS[self.index()]
    }

    fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        clap::ValueEnum::from_str(text, false).map_err(|_| UnknownLevel)
    }
}

impl clap::ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        // clap takes only text that lives as long as the program.
        static NUMBERS: LazyLock<[String; RUNG_COUNT]> =
            LazyLock::new(|| Level::ALL.map(|level| level.0.to_string()));
        let number = NUMBERS[self.index()].as_str();
        Some(match self.name() {
            Some(name) => PossibleValue::new(name).alias(number),
            None => PossibleValue::new(number),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_named_levels_are_stored_by_name_and_the_others_by_number() {
        let json = r#"["novice","casual","club","expert","master"]"#;
        assert_eq!(serde_json::to_string(&Level::NAMED).unwrap(), json);
        assert_eq!(serde_json::from_str::<[Level; 5]>(json).unwrap(), Level::NAMED);
        assert_eq!(serde_json::to_string(&Level::FIRST).unwrap(), r#""1""#);
    }

    #[test]
    fn every_level_parses_from_its_text_and_from_its_number() {
        for level in Level::ALL {
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(level.number().to_string().parse(), Ok(level));
        }
        for text in ["", "0", "-1", "+1", "01", "99", "256", "Novice", "grandmaster"] {
            assert_eq!(text.parse::<Level>(), Err(UnknownLevel), "{text}");
        }
        assert_eq!(clap::ValueEnum::from_str("CLUB", true), Ok(Level::Club));
    }

    #[test]
    fn the_ladder_climbs_from_the_first_rung_to_the_master() {
        let numbers = (Level::FIRST.number()..).take(Level::ALL.len());
        assert!(Level::ALL.map(Level::number).into_iter().eq(numbers));
        assert_eq!(Level::ALL.last(), Some(&Level::Master));
        assert!(Level::ALL.is_sorted_by(|a, b| a.rating() < b.rating()));
    }

    #[test]
    fn any_rating_has_a_nearest_level() {
        for level in Level::ALL {
            assert_eq!(Level::nearest(f64::from(level.rating()) + 40.0), level);
        }
        let nearest = [-1e9, 1e9, f64::NAN].map(Level::nearest);
        assert_eq!(nearest, [Level::FIRST, Level::Master, Level::FIRST]);
    }
}
