//! What becomes of the palette on one client's terminal: in 24-bit, 256, 16 or no colours, and
//! on a dark or a light background.

use anstyle::RgbColor;
use ratatui::style::{Color, Modifier};

use super::palette::*;
pub use crate::terminal::{Colouring, Look};

/// The least contrast between text and its background, as WCAG measures it.
pub const READABLE: f64 = 4.5;

/// These are painted where the terminal's own colours are unknown, or do not suit the palette.
const PAINTED_GROUND: Color = Color::Rgb(22, 22, 29);
const PAINTED_TEXT: Color = Color::Rgb(226, 224, 218);

/// Each colour of text, and what stands for it on a light background.
const LIGHT_TEXT: [(Color, Color); 7] = [
    (GREY, Color::Rgb(84, 86, 96)),
    (AMBER, Color::Rgb(135, 68, 0)),
    (RED, Color::Rgb(175, 20, 25)),
    (GREEN, Color::Rgb(10, 100, 40)),
    (BLUE, Color::Rgb(5, 80, 175)),
    (ROSE, Color::Rgb(165, 15, 95)),
    (VIOLET, Color::Rgb(100, 45, 180)),
];
const LIGHT_SHADES: [(Color, Color); 5] = [
    (SLATE, Color::Rgb(176, 178, 190)),
    (HOLLOW, Color::Rgb(236, 236, 240)),
    (KEYCAP, Color::Rgb(222, 223, 230)),
    (SELECTION, Color::Rgb(255, 236, 200)),
    (BIRCH, Color::Rgb(236, 208, 156)),
];

/// How many colours a client's terminal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

impl Depth {
    /// From the client's `TERM`, `COLORTERM` and `NO_COLOR`.
    pub fn of(term: &str, colorterm: &str, no_color: &str) -> Self {
        // OpenSSH does not pass `COLORTERM` on unless it is told to, so the name has to tell.
        const TRUE: [&str; 6] = ["direct", "kitty", "alacritty", "ghostty", "foot", "wezterm"];
        // PuTTY and xterm both call themselves `xterm`, and both have 256 colours.
        const INDEXED: [&str; 4] = ["256", "xterm", "putty", "tmux"];
        let names = |marks: &[&str]| marks.iter().any(|mark| term.contains(mark));
        if !no_color.is_empty() {
            Self::None
        } else if matches!(colorterm, "truecolor" | "24bit") || names(&TRUE) {
            Self::True
        } else if !colorterm.is_empty() || names(&INDEXED) {
            Self::Indexed
        } else if matches!(term, "" | "dumb") || term.starts_with("vt") || term.ends_with("-mono") {
            Self::None
        } else {
            Self::Basic
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Background {
    Dark,
    Light,
    /// No colour has enough contrast with both black and white, so the unknown is painted over.
    Painted,
}

/// What is known of one client's colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    depth: Depth,
    background: Background,
}

impl Theme {
    /// The theme for a terminal that has not said what its background is.
    pub fn new(depth: Depth) -> Self {
        Self { depth, background: Background::Painted }
    }

    fn or_painted(self, colour: Color, painted: Color) -> Color {
        if colour == Color::Reset && self.background == Background::Painted {
            painted
        } else {
            colour
        }
    }

    fn shade(self, colour: Color) -> Color {
        let mut light = LIGHT_TEXT.iter().chain(&LIGHT_SHADES);
        let colour = match light.find(|&&(dark, _)| dark == colour) {
            Some(&(_, light)) if self.background == Background::Light => light,
            _ => colour,
        };
        match (self.depth, rgb(colour)) {
            (Depth::Indexed, Some(rgb)) => Color::Indexed(anstyle_lossy::rgb_to_xterm(rgb).0),
            _ => colour,
        }
    }
}

impl Colouring for Theme {
    /// Keeps the terminal's own background, if every colour of text can be read on it.
    fn on(self, background: RgbColor) -> Self {
        let suits = |theme: &Self| {
            let mut inks = LIGHT_TEXT.iter().filter_map(|&(ink, _)| rgb(theme.shade(ink)));
            inks.all(|ink| contrast(ink, background) >= READABLE)
        };
        let own =
            [Background::Dark, Background::Light].map(|background| Self { background, ..self });
        own.into_iter().find(suits).unwrap_or(Self::new(self.depth))
    }

    /// Whether the look has nothing to show: it is a shade, on a terminal that has no shades.
    fn hides(self, look: Look) -> bool {
        matches!(self.depth, Depth::None | Depth::Basic) && matches!(look.ink, HOLLOW | KEYCAP)
    }

    /// A look from the palette as this terminal can show it.
    fn adapt(self, look: Look) -> Look {
        let Look { ink, ground, attributes } = look;
        let plain = Look { attributes, ..Look::default() };
        match (self.depth, ground) {
            (Depth::Indexed | Depth::True, _) => Look {
                ink: self.shade(self.or_painted(ink, PAINTED_TEXT)),
                ground: self.shade(self.or_painted(ground, PAINTED_GROUND)),
                attributes,
            },
            (Depth::None, Color::Reset | HOLLOW | KEYCAP) => plain,
            (Depth::None, WHITE) if self.background == Background::Light => plain,
            // A QR code has to be dark on light. A terminal that does have colours makes black on
            // white of this, and so does one that has none, since those are dark.
            (Depth::None, WHITE) if self.background == Background::Painted => Look {
                ink: Color::Indexed(7),
                ground: Color::Indexed(0),
                attributes: Modifier::REVERSED,
            },
            // No colour of the eight reads on both dark and light, so text keeps the terminal's
            // own.
            (Depth::Basic, Color::Reset | HOLLOW | KEYCAP) => {
                Look { ink: basic_tile(ink), ..plain }
            }
            (Depth::None, _) | (Depth::Basic, SELECTION) => {
                Look { attributes: attributes | Modifier::REVERSED, ..plain }
            }
            // Bold would turn black into grey.
            (Depth::Basic, _) => Look {
                ink: Color::Indexed(0),
                ground: basic_tile(ground),
                attributes: attributes - Modifier::BOLD,
            },
        }
    }
}

/// One of the three colours of the eight on which black can be read on every terminal.
fn basic_tile(colour: Color) -> Color {
    match colour {
        GOLD => Color::Indexed(2),
        BIRCH | WHITE => Color::Indexed(7),
        _ if TILES.contains(&colour) => Color::Indexed(6),
        _ => Color::Reset,
    }
}

/// None for a colour that only the terminal knows.
pub fn rgb(colour: Color) -> Option<RgbColor> {
    match colour {
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue)),
        Color::Indexed(index) => {
            Some(anstyle_lossy::xterm_to_rgb(index.into(), anstyle_lossy::palette::VGA))
        }
        _ => None,
    }
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub fn contrast(one: RgbColor, other: RgbColor) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|RgbColor(red, green, blue)| {
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    });
    one.max(other) / one.min(other)
}
