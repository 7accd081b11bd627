//! The picture in the README, drawn from a real frame.

use std::fmt::Write;
use std::sync::Arc;

use anstyle::RgbColor;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::Stage;
use crate::dictionary::Lang;
use crate::protocol::testing::player;
use crate::protocol::{ChatLine, Kind};
use crate::rules::Format;
use crate::rules::testing::*;
use crate::ui::theme;

const CELL: (u16, u16) = (10, 20);

fn css(colour: Color) -> String {
    let RgbColor(red, green, blue) = theme::rgb(colour).unwrap_or(RgbColor(226, 224, 218));
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Blocks and lines are shapes, so that they join up whatever font the reader has.
fn svg(frame: &Buffer) -> String {
    let (w, h) = CELL;
    let (width, height) = (frame.area.width * w, frame.area.height * h + h);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='monospace' font-size='16' \
         text-anchor='middle' shape-rendering='crispEdges'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#16161c'/>\n"
    );
    for at in frame.area.positions() {
        let (cell, x, y) = (&frame[at], at.x * w, at.y * h + h / 2);
        let block = |top, rows, colour| {
            format!("<rect x='{x}' y='{top}' width='{w}' height='{rows}' fill='{}'/>", css(colour))
        };
        let (middle, centre) = (x + w / 2, y + h / 2);
        let line = |from: (u16, u16), to: (u16, u16)| {
            format!(
                "<path d='M{} {}L{middle} {centre}L{} {}' fill='none' stroke='{}'/>",
                from.0,
                from.1,
                to.0,
                to.1,
                css(cell.fg)
            )
        };
        let (left, right, up, down) = ((x, centre), (x + w, centre), (middle, y), (middle, y + h));
        svg.extend((cell.bg != Color::Reset).then(|| block(y, h, cell.bg)));
        let shape = match cell.symbol() {
            " " => continue,
            "█" => block(y, h, cell.fg),
            "▀" => block(y, h / 2, cell.fg),
            "▄" => block(centre, h / 2, cell.fg),
            "─" => line(left, right),
            "━" => block(centre - 2, 4, cell.fg),
            "│" => line(up, down),
            "╭" => line(down, right),
            "╮" => line(down, left),
            "╰" => line(up, right),
            "╯" => line(up, left),
            symbol => {
                let weight =
                    if cell.modifier.contains(Modifier::BOLD) { " font-weight='bold'" } else { "" };
                format!(
                    "<text x='{middle}' y='{}' fill='{}'{weight}>{symbol}</text>",
                    y + 15,
                    css(cell.fg)
                )
            }
        };
        writeln!(svg, "{shape}").unwrap();
    }
    svg + "</svg>\n"
}

#[test]
fn the_readme_shows_the_game_as_it_looks() {
    let mut game = game(Format::usual(Lang::En), "train", PER_TURN);
    for (at, text) in [("b2", "brain"), ("a2", "strain"), ("b4", "grain"), ("c4", "strap")] {
        make(&mut game, at, text);
    }
    let chat = Arc::new(Vec::from_iter(ChatLine::new(player(2), "nice one")));
    let stage = Stage::member(Lang::En, Kind::Account)
        .at(game)
        .table(|table| table.chat = chat)
        .typing("paint");
    let (picture, path) =
        (svg(&stage.frame()), concat!(env!("CARGO_MANIFEST_DIR"), "/docs/game.svg"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(path, &picture).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == picture,
        "run INSTA_UPDATE=always cargo test"
    );
}
