//! The lobby: everything one can do, and what is going on.

use super::chat::Chat;
use super::new_table::NewTable;
use super::prelude::*;
use super::rules::Rules;
use super::{account, lists};
use crate::dictionary::Lang;
use crate::protocol::{LeaderboardQuery, Period, Setting};
use crate::rules::{Clock, Format};
use crate::ui::widgets::tile;
use crate::ui::widgets::{chat, tabs};

const MENU_COLUMNS: u16 = 37;

/// Rows of each list in the side panel.
const GLIMPSE: usize = 3;

pub struct Lobby {
    list: List,
}

impl Lobby {
    /// Quick match is selected, unless a person waits for this player's move.
    pub fn new(world: &World) -> Self {
        let awaited = world.games_waiting().any(|game| game.clock != Clock::None);
        Self { list: List::at_hotkey(if awaited { 'm' } else { 's' }) }
    }
}

fn items(world: &World) -> Vec<Item> {
    let (lang, words, overview) = (world.lang, world.settings().words, &world.overview);
    let item =
        |key, label, effect: fn(&mut Effects)| Item::new(t!(lang, label), effect).hotkey(key);
    let count = |count: usize| if count == 0 { String::new() } else { count.to_string() };
    let mut items = Vec::new();
    if let Some(id) = world.games_waiting().next().map(|game| game.id) {
        let label = t!(lang, "lobby-your-move", count = world.games_waiting().count());
        items.push(
            Item::new(label, move |out| out.send(Command::Open(id)))
                .hotkey('m')
                .weighty()
                .style(ACCENT),
        );
    }
    let query =
        LeaderboardQuery { measure: None, lang: words, any_lang: true, period: Period::AllTime };
    let (invitations, me) = (world.invitations().count(), world.my_id());
    let (bots, games, tables) =
        (lists::bots(lang, Format::usual(words)), lists::my_games(lang), lists::tables(lang));
    let (watch, online, new_table) =
        (lists::live_games(lang), lists::online(lang), NewTable::open(world));
    let my_games = Item::new(t!(lang, "lobby-games"), |out| out.push(games)).hotkey('g');
    items.extend([
        Item::new(t!(lang, "lobby-quick-match"), move |out| {
            out.lobby(LobbyCommand::Seek(Format::usual(words)))
        })
        .hotkey('s')
        .weighty()
        .style(STRONG),
        Item::new(t!(lang, "lobby-bot"), |out| out.push(bots)).hotkey('b'),
        match invitations {
            0 => my_games.detail(count(world.agenda.slow_games.len() + world.agenda.offers.len())),
            count => my_games.style(ACCENT).detail(t!(lang, "lobby-invitations", count = count)),
        },
        Item::new(t!(lang, "lobby-tables"), |out| out.push(tables))
            .hotkey('t')
            .detail(count(overview.open_tables.len())),
        Item::new(t!(lang, "lobby-new-table"), |out| out.push(new_table)).hotkey('n'),
        Item::new(t!(lang, "lobby-watch"), |out| out.push(watch))
            .hotkey('w')
            .detail(count(overview.live_game_count)),
        Item::new(t!(lang, "lobby-online"), |out| out.push(online))
            .hotkey('o')
            .detail(count(overview.online_count)),
        item('c', "lobby-chat", |out| out.push(Chat::default())),
        Item::new(t!(lang, "lobby-puzzle"), move |out| out.send(Command::Daily(words))).hotkey('d'),
        Item::new(t!(lang, "lobby-leaderboard"), move |out| out.send(Command::Leaderboard(query)))
            .hotkey('l'),
        Item::new(t!(lang, "lobby-profile"), move |out| {
            me.into_iter().for_each(|me| out.send(Command::Profile(me)))
        })
        .hotkey('p'),
        item('h', "lobby-rules", |out| out.push(Rules::default())),
    ]);
    if world.is_guest() {
        items.push(item('k', "account-keep-name", |out| out.push(account::set_password(false))));
        items.push(item('i', "account-sign-in", |out| out.push(account::sign_in())));
    }
    items
}

impl Screen for Lobby {
    fn role(&self) -> Role {
        Role::LobbyPage
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-title")
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        let items = items(world);
        area.cut_top(u16::from(area.height > 16));
        let mut menu = area;
        if area.width >= WIDE {
            menu = area.cut_left(MENU_COLUMNS);
            area.cut_left(2);
            draw_news(canvas, area, world);
        }
        if usize::from(menu.height) >= items.len() + 5 {
            tile::draw_name(canvas, &mut menu, world.lang, 0);
        }
        let names = Lang::ALL.map(|of| describe::language(world.lang, of));
        let row = menu.cut_top(1).middle(names.iter().map(|name| width(name) + 2).sum(), 1);
        tabs::draw(canvas, row, &names, world.settings().words as usize);
        menu.cut_top(1);
        self.list.draw(canvas, menu, &items);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-choose"),
            hint(Key::Right, "does-word-language"),
            hint(Key::Down, "does-move"),
            hint(Key::Char('q'), "does-quit"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if let Some(words) = tabs::choose(act, &Lang::ALL, world.settings().words) {
            out.account(AccountChange::Set(Setting::Words(words)));
        } else if act.hotkey() == Some('q') {
            out.add(Effect::Hold(Effects(vec![Effect::Quit])));
        } else if act == Act::Key(Key::Ctrl('d')) {
            out.add(Effect::Quit);
        } else {
            self.list.act(act, items(world), out);
        }
    }
}

fn draw_news(canvas: &mut Canvas, mut area: Rect, world: &World) {
    let (lang, overview) = (world.lang, &world.overview);
    let waiting: usize = Lang::ALL.iter().map(|&of| overview.waiting[of]).sum();
    let crowd = t!(lang, "lobby-crowd", online = overview.online_count.max(1), waiting = waiting);
    let tables =
        overview.open_tables.iter().take(GLIMPSE).map(|offer| lists::offer_label(lang, offer));
    let games =
        overview.live_games.iter().take(GLIMPSE).map(|game| describe::scoreline(lang, game));
    for (heading, key, mut lines) in [
        ("lobby-online", 'o', vec![crowd]),
        ("lobby-tables", 't', tables.collect()),
        ("lobby-playing-now", 'w', games.collect()),
    ] {
        let mut section = area.cut_top(lines.len().max(1) as u16 + 2);
        canvas.clickable(section, Act::Key(Key::Char(key)));
        canvas.heading(&mut section, &t!(lang, heading));
        let style = if lines.is_empty() { QUIET } else { PLAIN };
        lines.extend(lines.is_empty().then(|| t!(lang, "lobby-none-yet")));
        for line in lines {
            canvas.row(&mut section, Span::styled(line, style));
        }
    }
    canvas.clickable(area, Act::Key(Key::Char('c')));
    canvas.heading(&mut area, &t!(lang, "lobby-chat"));
    if overview.chat.is_empty() {
        canvas.text(area, &t!(lang, "chat-empty"), QUIET);
    }
    chat::draw(canvas, area, overview.chat.iter());
}
