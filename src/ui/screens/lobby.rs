//! The lobby: everything one can do, in groups, and what is going on.

use super::chat::Chat;
use super::new_table::NewTable;
use super::prelude::*;
use super::rules::Rules;
use super::{account, ladder, lists, news, room, tournament, training};
use crate::dictionary::Lang;
use crate::protocol::{LeaderboardQuery, Period, Setting};
use crate::rules::{Clock, Format};
use crate::ui::widgets::tile::{self, Scale};
use crate::ui::widgets::{list, tabs};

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

fn items(world: &World) -> Vec<Item> {
    let groups = [
        ("lobby-group-play", play(world)),
        ("lobby-group-train", training::items(world)),
        ("lobby-group-people", people(world)),
        ("lobby-group-you", personal(world)),
    ];
    let mut items = Vec::new();
    for (heading, group) in groups {
        let mut group = group.into_iter();
        items.extend(group.next().map(|first| first.beginning_group(t!(world.lang, heading))));
        items.extend(group);
    }
    items
}

fn count(count: usize) -> String {
    if count == 0 { String::new() } else { count.to_string() }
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
            .detail(count(world.overview.open_tables.len())),
    ]);
    let games = Item::new(t!(lang, "lobby-games"), move |out| out.push(lists::my_games(lang)));
    let unfinished = world.agenda.slow_games.len() + world.agenda.offers.len();
    match (world.invitations().count(), unfinished) {
        (_, 0) => {}
        (0, _) => items.push(games.hotkey('g').detail(unfinished)),
        (count, _) => items.push(games.hotkey('g').style(ACCENT).detail(t!(
            lang,
            "lobby-invitations",
            count = count
        ))),
    }
    items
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
        if offer.gathering.coming > 0 { "lobby-friend-coming" } else { "lobby-table-open" },
    );
    Item::new(label, move |out| out.lobby(LobbyCommand::Join(id)))
        .style(ACCENT)
        .detail(t!(world.lang, state))
}

fn people(world: &World) -> Vec<Item> {
    let (lang, words, overview) = (world.lang, world.settings().words, &world.overview);
    let query =
        LeaderboardQuery { measure: None, lang: words, any_lang: true, period: Period::AllTime };
    let mut items = tournament::lobby_items(world);
    items.extend([
        Item::new(t!(lang, "lobby-friends"), |out| out.send(Command::Friends)).hotkey('v').detail(
            match world.agenda.friends_online.len() {
                0 => String::new(),
                count => t!(lang, "lobby-friends-online", count = count),
            },
        ),
        Item::new(t!(lang, "lobby-watch"), move |out| out.push(lists::live_games(lang)))
            .hotkey('w')
            .detail(count(overview.live_game_count)),
        Item::new(t!(lang, "lobby-online"), move |out| out.push(lists::online(lang)))
            .hotkey('o')
            .detail(count(overview.online_count)),
        Item::new(t!(lang, "lobby-chat"), |out| out.push(Chat::default())).hotkey('c'),
        Item::new(t!(lang, "lobby-leaderboard"), move |out| out.send(Command::Leaderboard(query)))
            .hotkey('l'),
    ]);
    items
}

fn personal(world: &World) -> Vec<Item> {
    let item =
        |key, label, effect: fn(&mut Effects)| Item::new(t!(world.lang, label), effect).hotkey(key);
    let profile = world.my_id().map(|me| {
        Item::new(t!(world.lang, "lobby-profile"), move |out| out.send(Command::Profile(me)))
            .hotkey('p')
    });
    let mut items = Vec::from_iter(profile);
    items.push(item('h', "lobby-rules", |out| out.push(Rules::default())));
    if world.is_guest() {
        items.push(item('k', "account-keep-name", |out| out.push(account::set_password(false))));
        items.push(item('i', "account-sign-in", |out| out.push(account::sign_in())));
    }
    items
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
        let items = items(world);
        // Nothing is said under the lobby as a rule, so the menu may have that row too.
        area.height += 1;
        if area.width < WIDE {
            let most_rows = area.height / 2;
            news::draw_motd(frame, &mut area, most_rows, world);
            return self.list.draw(frame, area, &items);
        }
        let has_panel = area.width >= VERY_WIDE;
        if has_panel {
            let panel = area.cut_right(area.width / 4);
            frame.clickable(panel.clone().cut_bottom(panel.height / 2), Act::Key(Key::Char('c')));
            news::draw_panel(frame, panel, world);
            area.cut_right(3);
        }
        let mut menu = area.cut_left(MENU_COLUMNS);
        if menu.height >= list::rows_of(&items, menu.width) + Scale::MEDIUM.height {
            tile::draw_name(frame, &mut menu, Scale::MEDIUM, world.lang, 0);
        }
        self.list.draw(frame, menu, &items);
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
            frame.clickable(area, Act::Key(Key::Char('c')));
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
        match act.hotkey() {
            Some('q') => out.add(Effect::Hold(Effects(vec![Effect::Quit]))),
            Some('n') => out.push(NewTable::open(world)),
            // The key works even while there is no game, and so no item.
            Some('g') => out.push(lists::my_games(world.lang)),
            _ if act == Act::Key(Key::Ctrl('d')) => out.add(Effect::Quit),
            _ => self.list.act(act, items(world), out),
        }
    }
}
