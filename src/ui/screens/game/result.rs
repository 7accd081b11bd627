//! The end of a game, and what to do next.

mod drawing;

use super::commands;
use super::review::Stepper;
use super::talk::Talk;
use crate::protocol::{GameId, Occupant, Record, TableView};
use crate::rules::Source;
use crate::ui::screens::prelude::*;
use crate::ui::screens::{account, tournament};
use crate::ui::widgets::chat;

pub struct Outcome {
    list: Chooser,
    talk: Talk,
    /// The offer of a rematch that this player made or accepted.
    rematch: Option<GameId>,
    /// A spectator goes on to the rematch, unless they have gone deeper into this game.
    follows_on: bool,
}

/// Leaving the screen takes back or declines a live rematch, so that nobody waits in vain.
fn leave(record: &Record, world: &World) -> impl FnOnce(&mut Effects) + use<> {
    let offer = world
        .agenda
        .rematch_of(record.id)
        .filter(|offer| offer.terms.clock.is_live())
        .map(|offer| offer.id);
    move |out| {
        if let Some(id) = offer {
            out.lobby(LobbyCommand::Withdraw(id));
        }
        out.close();
    }
}

/// Offers a guest an account, and an account to follow the opponent.
fn keepsake(record: &Record, world: &World) -> Option<Item> {
    if world.is_guest() {
        let keep = |out: &mut Effects| out.push(account::set_password(false));
        return Some(Item::new(t!(world.lang, "result-keep"), keep).style(ACCENT));
    }
    let others =
        record.seats.iter().filter_map(Occupant::player).filter(|player| !world.is_me(player.id));
    let [opponent] = Vec::from_iter(others)[..] else { return None };
    crate::present::people::follow(opponent, world).map(|choice| choices::item(choice).weighty())
}

fn rematch_to_watch(table: &TableView, world: &World) -> Option<GameId> {
    table.rematch.filter(|_| world.my_seat().is_none())
}

impl Outcome {
    pub fn new(talk: Talk) -> Self {
        Self { list: Chooser::default(), talk, rematch: None, follows_on: true }
    }

    /// Their keys are digits, since someone may be typing a word as the game ends.
    fn items(&self, table: &TableView, world: &World) -> Vec<Item> {
        let (lang, record) = (world.lang, &table.record);
        let mut items = Vec::new();
        // A game from a profile has no table, and nobody at it to play again.
        let is_seated = world.my_seat().is_some_and(|seat| table.seats[seat].screen.is_some());
        if let Some(back) = tournament::way_back(record, world) {
            items.push(back.hotkey('1'));
        } else if is_seated {
            let label = match world.agenda.rematch_of(record.id) {
                None => "result-rematch",
                Some(offer) if world.my_id().is_some_and(|me| offer.invites(me)) => {
                    "result-accept-rematch"
                }
                Some(_) => "result-rematch-offered",
            };
            let format = record.game.format();
            items.push(
                Item::new(t!(lang, label), |out| out.lobby(LobbyCommand::Rematch))
                    .hotkey('1')
                    .weighty(),
            );
            let next = match (record.source, &world.me) {
                (Source::Ladder, Some(me)) => {
                    let level = me.next_rung[format.lang];
                    let label = t!(lang, "result-next-rung", number = level.number());
                    Item::new(label, move |out| out.lobby(LobbyCommand::PlayRated(format, level)))
                }
                _ => Item::new(t!(lang, "result-new-opponent"), move |out| {
                    out.lobby(LobbyCommand::Seek(format))
                }),
            };
            items.push(next.hotkey('2').weighty());
        }
        if let Some(id) = rematch_to_watch(table, world) {
            let watch =
                Item::new(t!(lang, "result-watch-rematch"), move |out| out.send(Command::Open(id)));
            items.push(watch.hotkey('1'));
        }
        if let Some(review) = world.review.clone().filter(|review| !review.moves.is_empty()) {
            let seat = world.my_seat();
            items.push(
                Item::new(t!(lang, "result-review"), move |out| {
                    out.push(Stepper::new(review, seat))
                })
                .hotkey('3'),
            );
        }
        items.push(commands::played_words(world).hotkey('4'));
        items.extend(
            commands::next_game(table, world)
                .map(|item| item.hotkey('5').labelled(t!(lang, "result-next-game"))),
        );
        if is_seated && record.game.places().is_some() {
            items.extend(keepsake(record, world).map(|item| item.hotkey('6')));
        }
        items.extend(
            commands::block(table, world)
                .map(|item| item.hotkey('8').labelled(t!(lang, "result-block"))),
        );
        items.extend(
            commands::report(table, world)
                .map(|item| item.hotkey('9').labelled(t!(lang, "result-report"))),
        );
        let label = if is_seated { "result-leave" } else { "result-close" };
        items.push(Item::new(t!(lang, label), leave(record, world)).hotkey('0').shortcut('q'));
        items
    }
}

impl Screen for Outcome {
    fn role(&self) -> Role {
        Role::Table
    }

    fn letters(&self, _: &World) -> Letters {
        if self.talk.is_open() { Letters::Text } else { Letters::Hotkeys }
    }

    fn stand_ins(&self, _: &World) -> StandIns {
        if self.talk.is_open() { StandIns::None } else { StandIns::Space }
    }

    fn title(&self, world: &World) -> String {
        let ending = world.table.as_ref().and_then(|table| table.record.game.ending());
        ending.map(|ending| describe::ending(world.lang, ending)).unwrap_or_default()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        if area.width >= WIDE {
            self.draw_wide(frame, area, table, world)
        } else {
            self.draw_narrow(frame, area, table, world)
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        let offer =
            world.agenda.rematch_of(table.record.id).filter(|offer| Some(offer.id) != self.rematch);
        Some(match offer {
            Some(offer) if !world.is_me(offer.host) => {
                Notice::new(describe::invitation(world.lang, offer), ACCENT)
            }
            _ => Notice::quiet(drawing::footnotes(table, world)),
        })
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        self.talk.keys(world).unwrap_or_else(|| {
            let mut keys = list_keys();
            keys.splice(2..2, world.me.as_ref().map(|_| hint(chat::KEY, "does-chat")));
            keys
        })
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = &world.table else { return };
        if self.talk.act(act, world, out) {
            return;
        }
        if act == ESC {
            leave(&table.record, world)(out)
        } else {
            self.list.act(act, self.items(table, world), out)
        }
        self.follows_on &= !out.0.iter().any(|effect| matches!(effect, Effect::Push(_)));
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Seated(offer)) = answer else {
            return (!self.talk.answer(&answer)).then_some(answer);
        };
        self.rematch = Some(offer);
        None
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if let Some(id) = world.table.as_ref().and_then(|table| rematch_to_watch(table, world))
            && !self.talk.is_open()
            && std::mem::take(&mut self.follows_on)
        {
            out.send(Command::Open(id));
        }
        let Some(id) = self.rematch.take_if(|&mut id| world.agenda.offer(id).is_none()) else {
            return;
        };
        if world.agenda.has_game(id) {
            out.send(Command::Open(id));
        } else if world.agenda.seeking.is_none() && world.agenda.live_game.is_none() {
            out.notify(t!(world.lang, "result-rematch-declined"), BAD);
        }
    }
}
