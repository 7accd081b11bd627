//! For tests: reads the QR codes in a picture of an emulated terminal, as a phone would.

use anstyle::RgbColor;
use anstyle_lossy::palette::VGA;

const BLACK: RgbColor = RgbColor(0, 0, 0);
const WHITE: RgbColor = RgbColor(255, 255, 255);

/// A terminal's own colours of text and of background.
pub const DARK_TERMINAL: (RgbColor, RgbColor) = (WHITE, BLACK);
pub const LIGHT_TERMINAL: (RgbColor, RgbColor) = (BLACK, WHITE);

const CELL_WIDTH: usize = 5;
const CELL_HEIGHT: usize = 10;

/// The text of each code that is dark on light. The decoder shares no code with the encoder.
pub fn scan(
    screen: &vt100::Screen,
    (columns, rows): (u16, u16),
    (own_ink, own_ground): (RgbColor, RgbColor),
) -> Vec<String> {
    let brightness = |x: usize, y: usize| {
        let cell = screen.cell((y / CELL_HEIGHT) as u16, (x / CELL_WIDTH) as u16).unwrap();
        let is_upper = y % CELL_HEIGHT < CELL_HEIGHT / 2;
        let is_inked = match cell.contents() {
            "" | " " => false,
            "█" => true,
            "▀" => is_upper,
            "▄" => !is_upper,
            // Any other character is a blot in the middle of its cell.
            _ => (1..4).contains(&(x % CELL_WIDTH)) && (3..8).contains(&(y % CELL_HEIGHT)),
        };
        let (colour, own) = match is_inked != cell.inverse() {
            true => (cell.fgcolor(), own_ink),
            false => (cell.bgcolor(), own_ground),
        };
        let RgbColor(red, green, blue) = match colour {
            vt100::Color::Default => own,
            vt100::Color::Idx(index) => anstyle_lossy::xterm_to_rgb(index.into(), VGA),
            vt100::Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
        };
        // The decoder takes whatever is a little darker than its surroundings for black, such as
        // a light grey margin on a white terminal. A scanner parts dark from light halfway.
        if red / 4 + green / 2 + blue / 4 > u8::MAX / 2 { u8::MAX } else { 0 }
    };
    let (width, height) = (usize::from(columns) * CELL_WIDTH, usize::from(rows) * CELL_HEIGHT);
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, brightness);
    picture.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}
