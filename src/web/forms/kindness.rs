//! The fields of a new table's form that make its game even and kind.

use std::collections::HashMap;

use super::read;
use crate::rules::{Kindness, MOST_HEAD_START, Players};
use crate::web::problem::Problem;

/// The form has fields for four seats, and those of seats that nobody will have are passed over.
pub fn read_kindness(body: &[u8], players: Players) -> Result<Kindness, Problem> {
    let fields: HashMap<String, String> = read(body)?;
    let is_checked = |name: &str| fields.get(name).is_some_and(|value| value == "true");
    let mut kindness = Kindness {
        take_backs: is_checked("take_backs"),
        gentle_words: is_checked("gentle_words"),
        ..Kindness::default()
    };
    for (number, help) in (1..=players.get()).zip(&mut kindness.help) {
        help.hints = is_checked(&format!("hints_{number}"));
        let typed = fields.get(&format!("head_start_{number}")).map_or("", |typed| typed.trim());
        if !typed.is_empty() {
            let points = typed.parse().ok().filter(|&points| points <= MOST_HEAD_START);
            help.head_start = points.ok_or(Problem::Mistake("kind-head-start-range"))?;
        }
    }
    Ok(kindness)
}
