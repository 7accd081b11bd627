//! The lobby: a short menu, and what is going on.

use super::chat::Chat;
use super::prelude::*;
use super::rules::Rules;
use super::{account, ladder, lists, news, people, room, tournament, training};
use crate::dictionary::Lang;
use crate::protocol::Setting;
use crate::rules::{Clock, Format};
use crate::ui::widgets::tile::{self, Scale};
use crate::ui::widgets::{chat, list, tabs};

const MENU_COLUMNS: u16 = 36;

pub struct Lobby {
    list: Chooser,
}

impl Lobby {
    /// Quick match is selected, unless a person waits for this player.
    pub fn new(world: &World) -> Self {
        let awaited = world.games_waiting().any(|game| game.clock != Clock::None);
        let key = match world.call() {
            Some(_) => 'j',
            None if awaited => 'm',
            None => 's',
        };
        Self { list: Chooser::at_hotkey(key) }
    }
}

/// The menu's groups, each with the id of its heading.
fn groups(world: &World) -> [(&'static str, Vec<Item>); 3] {
    [
        ("lobby-group-play", play(world)),
        ("lobby-group-between", between_games(world)),
        ("lobby-group-you", personal(world)),
    ]
}

fn items(world: &World) -> Vec<Item> {
    groups(world).into_iter().flat_map(|(_, items)| items).collect()
}

/// What the lobby leads to in two steps. Its key works from the lobby as well.
fn items_one_step_further(world: &World) -> Vec<Item> {
    let mut items = training::items(world);
    items.extend(people::items(world));
    items.extend([lists::new_table(world), my_games(world)]);
    if world.is_guest() {
        let sign_in = |out: &mut Effects| out.push(account::sign_in());
        items.push(Item::new(t!(world.lang, "account-sign-in"), sign_in).hotkey('i'));
    }
    items
}

fn play(world: &World) -> Vec<Item> {
    let (lang, format) = (world.lang, Format::usual(world.settings().words));
    let mut items = Vec::new();
    if let Some((offer, caller)) = world.call() {
        let (id, label) = (offer.id, t!(lang, "call-waits", name = &caller.name));
        let start = Item::new(label, move |out| out.lobby(LobbyCommand::Join(id)));
        items.push(start.hotkey('j').weighty().style(ACCENT).detail(t!(lang, "call-start")));
    }
    if let Some(id) = world.games_waiting().next().map(|game| game.id) {
        let label = t!(lang, "lobby-your-move", count = world.games_waiting().count());
        let open = Item::new(label, move |out| out.send(Command::Open(id)));
        items.push(open.hotkey('m').weighty().style(ACCENT));
    }
    let next = world.next_rung(format.lang);
    items.extend([
        Item::new(t!(lang, "lobby-quick-match"), move |out| out.lobby(LobbyCommand::Seek(format)))
            .hotkey('s')
            .weighty()
            .style(STRONG),
        Item::new(t!(lang, "lobby-bot"), move |out| out.push(ladder::choice(lang, format)))
            .hotkey('b')
            .detail(t!(lang, "lobby-next-rung", number = next.number(), rating = next.rating())),
        with_a_friend(format, world).hotkey('f').weighty(),
        Item::new(t!(lang, "lobby-tables"), move |out| out.push(lists::tables(lang)))
            .hotkey('t')
            .count(world.overview.open_tables.len()),
    ]);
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

/// Returns to the player's own table while it has an open seat, and else opens a private one.
fn with_a_friend(format: Format, world: &World) -> Item {
    let label = t!(world.lang, "lobby-with-a-friend");
    let Some(offer) = room::own_table(world).filter(|offer| offer.terms.format.lang == format.lang)
    else {
        return Item::new(label, move |out| out.lobby(LobbyCommand::Invite(format, None)));
    };
    let (id, state) = (
        offer.id,
        if offer.readiness.coming > 0 { "lobby-friend-coming" } else { "lobby-table-open" },
    );
    Item::new(label, move |out| out.lobby(LobbyCommand::Join(id)))
        .style(ACCENT)
        .detail(t!(world.lang, state))
}

fn between_games(world: &World) -> Vec<Item> {
    let lang = world.lang;
    let online = t!(lang, "lobby-friends-online", count = world.overview.online_count.max(1));
    vec![
        Item::new(t!(lang, "lobby-group-train"), move |out| out.push(training::menu(lang)))
            .hotkey('a')
            .detail(t!(lang, "lobby-train-about")),
        Item::new(t!(lang, "lobby-group-people"), move |out| out.push(people::page(lang)))
            .hotkey('o')
            .detail(online),
        Item::new(t!(lang, "lobby-chat"), |out| out.push(Chat::default()))
            .hotkey('c')
            .shortcut('t'),
    ]
}

fn personal(world: &World) -> Vec<Item> {
    let lang = world.lang;
    let mut items = Vec::new();
    if let Some(me) = world.my_id() {
        let open = move |out: &mut Effects| out.send(Command::Profile(me));
        items.push(Item::new(t!(lang, "lobby-profile"), open).hotkey('p'));
    }
    items.push(Item::new(t!(lang, "lobby-rules"), |out| out.push(Rules::default())).hotkey('h'));
    if world.is_guest() {
        let keep = |out: &mut Effects| out.push(account::set_password(false));
        items.push(Item::new(t!(lang, "account-keep-name"), keep).hotkey('k'));
    }
    items
}

impl Lobby {
    /// The items come first. The headings and then the game's name are added as there is room.
    fn draw_menu(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let headed = |(heading, items)| list::under_heading(t!(world.lang, heading), items);
        let with_headings = Vec::from_iter(groups(world).into_iter().flat_map(headed));
        let rows = list::rows_of(&with_headings, area.width);
        if area.height < rows {
            return self.list.draw(frame, area, &items(world));
        }
        if area.height >= rows + Scale::MEDIUM.height && area.width >= Scale::MEDIUM.span(5) {
            tile::draw_name(frame, &mut area, Scale::MEDIUM, world.lang, 0);
        }
        self.list.draw(frame, area, &with_headings);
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
        if area.width < WIDE {
            let most_rows = area.height / 2;
            news::draw_motd(frame, &mut area, most_rows, world);
            return self.draw_menu(frame, area, world);
        }
        let has_panel = area.width >= VERY_WIDE;
        if has_panel {
            let mut panel = area.cut_right(area.width / 4);
            news::draw_now(frame, &mut panel, world);
            frame.clickable(panel, Act::Key(chat::KEY));
            news::draw_chat(frame, panel, world);
            area.cut_right(3);
        }
        self.draw_menu(frame, area.cut_left(MENU_COLUMNS), world);
        area.cut_left(3);
        news::draw_today(frame, &mut area, world);
        if !has_panel {
            frame.row(&mut area, Span::styled(news::crowd(world), QUIET));
        }
        area.cut_top(1);
        let most_rows = if has_panel { area.height.saturating_sub(1) } else { area.height / 2 };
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
        if matches!(act, Act::Key(Key::Ctrl('q' | 'd'))) {
            return out.add(Effect::Quit);
        }
        if act.hotkey() == Some('q') {
            return out.add(Effect::Hold(Effects(vec![Effect::Quit])));
        }
        let listed = self.list.choose(act, items(world));
        if let Some(item) = listed.or_else(|| list::by_key(act, items_one_step_further(world))) {
            item.carry_out(act, out);
        }
    }
}
