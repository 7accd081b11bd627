//! An invitation's QR code, beside a screen that has room for it and as a screen of its own.

use ratatui::style::Style;

use super::prelude::*;
use crate::present::tournament;
use crate::protocol::{Code, Offer};
use crate::support::qr::{Glyphs, Qr};

const HOTKEY: char = 'k';
const GAP: u16 = 2;
/// The words beside a code need this many columns.
const LEAST_TEXT_COLUMNS: u16 = 20;

/// The item that leads to the code's own screen.
pub fn item(code: &Code, world: &World) -> Item {
    let screen = QrScreen { code: code.clone() };
    Item::new(t!(world.lang, "qr-show"), |out| out.push(screen)).hotkey(HOTKEY)
}

/// Draws the link's code and cuts it off the right of the area, if that leaves `kept_columns`.
/// With the web off there is no link, and the code of an `ssh` line is not worth the room.
pub fn draw_beside(
    frame: &mut Frame,
    area: &mut Rect,
    kept_columns: u16,
    code: &Code,
    world: &World,
) {
    let room = Rect { width: area.width.saturating_sub(kept_columns + GAP), ..*area };
    let link = world.site.join_link(code).filter(|_| !room.is_empty());
    if let Some(qr) = link.and_then(|link| Qr::new(&link)).filter(|qr| fits(qr, room)) {
        draw(frame, area.cut_right(qr.side()), &qr);
        area.cut_right(GAP);
    }
}

fn fits(qr: &Qr, area: Rect) -> bool {
    let (columns, rows) = qr.size(Glyphs::HalfBlocks);
    columns <= area.width && rows <= area.height
}

/// Returns what is left under the code.
fn draw(frame: &mut Frame, mut area: Rect, qr: &Qr) -> Rect {
    let style = Style::new().fg(palette::BLACK).bg(palette::WHITE);
    for row in qr.half_blocks() {
        frame.row(&mut area, Line::styled(row, style).centered());
    }
    area
}

struct QrScreen {
    code: Code,
}

impl QrScreen {
    fn draw_words(&self, frame: &mut Frame, mut area: Rect, about: &str, world: &World) {
        frame.paragraph(&mut area, about, PLAIN);
        area.cut_top(1);
        // Half of a line would mislead whoever copies it.
        let ways = [Some(world.site.join_line(&self.code)), world.site.join_link(&self.code)];
        let rows = ways.iter().flatten().map(|way| wrap(way, area.width).len()).sum::<usize>();
        if rows < area.height.into() {
            frame.invitation(&mut area, &self.code, &world.site);
        }
    }
}

impl Screen for QrScreen {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "qr-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, site) = (world.lang, &world.site);
        let (held, about) = match site.join_link(&self.code) {
            Some(link) => (Qr::new(&link), text::qr::about_a_link(lang, &link)),
            None => (Qr::new(&site.join_line(&self.code)), t!(lang, "qr-holds-the-line")),
        };
        let Some(qr) = held.map(|qr| if fits(&qr, area) { qr } else { qr.narrowed() }) else {
            return frame.invitation(&mut area, &self.code, site);
        };
        let (columns, rows) = qr.size(Glyphs::HalfBlocks);
        if !fits(&qr, area) {
            let window = frame.area();
            let columns = window.width + columns.saturating_sub(area.width);
            let rows = window.height + rows.saturating_sub(area.height);
            let advice = t!(lang, "qr-too-small", columns = columns, rows = rows);
            self.draw_words(frame, area, &advice, world);
        } else if area.width >= columns + GAP + LEAST_TEXT_COLUMNS {
            draw(frame, area.cut_left(columns), &qr);
            area.cut_left(GAP);
            area.cut_top(1);
            self.draw_words(frame, area, &about, world);
        } else {
            let rest = draw(frame, area, &qr);
            if wrap(&about, rest.width).len() <= rest.height.into() {
                self.draw_words(frame, rest, &about, world);
            }
        }
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![hint(Key::Esc, "does-back")]
    }

    fn act(&mut self, act: Act, _: &World, out: &mut Effects) {
        if act == ESC || act == ENTER || act.hotkey() == Some(HOTKEY) {
            out.close();
        }
    }

    /// Once the code lets nobody else in, the screen under it has more to say.
    fn refresh(&mut self, world: &World, out: &mut Effects) {
        let of_tables = world.agenda.offers.iter().filter_map(Offer::open_code);
        let of_tournament = world.tournament.as_deref().and_then(tournament::code_to_send);
        if !of_tables.chain(of_tournament).any(|code| *code == self.code) {
            out.close();
        }
    }
}
