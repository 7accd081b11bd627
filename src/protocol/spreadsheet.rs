//! Tables as CSV that a spreadsheet opens as they were written.

use serde::Serialize;

use super::{GameId, Record, Refusal, TournamentView, json};
use crate::rules::tournament::{Outcome, Pairing};

/// Without this, Excel reads a file in the system's old code page and not as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What spreadsheets in English, Ukrainian and Russian read as true and false.
const TRUTH_VALUES: &str = "true false істина хибність хиба истина ложь";

/// How the months begin in those languages.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec \
    січ лют бер кві тра чер лип сер вер жов лис гру \
    янв фев мар апр май мая июн июл авг сен окт ноя дек";

pub fn standings(view: &TournamentView) -> Result<String, Refusal> {
    let mut sheet = Sheet::new(
        "rank name kind points buchholz berger wins draws losses state score word_count words",
    )?;
    for score in view.standings.iter() {
        let row = json::Standing::new(view, score);
        let words = if row.words.is_empty() { String::new() } else { as_text(row.words) };
        sheet.add(json::Standing { name: &as_text(row.name), words: &words, ..row })?;
    }
    sheet.finish()
}

/// The columns that tell one move. A pass has no cell, letter, word or path.
#[derive(Default, Serialize)]
struct MoveColumns {
    number: Option<usize>,
    player: String,
    cell: String,
    letter: String,
    word: String,
    path: String,
    points: Option<u32>,
}

/// The beginning of the file of a tournament's games, which goes on with [`game`] for each.
pub fn games_header() -> Result<String, Refusal> {
    Sheet::new("game round first second result move player cell letter word path points")?.finish()
}

/// The rows for every move of one game. A game with no move has one row.
pub fn game(view: &TournamentView, pairing: &Pairing, record: &Record) -> Result<String, Refusal> {
    let mut sheet = Sheet::after("");
    let name = |entrant: usize| as_text(json::name(&view.tournament.competitors[entrant].player));
    let game: (GameId, u32, String, Option<String>, Option<Outcome>) =
        (record.id, pairing.round, name(pairing.first), pairing.second.map(name), pairing.outcome);
    for columns in moves(record) {
        sheet.add((&game, columns))?;
    }
    sheet.finish()
}

fn moves(record: &Record) -> Vec<MoveColumns> {
    let mut rows = Vec::new();
    for (number, entry) in (1..).zip(record.game.moves()) {
        let player = record.seats[entry.seat].player().map_or("", json::name);
        let pass = MoveColumns {
            number: Some(number),
            player: as_text(player),
            points: Some(0),
            ..MoveColumns::default()
        };
        rows.push(match &entry.play {
            None => pass,
            Some(play) => MoveColumns {
                cell: play.cell.to_string(),
                letter: play.letter.to_string(),
                word: as_text(&play.word.to_string()),
                path: Vec::from_iter(play.path.iter().map(ToString::to_string)).join(" "),
                points: Some(play.points()),
                ..pass
            },
        });
    }
    if rows.is_empty() {
        rows.push(MoveColumns::default());
    }
    rows
}

/// A CSV file that is being written.
struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    /// `header` has the names of the columns, with spaces between them.
    fn new(header: &str) -> Result<Self, Refusal> {
        let mut sheet = Self::after(BYTE_ORDER_MARK);
        sheet.0.write_record(header.split(' ')).map_err(|_| Refusal::Internal)?;
        Ok(sheet)
    }

    fn after(beginning: &str) -> Self {
        Self(csv::WriterBuilder::new().has_headers(false).from_writer(Vec::from(beginning)))
    }

    fn add(&mut self, row: impl Serialize) -> Result<(), Refusal> {
        self.0.serialize(row).map_err(|_| Refusal::Internal)
    }

    fn finish(self) -> Result<String, Refusal> {
        let bytes = self.0.into_inner().ok();
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(Refusal::Internal)
    }
}

/// A spreadsheet would run `=a1` as a formula, and read `007`, `1-2` or `Mar-1` as a number or a
/// date. After an apostrophe it takes them as text, and no name begins with one.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_plain = lower.starts_with(|c: char| c.is_alphabetic() || c == '[')
        && !TRUTH_VALUES.split(' ').any(|word| word == lower)
        && !may_be_a_date(&lower);
    if is_plain { name.to_owned() } else { format!("'{name}") }
}

fn may_be_a_date(name: &str) -> bool {
    let begins_as_a_month = MONTHS.split(' ').any(|month| name.starts_with(month));
    // Most other languages shorten their months to three letters too, as in `Okt-1`.
    let begins_with_a_short_word = name.chars().nth(3).is_some_and(|c| "-./ ".contains(c));
    name.contains(|c: char| c.is_ascii_digit()) && (begins_as_a_month || begins_with_a_short_word)
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_that_a_spreadsheet_would_work_out_stays_text() {
        let formulas = "=1+1 =x +1 -a1 @sum \t=1 007 1e5 1-2 TRUE Ложь ІСТИНА";
        let dates = "Mar-1 mar1 March2024 Sept.2 1-Mar Бер-1 січень-24 янв.5 Okt-1";
        for name in formulas.split(' ').chain(dates.split(' ')).chain(["May 5", "Okt 1", "1 2"]) {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["olena", "Їжак-2", "Maria", "Olya K", "fox123", "ann-marie", "[deleted]"] {
            assert_eq!(as_text(name), name);
        }
    }
}
