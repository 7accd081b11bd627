//! A link's QR code, drawn in the page itself so that no further request carries the link.

use maud::{Markup, html};

use crate::dictionary::Lang;
use crate::support::qr::Qr;
use crate::text;

/// The colours are attributes, since the pages' policy allows no inline style, and they are fixed,
/// since a code has to be dark on light in dark mode too.
pub fn of_link(link: &str, lang: Lang) -> Markup {
    html! {
        @if let Some(qr) = Qr::new(link) {
            @let side = qr.side();
            figure.qr {
                svg viewBox=(format!("0 0 {side} {side}")) shape-rendering="crispEdges" role="img"
                    aria-label=(t!(lang, "qr-title")) {
                    rect width=(side) height=(side) fill="#fff" {}
                    path d=(outline(&qr)) fill="#000" {}
                }
                figcaption.quiet { (text::qr::about_a_link(lang, link)) }
            }
        }
    }
}

/// One rectangle for each run of dark modules in a row.
fn outline(qr: &Qr) -> String {
    let mut path = String::new();
    for y in 0..qr.side() {
        let starts_a_run = |&x: &u16| qr.is_dark(x, y) && !qr.is_dark(x - 1, y);
        for x in (1..qr.side()).filter(starts_a_run) {
            let length = (x..qr.side()).take_while(|&x| qr.is_dark(x, y)).count();
            path += &format!("M{x} {y}h{length}v1H{x}z");
        }
    }
    path
}
