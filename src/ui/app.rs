//! One visitor's interface: a stack of screens, and where input and answers go.

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::{self, Position};

use super::canvas::Canvas;
use super::input::{Act, Input};
use super::screen::{Effect, Effects, Notice, Role, Screen};
use super::world::World;
use super::{chrome, describe, palette, screens};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::{Answer, Code, Command, GameId, LobbyCommand, Reply};
use crate::rules::{Format, Players, Size, Variant};

/// No path through the screens is this deep; the cap only bounds what a script can pile up.
const MAX_DEPTH: usize = 16;

/// What the visitor asked for on the command line.
#[derive(Debug, Clone)]
pub enum Intent {
    Play { lang: Option<Lang>, variant: Variant, size: Size, players: Players, bot: Option<Level> },
    Join(Code),
    Watch(GameId),
}

pub struct App {
    pub world: World,
    /// Never empty: the lobby or the welcome screen is at the bottom.
    stack: Vec<Box<dyn Screen>>,
    once_welcomed: Option<Box<dyn Screen>>,
    notice: Option<Notice>,
    commands: VecDeque<Command>,
    intent: Option<Intent>,
    seen: Seen,
    bell: bool,
    quit: bool,
}

/// What of the world has been acted on, so that each change is acted on once.
#[derive(Default)]
struct Seen {
    player: bool,
    seeking: bool,
    announced: Option<Instant>,
    live_game: Option<GameId>,
    newest_invitation: Option<GameId>,
    table_needed: bool,
}

impl App {
    /// `suggested_name` is for the welcome screen, which a known player does not see.
    pub fn new(world: World, suggested_name: &str, intent: Option<Intent>) -> Self {
        let stack: Vec<Box<dyn Screen>> = vec![Box::new(screens::Welcome::new(suggested_name))];
        let (commands, seen) = (VecDeque::new(), Seen::default());
        let mut app = Self {
            world,
            stack,
            once_welcomed: None,
            notice: None,
            commands,
            intent,
            seen,
            bell: false,
            quit: false,
        };
        app.refresh();
        app
    }

    pub fn input(&mut self, input: Input, size: layout::Size) {
        let under = |pointer| self.paint(size, Some(pointer)).under_pointer;
        let act = match input {
            Input::Key(key) => Some(Act::Key(key)),
            Input::Click(pointer) => under(pointer),
            Input::Drag(pointer) => match under(pointer) {
                Some(Act::Cell(cell)) => Some(Act::DragOver(cell)),
                _ => None,
            },
        };
        if let Some(act) = act {
            self.notice = None;
            self.with_top(|screen, world, out| screen.act(act, world, out));
            self.refresh();
        }
    }

    /// Takes the answer to the last command, after the world has been brought up to date.
    pub fn answer(&mut self, answer: Answer) {
        self.admit_player();
        let follow_up = self.once_welcomed.take().filter(|_| answer.is_ok());
        let unhandled = self.with_top(|screen, world, out| screen.answer(answer, world, out));
        let mut out = Effects(Vec::from_iter(follow_up.map(Effect::Push)));
        match unhandled.flatten() {
            Some(Ok(Reply::Opened)) => self.show_table(&mut out),
            Some(Ok(Reply::Seated(id))) => {
                out.add(Effect::Home);
                out.push(screens::Room::new(id));
            }
            Some(Ok(Reply::Leaderboard(board))) => out.push(screens::Leaders::new(board)),
            Some(Ok(Reply::Profile(profile))) => {
                out.push(screens::PlayerPage::new(profile, &self.world))
            }
            Some(Err(refusal)) => {
                out.notify(describe::refusal_in(&self.world, &refusal), palette::BAD)
            }
            Some(Ok(Reply::Lesson(lang, words))) => out.push(screens::Lesson::new(lang, words)),
            Some(Ok(Reply::Daily(daily))) => out.push(screens::Puzzle::new(*daily)),
            Some(Ok(Reply::Reported(report))) => {
                let id =
                    if report.missing { "words-reported-missing" } else { "words-reported-junk" };
                let word = report.word.to_string().to_uppercase();
                out.notify(t!(self.world.lang, id, word = word), palette::GOOD);
            }
            Some(Ok(Reply::Done | Reply::Hint(_))) | None => {}
        }
        self.apply(out, self.stack.len());
        self.refresh();
    }

    /// Reacts to whatever has changed in the world.
    pub fn refresh(&mut self) {
        self.admit_player();
        let mut level = 0;
        while let Some(screen) = self.stack.get_mut(level) {
            let mut out = Effects::default();
            screen.refresh(&self.world, &mut out);
            level += 1;
            self.apply(out, level);
        }
        let mut out = Effects::default();
        self.follow_agenda(&mut out);
        self.follow_intent(&mut out);
        self.apply(out, self.stack.len());
        let table_needed = self.stack.iter().any(|screen| screen.role() == Role::Table);
        if std::mem::replace(&mut self.seen.table_needed, table_needed) && !table_needed {
            // Ahead of the rest, which may open another game.
            self.commands.push_front(Command::Close);
        }
    }

    /// Puts the lobby in the place of the welcome screen.
    fn admit_player(&mut self) {
        if let Some(me) = &self.world.me {
            self.world.lang = me.settings.interface;
            if !std::mem::replace(&mut self.seen.player, true) {
                self.stack[0] = Box::new(screens::Lobby::new(&self.world));
            }
        }
    }

