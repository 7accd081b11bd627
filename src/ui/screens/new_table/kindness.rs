//! The rows of a new table's form that make its game even and kind.

use super::NewTable;
use crate::dictionary::Lang;
use crate::present::kindness::head_start;
use crate::rules::{Kindness, MOST_HEAD_START};
use crate::text::describe;
use crate::ui::widgets::cycled;

/// One of those rows. A seat is counted as the form shows it, and the host's is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KindRow {
    /// Unfolds the others.
    Switch,
    HeadStart(usize),
    Hints(usize),
    TakeBacks,
    GentleWords,
}

impl KindRow {
    /// The id of the message that explains the row.
    pub fn about(self) -> &'static str {
        match self {
            Self::Switch => "kind-about",
            Self::HeadStart(_) => "kind-head-start-about",
            Self::Hints(_) => "kind-hints-about",
            Self::TakeBacks => "kind-take-backs-about",
            Self::GentleWords => "kind-gentle-words-about",
        }
    }
}

impl NewTable {
    fn has_a_bot_in(&self, seat: usize) -> bool {
        seat > 0 && self.bots[seat - 1].is_some()
    }

    pub(super) fn kind_rows(&self) -> Vec<KindRow> {
        let mut rows = vec![KindRow::Switch];
        if self.is_kind {
            let seats = 0..self.terms.format.players.get();
            rows.extend(seats.clone().map(KindRow::HeadStart));
            rows.extend(seats.filter(|&seat| !self.has_a_bot_in(seat)).map(KindRow::Hints));
            rows.extend([KindRow::TakeBacks, KindRow::GentleWords]);
        }
        rows
    }

    /// The kindnesses in the order of the table's slots, where the bots come right after the host.
    pub(super) fn kindness_by_slot(&self) -> Kindness {
        if !self.is_kind {
            return Kindness::default();
        }
        let mut kindness = self.terms.kindness;
        let (bots, people): (Vec<_>, Vec<_>) =
            (1..self.terms.format.players.get()).partition(|&seat| self.has_a_bot_in(seat));
        for &seat in &bots {
            kindness.help[seat].hints = false;
        }
        kindness.reseated([vec![0], bots, people].concat())
    }

    pub(super) fn kind_label_and_value(&self, row: KindRow, lang: Lang) -> (String, String) {
        let Kindness { help, take_backs, gentle_words } = self.terms.kindness;
        let name = |seat| match seat {
            0 => t!(lang, "kind-you"),
            _ if self.opponent.is_some() => t!(lang, "kind-opponent"),
            _ => t!(lang, "kind-seat", number = seat + 1),
        };
        let answer = |yes| describe::yes_or_no(lang, yes);
        match row {
            KindRow::Switch => (t!(lang, "kind-title"), answer(self.is_kind)),
            KindRow::HeadStart(seat) => (
                t!(lang, "kind-head-start-for", name = name(seat)),
                head_start(help[seat].head_start, lang),
            ),
            KindRow::Hints(seat) => {
                (t!(lang, "kind-hints-for", name = name(seat)), answer(help[seat].hints))
            }
            KindRow::TakeBacks => (t!(lang, "kind-take-backs"), answer(take_backs)),
            KindRow::GentleWords => (t!(lang, "kind-gentle-words"), answer(gentle_words)),
        }
    }

    pub(super) fn step_kindness(&mut self, row: KindRow, forward: bool) {
        let Kindness { help, take_backs, gentle_words } = &mut self.terms.kindness;
        match row {
            KindRow::Switch => self.is_kind ^= true,
            KindRow::HeadStart(seat) => {
                let points = Vec::from_iter((0..20).chain((20..=MOST_HEAD_START).step_by(5)));
                help[seat].head_start = cycled(&points, help[seat].head_start, forward);
            }
            KindRow::Hints(seat) => help[seat].hints ^= true,
            KindRow::TakeBacks => *take_backs ^= true,
            KindRow::GentleWords => *gentle_words ^= true,
        }
    }
}
