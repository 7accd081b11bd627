//! The lobby: a short menu, and what is going on.

use std::cell::Cell;

use super::chat::Chat;
use super::prelude::*;
use super::{account, lists, news, people, tournament, training};
use crate::dictionary::Lang;
use crate::present::{inbox, lobby};
use crate::protocol::Setting;
use crate::ui::widgets::tile::{self, Scale};
use crate::ui::widgets::{chat, list, tabs};

const BINDINGS: &[Binding] = &[
    key("inbox-title", news::INBOX_KEY),
    key("call-waits", 'j').weighty(),
    key("lobby-your-move", 'm').weighty(),
    key("lobby-quick-match", 's').weighty(),
    key("lobby-bot", 'b'),
    key("lobby-with-a-friend", 'f').weighty(),
    key("lobby-leaderboard", 'l'),
    key("lobby-profile", 'p'),
    key("lobby-rules", 'h'),
    key("account-keep-name", 'k'),
];

/// The rows that the last game and the chat need beside the menu, with their headings and gaps.
const NEWS_ROWS: u16 = 11;
/// A lobby this short is a phone's, with its keyboard open.
const FEWEST_ROWS: u16 = 10;
const MENU_COLUMNS: u16 = 36;

/// The first screen of anyone who has a name.
pub struct Lobby {
    list: Chooser,
    /// As of the last frame.
    is_shortest: Cell<bool>,
}

impl Lobby {
    /// Quick match is selected, unless a person waits for this player.
    pub fn new(world: &World) -> Self {
        let awaited = world.games_waiting().any(|game| !game.can_wait());
        let key = match world.call() {
            Some(_) => 'j',
            None if awaited => 'm',
            None => 's',
        };
        Self { list: Chooser::at_hotkey(key), is_shortest: Cell::new(false) }
    }
}

/// What the lobby leads to in two steps. Its key works from the lobby as well.
fn items_one_step_further(world: &World) -> Vec<Item> {
    let mut items = training::items(world);
    items.extend(people::items(world));
    items.extend([lists::new_table(world.lang), lists::at_one_device(world.lang), my_games(world)]);
    items.extend(choices::items([inbox::way_in(world)], BINDINGS));
    if world.is_guest() {
        let sign_in = |out: &mut Effects| out.push(account::sign_in());
        items.push(Item::new(t!(world.lang, "account-sign-in"), sign_in).hotkey('i'));
    }
    items
}

/// The list of tables also leads to a game at one device, so the shortest lobby can spare its row.
fn play(world: &World, is_shortest: bool) -> Vec<Item> {
    let lang = world.lang;
    let inbox = Some(inbox::way_in(world)).filter(|choice| !choice.detail.is_empty());
    let ways = inbox.into_iter().chain(lobby::awaited(world)).chain(lobby::play(world));
    let mut items = choices::items(ways, BINDINGS);
    items.extend((!is_shortest).then(|| lists::at_one_device(lang)));
    let tables = Item::new(t!(lang, "lobby-tables"), move |out| out.push(lists::tables(lang)));
    items.push(tables.hotkey('t').count(world.overview.open_tables.len()));
    items.extend(tournament::lobby_items(world));
    if !world.agenda.slow_games.is_empty() || !world.agenda.offers.is_empty() {
        items.push(my_games(world));
    }
    items
}

fn my_games(world: &World) -> Item {
    let lang = world.lang;
    let item =
        Item::new(t!(lang, "lobby-games"), move |out| out.push(lists::my_games(lang))).hotkey('g');
    match world.invitations().count() {
        0 => item.detail(world.agenda.slow_games.len() + world.agenda.offers.len()),
        count => item.style(ACCENT).detail(t!(lang, "lobby-invitations", count = count)),
    }
}

fn between_games(world: &World) -> Vec<Item> {
    let lang = world.lang;
    let online = t!(lang, "lobby-friends-online", count = world.overview.online_count.max(1));
    let mut items = vec![
        Item::new(t!(lang, "lobby-group-train"), move |out| out.push(training::menu(lang)))
            .hotkey('a')
            .detail(t!(lang, "lobby-train-about")),
        Item::new(t!(lang, "lobby-group-people"), move |out| out.push(people::page(lang)))
            .hotkey('o')
            .detail(online),
    ];
    let chat = Item::new(t!(lang, "lobby-chat"), |out| out.push(Chat::default()));
    items.extend(world.site.chat.in_the_lobby().then(|| chat.hotkey('c').shortcut('t')));
    items
}

