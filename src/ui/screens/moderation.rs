//! Reporting a player to the operator, and being told of a mute or a ban.

use super::menu::Menu;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::protocol::{ChatLine, Grievance, Player, Refusal, others_in};

/// The item for the only player, or one that leads to a choice among the first nine.
pub fn for_one_of(
    players: Vec<Player>,
    label: String,
    item: impl Fn(&Player) -> Item + Send + 'static,
) -> Option<Item> {
    if players.len() <= 1 {
        return players.first().map(item);
    }
    let items = move |_: &World| {
        players.iter().zip('1'..='9').map(|(player, key)| item(player).hotkey(key)).collect()
    };
    let choice = Menu::dialog(label.clone(), String::new(), items);
    Some(Item::new(label, |out| out.push(choice)))
}

pub fn report_one_of(players: Vec<Player>, world: &World) -> Option<Item> {
    let lang = world.lang;
    world.me.as_ref()?;
    for_one_of(players, t!(lang, "complaint-someone"), move |player| report(player, lang))
}

/// For whoever has spoken in a chat, even if they have left since.
pub fn report_a_speaker(chat: &[ChatLine], world: &World) -> Option<Item> {
    report_one_of(others_in([], chat, world.my_id()), world)
}

/// The dialog opens on "Cancel", so that a stray Enter reports nobody.
pub fn report(player: &Player, lang: Lang) -> Item {
    let (label, accused) = (t!(lang, "complaint-about", name = &player.name), player.id);
    let item = move |(grievance, key)| {
        let send = move |out: &mut Effects| out.send(Command::Complain(accused, grievance));
        Item::new(describe::grievance(lang, grievance), send).hotkey(key).weighty()
    };
    let dialog = Menu::dialog(label.clone(), t!(lang, "complaint-question"), move |_| {
        let cancel = Item::new(t!(lang, "complaint-cancel"), |_| {}).hotkey('0');
        [cancel].into_iter().chain(Grievance::ALL.into_iter().zip('1'..).map(item)).collect()
    });
    Item::new(label, |out| out.push(dialog))
}

/// A dialog for a mute or a ban that says more than the line under a screen could hold.
pub fn sanction(refusal: &Refusal, world: &World) -> Option<Menu> {
    let (Refusal::Muted(notice) | Refusal::Banned(notice)) = refusal else { return None };
    let close = |world: &World| vec![Item::new(t!(world.lang, "sanction-close"), |_| {})];
    (*notice != Box::default())
        .then(|| Menu::dialog(t!(world.lang, "sanction-title"), world.explain(refusal), close))
}
