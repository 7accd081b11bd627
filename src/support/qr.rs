//! QR codes, as modules and as text for a terminal.

use qrcode::{Color, EcLevel, QrCode};

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: u16 = 4;
/// Phones still find a code in a margin of this many modules.
const NARROW_QUIET_ZONE: u16 = 2;

/// Black on white, first among the eight colours for a terminal that has no others.
const BLACK_ON_WHITE: &str = "\x1b[30;47m\x1b[38;5;16;48;5;231m";
const REVERSED: &str = "\x1b[7m";
const NOT_REVERSED: &str = "\x1b[27m";
const RESET: &str = "\x1b[m";

/// A QR code with the light margin around it.
pub struct Qr {
    modules: Vec<Color>,
    width: u16,
    margin: u16,
}

/// What a terminal can draw a code with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Glyphs {
    /// One column and half a row to a module.
    HalfBlocks,
    /// Two spaces to a module, for a terminal that has only ASCII.
    Spaces,
}

impl Qr {
    /// Nothing if the text is longer than the 2,953 bytes that a code holds.
    pub fn new(text: &str) -> Option<Self> {
        // A screen is never torn or stained, so the least correction will do, and takes least room.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let width = code.width().try_into().ok()?;
        Some(Self { modules: code.into_colors(), width, margin: QUIET_ZONE })
    }

    /// The same code with a narrower margin, for where the whole one has no room.
    pub fn narrowed(self) -> Self {
        Self { margin: NARROW_QUIET_ZONE, ..self }
    }

    /// The number of modules along a side, with the margin.
    pub fn side(&self) -> u16 {
        self.width + 2 * self.margin
    }

    pub fn is_dark(&self, x: u16, y: u16) -> bool {
        let inside = |at: u16| at.checked_sub(self.margin).filter(|&at| at < self.width);
        inside(x).zip(inside(y)).is_some_and(|(x, y)| {
            self.modules.get(usize::from(y * self.width + x)) == Some(&Color::Dark)
        })
    }

    /// The columns and rows that the code takes in a terminal.
    pub fn size(&self, glyphs: Glyphs) -> (u16, u16) {
        match glyphs {
            Glyphs::HalfBlocks => (self.side(), self.side().div_ceil(2)),
            Glyphs::Spaces => (2 * self.side(), self.side()),
        }
    }

    /// Rows of half blocks, which have to be shown in a dark ink on a light ground.
    pub fn half_blocks(&self) -> impl Iterator<Item = String> {
        let block = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..self.side()).step_by(2).map(move |y| (0..self.side()).map(|x| block(x, y)).collect())
    }

    /// Lines to print to a terminal. They set their own colours, so they scan on any background.
    pub fn printed(&self, glyphs: Glyphs) -> String {
        let rows = match glyphs {
            Glyphs::HalfBlocks => Vec::from_iter(self.half_blocks()),
            Glyphs::Spaces => Vec::from_iter((0..self.side()).map(|y| self.spaces(y))),
        };
        Vec::from_iter(rows.iter().map(|row| format!("{BLACK_ON_WHITE}{row}{RESET}"))).join("\n")
    }

    fn spaces(&self, y: u16) -> String {
        let look = |x| if self.is_dark(x, y) { REVERSED } else { NOT_REVERSED };
        (0..self.side()).flat_map(|x| [look(x), "  "]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::camera::{DARK_TERMINAL, LIGHT_TERMINAL, scan};

    #[test]
    fn a_printed_code_scans_on_a_dark_and_a_light_terminal() {
        let link = "https://балда.example.org/sign-in/0123456789abcdefghijklmnopqrstuv";
        let qr = Qr::new(link).unwrap();
        assert!(qr.printed(Glyphs::Spaces).is_ascii());
        for glyphs in [Glyphs::HalfBlocks, Glyphs::Spaces] {
            let (columns, rows) = qr.size(glyphs);
            let mut emulator = vt100::Parser::default();
            emulator.set_size((rows + 2).try_into().unwrap(), (columns + 2).try_into().unwrap());
            emulator.process(qr.printed(glyphs).replace('\n', "\r\n").as_bytes());
            for own in [DARK_TERMINAL, LIGHT_TERMINAL] {
                assert_eq!(scan(emulator.screen(), (columns + 2, rows + 2), own), [link]);
            }
        }
    }

    #[test]
    fn a_text_that_no_code_holds_has_none() {
        assert!(Qr::new(&"x".repeat(2953)).is_some_and(|qr| !qr.is_dark(184, 184)));
        assert!(Qr::new(&"x".repeat(2954)).is_none());
    }
}
