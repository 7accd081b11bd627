//! Setting up a game at one device: what its form starts with, and what the filled form means.

use super::{Choice, Place, World};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::{DeviceGame, LobbyCommand, OtherSeat};
use crate::rules::{Kindness, Players, Size, Variant};
use crate::text::describe;

/// This many people must be at the device, so their names are made up if they are left empty.
pub const FEWEST_PEOPLE: usize = 2;
/// The most seats that can be left for bots and friends.
pub const OTHER_SEATS: usize = Players::MOST - FEWEST_PEOPLE;

/// The form's fields, as both front ends have them.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub words: Lang,
    pub variant: Variant,
    pub size: Size,
    pub names: [String; Players::MOST],
    pub others: [Option<OtherSeat>; OTHER_SEATS],
    /// Its help is in the order of `names`, the empty ones included.
    pub kindness: Kindness,
}

impl Form {
    /// The usual game, with the player's own name first.
    pub fn new(world: &World) -> Self {
        let mut names: [String; Players::MOST] = Default::default();
        names[0] = world.me.as_ref().map(|me| me.player.name.clone()).unwrap_or_default();
        Self {
            words: world.words(),
            variant: Variant::default(),
            size: Size::USUAL,
            names,
            others: [None; OTHER_SEATS],
            kindness: Kindness::default(),
        }
    }

    /// The name of the person in one of the form's places, if anyone is in it.
    pub fn name(&self, place: usize, lang: Lang) -> Option<String> {
        match self.names[place].trim() {
            "" => (place < FEWEST_PEOPLE).then(|| numbered(place, lang)),
            typed => Some(typed.to_owned()),
        }
    }

    pub fn command(&self, lang: Lang) -> LobbyCommand {
        let named = (0..Players::MOST).filter_map(|place| Some((place, self.name(place, lang)?)));
        let (places, names): (Vec<_>, Vec<_>) = named.unzip();
        LobbyCommand::PlayHere(Box::new(DeviceGame {
            lang: self.words,
            variant: self.variant,
            size: self.size,
            names,
            others: self.others.into_iter().flatten().collect(),
            kindness: self.kindness.reseated(places),
        }))
    }
}

/// The way to the form.
pub fn way_in(lang: Lang) -> Choice {
    Choice::of(lang, "here-title", Place::AtOneDevice)
}

/// The label of a place for a name, which is also the name of someone who gives none.
pub fn numbered(place: usize, lang: Lang) -> String {
    t!(lang, "here-player", number = place + 1)
}

/// All that one of the other seats can be.
pub fn other_seats() -> Vec<Option<OtherSeat>> {
    let bots = Level::ALL.map(|level| Some(OtherSeat::Bot(level)));
    [None, Some(OtherSeat::Friend)].into_iter().chain(bots).collect()
}

pub fn other_seat(seat: Option<OtherSeat>, lang: Lang) -> String {
    match seat {
        None => t!(lang, "here-nobody"),
        Some(OtherSeat::Friend) => t!(lang, "here-friend"),
        Some(OtherSeat::Bot(level)) => describe::bot(lang, level),
    }
}
