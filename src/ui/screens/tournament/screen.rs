//! A tournament: the standings, what comes next for this player, the games and the chat.

use super::standings::{self, PODIUM_ROWS};
use super::{boards, head};
use crate::present::tournament::{self, ResultRow, TournamentPage};
use crate::protocol::{Phase, Player, Refusal, TournamentCommand, TournamentId, TournamentView};
use crate::ui::screens::chat::{self as every_chat, REPORT};
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;
use crate::ui::screens::qr;
use crate::ui::widgets::chat::{self, Message};
use crate::ui::widgets::list::{self, under_heading};
use crate::ui::widgets::tabs;

const CHAT_HOTKEY: char = 'c';
const WATCH_HOTKEY: char = 'w';
const KEYS: &[Binding] = &[
    key("tournament-enter", 'j').weighty(),
    key("tournament-ask", 'j').weighty(),
    key("tournament-start", 's'),
    key("organiser-hold", 'h').weighty(),
    key("organiser-hold-arena", 'h').weighty(),
    key("organiser-go-on", 'g').weighty(),
    key("organiser-latecomers", 'i'),
    key("organiser-chat", 'm'),
    key("tournament-withdraw", 'l'),
    key("tournament-cancel", 'x'),
    key("tournament-earlier", 'e'),
    key("tournament-latest", 'b'),
    key("profile-open", 'p'),
    key("tournament-remove", 'r'),
];

/// How many of a competitor's words their dialog has.
const MOST_WORDS: usize = 80;

/// From this height a very wide terminal shows the boards, beside a column of this width.
const ROWS_FOR_BOARDS: u16 = 28;
const COLUMNS_BESIDE_BOARDS: u16 = 50;

/// The part of the screen that the arrows move in. A narrow terminal shows only that part.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    Standings,
    Menu,
}

const PANES: [Pane; 2] = [Pane::Standings, Pane::Menu];

/// The screen of the open tournament.
pub struct TournamentScreen {
    page: TournamentPage,
    pane: Pane,
    menu: Chooser,
    standings: standings::Selection,
    message: Message,
    is_chatting: bool,
    phase: Option<Phase>,
}

fn result_item(row: ResultRow) -> Item {
    let ResultRow { number, points, note, game } = row;
    let open = move |out: &mut Effects| out.0.extend(game.map(Place::Game).map(Effect::Go));
    // A row with no game is known by a number that no game has.
    let identity = game.map_or(i64::MAX - number as i64, |game| game.0);
    Item::new(points, open).detail(note).identity(identity)
}

/// A competitor's words and profile, and for the organiser also the way to remove them.
fn choose_competitor(player: &Player, view: &TournamentView, world: &World, out: &mut Effects) {
    let profile = Choice::of(world.lang, "profile-open", Place::Profile(player.clone()));
    let removal = tournament::removal(player, view, world);
    let number = view.tournament.number_of(player.id);
    let place = view.standings.iter().position(|score| Some(score.entrant) == number);
    let made = place.and_then(|place| tournament::words_made(world.lang, place, view, MOST_WORDS));
    if removal.is_none() && made.is_none() {
        return choices::choose(profile, out);
    }
    let text = made.map(|made| format!("{}\n{}", made.figures, made.words)).unwrap_or_default();
    let offered = Vec::from_iter([profile].into_iter().chain(removal));
    let items = move |_: &World| choices::items(offered.clone(), KEYS);
    out.push(Menu::dialog(player.name.clone(), text, items));
}

/// Whether the viewer can enter, or ask to.
fn has_a_way_in(view: &TournamentView, world: &World) -> bool {
    view.tournament.is_open_to(world.my_id()) || view.tournament.may_be_asked_by(world.my_id())
}

impl TournamentScreen {
    pub fn new(id: TournamentId) -> Self {
        Self {
            page: TournamentPage::new(id),
            pane: Pane::Menu,
            menu: Chooser::default(),
            standings: standings::Selection::default(),
            message: Message::default(),
            is_chatting: false,
            phase: None,
        }
    }

