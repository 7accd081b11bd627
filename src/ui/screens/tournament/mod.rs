//! A tournament: the standings, what comes next for this player, the games and the chat.

mod drawing;
mod form;
mod list;
mod standings;

use super::chat::{self as every_chat, REPORT};
use super::menu::Menu;
use super::prelude::*;
use super::question::Question;
use crate::dictionary::Lang;
use crate::protocol::{GameId, Phase, Player, Summary, TournamentCommand, TournamentView};
use crate::text::tournament as words;
use crate::ui::widgets::chat::{self, Message};
use crate::ui::widgets::list::under_heading;
use crate::ui::widgets::tabs;
pub use list::{draw_next, list, lobby_items, open};

/// The menu lists at most this many games in play, and as many results.
const MOST_GAMES: usize = 30;

/// The part of the screen that the arrows move in. A narrow terminal shows only that part.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    Standings,
    #[default]
    Menu,
}

const PANES: [Pane; 2] = [Pane::Standings, Pane::Menu];
const CHAT_HOTKEY: char = 'c';

#[derive(Default)]
pub struct TournamentScreen {
    pane: Pane,
    menu: Chooser,
    standings: standings::Selection,
    message: Message,
    is_chatting: bool,
    phase: Option<Phase>,
}

fn asking(lang: Lang, label: String, question: &str, command: TournamentCommand) -> Item {
    let question = Question::new(label.clone(), t!(lang, question), command.into());
    Item::new(label, |out| out.push(question))
}

fn may_enter(view: &TournamentView, world: &World) -> bool {
    view.tournament.is_open_to(world.my_id())
}

fn items(view: &TournamentView, world: &World) -> Vec<Item> {
    let (lang, tournament) = (world.lang, &view.tournament);
    let Some(me) = world.my_id() else { return Vec::new() };
    let at_once = |label, command: TournamentCommand| {
        Item::new(t!(lang, label), |out| out.send(command.into()))
    };
    let mut items = Vec::new();
    if may_enter(view, world) {
        items.push(
            at_once("tournament-enter", TournamentCommand::Enter)
                .hotkey('j')
                .weighty()
                .style(STRONG),
        );
    }
    let open_chat = |out: &mut Effects| out.add(Effect::Press(chat::KEY));
    items.push(Item::new(t!(lang, "lobby-chat"), open_chat).hotkey(CHAT_HOTKEY).shortcut('t'));
    if tournament.may_be_started_by(me) {
        items.push(
            asking(
                lang,
                t!(lang, "tournament-start"),
                "tournament-start-question",
                TournamentCommand::Start,
            )
            .hotkey('s'),
        );
    }
    if tournament.may_be_left_by(me) {
        items.push(
            asking(
                lang,
                t!(lang, "tournament-withdraw"),
                "tournament-withdraw-question",
                TournamentCommand::Withdraw,
            )
            .hotkey('w'),
        );
    }
    if tournament.may_be_cancelled_by(me) {
        items.push(
            asking(
                lang,
                t!(lang, "tournament-cancel"),
                "tournament-cancel-question",
                TournamentCommand::Cancel,
            )
            .hotkey('x'),
        );
    }
    let game = |game: &Summary| {
        let id = game.id;
        Item::new(describe::scoreline(lang, game), move |out| out.send(Command::Open(id)))
            .identity(id.0)
    };
    let games = view.games.iter().take(MOST_GAMES).map(game);
    items.extend(under_heading(t!(lang, "lobby-playing-now"), games));
    let result = |(id, line): (GameId, String)| {
        Item::new(line, move |out| out.send(Command::Open(id))).identity(id.0)
    };
    let results = words::results(lang, tournament).take(MOST_GAMES).map(result);
    items.extend(under_heading(t!(lang, "tournament-results"), results));
    items
}

/// A competitor's profile, and for the organiser also the way to remove them.
fn choose_competitor(player: &Player, view: &TournamentView, world: &World, out: &mut Effects) {
    let (id, tournament) = (player.id, &view.tournament);
    if !world.my_id().is_some_and(|me| tournament.may_remove(me, id)) {
        return out.send(Command::Profile(id));
    }
    out.push(Menu::dialog(player.name.clone(), String::new(), move |world| {
        let lang = world.lang;
        vec![
            Item::new(t!(lang, "profile-open"), move |out| out.send(Command::Profile(id)))
                .hotkey('p'),
            asking(
                lang,
                t!(lang, "tournament-remove"),
                "tournament-remove-question",
                TournamentCommand::Remove(id),
            )
            .hotkey('r'),
        ]
    }));
}

impl TournamentScreen {
    fn act_in_standings(
        &mut self,
        act: Act,
        view: &TournamentView,
        world: &World,
        out: &mut Effects,
    ) {
        if let Some(player) = self.standings.act(act, view, world) {
            choose_competitor(player, view, world, out);
        }
    }

    fn chat(&mut self, act: Act, out: &mut Effects) {
        if self.message.is_left_by(act) {
            self.message.leave();
            self.is_chatting = false;
        } else if act == ENTER {
            out.send(TournamentCommand::Say(self.message.text().to_owned()).into());
        } else {
            self.message.act(act, out);
        }
    }
}

impl Screen for TournamentScreen {
    fn role(&self) -> Role {
        Role::Tournament
    }

    fn letters(&self, _: &World) -> Letters {
        if self.is_chatting { Letters::Text } else { Letters::Hotkeys }
    }

    fn title(&self, world: &World) -> String {
        world
            .tournament
            .as_ref()
            .map(|view| words::title(world.lang, &view.tournament.listing()))
            .unwrap_or_default()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Some(view) = &world.tournament else { return };
        if area.width >= WIDE {
            self.draw_wide(frame, area, view, world)
        } else {
            self.draw_narrow(frame, area, view, world)
        }
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        if let Some(view) = world.tournament.as_ref().filter(|_| self.is_chatting) {
            return every_chat::keys(&view.chat, world);
        }
        let mut keys = list_keys();
        keys.insert(1, hint(Key::Right, "does-page"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(view) = &world.tournament else { return out.close() };
        let is_for_standings =
            self.pane == Pane::Standings && matches!(act, Act::Key(_)) && act.hotkey().is_none();
        if act == Act::Key(REPORT) {
            every_chat::report(&view.chat, world, out);
        } else if self.is_chatting {
            self.chat(act, out);
        } else if act == ESC {
            out.close();
        } else if act == Act::Key(chat::KEY) {
            self.is_chatting = true;
        } else if let Some(pane) = tabs::choose(act, &PANES, self.pane) {
            self.pane = pane;
        } else if let Act::TableRow(row) = act {
            self.pane = Pane::Standings;
            self.act_in_standings(Act::Row(row), view, world, out);
        } else if is_for_standings {
            self.act_in_standings(act, view, world, out);
        } else {
            self.menu.act(act, items(view, world), out);
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        if self.is_chatting && answer == Ok(Reply::Done) {
            self.message.sent();
        }
        Some(answer)
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        let Some(view) = &world.tournament else { return out.close() };
        let phase = view.tournament.phase;
        if self.phase.replace(phase) != Some(phase) {
            let has_choices = phase == Phase::Open || may_enter(view, world);
            self.pane = if has_choices { Pane::Menu } else { Pane::Standings };
        }
        // The selected item may have gone, as "Take part" does once the player is in.
        if self.menu.selected(&items(view, world)).is_none() {
            self.menu = Chooser::at_hotkey(CHAT_HOTKEY);
        }
    }
}
