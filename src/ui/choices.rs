//! A presenter's choices as the items of a list, with the terminal's keys.

use super::palette;
use super::screen::{Effect, Effects};
use super::screens::menu::Menu;
use super::screens::question::Question;
use super::widgets::list::Item;
use crate::present::{Choice, Cue, Step, World};

/// The keys of one kind of choice on one screen.
#[derive(Clone, Copy)]
pub struct Binding {
    name: &'static str,
    hotkey: char,
    is_weighty: bool,
}

/// Gives the choices of this name a hotkey.
pub const fn key(name: &'static str, hotkey: char) -> Binding {
    Binding { name, hotkey, is_weighty: false }
}

impl Binding {
    /// What it does is hard to take back, so its hotkey waits to see whether it begins a word.
    pub const fn weighty(self) -> Self {
        Self { is_weighty: true, ..self }
    }

    fn apply(self, item: Item) -> Item {
        if self.is_weighty { item.weighty() } else { item }.hotkey(self.hotkey)
    }
}

pub fn hotkey_of(choice: &Choice, bindings: &[Binding]) -> Option<char> {
    Some(bindings.iter().find(|binding| binding.name == choice.id.name)?.hotkey)
}

/// An item for every choice. One that has no key is still reached by the arrows.
pub fn items(choices: impl IntoIterator<Item = Choice>, bindings: &[Binding]) -> Vec<Item> {
    let with_keys = |choice: Choice| {
        let binding = bindings.iter().find(|binding| binding.name == choice.id.name);
        binding.into_iter().fold(item(choice), |item, binding| binding.apply(item))
    };
    choices.into_iter().map(with_keys).collect()
}

/// A choice that is about a table, a game or a player keeps its row and the selection by that id.
pub fn item(choice: Choice) -> Item {
    let (label, detail, tone) = (choice.label.clone(), choice.detail.clone(), choice.tone);
    let subject = choice.id.subject.parse().ok().filter(|_| matches!(choice.step, Step::Go(_)));
    let item = Item::new(label, |out| choose(choice, out)).detail(detail).style(palette::of(tone));
    subject.into_iter().fold(item, Item::identity)
}

/// Does what a choice does, after its question if it has one.
pub fn choose(mut choice: Choice, out: &mut Effects) {
    if let Some(question) = choice.question.take() {
        return out.push(Question::about(choice, question));
    }
    match choice.step {
        Step::Send(command) => out.send(command),
        Step::Go(place) => out.add(Effect::Go(place)),
        Step::Here => out.add(Effect::Take(choice.id)),
        // The dialog opens on "Cancel", so that a stray Enter does nothing.
        Step::Open(menu) => {
            out.push(Menu::dialog(choice.label, menu.text, move |world: &World| {
                let cancel = Item::inert(t!(world.lang, "complaint-cancel")).hotkey('0');
                let mut digits = '1'..='9';
                let numbered = menu.choices.iter().map(|choice| {
                    digits.next().into_iter().fold(item(choice.clone()).weighty(), Item::hotkey)
                });
                std::iter::once(cancel).chain(numbered).collect()
            }))
        }
    }
}

/// Does what a presenter has asked for.
pub fn follow_cues(cues: Vec<Cue>, out: &mut Effects) {
    for cue in cues {
        match cue {
            Cue::Tell(remark) => out.add(Effect::Notify(remark.into())),
            Cue::Ring => out.add(Effect::Bell),
            Cue::Send(command) => out.send(command),
            Cue::Go(place) => out.add(Effect::Go(place)),
        }
    }
}
