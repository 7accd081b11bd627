//! One visitor's interface: a stack of screens, and where input and answers go.

mod answers;
mod codes;
mod drawing;
mod following;
mod intent;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Rect;

use super::guard::{Guard, Passage};
use super::input::{Act, Input, Key};
use super::screen::{Effect, Effects, Letters, Notice, Screen};
use super::{choices, palette, screens};
use crate::dictionary::Lang;
use crate::present::tournament::Cancellations;
use crate::present::{Place, World};
use crate::protocol::{Command, GameId};
pub use drawing::Stale;
pub use intent::Intent;

/// No path through the screens is this deep; the cap only bounds what a script can pile up.
const MAX_DEPTH: usize = 16;

/// The whole state of one terminal: its open screens, the world that they show, and any notice.
pub struct App {
    pub world: World,
    /// Never empty: the lobby or the welcome screen is at the bottom.
    stack: Vec<Layer>,
    last_layer: u64,
    /// The layer that waits for the answer to the command under way.
    asker: Option<u64>,
    /// From when the screen says that this answer is slow to come.
    answer_is_late_at: Option<Instant>,
    once_welcomed: Option<Box<dyn Screen>>,
    codes: codes::Codes,
    notice: Option<Notice>,
    commands: VecDeque<(Command, Option<u64>)>,
    intent: Option<Intent>,
    seen: Seen,
    guard: Guard,
    /// What letters meant at the last look, and `screen_changes` as it was then.
    focus: (Letters, usize),
    screen_changes: usize,
    stale: Stale,
    /// What can be clicked in the frame that the player sees.
    targets: Vec<(Rect, Act)>,
    draft_area: Option<Rect>,
    asks_for_utf8: bool,
    bell: bool,
    clipboard: Option<String>,
    quit: bool,
}

/// A screen, and a number by which the answers to its commands find it.
struct Layer {
    id: u64,
    screen: Box<dyn Screen>,
}

/// What of the world has been acted on, so that each change is acted on once.
#[derive(Default)]
struct Seen {
    player: bool,
    seeking: bool,
    announced: Option<Instant>,
    live_game: Option<GameId>,
    calls: crate::present::calls::Told,
    cancellations: Cancellations,
    table_needed: bool,
    tournament_needed: bool,
    /// The language of the last training summary asked for, and `screen_changes` as it was then.
    training: Option<(Lang, usize)>,
    /// A game is being opened that the player did not ask for just now.
    summoned: bool,
}

impl App {
    /// `suggested_name` is for the welcome screen, which a known player does not see.
    pub fn new(world: World, suggested_name: &str, intent: Option<Intent>) -> Self {
        let code = if let Some(Intent::Join(code)) = &intent { Some(code.clone()) } else { None };
        let screen: Box<dyn Screen> = match world.is_shut_out() {
            true => Box::<screens::door::Door>::default(),
            false => Box::new(screens::Welcome::new(suggested_name, code)),
        };
        let stack = vec![Layer { id: 0, screen }];
        let intent = intent.or_else(|| intent::where_they_left_off(&world.agenda));
        let seen = Seen { cancellations: Cancellations::after(&world.agenda), ..Seen::default() };
        let mut app = Self {
            world,
            stack,
            last_layer: 0,
            asker: None,
            answer_is_late_at: None,
            once_welcomed: None,
            codes: codes::Codes::default(),
            notice: None,
            commands: VecDeque::new(),
            intent,
            seen,
            guard: Guard::default(),
            focus: (Letters::Text, 0),
            screen_changes: 0,
            stale: Stale::Whole,
            targets: Vec::new(),
            draft_area: None,
            asks_for_utf8: false,
            bell: false,
            clipboard: None,
            quit: false,
        };
        app.follow_world();
        app
    }

    pub fn input(&mut self, input: Input) {
        if self.asks_for_utf8 {
            self.stale = Stale::Whole;
            self.asks_for_utf8 = !matches!(input, Input::Key(Key::Enter | Key::Esc));
            return;
        }
        if matches!(input, Input::Pasted(_)) && self.letters() == Letters::Hotkeys {
            self.guard.drop_text(self.world.now);
        }
        let Some(act) = self.act_of(input) else { return };
        self.codes.tells_the_guest = false;
        let key = if let Act::Key(key) = act { Some(key) } else { None };
        let had_more_to_show = self.notice.take().is_some() || self.guard.holds_until().is_some();
        let before = std::mem::replace(&mut self.stale, Stale::Whole);
        match self.guard.check(key, self.letters(), self.world.now) {
            Passage::Deliver => {
                let effects = self.deliver(act);
                if let ([Effect::Redraft], Some(area)) = (&effects.0[..], self.draft_area)
                    && before != Stale::Whole
                    && !had_more_to_show
                {
                    self.stale = Stale::Draft(area);
                    return;
                }
                self.apply(effects, self.stack.len());
            }
            Passage::Release(effects) => self.apply(effects, self.stack.len()),
            Passage::Drop => {}
        }
        if self.guard.drops_text(self.world.now) {
            self.notice = Some(Notice::quiet(t!(self.world.lang, "text-dropped")));
        }
        self.follow_world();
    }

