//! What every screen is, and what it can ask for.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::frame::Frame;
use super::input::{Act, Key};
use super::palette;
use crate::dictionary::Lang;
use crate::present::{ChoiceId, Place, Presenter, Remark, World};
use crate::protocol::{Answer, Command, LobbyCommand};

/// What sort of screen it is, which decides how it is framed and what keeps it fresh.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Page,
    /// A page that needs the room which the news would take beside it.
    FullPage,
    /// A page that shows the lobby's overview.
    LobbyPage,
    /// A page that shows the overview, and lays out the whole width by itself.
    Lobby,
    /// A page with a board, which grows with the terminal.
    Board,
    /// A board that shows the open game, which stays open for as long as there is one of these.
    Table,
    /// Shows the open tournament, which stays open for as long as there is one of these or a game.
    Tournament,
    /// Drawn over the screen below it.
    Dialog,
}

/// What a screen does with letters just now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    Hotkeys,
    /// They spell a word or a name.
    Word,
    /// Any character is text, even a `/`.
    Text,
}

/// The keys that stand in for the arrows, which a phone lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StandIns {
    None,
    /// 2, 4, 6 and 8, as on a keypad.
    Digits,
    /// Space moves down a list whose items have the digits as their keys.
    Space,
}

impl StandIns {
    /// The arrow that a key stands for, or else the key itself.
    pub fn read(self, key: Key) -> Key {
        match (self, key) {
            (Self::Digits, Key::Char('2')) => Key::Up,
            (Self::Digits, Key::Char('4')) => Key::Left,
            (Self::Digits, Key::Char('6')) => Key::Right,
            (Self::Digits, Key::Char('8')) | (Self::Space, Key::Char(' ')) => Key::Down,
            _ => key,
        }
    }
}

/// One screen or dialog of the terminal.
pub trait Screen: Send {
    /// The presenter that it draws, if that remembers anything. It is told of changes, choices
    /// and answers before the screen is.
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        None
    }

    fn letters(&self, _world: &World) -> Letters {
        Letters::Hotkeys
    }

    fn stand_ins(&self, world: &World) -> StandIns {
        if self.letters(world) == Letters::Hotkeys { StandIns::Digits } else { StandIns::None }
    }

    fn role(&self) -> Role {
        Role::Page
    }

    fn title(&self, world: &World) -> String;

    /// What stands at the right of the title; the player's name unless this says otherwise.
    fn corner(&self, _world: &World) -> Option<String> {
        None
    }

    /// What the left and right arrows change, if it is shown beside the title.
    fn switch(&self, _world: &World) -> Option<String> {
        None
    }

    /// Turns the frame red.
    fn is_urgent(&self, _world: &World) -> bool {
        false
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World);

    /// Draws just the area that [`Self::draw`] marked as the draft's, after [`Effect::Redraft`].
    fn draw_draft(&self, _frame: &mut Frame, _area: Rect, _world: &World) {}

    /// Shown above the keys while there is no fresher notice.
    fn status(&self, _world: &World) -> Option<Notice> {
        None
    }

    /// Takes the place of the status on a cramped terminal, where it can have three rows.
    fn cramped_status(&self, world: &World) -> Option<Notice> {
        self.status(world)
    }

    /// The bottom line, most useful first. The last one is kept however narrow the terminal is.
    fn keys(&self, world: &World) -> Vec<KeyHint>;

    fn act(&mut self, act: Act, world: &World, out: &mut Effects);

    /// Takes the answer to a command that this screen sent. What it gives back gets the usual
    /// treatment.
    fn answer(&mut self, answer: Answer, _world: &World, _out: &mut Effects) -> Option<Answer> {
        Some(answer)
    }

    /// Reacts to a change in the world. Closing or replacing applies to this screen and any above.
    fn refresh(&mut self, _world: &World, _out: &mut Effects) {}
}

/// A key and what it does, for the line at the foot of the screen.
pub struct KeyHint {
    pub key: Key,
    /// The id of the message that says what the key does.
    pub does: &'static str,
}

pub fn hint(key: Key, does: &'static str) -> KeyHint {
    KeyHint { key, does }
}

/// A line that tells the player something until their next key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub style: Style,
}

impl Notice {
    pub fn new(text: String, style: Style) -> Self {
        Self { text, style }
    }

    pub fn quiet(text: String) -> Self {
        Self::new(text, palette::QUIET)
    }
}

impl From<Remark> for Notice {
    fn from(Remark { text, tone }: Remark) -> Self {
        Self::new(text, palette::of(tone))
    }
}

/// One thing that a screen asks the app to do.
pub enum Effect {
    Send(Command),
    Go(Place),
    /// Hands a choice to the presenter of the screen that is on top by then.
    Take(ChoiceId),
    Push(Box<dyn Screen>),
    Close,
    /// Back to the lobby, or to the welcome screen for someone who has not passed it.
    Home,
    /// Pushes a screen once the visitor has a name, if the last command gives them one.
    OnceWelcomed(Box<dyn Screen>),
    /// Hands a key to the screen that is on top by then.
    Press(Key),
    /// Does these in a moment, unless the hotkey turns out to begin a word.
    Hold(Effects),
    /// The key was probably the start of some text, the rest of which must choose nothing.
    DropText,
    /// Nothing has changed but what [`Screen::draw_draft`] draws.
    Redraft,
    Notify(Notice),
    ClearNotice,
    Bell,
    /// Puts text on the clipboard of a terminal that allows it.
    Copy(String),
    /// The player has put their new recovery code somewhere safe, so it need be shown no longer.
    RecoveryCodeSaved,
    /// What the command line asked for has been dealt with.
    ForgetIntent,
    /// Changes the language of the interface before there are settings to hold it.
    Speak(Lang),
    Quit,
}

/// What a screen wants done, in order.
#[derive(Default)]
pub struct Effects(pub Vec<Effect>);

impl Effects {
    pub fn add(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    pub fn send(&mut self, command: Command) {
        self.add(Effect::Send(command));
    }

    pub fn lobby(&mut self, command: LobbyCommand) {
        self.send(Command::Lobby(command));
    }

    pub fn account(&mut self, command: impl Into<Command>) {
        self.send(command.into());
    }

    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.add(Effect::Push(Box::new(screen)));
    }

    pub fn once_welcomed(&mut self, screen: impl Screen + 'static) {
        self.add(Effect::OnceWelcomed(Box::new(screen)));
    }

    /// Quits if the act asks for that, and returns whether it did. A plain `q` waits a moment, in
    /// case it begins a word.
    pub fn quit_on(&mut self, act: Act) -> bool {
        let quit = match act {
            Act::Key(Key::Ctrl('q' | 'd')) => Effect::Quit,
            _ if act.hotkey() == Some('q') => Effect::Hold(Effects(vec![Effect::Quit])),
            _ => return false,
        };
        self.add(quit);
        true
    }

    pub fn close(&mut self) {
        self.add(Effect::Close);
    }

    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.close();
        self.push(screen);
    }

    pub fn notify(&mut self, text: String, style: Style) {
        self.add(Effect::Notify(Notice::new(text, style)));
    }
}
