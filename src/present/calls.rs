//! What waits for a player somewhere else. A page keeps each call in its banner, and a terminal
//! tells it once.

use jiff::Timestamp;

use super::{Choice, Cue, Place, Remark, Tone, World, inbox, queue};
use crate::protocol::{GameId, LobbyCommand, Notice, Subject};
use crate::text::describe;

/// One reason to call a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call {
    LiveGame(GameId),
    /// It is their move in a correspondence game.
    Move(GameId),
    /// They are paired in a tournament.
    Paired,
    Seeking,
    /// Someone has opened the invitation to their table.
    Coming(GameId),
    Invited(GameId),
    /// A full table waits for their word. It calls once more when their live game has ended.
    Ready {
        table: GameId,
        is_playing: bool,
    },
    /// Something has happened that they have not seen. This is the time of the latest such thing.
    Unseen(Timestamp),
}

/// All the calls that stand now.
pub fn all(world: &World) -> Vec<Call> {
    let (agenda, Some(me)) = (&world.agenda, world.my_id()) else { return Vec::new() };
    let is_playing = agenda.live_game.is_some();
    let mut calls = Vec::from_iter(agenda.live_game.map(Call::LiveGame));
    calls.extend(agenda.next_slow_game(me, None).map(Call::Move));
    calls.extend(agenda.is_called.then_some(Call::Paired));
    calls.extend(agenda.seeking.map(|_| Call::Seeking));
    for offer in &agenda.offers {
        let is_coming = offer.host == me && offer.readiness.coming > 0;
        calls.extend(is_coming.then_some(Call::Coming(offer.id)));
        // A challenge waits for the end of a live game.
        calls.extend((offer.invites(me) && !is_playing).then_some(Call::Invited(offer.id)));
        calls.extend(offer.caller_of(me).map(|_| Call::Ready { table: offer.id, is_playing }));
    }
    // What is past can wait for the end of a live game.
    calls
        .extend(latest_unseen(world).filter(|_| !is_playing).map(|notice| Call::Unseen(notice.at)));
    calls
}

/// The latest stored notice, unless it is about what the player has open.
fn latest_unseen(world: &World) -> Option<&Notice> {
    let game = world.table.as_ref().map(|table| Subject::Game(table.record.id));
    let tournament = world.tournament.as_ref().map(|view| Subject::Tournament(view.tournament.id));
    world.agenda.unseen.first().filter(|notice| ![game, tournament].contains(&Some(notice.subject)))
}

/// The calls that the screen of this place does not show by itself.
pub fn away_from(here: Option<&Place>, world: &World) -> Vec<Call> {
    let is_shown = |call: &Call| match (*call, here) {
        (Call::Seeking, Some(Place::Queue)) | (Call::Move(_), Some(Place::Game(_))) => true,
        (Call::Move(_) | Call::Invited(_) | Call::Unseen(_), Some(Place::Inbox | Place::Lobby))
        | (Call::Unseen(_), Some(Place::Game(_))) => true,
        (Call::LiveGame(id), Some(&Place::Game(shown))) => id == shown,
        (
            Call::Coming(id) | Call::Invited(id) | Call::Ready { table: id, .. },
            Some(&Place::Game(shown)),
        ) => id == shown || world.agenda.rematch_of(shown).is_some_and(|offer| offer.id == id),
        _ => false,
    };
    all(world).into_iter().filter(|call| !is_shown(call)).collect()
}

impl Call {
    pub fn text(self, world: &World) -> String {
        let (lang, agenda) = (world.lang, &world.agenda);
        match self {
            Self::LiveGame(_) => t!(lang, "web-game-is-on"),
            Self::Move(_) => t!(lang, "web-your-move"),
            Self::Paired if agenda.live_game.is_some() => t!(lang, "tournament-called-away"),
            Self::Paired => t!(lang, "tournament-called"),
            Self::Seeking => queue::headline(world),
            Self::Coming(_) => t!(lang, "call-coming"),
            Self::Invited(id) => {
                agenda.offer(id).map(|offer| describe::invitation(lang, offer)).unwrap_or_default()
            }
            Self::Ready { table, .. } => t!(lang, "call-waits", name = caller_at(table, world)),
            Self::Unseen(_) => {
                latest_unseen(world).map(|notice| inbox::text(lang, notice)).unwrap_or_default()
            }
        }
    }

    /// What the player can do about it.
    pub fn choice(self, world: &World) -> Option<Choice> {
        let lang = world.lang;
        Some(match self {
            Self::LiveGame(id) | Self::Move(id) => {
                Choice::of(lang, "web-to-the-game", Place::Game(id))
            }
            Self::Invited(id) => Choice::of(lang, "web-look", Place::Game(id)),
            // Nobody can be ready in the middle of a live game.
            Self::Ready { is_playing: true, .. } => {
                return super::table::instead_of_practice(world);
            }
            Self::Ready { table, .. } => {
                Choice::of(lang, "room-ready", LobbyCommand::Join(table)).about(table)
            }
            Self::Seeking => queue::stop(world),
            Self::Unseen(_) => inbox::way_in(world),
            Self::Paired | Self::Coming(_) => return None,
        })
    }

    /// Whether someone waits for the player.
    pub fn is_urgent(self) -> bool {
        !matches!(self, Self::Seeking | Self::Coming(_) | Self::Unseen(_))
    }
}

fn caller_at(table: GameId, world: &World) -> &str {
    let caller = world.agenda.offer(table).and_then(|offer| offer.caller_of(world.my_id()?));
    caller.map_or("", |caller| &caller.name)
}

/// The calls that a player has been told of, so that each is told once.
#[derive(Default)]
pub struct Told {
    calls: Vec<Call>,
    latest_unseen: Option<Timestamp>,
}

impl Told {
    /// `sees_tournament` is for a player who has theirs on the screen, or is on the way to it.
    pub fn news(&mut self, world: &World, sees_tournament: bool) -> Vec<Cue> {
        let (mut calls, mut cues) = (all(world), Vec::new());
        for &call in calls.iter().filter(|call| !self.calls.contains(call)) {
            let text = match call {
                // A live game and the queue take the screen, and the lobby counts the moves.
                Call::LiveGame(_) | Call::Seeking | Call::Move(_) => continue,
                Call::Paired if sees_tournament => continue,
                // An older notice comes to the top when a newer one has been seen.
                Call::Unseen(at) if Some(at) <= self.latest_unseen => continue,
                Call::Ready { table, .. } if super::table::instead_of_practice(world).is_some() => {
                    t!(world.lang, "call-ready-in-the-menu", name = caller_at(table, world))
                }
                Call::Ready { table, .. } => {
                    t!(world.lang, "call-ready", name = caller_at(table, world))
                }
                _ => call.text(world),
            };
            let tone = if matches!(call, Call::Coming(_)) { Tone::Good } else { Tone::Accent };
            cues.extend(call.is_urgent().then_some(Cue::Ring));
            cues.push(Cue::Tell(Remark::new(text, tone)));
        }
        // A challenge that was told before a game is no news after it.
        let invitations = world.invitations().map(|offer| Call::Invited(offer.id));
        calls.extend(invitations.filter(|call| self.calls.contains(call)));
        let unseen = |call: &Call| if let Call::Unseen(at) = *call { Some(at) } else { None };
        self.latest_unseen = self.latest_unseen.max(calls.iter().find_map(unseen));
        self.calls = calls;
        cues
    }
}
