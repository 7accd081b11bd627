//! Telling a player what happens at their table while they do something else.

use crate::protocol::GameId;
use crate::ui::palette;
use crate::ui::screen::{Effect, Effects};
use crate::ui::world::World;

/// What the player has been told, so that each thing is told once.
#[derive(Default)]
pub struct Calls {
    /// The table that called them, and whether they were in a live game then.
    called: Option<(GameId, bool)>,
    coming: usize,
}

impl Calls {
    pub fn follow(&mut self, world: &World, out: &mut Effects) {
        let own = world.agenda.offers.iter().filter(|offer| world.is_me(offer.host));
        let coming = own.map(|offer| offer.gathering.coming).sum();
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