impl Lobby {
    /// The menu's groups, each with the id of its heading.
    fn groups(&self, world: &World) -> [(&'static str, Vec<Item>); 3] {
        // The page of people has the leaderboard too, so its row is the one that can be spared.
        let leaderboard = (!self.is_shortest.get()).then(|| lobby::leaderboard(world));
        let mut between = choices::items(leaderboard, BINDINGS);
        between.extend(between_games(world));
        [
            ("lobby-group-play", play(world, self.is_shortest.get())),
            ("lobby-group-between", between),
            ("lobby-group-you", choices::items(lobby::personal(world), BINDINGS)),
        ]
    }

    fn items(&self, world: &World) -> Vec<Item> {
        self.groups(world).into_iter().flat_map(|(_, items)| items).collect()
    }

    /// The items come first. The headings and then the game's name are added as there is room.
    /// It is cut off the top of the area.
    fn draw_menu(&self, frame: &mut Frame, area: &mut Rect, world: &World) {
        self.is_shortest.set(area.height <= FEWEST_ROWS);
        let headed = |(heading, items)| list::under_heading(t!(world.lang, heading), items);
        let with_headings = Vec::from_iter(self.groups(world).into_iter().flat_map(headed));
        let rows = list::rows_of(&with_headings, area.width);
        if area.height < rows {
            return self.list.draw(frame, area.cut_top(rows), &self.items(world));
        }
        if area.height >= rows + Scale::MEDIUM.height && area.width >= Scale::MEDIUM.span(5) {
            tile::draw_name(frame, area, Scale::MEDIUM, world.lang, 0);
        }
        // Each heading gets a blank row above it if there is room.
        self.list.draw(frame, area.cut_top(rows + 3), &with_headings);
        area.cut_top(1);
    }
}

impl Screen for Lobby {
    fn role(&self) -> Role {
        Role::Lobby
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-title")
    }

    fn switch(&self, world: &World) -> Option<String> {
        Some(describe::language(world.lang, world.settings().words))
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        // The lobby has no status, so it also takes the row that is kept for one.
        area.height += 1;
        let (is_wide, has_panel) = (area.width >= WIDE, area.width >= VERY_WIDE);
        if has_panel {
            let mut panel = area.cut_right(area.width / 4);
            news::draw_now(frame, &mut panel, world);
            if panel.height >= 2 * NEWS_ROWS {
                frame.heading(&mut panel, &t!(world.lang, "lobby-group-train"));
                news::draw_training(frame, &mut panel, crate::present::training::choices(world));
                panel.cut_top(1);
            }
            frame.clickable(panel, Act::Key(chat::KEY));
            news::draw_chat(frame, panel, world);
            area.cut_right(3);
        }
        let mut column = area.cut_left(if is_wide { MENU_COLUMNS } else { area.width });
        if !is_wide {
            news::draw_motd(frame, &mut column, area.height / 2, world);
        }
        self.draw_menu(frame, &mut column, world);
        let leaders = lobby::leaders(world);
        let is_under_the_menu = column.height >= 5;
        if let Some(leaders) = leaders.filter(|_| is_under_the_menu) {
            news::draw_leaders(frame, &mut column, leaders, world);
        }
        news::draw_ladder(frame, column, world);
        if !is_wide {
            return;
        }
        area.cut_left(3);
        news::draw_inbox(frame, &mut area, world);
        news::draw_today(frame, &mut area, world);
        if !has_panel {
            frame.row(&mut area, Span::styled(lobby::crowd(world), QUIET));
        }
        area.cut_top(1);
        if let Some(leaders) = leaders.filter(|board| !is_under_the_menu && !board.rows.is_empty())
        {
            let mut room = Rect { height: area.height.saturating_sub(NEWS_ROWS), ..area };
            news::draw_leaders(frame, &mut room, leaders, world);
            area.cut_top(room.y - area.y);
        }
        let most_rows =
            if has_panel { area.height.saturating_sub(1) } else { (area.height / 2).max(6) };
        news::draw_just_played(frame, &mut area, most_rows, world);
        if !has_panel {
            area.cut_top(1);
            frame.clickable(area, Act::Key(chat::KEY));
            news::draw_chat(frame, area, world);
        }
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-choose"),
            hint(Key::Right, "does-word-language"),
            hint(Key::Down, "does-move"),
            hint(Key::Char('n'), "does-new-table"),
            hint(Key::Char('q'), "does-quit"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if let Some(words) = tabs::choose(act, &Lang::ALL, world.settings().words) {
            return out.account(AccountChange::Set(Setting::Words(words)));
        }
        if out.quit_on(act) {
            return;
        }
        let listed = self.list.choose(act, self.items(world));
        if let Some(item) = listed.or_else(|| list::by_key(act, items_one_step_further(world))) {
            item.carry_out(act, out);
        }
    }
}
