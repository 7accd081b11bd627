//! For tests: an emulated terminal to paint on, and bytes that no terminal should send.

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::{Colouring, Decoded, Decoder, Hyperlink, InputLimits, Painter, modes};

/// All that these packets mean at once, before any silence.
pub fn decode<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> Vec<Decoded> {
    let mut decoder = Decoder::new(InputLimits::default());
    packets.into_iter().for_each(|packet| decoder.feed(packet));
    std::iter::from_fn(|| decoder.pop()).collect()
}

/// Random bytes alone would seldom make a sequence, so pieces of real ones are mixed in.
pub fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "\x1b",
        "\x1b[",
        "\x1b]",
        "\x1bP",
        "\x1b\\",
        "\x07",
        "\x1b[M",
        "\x1b[?",
        "\x1b[>",
        "\x1b[200~",
        "\x1b[201~",
        "0",
        "1$r",
        "65535",
        "\x1b[<",
        "NaN",
        ";",
        "M",
        "R",
        "u",
        "~",
        " q",
        "$y",
        "\r",
        "\t",
        " ",
        "界",
        "\u{301}",
        "\x1b[A",
        "\x1b[B",
        "\x1b[C",
        "\x1b[D",
    ];
    let mouse = (select(&[0, 32][..]), 0..90_u32, 0..30_u32);
    let piece = prop_oneof![
        3 => select(pieces.to_vec()).prop_map(Vec::from),
        2 => "[a-zа-я\x04-\x1a]".prop_map(Vec::from),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
        2 => mouse.prop_map(|(button, x, y)| format!("\x1b[<{button};{x};{y}M").into()),
    ];
    proptest::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

/// A painter and the emulated terminal that it paints on.
pub struct Client<C> {
    pub painter: Painter<C>,
    pub emulator: vt100::Parser,
}

impl<C: Colouring> Client<C> {
    pub fn new(colouring: C) -> Self {
        let mut emulator = vt100::Parser::default();
        emulator.process(modes::full_screen_modes(true).as_bytes());
        Self { painter: Painter::new(colouring, true), emulator }
    }

    pub fn show(
        &mut self,
        buffer: &Buffer,
        cursor: Option<Position>,
        link: Option<&Hyperlink>,
    ) -> String {
        let (mut bytes, area) = (String::new(), buffer.area);
        self.emulator.set_size(area.height.try_into().unwrap(), area.width.try_into().unwrap());
        self.painter.paint(buffer, super::regions::Regions::default(), cursor, link, &mut bytes);
        self.emulator.process(bytes.as_bytes());
        bytes
    }

    #[track_caller]
    pub fn assert_shows(&self, expected: &Buffer) {
        let colour = |colour| match colour {
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            _ => vt100::Color::Default,
        };
        let mut index = 0;
        while let Some(cell) = expected.content.get(index) {
            let (x, y) = expected.pos_of(index);
            let shown = self.emulator.screen().cell(y, x).unwrap();
            let symbol = if shown.has_contents() { shown.contents() } else { " " };
            assert_eq!(
                (symbol, shown.fgcolor(), shown.bgcolor(), shown.bold()),
                (
                    cell.symbol(),
                    colour(cell.fg),
                    colour(cell.bg),
                    cell.modifier.contains(Modifier::BOLD)
                ),
                "at {x},{y}"
            );
            index += usize::from(cell.cell_width()).max(1);
        }
    }
}
