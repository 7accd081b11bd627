//! How a cell looks as it was drawn, and as one terminal can show it.

use anstyle::RgbColor;
use ratatui::style::{Color, Modifier};

/// How one cell looks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub ink: Color,
    pub ground: Color,
    pub attributes: Modifier,
}

/// A look as one number, which is many times quicker to compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LookKey(u64);

impl Look {
    /// Colours that are written alike have the same key.
    pub fn key(self) -> LookKey {
        let number = |colour| match colour {
            Color::Indexed(index) => u32::from_be_bytes([1, 0, 0, index]),
            Color::Rgb(red, green, blue) => u32::from_be_bytes([2, red, green, blue]),
            _ => 0,
        };
        let [ink, ground] = [self.ink, self.ground].map(|colour| u64::from(number(colour)));
        LookKey(u64::from(self.attributes.bits()) << 52 | ink << 26 | ground)
    }
}

/// Fits the colours that widgets draw with to one terminal, which may have fewer of them, or a
/// light background. The painter asks once for each look, and remembers the answer.
pub trait Colouring: Copy + PartialEq {
    /// The look as this terminal should show it, in indexed, 24-bit or default colours.
    fn adapt(self, look: Look) -> Look;

    /// Whether a cell with this look is better left blank on this terminal.
    fn hides(self, _look: Look) -> bool {
        false
    }

    /// The colouring to use once the terminal has said what its background is.
    fn on(self, _background: RgbColor) -> Self {
        self
    }
}

/// Leaves every colour as it was drawn.
#[cfg(any(test, feature = "internals"))]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AsDrawn;

#[cfg(any(test, feature = "internals"))]
impl Colouring for AsDrawn {
    fn adapt(self, look: Look) -> Look {
        look
    }
}