    /// What stands in the menu above the games.
    fn actions(view: &TournamentView, world: &World) -> Vec<Item> {
        let mut items = choices::items(tournament::actions(view, world), KEYS);
        let open_chat = |out: &mut Effects| out.add(Effect::Press(chat::KEY));
        let label =
            if view.tournament.plan.no_chat { "tournament-chat-is-off" } else { "lobby-chat" };
        let chat = Item::new(t!(world.lang, label), open_chat);
        // It comes first unless the viewer can enter, so that a stray Enter does no harm.
        let may_enter = world.me.is_some() && has_a_way_in(view, world);
        if world.site.chat.at_tables() {
            items.insert(usize::from(may_enter), chat.hotkey(CHAT_HOTKEY).shortcut('t'));
        }
        items.extend(tournament::code_to_send(view).map(|code| qr::item(code, world)));
        items
    }

    fn items(&self, view: &TournamentView, world: &World) -> Vec<Item> {
        let mut items = Self::actions(view, world);
        let (heading, games) = tournament::games_in_play(view, world);
        let mut games = games.into_iter().map(choices::item);
        let top_game = games.next().map(|item| item.hotkey(WATCH_HOTKEY));
        items.extend(under_heading(heading, top_game.into_iter().chain(games)));
        for round in self.page.results(view, world) {
            items.extend(under_heading(round.heading, round.rows.into_iter().map(result_item)));
        }
        items.extend(choices::items(self.page.other_results(view, world), KEYS));
        items
    }

    fn has_focus(&self, pane: Pane) -> bool {
        self.pane == pane && !self.is_chatting
    }

    fn draw_wide(&self, frame: &mut Frame, mut area: Rect, view: &TournamentView, world: &World) {
        let is_large = area.width >= VERY_WIDE && area.height >= ROWS_FOR_BOARDS;
        // Once there are games, their boards have more need of the room.
        if let Some(code) = tournament::code_to_send(view).filter(|_| view.games.is_empty()) {
            qr::draw_beside(frame, &mut area, WIDE, code, world);
        }
        head::draw(frame, &mut area, view, world);
        area.cut_top(1);
        if is_large && !view.games.is_empty() {
            return self.draw_with_boards(frame, area, view, world);
        }
        let side = area.cut_right((area.width * 2 / 5).clamp(30, 56));
        area.cut_right(2);
        self.draw_standings(frame, area, view, world);
        self.draw_menu(frame, side, true, view, world);
    }

    /// Whoever only looks on may have the screen on a wall, so the chat shows only if asked for.
    fn draw_with_boards(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        view: &TournamentView,
        world: &World,
    ) {
        let mut side = area.cut_left(COLUMNS_BESIDE_BOARDS);
        area.cut_left(3);
        boards::draw(frame, area, &view.games, Self::actions(view, world).len(), world);
        let rows = (view.standings.len() as u16 + 1).min(side.height * 3 / 5);
        self.draw_standings(frame, side.cut_top(rows), view, world);
        side.cut_top(1);
        let plays = world.my_id().is_some_and(|me| view.tournament.may_be_left_by(me));
        self.draw_menu(frame, side, plays || self.is_chatting, view, world);
    }

    fn draw_menu(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        with_chat: bool,
        view: &TournamentView,
        world: &World,
    ) {
        let items = self.items(view, world);
        let with_chat = with_chat && world.site.chat.at_tables();
        let most_rows = if with_chat { area.height * 2 / 3 } else { area.height };
        let menu = area.cut_top(list::rows_of(&items, area.width).min(most_rows));
        if self.has_focus(Pane::Menu) {
            self.menu.draw(frame, menu, &items);
        } else {
            self.menu.draw_unmarked(frame, menu, &items);
        }
        if with_chat {
            area.cut_top(1);
            frame.heading(&mut area, &t!(world.lang, "lobby-chat"));
            self.draw_chat(frame, area, view, world);
        }
    }

