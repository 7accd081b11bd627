//! One file for each screen or dialog.

pub mod account;
mod chat;
pub mod door;
mod friends;
mod game;
mod history;
mod invitation;
mod ladder;
mod leaders;
mod lists;
mod lobby;
mod look_up;
pub mod menu;
pub mod moderation;
mod new_table;
pub mod news;
mod one_device;
mod people;
pub mod places;
mod player;
mod prompt;
mod qr;
pub mod question;
mod queue;
pub mod returning;
mod room;
mod rules;
pub mod tournament;
pub mod training;
mod welcome;

pub use friends::Friends;
pub use game::{CourseScreen, GameScreen, Lesson, PuzzleScreen};
pub use history::HistoryScreen;
pub use invitation::Invitation;
pub use leaders::Leaders;
pub use lobby::Lobby;
pub use player::PlayerPage;
pub use queue::Queue;
pub use room::Room;
pub use welcome::Welcome;

/// What nearly every screen needs.
mod prelude {
    pub use ratatui::layout::Rect;
    pub use ratatui::text::{Line, Span};

    pub use crate::present::{Choice, Place, Presenter, World};
    pub use crate::protocol::{
        AccountChange, AccountCommand, Answer, Command, LobbyCommand, Reply, TrainingCommand,
    };
    pub(crate) use crate::text::{self, describe};
    pub use crate::ui::choices::{self, Binding, key};
    pub use crate::ui::chrome::{VERY_WIDE, WIDE, is_cramped};
    pub use crate::ui::cut::Cut;
    pub use crate::ui::frame::Frame;
    pub use crate::ui::input::{Act, Key};
    pub use crate::ui::measure::{width, wrap};
    pub use crate::ui::palette::{self, ACCENT, BAD, GOOD, PLAIN, QUIET, STRONG};
    pub use crate::ui::screen::{
        Effect, Effects, KeyHint, Letters, Notice, Role, Screen, StandIns, hint,
    };
    pub use crate::ui::widgets::list::{Chooser, Item};

    pub const ESC: Act = Act::Key(Key::Esc);
    pub const ENTER: Act = Act::Key(Key::Enter);

    pub fn list_keys() -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-choose"),
            hint(Key::Down, "does-move"),
            hint(Key::Esc, "does-back"),
        ]
    }
}
