//! Telling a player what happens at their table or in their tournament while they do something else.

use crate::present::World;
use crate::protocol::GameId;
use crate::ui::palette;
use crate::ui::screen::{Effect, Effects};

/// What the player has been told, so that each thing is told once.
#[derive(Default)]
pub struct Calls {
    /// The table that called them, and whether they were in a live game then.
    called: Option<(GameId, bool)>,
    coming: usize,
    is_paired: bool,
}

impl Calls {
    /// `sees_it` is for a player who has their tournament on the screen, or is on the way to it.
    pub fn follow_tournament(&mut self, world: &World, sees_it: bool, out: &mut Effects) {
        let was_paired = std::mem::replace(&mut self.is_paired, world.agenda.is_called);
        if self.is_paired && !was_paired && !sees_it {
            let is_playing = world.agenda.live_game.is_some();
            out.add(Effect::Bell);
            out.notify(
                t!(
                    world.lang,
                    if is_playing { "tournament-called-away" } else { "tournament-called" }
                ),
                palette::ACCENT,
            );
        }
    }

    pub fn follow(&mut self, world: &World, out: &mut Effects) {
        let own = world.agenda.offers.iter().filter(|offer| world.is_me(offer.host));
        let coming = own.map(|offer| offer.readiness.coming).sum();
        if std::mem::replace(&mut self.coming, coming) < coming {
            out.notify(t!(world.lang, "call-coming"), palette::GOOD);
        }
        // A player is called once more when their live game has ended.
        let (call, is_playing) = (world.call(), world.agenda.live_game.is_some());
        let called = call.map(|(offer, _)| (offer.id, is_playing));
        if std::mem::replace(&mut self.called, called) != called
            && let Some((_, caller)) = call
        {
            out.add(Effect::Bell);
            out.notify(t!(world.lang, "call-ready", name = &caller.name), palette::ACCENT);
        }
    }
}