    fn draw_narrow(&self, frame: &mut Frame, mut area: Rect, view: &TournamentView, world: &World) {
        if self.is_chatting {
            return self.draw_chat(frame, area, view, world);
        }
        // However much there is to say, the tabs and a few rows stay in sight.
        let mut top = area.cut_top(area.height.saturating_sub(4));
        head::draw(frame, &mut top, view, world);
        let mut area = top.union(area);
        let labels = ["tournament-standings", "tournament-menu"].map(|id| t!(world.lang, id));
        tabs::draw(frame, area.cut_top(1), &labels, self.pane as usize);
        match self.pane {
            Pane::Standings => self.draw_standings(frame, area, view, world),
            Pane::Menu => self.draw_menu(frame, area, false, view, world),
        }
    }

    fn draw_standings(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        view: &TournamentView,
        world: &World,
    ) {
        let podium = tournament::podium(view);
        if !podium.is_empty() && area.height >= PODIUM_ROWS + 5 {
            standings::draw_podium(frame, area.cut_top(PODIUM_ROWS), &podium, world);
            area.cut_top(1);
        }
        self.standings.draw(frame, area, self.has_focus(Pane::Standings), view, world);
    }

    fn draw_chat(&self, frame: &mut Frame, mut area: Rect, view: &TournamentView, world: &World) {
        if self.is_chatting {
            self.message.draw(frame, area.cut_bottom(1), world);
        } else {
            frame.clickable(area, Act::Key(chat::KEY));
        }
        if view.chat.is_empty() {
            let why = tournament::silence(view, world);
            frame.paragraph(&mut area, &why.unwrap_or_else(|| t!(world.lang, "chat-empty")), QUIET);
        }
        chat::draw(frame, area, view.chat.iter());
    }

    fn act_in_standings(
        &mut self,
        act: Act,
        view: &TournamentView,
        world: &World,
        out: &mut Effects,
    ) {
        self.pane = Pane::Standings;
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
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.page)
    }

    fn role(&self) -> Role {
        Role::Tournament
    }

    fn letters(&self, _: &World) -> Letters {
        if self.is_chatting { Letters::Text } else { Letters::Hotkeys }
    }

    fn title(&self, world: &World) -> String {
        let listing = world.tournament.as_ref().map(|view| view.tournament.listing());
        listing.map(|listing| tournament::title(world.lang, &listing)).unwrap_or_default()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let Some(view) = &world.tournament else { return };
        if area.width >= WIDE {
            self.draw_wide(frame, area, view, world)
        } else {
            self.draw_narrow(frame, area, view, world)
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let view = world.tournament.as_ref().filter(|_| self.has_focus(Pane::Standings))?;
        self.standings.in_full(view, world).map(Notice::quiet)
    }

    fn cramped_status(&self, _: &World) -> Option<Notice> {
        None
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
        } else if act == Act::Key(chat::KEY) && view.tournament.plan.no_chat {
            out.notify(world.explain(&Refusal::NoChatInTournament), QUIET);
        } else if act == Act::Key(chat::KEY) {
            self.is_chatting = world.site.chat.at_tables();
        } else if let Some(pane) = tabs::choose(act, &PANES, self.pane) {
            self.pane = pane;
        } else if let Act::TableRow(row) = act {
            self.act_in_standings(Act::Row(row), view, world, out);
        } else if is_for_standings {
            self.act_in_standings(act, view, world, out);
        } else {
            self.menu.act(act, self.items(view, world), out);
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
            let has_choices = phase == Phase::Open || has_a_way_in(view, world);
            self.pane = if has_choices { Pane::Menu } else { Pane::Standings };
        }
        // The selected item may have gone, as "Take part" does once the player is in.
        if self.menu.selected(&self.items(view, world)).is_none() {
            self.menu = Chooser::at_hotkey(CHAT_HOTKEY);
        }
    }
}