    fn act_of(&self, input: Input) -> Option<Act> {
        let under =
            |pointer| Some(self.targets.iter().rfind(|(area, _)| area.contains(pointer))?.1);
        let top = &self.stack.last()?.screen;
        let is_command =
            !self.guard.drops_text(self.world.now) && self.guard.holds_until().is_none();
        match input {
            // Phones have no Esc. A slash in the middle of dropped text is only more text.
            Input::Key(Key::Char('/'))
                if self.letters() != Letters::Text && !self.guard.drops_text(self.world.now) =>
            {
                Some(Act::Key(Key::Esc))
            }
            Input::Key(key) if is_command => Some(Act::Key(top.stand_ins(&self.world).read(key))),
            Input::Key(key) => Some(Act::Key(key)),
            Input::Pasted(c) => Some(Act::Key(Key::Char(c))),
            Input::Click(pointer) => under(pointer),
            Input::Drag(pointer) => match under(pointer)? {
                Act::Cell(cell) => Some(Act::DragOver(cell)),
                _ => None,
            },
        }
    }

    fn deliver(&mut self, act: Act) -> Effects {
        let (mut out, world) = (Effects::default(), &self.world);
        if let Some(Layer { screen, .. }) = self.stack.last_mut() {
            let among_hotkeys = screen.letters(world) == Letters::Hotkeys;
            screen.act(act, world, &mut out);
            let is_hinted = |c| screen.keys(world).iter().any(|hint| hint.key == Key::Char(c));
            if among_hotkeys && out.0.is_empty() && act.hotkey().is_some_and(|c| !is_hinted(c)) {
                out.add(Effect::DropText);
            }
        }
        out
    }

    fn letters(&self) -> Letters {
        self.stack.last().map_or(Letters::Hotkeys, |top| top.screen.letters(&self.world))
    }

    fn layer(&mut self, screen: Box<dyn Screen>) -> Layer {
        self.last_layer += 1;
        Layer { id: self.last_layer, screen }
    }

    /// Carries out what the screen at `depth`, counted from 1, asked for. Depth 0 is the app
    /// itself.
    fn apply(&mut self, effects: Effects, mut depth: usize) {
        for effect in effects.0 {
            if matches!(effect, Effect::Push(_) | Effect::Close | Effect::Home) {
                self.screen_changes += 1;
                // A click that is on its way was aimed at the screen before.
                self.targets.clear();
            }
            match effect {
                // A game can be asked for twice: by its waiting room, and because it is live.
                Effect::Send(command)
                    if self.commands.iter().any(|(waiting, _)| *waiting == command) => {}
                Effect::Send(command) => {
                    let asker = depth.checked_sub(1).and_then(|level| self.stack.get(level));
                    self.commands.push_back((command, asker.map(|layer| layer.id)));
                }
                Effect::Go(place) => {
                    let mut out = Effects::default();
                    // The app asks for a place, so that no screen takes the reply for its own.
                    let asker = if place == Place::Back { depth } else { 0 };
                    screens::places::open(place, &self.world, &mut out);
                    self.apply(out, asker);
                }
                Effect::Take(choice) => {
                    let mut out = Effects::default();
                    let top = self.stack.last_mut().and_then(|top| top.screen.presenter());
                    let cues = top.map(|presenter| presenter.take(&choice, &self.world));
                    choices::follow_cues(cues.unwrap_or_default(), &mut out);
                    self.apply(out, self.stack.len());
                }
                Effect::Push(screen) => {
                    self.stack.truncate(MAX_DEPTH - 1);
                    let layer = self.layer(screen);
                    self.stack.push(layer);
                }
                Effect::Close => {
                    depth = depth.saturating_sub(1).max(1);
                    self.stack.truncate(depth);
                }
                Effect::Home => self.stack.truncate(1),
                Effect::Notify(notice) => self.notice = Some(notice),
                Effect::ClearNotice => self.notice = None,
                Effect::Redraft => {}
                Effect::OnceWelcomed(screen) => self.once_welcomed = Some(screen),
                Effect::Press(key) => {
                    let effects = self.deliver(Act::Key(key));
                    self.apply(effects, self.stack.len());
                }
                Effect::Hold(effects) => {
                    self.guard.hold(effects, self.world.now);
                    self.notice = Some(Notice::quiet(t!(self.world.lang, "hotkey-held")));
                }
                // Where letters are text again, they do no harm.
                Effect::DropText if self.letters() != Letters::Hotkeys => {}
                Effect::DropText => self.guard.drop_text(self.world.now),
                Effect::Bell => self.bell |= self.world.settings().bell,
                Effect::Copy(text) => self.clipboard = Some(text),
                Effect::RecoveryCodeSaved => self.codes.recovery = None,
                Effect::ForgetIntent => self.intent = None,
                Effect::Speak(lang) => self.world.lang = lang,
                Effect::Quit => self.quit = true,
            }
        }
    }

    /// Shows a message from outside the screens, until the next key.
    pub fn warn(&mut self, text: String) {
        (self.notice, self.stale) = (Some(Notice::new(text, palette::BAD)), Stale::Whole);
    }

    /// Covers the screen with a note in plain ASCII, until Enter.
    pub fn ask_for_utf8(&mut self) {
        (self.asks_for_utf8, self.stale) = (true, Stale::Whole);
    }

    /// The next command to carry out. Give it its answer before any more input.
    pub fn next_command(&mut self) -> Option<Command> {
        let command;
        (command, self.asker) = self.commands.pop_front()?;
        Some(command)
    }

    /// The lobby's figures are asked for each time that it comes back into view.
    pub fn training_to_refresh(&mut self) -> Option<Lang> {
        let lang = self.world.me.as_ref().filter(|_| self.stack.len() == 1)?.settings.words;
        let shown = Some((lang, self.screen_changes));
        let is_stale = std::mem::replace(&mut self.seen.training, shown) != shown;
        is_stale.then_some(lang)
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quit
    }
}
