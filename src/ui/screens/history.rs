//! All of a player's finished games, and the dialog that tells how to export them.

use super::account::name_field;
use super::leaders::switch_line;
use super::menu::Menu;
use super::prelude::*;
use crate::present::{Step, Tone, export, history};
use crate::protocol::{History, HistoryQuery};
use crate::ui::widgets::field::Field;

const LANGUAGE_KEY: char = 'l';
const OPPONENT_KEY: char = 'o';

/// The screen of a page of history, which changes to another page in place.
pub struct HistoryScreen {
    history: History,
    list: Chooser,
    /// The later pages that the player has come here by, the nearest last.
    trail: Vec<HistoryQuery>,
    /// While an opponent is being chosen: the name that is typed, and the list under it.
    search: Option<(Field, Chooser)>,
}

/// The screen asks for itself, so that the answer takes its place and opens no new one.
fn ask(query: HistoryQuery, out: &mut Effects) {
    out.send(Command::History(query.into()));
}

fn query_of(choice: &Choice) -> Option<HistoryQuery> {
    if let Step::Go(Place::History(query)) = &choice.step { Some(query.clone()) } else { None }
}

fn follow(way: Option<Choice>, out: &mut Effects) {
    if let Some(query) = way.as_ref().and_then(query_of) {
        ask(query, out);
    }
}

fn item(choice: Choice) -> Item {
    let Some(query) = query_of(&choice) else { return choices::item(choice) };
    Item::new(choice.label, |out| ask(query, out)).style(palette::of(choice.tone))
}

impl HistoryScreen {
    pub fn new(history: History) -> Self {
        Self { history, list: Chooser::default(), trail: Vec::new(), search: None }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let (lang, page) = (world.lang, &self.history);
        let ways = [history::older(lang, page), history::latest(lang, page)];
        history::games(lang, page).into_iter().chain(ways.into_iter().flatten()).map(item).collect()
    }

    /// The opponents whose names hold what is typed, and then the typed name itself.
    fn opponents(&self, typed: &str, world: &World) -> Vec<Item> {
        let wanted = typed.trim().to_lowercase();
        let mut found = history::opponents(world.lang, &self.history);
        found.retain(|choice| choice.label.to_lowercase().contains(&wanted));
        let is_listed = found.iter().any(|choice| choice.label.to_lowercase() == wanted);
        let query = history::against(&self.history, typed);
        let by_name = (!wanted.is_empty() && !is_listed)
            .then(|| Item::new(typed.to_owned(), |out| ask(query, out)));
        found.into_iter().map(item).chain(by_name).collect()
    }

    fn next_language(&self, world: &World) -> Option<Choice> {
        let languages = history::languages(world.lang, &self.history);
        let shown = languages.iter().position(|choice| choice.tone == Tone::Accent)?;
        languages.into_iter().cycle().nth(shown + 1)
    }

    fn act_in_search(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some((mut field, mut list)) = self.search.take().filter(|_| act != ESC) else { return };
        if field.edit(act) {
            list = Chooser::default();
        } else {
            list.act(act, self.opponents(field.text(), world), out);
        }
        self.search = Some((field, list));
    }
}

impl Screen for HistoryScreen {
    fn title(&self, world: &World) -> String {
        history::title(world.lang, &self.history)
    }

    fn letters(&self, _: &World) -> Letters {
        if self.search.is_some() { Letters::Text } else { Letters::Hotkeys }
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, page) = (world.lang, &self.history);
        if let Some((field, list)) = &self.search {
            let (mut row, label) = (area.cut_top(1), t!(lang, "form-opponent"));
            frame.line(row.cut_left(width(&label) + 2), label);
            field.draw(frame, row, true);
            frame.rule(&mut area);
            return list.draw(frame, area, &self.opponents(field.text(), world));
        }
        let languages = history::languages(lang, page);
        let opponent = Line::from(vec![
            Span::styled(format!(" {OPPONENT_KEY}  "), ACCENT),
            Span::raw(history::opponent(lang, page)),
        ]);
        let languages = switch_line(LANGUAGE_KEY, &languages, area.width >= WIDE);
        for (hotkey, line) in [(LANGUAGE_KEY, languages), (OPPONENT_KEY, opponent)] {
            let drawn = frame.line(area.cut_top(1), line);
            frame.clickable(drawn, Act::Key(Key::Char(hotkey)));
        }
        frame.rule(&mut area);
        if page.games.is_empty() {
            frame.paragraph(&mut area, &history::if_empty(lang, page), QUIET);
        }
        self.list.draw(frame, area, &self.items(world));
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        if self.search.is_some() {
            return vec![hint(Key::Enter, "does-choose"), hint(Key::Esc, "does-cancel")];
        }
        let has_pages = self.history.has_older || self.history.query.before.is_some();
        let mut keys = Vec::from_iter(has_pages.then(|| hint(Key::Right, "does-turn-pages")));
        keys.extend([hint(Key::Enter, "does-choose"), hint(Key::Esc, "does-back")]);
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let (lang, page) = (world.lang, &self.history);
        match (act, act.hotkey()) {
            _ if self.search.is_some() => self.act_in_search(act, world, out),
            (ESC, _) => out.close(),
            (Act::Key(Key::Right), _) => follow(history::older(lang, page), out),
            (Act::Key(Key::Left), _) => match self.trail.last() {
                Some(later) => ask(later.clone(), out),
                None => follow(history::latest(lang, page), out),
            },
            (_, Some(LANGUAGE_KEY)) => follow(self.next_language(world), out),
            (_, Some(OPPONENT_KEY)) => self.search = Some((name_field(), Chooser::default())),
            _ => self.list.act(act, self.items(world), out),
        }
    }

    fn answer(&mut self, answer: Answer, world: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::History(page)) = answer else { return Some(answer) };
        let older = history::older(world.lang, &self.history);
        let mut trail = std::mem::take(&mut self.trail);
        if older.as_ref().and_then(query_of).as_ref() == Some(&page.query) {
            trail.push(self.history.query.clone());
        } else if trail.pop().as_ref() != Some(&page.query) {
            trail.clear();
        }
        *self = Self { trail, ..Self::new(*page) };
        None
    }
}

/// A terminal cannot be handed a file, so it is told the command that saves one.
pub fn export_dialog(world: &World) -> Menu {
    let (lang, command) = (world.lang, export::command(world).unwrap_or_default());
    let text = format!("{}\n\n{command}", t!(lang, "account-export-command"));
    Menu::dialog(export::choice(lang).label, text, move |_| {
        let command = command.clone();
        vec![Item::new(t!(lang, "account-export-copy"), move |out| {
            out.add(Effect::Copy(command));
            out.notify(t!(lang, "room-copied"), GOOD);
        })]
    })
}
