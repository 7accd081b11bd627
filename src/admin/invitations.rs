//! What `invite` and `invitations` print.

use serde_json::{Value, json};

use super::printout::Printout;
use crate::protocol::{Admission, EntryCode, Site};
use crate::text::door;

fn fields(Admission { id, owner, expires_at, uses }: &Admission) -> Value {
    let name = owner.as_ref().map(|owner| &owner.name);
    json!({ "id": id, "name": name, "until": format!("{expires_at:.0}"), "uses": uses })
}

/// The slips have a blank line between them to cut along, and nothing else is printed.
pub fn slips(invited: &[(Admission, EntryCode)], site: &Site) -> Printout {
    let slip = |(admission, code): &(Admission, EntryCode)| {
        let mut json = fields(admission);
        json["code"] = code.reveal().into();
        json["line"] = site.entry_line(code).into();
        json["link"] = site.entry_link(code).into();
        (door::slip(admission, code, site), json)
    };
    let (texts, values): (Vec<_>, Vec<_>) = invited.iter().map(slip).unzip();
    Printout { text: texts.join("\n\n"), json: values.into() }
}

pub fn listed(admission: &Admission) -> Printout {
    let Admission { id, owner, expires_at, uses } = admission;
    let name = owner.as_ref().map_or("(anyone)", |owner| &owner.name);
    let text = format!("{id:>4}  {name:<16}  until {expires_at:.0}  uses: {uses}");
    Printout { text, json: fields(admission) }
}
