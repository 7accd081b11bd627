//! The QR code that a one-shot command adds to a link, for a person at a terminal.

use crate::dictionary::Lang;
use crate::ssh::streams::{Output, Streams};
use crate::support::qr::{Glyphs, Qr};

/// The code, or why it is not shown. Nothing without a terminal, since a script is reading.
pub fn of_link(link: &str, streams: &Streams<impl Output>, lang: Lang) -> Option<String> {
    let (window, qr) = (streams.terminal?, Qr::new(link)?);
    let is_ascii = streams.environment.names_another_encoding();
    let glyphs = if is_ascii { Glyphs::Spaces } else { Glyphs::HalfBlocks };
    // A client that does not know its size says zero.
    let fits = |qr: &Qr| window.width == 0 || qr.size(glyphs).0 <= window.width;
    let qr = if fits(&qr) { qr } else { qr.narrowed() };
    let (columns, rows) = qr.size(glyphs);
    Some(match fits(&qr) {
        true => qr.printed(glyphs),
        false => t!(lang, "qr-too-small", columns = columns, rows = rows),
    })
}
