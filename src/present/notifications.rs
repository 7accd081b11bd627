//! Which kinds of notice call a player who is not looking.

use super::{Choice, Place, World};
use crate::dictionary::Lang;
use crate::protocol::{AccountChange, NoticeKind, Setting};
use crate::text::describe;

/// The way to the switches.
pub fn way(lang: Lang) -> Choice {
    Choice::of(lang, "push-title", Place::Notifications)
}

pub fn label(lang: Lang, kind: NoticeKind) -> String {
    let id = match kind {
        NoticeKind::Move => "push-kind-move",
        NoticeKind::Challenge => "push-kind-challenge",
        NoticeKind::Friend => "push-kind-friend",
        NoticeKind::Tournament => "push-kind-tournament",
        NoticeKind::Result => "push-kind-result",
        NoticeKind::Message => "push-kind-message",
        NoticeKind::Clock => "push-kind-clock",
    };
    t!(lang, id)
}

/// For each kind, the choice that turns it the other way.
pub fn switches(world: &World) -> Vec<Choice> {
    let switch = |kind| {
        let is_wanted = world.settings().wants(kind);
        let change = AccountChange::Set(Setting::Notify(kind, !is_wanted));
        Choice::new("push-title", label(world.lang, kind), change)
            .about(kind)
            .detail(describe::yes_or_no(world.lang, is_wanted))
    };
    NoticeKind::ALL.map(switch).into()
}
