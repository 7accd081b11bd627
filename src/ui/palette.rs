//! The colours that screens draw with, as they are on a dark terminal.
//!
//! [`Theme`](super::theme::Theme) turns them into what each client can show.

use ratatui::style::{Color, Style};

use crate::present::Tone;

// Colours of text.
pub const GREY: Color = Color::Rgb(168, 170, 182);
pub const AMBER: Color = Color::Rgb(245, 184, 80);
pub const RED: Color = Color::Rgb(255, 138, 130);
pub const GREEN: Color = Color::Rgb(120, 214, 140);
pub const BLUE: Color = Color::Rgb(125, 188, 255);
pub const ROSE: Color = Color::Rgb(255, 150, 190);
pub const VIOLET: Color = Color::Rgb(198, 166, 255);
/// For frames and rules, and never for text.
pub const SLATE: Color = Color::Rgb(84, 88, 112);

// Shades of the background, on which any text can stand.
pub const HOLLOW: Color = Color::Rgb(38, 40, 52);
pub const KEYCAP: Color = Color::Rgb(54, 56, 70);
pub const SELECTION: Color = Color::Rgb(50, 48, 70);

// Colours of tiles, and the ink that is used on them.
pub const INK: Color = Color::Rgb(30, 27, 25);
pub const BIRCH: Color = Color::Rgb(240, 220, 180);
pub const GOLD: Color = Color::Rgb(255, 205, 64);
pub const PALE_RED: Color = Color::Rgb(255, 135, 125);
pub const PALE_BLUE: Color = Color::Rgb(150, 205, 255);
pub const PALE_ROSE: Color = Color::Rgb(255, 178, 208);
pub const PALE_GREEN: Color = Color::Rgb(150, 222, 160);
pub const PALE_VIOLET: Color = Color::Rgb(208, 184, 255);
pub const TILES: [Color; 7] =
    [BIRCH, GOLD, PALE_RED, PALE_BLUE, PALE_ROSE, PALE_GREEN, PALE_VIOLET];

// The colours of a QR code, which are the same on every background.
pub const BLACK: Color = Color::Rgb(0, 0, 0);
pub const WHITE: Color = Color::Rgb(255, 255, 255);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = Style::new().fg(GREY);
pub const LINE: Style = Style::new().fg(SLATE);
pub const ACCENT: Style = Style::new().fg(AMBER).bold();
pub const BAD: Style = Style::new().fg(RED).bold();
pub const GOOD: Style = Style::new().fg(GREEN).bold();
pub const SELECTED: Style = Style::new().bg(SELECTION).bold();

pub const fn tile(ground: Color) -> Style {
    Style::new().fg(INK).bg(ground).bold()
}

/// The colours of one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colours {
    pub text: Style,
    pub tile: Color,
}

/// The viewer has the first, and the others follow in the order of play.
pub const PLAYERS: [Colours; 4] = [
    Colours { text: Style::new().fg(BLUE), tile: PALE_BLUE },
    Colours { text: Style::new().fg(ROSE), tile: PALE_ROSE },
    Colours { text: Style::new().fg(GREEN), tile: PALE_GREEN },
    Colours { text: Style::new().fg(VIOLET), tile: PALE_VIOLET },
];

/// How the terminal shows a presenter's tone.
pub fn of(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Quiet => QUIET,
        Tone::Accent => ACCENT,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}