    fn follow_agenda(&mut self, out: &mut Effects) {
        let (world, seen) = (&self.world, &mut self.seen);
        let seeking = world.agenda.seeking.is_some();
        let began = !std::mem::replace(&mut seen.seeking, seeking);
        if seeking && (began || self.stack.len() == 1) {
            out.add(Effect::Home);
            out.push(screens::Queue::default());
        }
        let announced = world.announcement.as_ref().map(|announcement| announcement.until);
        if std::mem::replace(&mut seen.announced, announced) != announced {
            out.add(Effect::ClearNotice);
        }
        let live_game = world.agenda.live_game;
        if std::mem::replace(&mut seen.live_game, live_game) != live_game
            && let Some(id) = live_game
        {
            self.intent = None;
            out.add(Effect::Bell);
            out.send(Command::Open(id));
        }
        let newest = world.invitations().max_by_key(|offer| offer.id);
        if let Some(offer) = newest.filter(|offer| Some(offer.id) > seen.newest_invitation) {
            seen.newest_invitation = Some(offer.id);
            out.add(Effect::Bell);
            out.notify(describe::invitation(world.lang, offer), palette::ACCENT);
        }
    }

    fn follow_intent(&mut self, out: &mut Effects) {
        let ready = |intent: &mut Intent| {
            self.stack.len() == 1 && (self.world.me.is_some() || matches!(intent, Intent::Watch(_)))
        };
        match self.intent.take_if(ready) {
            Some(Intent::Play { lang, variant, size, players, bot }) => {
                let format = Format {
                    lang: lang.unwrap_or(self.world.settings().words),
                    variant,
                    size,
                    players,
                };
                out.lobby(LobbyCommand::play(format, bot));
            }
            Some(Intent::Join(code)) => out.lobby(LobbyCommand::JoinByCode(code)),
            Some(Intent::Watch(id)) => out.send(Command::Open(id)),
            None => {}
        }
    }

    /// A game in play takes over the screen. An old one is a step from the list it was found in.
    fn show_table(&self, out: &mut Effects) {
        let in_play =
            self.world.table.as_ref().is_some_and(|table| table.record.game.ending().is_none());
        if in_play || self.seen.table_needed {
            out.add(Effect::Home);
        }
        out.push(screens::Play::default());
    }

    fn with_top<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Screen, &World, &mut Effects) -> T,
    ) -> Option<T> {
        let mut out = Effects::default();
        let result = call(self.stack.last_mut()?.as_mut(), &self.world, &mut out);
        self.apply(out, self.stack.len());
        Some(result)
    }

    /// Carries out what the screen at `depth`, counted from 1, asked for.
    fn apply(&mut self, effects: Effects, mut depth: usize) {
        for effect in effects.0 {
            match effect {
                // A game can be asked for twice: by its waiting room, and because it is live.
                Effect::Send(command) if self.commands.contains(&command) => {}
                Effect::Send(command) => self.commands.push_back(command),
                Effect::Push(screen) => {
                    self.stack.truncate(MAX_DEPTH - 1);
                    self.stack.push(screen);
                }
                Effect::Close => {
                    depth = depth.saturating_sub(1).max(1);
                    self.stack.truncate(depth);
                }
                Effect::Home => self.stack.truncate(1),
                Effect::Notify(notice) => self.notice = Some(notice),
                Effect::ClearNotice => self.notice = None,
                Effect::OnceWelcomed(screen) => self.once_welcomed = Some(screen),
                Effect::Press(key) => {
                    _ = self.with_top(|screen, world, out| screen.act(Act::Key(key), world, out))
                }
                Effect::Bell => self.bell |= self.world.settings().bell,
                Effect::Speak(lang) => self.world.lang = lang,
                Effect::Quit => self.quit = true,
            }
        }
    }

    /// Shows a message from outside the screens, until the next key.
    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice::new(text, palette::BAD));
    }

    /// The next command to carry out. Give it its answer before any more input.
    pub fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quit
    }

    pub fn shows_overview(&self) -> bool {
        self.page().is_some_and(|page| page.role() == Role::LobbyPage)
    }

    pub fn window_title(&self) -> String {
        let to_move = self.world.table.as_ref().and_then(|table| table.record.game.to_move());
        let my_turn = to_move.is_some() && to_move == self.world.my_seat();
        t!(self.world.lang, if my_turn { "window-your-turn" } else { "app-name" })
    }

    pub fn draw(&self, size: layout::Size) -> Canvas {
        self.paint(size, None)
    }

    fn page(&self) -> Option<&dyn Screen> {
        self.stack.iter().map(AsRef::as_ref).rfind(|screen| screen.role() != Role::Dialog)
    }

    fn paint(&self, size: layout::Size, pointer: Option<Position>) -> Canvas {
        let mut canvas = Canvas::new((Position::ORIGIN, size).into(), pointer);
        let dialog = self.stack.last().map(AsRef::as_ref).filter(|top| top.role() == Role::Dialog);
        if let Some(page) = self.page() {
            chrome::draw(&mut canvas, page, dialog, self.notice.as_ref(), &self.world);
        }
        canvas
    }
}
