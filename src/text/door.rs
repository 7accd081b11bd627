//! What a closed server tells a stranger, and an invitation as it is handed out.

use crate::dictionary::Lang;
use crate::protocol::{Admission, EntryCode, Site};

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
    Vec::from_iter(lines).join("\n  ")
}
