//! The colours, and what becomes of them on terminals with fewer.
//!
//! Text colours are mid-tones that read on dark and on light. Tiles set both ink and ground.

use ratatui::style::{Color, Modifier, Style};

use crate::rules::Seat;

const INK: Color = Color::Indexed(234);
const GREY: Color = Color::Indexed(244);
const AMBER: Color = Color::Indexed(172);
const RED: Color = Color::Indexed(167);
const GREEN: Color = Color::Indexed(35);
const BLUE: Color = Color::Indexed(33);
const ROSE: Color = Color::Indexed(168);
const VIOLET: Color = Color::Indexed(135);

pub const BIRCH: Color = Color::Indexed(223);
pub const GOLD: Color = Color::Indexed(220);
const PALE_BLUE: Color = Color::Indexed(117);
const PALE_ROSE: Color = Color::Indexed(218);
const PALE_GREEN: Color = Color::Indexed(114);
const PALE_VIOLET: Color = Color::Indexed(183);

/// Every colour there is. A frame has four bits for one, so there is room for one more.
pub const COLOURS: [Color; 15] = [
    Color::Reset,
    GREY,
    INK,
    BIRCH,
    AMBER,
    GOLD,
    BLUE,
    ROSE,
    GREEN,
    VIOLET,
    RED,
    PALE_BLUE,
    PALE_ROSE,
    PALE_GREEN,
    PALE_VIOLET,
];

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = Style::new().fg(GREY);
pub const ACCENT: Style = Style::new().fg(AMBER).bold();
pub const BAD: Style = Style::new().fg(RED).bold();
pub const GOOD: Style = Style::new().fg(GREEN).bold();
pub const SELECTED: Style = tile(BIRCH);

pub const fn tile(ground: Color) -> Style {
    Style::new().fg(INK).bg(ground)
}

/// For what is behind a dialog, by the ground that it had.
pub fn dimmed(ground: Color) -> Style {
    if ground == Color::Reset { QUIET } else { tile(GREY) }
}

pub fn seat_text(seat: Seat) -> Style {
    Style::new().fg([BLUE, ROSE, GREEN, VIOLET][seat % 4])
}

pub fn seat_tile(seat: Seat) -> Color {
    [PALE_BLUE, PALE_ROSE, PALE_GREEN, PALE_VIOLET][seat % 4]
}

/// How many colours a client's terminal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    Basic,
    Full,
}

impl Depth {
    /// From the client's `TERM`, `COLORTERM` and `NO_COLOR`.
    pub fn of(term: &str, colorterm: &str, no_color: &str) -> Self {
        // PuTTY and xterm both call themselves `xterm`, and both have 256 colours.
        const MODERN: [&str; 9] =
            ["256", "direct", "xterm", "putty", "tmux", "alacritty", "ghostty", "foot", "wezterm"];
        if !no_color.is_empty() {
            Self::None
        } else if !colorterm.is_empty() || MODERN.iter().any(|mark| term.contains(mark)) {
            Self::Full
        } else if term.is_empty()
            || term == "dumb"
            || term.starts_with("vt")
            || term.ends_with("-mono")
        {
            Self::None
        } else {
            Self::Basic
        }
    }

    /// A cell's ink, ground and attributes as this terminal can show them.
    pub fn adapt(
        self,
        ink: Color,
        ground: Color,
        attributes: Modifier,
    ) -> (Color, Color, Modifier) {
        match self {
            Self::Full => (ink, ground, attributes),
            // There is no grey among the eight.
            Self::Basic if ground == GREY => Self::None.adapt(ink, ground, attributes),
            // No colour of the eight reads on both dark and light, so text keeps the terminal's own.
            Self::Basic if ground == Color::Reset => (basic_ground(ink), ground, attributes),
            // Bold would turn black into grey.
            Self::Basic => (Color::Indexed(0), basic_ground(ground), attributes - Modifier::BOLD),
            Self::None if ground == Color::Reset => (Color::Reset, Color::Reset, attributes),
            Self::None => (Color::Reset, Color::Reset, attributes | Modifier::REVERSED),
        }
    }
}

/// One of the three colours of the eight on which black can be read on every terminal.
fn basic_ground(colour: Color) -> Color {
    match colour {
        GOLD => Color::Indexed(2),
        PALE_BLUE | PALE_ROSE | PALE_GREEN | PALE_VIOLET => Color::Indexed(6),
        BIRCH => Color::Indexed(7),
        _ => Color::Reset,
    }
}
