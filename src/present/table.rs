//! A table before its game starts: who has come, and what each of them can do.

use super::{Choice, ChoiceId, Cue, Menu, Place, Presenter, Remark, Step, Tone, World};
use crate::engine::Level;
use crate::protocol::{Command, GameId, LobbyCommand, Offer, Slot};
use crate::rules::Source;
use crate::text::describe;

/// The wait at one table, challenge or rematch.
pub struct Waiting {
    pub id: GameId,
    /// The player has left, or has been told what became of the table.
    is_over: bool,
}

pub fn is_invited(offer: &Offer, world: &World) -> bool {
    world.my_id().is_some_and(|me| offer.invites(me))
}

/// Whether the game waits for this player to be ready.
pub fn is_called(offer: &Offer, world: &World) -> bool {
    world.my_id().is_some_and(|me| offer.calls(me))
}

/// The way from a live practice game, which holds its player, to a table that calls them.
pub fn instead_of_practice(world: &World) -> Option<Choice> {
    let (record, (offer, caller)) = (&world.table.as_ref()?.record, world.call()?);
    let is_held = world.agenda.live_game == Some(record.id) && record.source == Source::Practice;
    is_held.then(|| {
        let label = t!(world.lang, "call-instead", name = &caller.name);
        Choice::new("call-instead", label, LobbyCommand::JoinInstead(offer.id))
            .about(offer.id)
            .asking(t!(world.lang, "call-instead-question", name = &caller.name))
            .tone(Tone::Accent)
    })
}

/// What happens next for a player who has a seat.
pub fn outlook(offer: &Offer, world: &World) -> Option<Remark> {
    let me = world.my_id().filter(|&me| offer.seats(me))?;
    let (id, tone) = if offer.calls(me) {
        ("room-all-here", Tone::Accent)
    } else if !offer.terms.clock.is_live() {
        ("room-waits-slow", Tone::Quiet)
    } else if offer.keeps_seat_of(me) {
        ("room-waits-kept", Tone::Quiet)
    } else {
        ("room-waits-live", Tone::Quiet)
    };
    Some(Remark::new(t!(world.lang, id), tone))
}

fn add_a_bot(offer: &Offer, world: &World) -> Choice {
    let lang = world.lang;
    let open_seats = offer.slots.iter().filter(|slot| **slot == Slot::Open).count();
    // The count of open seats is in the id, so a second tap cannot seat a second bot.
    let bot = |level| {
        Choice::new("bot", describe::bot(lang, level), LobbyCommand::AddBot(offer.id, level))
            .about(format!("{level} {open_seats}"))
            .detail(level.rating())
    };
    let menu = Menu { text: String::new(), choices: Level::NAMED.map(bot).into() };
    Choice::of(lang, "room-add-bot", menu)
}

/// Nothing if no bot is seated.
fn remove_a_bot(offer: &Offer, world: &World) -> Option<Choice> {
    let lang = world.lang;
    let choices = Vec::from_iter(offer.slots.iter().enumerate().filter_map(|(place, slot)| {
        let name = describe::bot(lang, slot.occupant()?.bot()?);
        Some(Choice::new("unseat", name, LobbyCommand::RemoveBot(offer.id, place)).about(place))
    }));
    (!choices.is_empty())
        .then(|| Choice::of(lang, "room-remove-bot", Menu { text: String::new(), choices }))
}

impl Waiting {
    pub fn new(id: GameId) -> Self {
        Self { id, is_over: false }
    }

    pub fn offer<'a>(&self, world: &'a World) -> Option<&'a Offer> {
        world.agenda.offer(self.id)
    }

    /// A live game must not start while its player is looking at something else.
    pub fn note_attention(&self, is_looking: bool, world: &World) -> Vec<Cue> {
        let waits = |offer: &&Offer| offer.terms.clock.is_live() && !is_invited(offer, world);
        let command = if is_looking { LobbyCommand::Join } else { LobbyCommand::StepAway };
        Vec::from_iter(self.offer(world).filter(waits).map(|_| Cue::Send(command(self.id).into())))
    }
}

impl Presenter for Waiting {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(offer) = self.offer(world) else { return Vec::new() };
        let (lang, is_host) = (world.lang, world.is_me(offer.host));
        let join = |label| Choice::of(lang, label, LobbyCommand::Join(self.id)).tone(Tone::Accent);
        let leave = |label| Choice::new("room-leave", t!(lang, label), Step::Here);
        if is_invited(offer, world) {
            return vec![join("room-accept"), leave("room-decline")];
        }
        let mut choices = Vec::from_iter(is_called(offer, world).then(|| join("room-ready")));
        choices.push(Choice::of(lang, "room-wait-in-lobby", Step::Here));
        choices.extend(super::kindness::menu(offer, world));
        if is_host && offer.slots.contains(&Slot::Open) {
            choices.push(add_a_bot(offer, world));
        }
        if is_host && offer.code.is_some() {
            choices.extend(remove_a_bot(offer, world));
        }
        choices.push(leave(if is_host { "room-close" } else { "room-leave" }));
        choices
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        if self.offer(world).is_some() || std::mem::replace(&mut self.is_over, true) {
            Vec::new()
        } else if world.agenda.has_game(self.id) {
            vec![Cue::Send(Command::Open(self.id))]
        } else if world.agenda.live_game.is_none() {
            vec![Cue::Tell(Remark::new(t!(world.lang, "room-gone"), Tone::Bad))]
        } else {
            Vec::new()
        }
    }

    fn take(&mut self, choice: &ChoiceId, world: &World) -> Vec<Cue> {
        self.is_over = choice.name == "room-leave";
        let mut cues = match self.is_over {
            true => vec![Cue::Send(LobbyCommand::Withdraw(self.id).into())],
            false => self.note_attention(false, world),
        };
        cues.push(Cue::Go(Place::Back));
        cues
    }
}
