//! Stepping through a finished game, with what each move could have been.

use serde::{Deserialize, Serialize};

use super::name;
use crate::engine::{self, ReviewedMove};
use crate::present::World;
use crate::protocol::TableView;
use crate::rules::{Play, Seat};
use crate::text::describe;

/// Where a review stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// The move, counted from 1. With none, the final board is shown.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// One of the best words that were open, to show in place of the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<usize>,
}

/// The move that was made, or a word that was open in its place.
pub struct Line {
    pub spot: Spot,
    pub label: String,
    pub detail: String,
}

/// One move of the review, with one word on its board.
pub struct Shown<'a> {
    pub number: usize,
    pub entry: &'a ReviewedMove,
    /// The word that is shown in place of the move, if one is.
    pub instead: Option<&'a engine::Line>,
}

impl Spot {
    pub fn at(number: usize) -> Self {
        Self { number: Some(number), word: None }
    }

    /// Nothing for the final board, and until the review has come.
    pub fn shown(self, world: &World) -> Option<Shown<'_>> {
        let number = self.number?;
        let entry = world.review.as_ref()?.moves.get(number.checked_sub(1)?)?;
        Some(Shown {
            number,
            entry,
            instead: self.word.and_then(|word| alternatives(entry).get(word)),
        })
    }
}

fn alternatives(entry: &ReviewedMove) -> &[engine::Line] {
    entry.assessment.as_ref().map_or(&[], |judged| &judged.alternatives)
}

/// A review opens on its turning point.
pub fn opening_spot(world: &World) -> Spot {
    let ply = world.review.as_ref().and_then(|review| review.turning_point(world.my_seat()));
    Spot::at(ply.unwrap_or(0) + 1)
}

/// Each player's name with their accuracy, the viewer first.
pub fn accuracies(table: &TableView, world: &World) -> Vec<(String, String)> {
    let of_seat = |seat| {
        let share = world.review.as_ref()?.accuracy(seat)?;
        Some((name(seat, table, world), format!("{share}%")))
    };
    world.seats_from_mine().filter_map(of_seat).collect()
}

/// The title of the chart of the game, and the viewer's lead after each move.
pub fn lead(table: &TableView, world: &World) -> Option<(String, Vec<i64>)> {
    let seat = world.my_seat().unwrap_or(0);
    let title = t!(world.lang, "review-lead", name = name(seat, table, world));
    let judged = world.review.as_ref()?.moves.iter().filter_map(|entry| entry.assessment.as_ref());
    Some((title, judged.map(|judged| judged.leads[seat].round() as i64).collect()))
}

impl Shown<'_> {
    /// The word on the board. A pass has none.
    pub fn play(&self) -> Option<&Play> {
        self.instead.map(|best| &best.play).or(self.entry.played.as_ref())
    }

    /// A player's score once this move had been made.
    pub fn points_of(&self, seat: Seat, table: &TableView) -> u32 {
        let so_far = table.record.game.moves().iter().take(self.number);
        let own = so_far.filter(|entry| entry.seat == seat);
        let head_start = table.record.game.setup().kindness.help_for(seat).head_start;
        let words: u32 = own.filter_map(|entry| entry.play.as_ref()).map(Play::points).sum();
        u32::from(head_start) + words
    }

    pub fn title(&self, table: &TableView, world: &World) -> String {
        let count = table.record.game.moves().len();
        t!(world.lang, "review-title", number = self.number, count = count)
    }

    /// The move that was made, and then the other best words that were open.
    pub fn lines(&self, table: &TableView, world: &World) -> Vec<Line> {
        let (lang, played) = (world.lang, self.entry.played.as_ref());
        let scored = |play| describe::scored_word(play, &table.dictionary);
        let made = Line {
            spot: Spot::at(self.number),
            label: played.map_or_else(|| t!(lang, "game-pass-entry"), scored),
            detail: t!(lang, "review-played"),
        };
        let mut lines = vec![made];
        for (word, best) in alternatives(self.entry).iter().enumerate() {
            if played.is_none_or(|played| played.word != best.play.word) {
                lines.push(Line {
                    spot: Spot { word: Some(word), ..Spot::at(self.number) },
                    label: scored(&best.play),
                    detail: if best.is_familiar {
                        t!(lang, "review-common")
                    } else {
                        String::new()
                    },
                });
            }
        }
        lines
    }

    /// What the word on the board means and, if it was played, what it opened.
    pub fn notes(&self, table: &TableView, world: &World) -> Vec<String> {
        let meaning = self.play().and_then(|play| describe::meaning(&play.word, &table.dictionary));
        let opened = self.entry.assessment.as_ref().and_then(|judged| judged.punishment.as_ref());
        let opened = opened.filter(|_| self.instead.is_none()).map(|opened| {
            let word = describe::scored_word(opened, &table.dictionary);
            t!(world.lang, "review-opened", word = word)
        });
        meaning.into_iter().chain(opened).collect()
    }
}
