//! Tables as CSV that a spreadsheet opens as they were written.

use crate::protocol::{Refusal, TournamentView, json};

/// Without this, Excel reads a file in the system's old code page and not as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What spreadsheets in English, Ukrainian and Russian read as true and false.
const TRUTH_VALUES: &str = "true false істина хибність хиба истина ложь";

/// How the months begin in those languages.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec \
    січ лют бер кві тра чер лип сер вер жов лис гру \
    янв фев мар апр май мая июн июл авг сен окт ноя дек";

pub fn standings(view: &TournamentView) -> Result<String, Refusal> {
    let mut writer =
        csv::WriterBuilder::new().has_headers(false).from_writer(Vec::from(BYTE_ORDER_MARK));
    let header = [
        "rank", "name", "kind", "points", "buchholz", "berger", "wins", "draws", "losses", "state",
    ];
    let rows = writer.write_record(header).and_then(|()| {
        view.standings.iter().map(|score| json::Standing::new(view, score)).try_for_each(|row| {
            writer.serialize(json::Standing { name: &as_text(row.name), ..row })
        })
    });
    let bytes = rows.ok().and_then(|()| writer.into_inner().ok());
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(Refusal::Internal)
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
        for name in formulas.split(' ').chain(dates.split(' ')) {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["olena", "Їжак-2", "Maria", "fox123", "ann-marie", "[deleted]"] {
            assert_eq!(as_text(name), name);
        }
    }
}
