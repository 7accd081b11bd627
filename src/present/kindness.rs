//! The choices by which a host makes their private table's game even and kind.

use super::{Choice, Menu, World};
use crate::dictionary::Lang;
use crate::engine::was_uneven;
use crate::protocol::{LobbyCommand, Offer, Record};
use crate::rules::Favour;
use crate::text::kindness::slot_name;

/// A terminal has a digit for each of these.
const HEAD_STARTS: [u8; 9] = [0, 3, 5, 10, 15, 20, 25, 30, 40];

/// The way to all the kindnesses, for the host of a table that can still take them.
pub fn menu(offer: &Offer, world: &World) -> Option<Choice> {
    world.my_id().filter(|&me| offer.takes_favours_from(me))?;
    let (lang, kindness) = (world.lang, offer.terms.kindness);
    let mut choices = vec![head_starts(offer, lang)];
    for (slot, _) in offer.slots.iter().enumerate().filter(|(_, slot)| slot.is_for_a_person()) {
        let label = t!(lang, "kind-hints-for", name = slot_name(lang, offer, slot));
        let is_on = kindness.help_for(slot).hints;
        choices.push(switch(label, is_on, Favour::Hints(slot, !is_on), offer, lang));
    }
    let (take_backs, gentle) = (kindness.take_backs, kindness.gentle_words);
    choices.extend([
        switch(
            t!(lang, "kind-take-backs"),
            take_backs,
            Favour::TakeBacks(!take_backs),
            offer,
            lang,
        ),
        switch(t!(lang, "kind-gentle-words"), gentle, Favour::GentleWords(!gentle), offer, lang),
    ]);
    Some(Choice::of(lang, "kind-title", Menu { text: t!(lang, "kind-about"), choices }))
}

/// Asks whose head start it is, and then of how many points.
fn head_starts(offer: &Offer, lang: Lang) -> Choice {
    let of_slot = |slot| {
        let amount =
            |points| grant(head_start(points, lang), Favour::HeadStart(slot, points), offer);
        let menu = Menu { text: String::new(), choices: HEAD_STARTS.map(amount).into() };
        Choice::new("head_start", slot_name(lang, offer, slot), menu)
            .about(slot)
            .detail(head_start(offer.terms.kindness.help_for(slot).head_start, lang))
    };
    let mut choices = Vec::from_iter((0..offer.slots.len()).map(of_slot));
    let suggest = Choice::of(lang, "kind-suggest", LobbyCommand::SuggestHeadStarts(offer.id));
    choices.push(suggest.detail(t!(lang, "kind-suggest-about")));
    Choice::of(lang, "kind-head-start", Menu { text: t!(lang, "kind-head-start-about"), choices })
}

/// The offer to even things out, after a game between friends that was not even.
pub fn fair_rematch(record: &Record, lang: Lang) -> Option<Choice> {
    (record.is_among_friends() && was_uneven(&record.game))
        .then(|| Choice::of(lang, "kind-fair-rematch", LobbyCommand::FairRematch))
}

/// A head start as a form or a menu shows it.
pub fn head_start(points: u8, lang: Lang) -> String {
    if points == 0 { t!(lang, "kind-no-head-start") } else { format!("+{points}") }
}

fn switch(label: String, is_on: bool, favour: Favour, offer: &Offer, lang: Lang) -> Choice {
    grant(label, favour, offer).detail(t!(lang, if is_on { "kind-on" } else { "kind-off" }))
}

/// The id names the state that it leads to, so a second tap does not switch it back.
fn grant(label: String, favour: Favour, offer: &Offer) -> Choice {
    let subject = match favour {
        Favour::HeadStart(slot, points) => format!("head_start {slot} {points}"),
        Favour::HeadStarts(all) => format!("head_starts {all:?}"),
        Favour::Hints(slot, given) => format!("hints {slot} {given}"),
        Favour::TakeBacks(allowed) => format!("take_backs {allowed}"),
        Favour::GentleWords(only) => format!("gentle_words {only}"),
    };
    Choice::new("favour", label, LobbyCommand::Grant(offer.id, favour)).about(subject)
}
