//! The addresses of the drills.

use super::prelude::*;
use super::puzzle::PuzzlePage;
use crate::present::training::Drilling;
use crate::protocol::{Day, Drill};

/// The last part of a drill's address.
pub fn name(drill: Drill) -> String {
    match drill {
        Drill::Puzzles => "puzzles".to_owned(),
        Drill::Rush => "rush".to_owned(),
        Drill::MissedWords => "missed".to_owned(),
        Drill::PastDaily(day) => describe::day(day),
    }
}

fn read_name(name: &str) -> Option<Drill> {
    Some(match name {
        "puzzles" => Drill::Puzzles,
        "rush" => Drill::Rush,
        "missed" => Drill::MissedWords,
        date => Drill::PastDaily(Day::of(format!("{date}T00:00Z").parse().ok()?)),
    })
}

pub async fn show(reader: Reader, Path(name): Path<String>) -> Shown {
    let drill = read_name(&name).ok_or(Problem::NoSuchPage)?;
    Drilling::new(reader.words, drill, false).first_sight(&reader, &reader.bare_world())
}

impl PuzzlePage for Drilling {
    fn topic(&self) -> Topic {
        Topic::Drill { drill: self.drill, shows_an_answer: self.shows_an_answer() }
    }

    fn place_for(&self, words: Lang) -> Place {
        Place::Drill(words, self.drill)
    }
}
