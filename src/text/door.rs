//! What a closed server tells a stranger, and an invitation as it is handed out.

use crate::dictionary::Lang;
use crate::protocol::{Admission, EntryCode, Site};
use crate::support::qr::Qr;

pub fn not_invited(lang: Lang, contact: Option<&str>) -> String {
    let whom_to_ask = match contact {
        Some(contact) => t!(lang, "door-ask-contact", contact = contact),
        None => t!(lang, "door-ask"),
    };
    format!("{} {whom_to_ask}", t!(lang, "door-closed"))
}

/// All that its holder needs, in the server's language.
pub fn slip(admission: &Admission, code: &EntryCode, site: &Site) -> String {
    let lang = site.default_lang;
    let (end, zone) = (site.time_zone.to_datetime(admission.expires_at), &site.time_zone);
    let time = format!("{} ({})", end.strftime("%F %R"), zone.iana_name().unwrap_or("UTC"));
    let (heading, advice) = match &admission.owner {
        Some(owner) => (t!(lang, "door-slip-for", name = &owner.name), "door-slip-own"),
        None => (t!(lang, "door-slip"), "door-slip-shared"),
    };
    let link = site.entry_link(code).map(|link| t!(lang, "door-slip-link", link = link));
    let line = t!(lang, "door-slip-line", line = site.entry_line(code));
    let lines = [heading].into_iter().chain(link).chain([line, t!(lang, advice, time = time)]);
    // The code has no colours of its own, since it is for paper, where ink is dark.
    let qr = site.entry_link(code).and_then(|link| Qr::new(&link));
    Vec::from_iter(lines.chain(qr.iter().flat_map(Qr::half_blocks))).join("\n  ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::testing;
    use crate::support::camera::{LIGHT_TERMINAL, scan};

    #[test]
    fn a_slip_on_paper_scans_as_its_link() {
        let site = Site { web_address: Some("https://example.org".into()), ..testing::site() };
        let admission = Admission { id: 1, owner: None, expires_at: Default::default(), uses: 0 };
        let code = EntryCode::random();
        let mut paper = vt100::Parser::default();
        paper.process(slip(&admission, &code, &site).replace('\n', "\r\n").as_bytes());
        let link = site.entry_link(&code).unwrap();
        assert_eq!(scan(paper.screen(), (80, 24), LIGHT_TERMINAL), [link]);
    }
}
