//! What the moderation commands print, as text and as JSON. Scripts rely on the JSON: only add.

use ipnet::IpNet;
use jiff::Timestamp;
use serde_json::json;

use super::printout::{Printout, whole_seconds};
use crate::protocol::{Complaint, Kind, Player, QuotedLine, Ruling, Sanction, Sighting, json};
use crate::service::{Dossier, InForce};

/// A ban of a network with a shorter prefix than these has to be confirmed. Each is about what
/// one provider is given.
const WIDE_IPV4: u8 = 16;
const WIDE_IPV6: u8 = 32;

fn shown(time: Timestamp) -> String {
    time.strftime("%F %R UTC").to_string()
}

fn in_json(time: Timestamp) -> String {
    format!("{time:.0}")
}

/// The addresses that a guest's sanction covers, and until when.
fn guest_networks(ruling: &Ruling) -> Option<String> {
    let networks = Vec::from_iter(ruling.guest_networks.iter().map(IpNet::to_string)).join(", ");
    Some(format!("{networks} until {}", shown(ruling.guest_networks_until()?)))
}

pub fn imposed(InForce { sanction, ruling, player }: InForce) -> Printout {
    let mut message = match ruling.until {
        Some(until) => format!("In force until {}.", shown(until)),
        None => "In force.".to_owned(),
    };
    if let Some(networks) = guest_networks(&ruling) {
        message += &format!(" It covers every new guest from {networks}.");
    }
    let is_a_guest = player.is_some_and(|player| player.kind == Kind::Guest);
    let warning = match sanction {
        Sanction::BanNetwork(network) => great_extent(network).map(|extent| {
            format!(
                "{network} is {extent}, and everyone there is now kept out; to undo this, run \
                 `balda admin unban network {network}`"
            )
        }),
        Sanction::Mute(_) | Sanction::BanAccount(_)
            if is_a_guest && ruling.guest_networks.is_empty() =>
        {
            Some("this guest's address is not known, so they can return as another guest".into())
        }
        _ => None,
    };
    let json = json!({ "message": message, "warning": warning });
    let warning = warning.map(|warning| format!("\nWarning: {warning}."));
    Printout { text: message + &warning.unwrap_or_default(), json }
}

/// How wide a network is, if it is too wide to ban without a second word.
pub fn great_extent(network: IpNet) -> Option<String> {
    let (family, wide) = match network {
        IpNet::V4(_) => ("IPv4", WIDE_IPV4),
        IpNet::V6(_) => ("IPv6", WIDE_IPV6),
    };
    match network.prefix_len() {
        0 => Some(format!("every {family} address")),
        prefix if prefix < wide => Some(format!("wider than a whole provider's /{wide}")),
        _ => None,
    }
}

pub fn sanction(InForce { sanction, ruling, player }: &InForce) -> Printout {
    let name = |id| player.as_ref().map_or(format!("#{id}"), |player| player.name.clone());
    let (kind, target) = match sanction {
        Sanction::Mute(id) => ("mute", name(id)),
        Sanction::Unlist(id) => ("unlist", name(id)),
        Sanction::BanAccount(id) => ("ban account", name(id)),
        Sanction::BanKey(fingerprint) => ("ban key", fingerprint.escape_debug().to_string()),
        Sanction::BanNetwork(network) => ("ban network", network.to_string()),
    };
    let Ruling { since, until, reason, .. } = ruling;
    let parts = [
        Some(format!("{kind} {target}")),
        since.map(|since| format!("since {}", shown(since))),
        Some(format!("until {}", until.map_or("lifted".into(), shown))),
        guest_networks(ruling).map(|networks| format!("and new guests from {networks}")),
        reason.as_ref().map(|reason| format!("reason: {reason}")),
    ];
    Printout {
        text: Vec::from_iter(parts.into_iter().flatten()).join("  "),
        json: json!({
            "kind": kind,
            "target": target,
            "since": since.map(in_json),
            "until": until.map(in_json),
            "reason": reason,
            "guest_networks": ruling.guest_networks,
            "guest_networks_until": ruling.guest_networks_until().map(in_json),
        }),
    }
}

/// A player's name with their id, since a guest's name may pass to someone else.
fn named(player: &Player) -> String {
    format!("{} (#{})", player.name, player.id)
}

pub fn complaint(complaint: &Complaint) -> Printout {
    let Complaint { id, made_at, from, about, grievance, game, lines } = complaint;
    let line = |QuotedLine { game, from, text }: &QuotedLine| {
        let place = game.map_or("lobby".into(), |game| format!("game {game}"));
        Printout {
            text: format!("\n    [{place}] {}: {text}", from.name),
            json: json!({ "game": game, "name": from.name, "text": text }),
        }
    };
    let (texts, values): (String, Vec<_>) =
        lines.iter().map(line).map(|line| (line.text, line.json)).unzip();
    let in_game = game.map(|game| format!(" in game {game}")).unwrap_or_default();
    Printout {
        text: format!(
            "{id}  {}  {} reports {} for {grievance}{in_game}{texts}",
            shown(*made_at),
            named(from),
            named(about)
        ),
        json: json!({
            "id": id,
            "time": in_json(*made_at),
            "from": from.name,
            "from_id": from.id,
            "about": about.name,
            "about_id": about.id,
            "grievance": grievance.to_string(),
            "game": game,
            "lines": values,
        }),
    }
}

fn sighting(&Sighting { address, left_ago }: &Sighting) -> Printout {
    let when = left_ago.map_or("now".into(), |time| format!("{} ago", whole_seconds(time)));
    Printout {
        text: format!("{address}  {when}"),
        json: json!({
            "address": address,
            "left_seconds_ago": left_ago.map(|time| time.as_secs()),
        }),
    }
}

pub fn dossier(dossier: Dossier) -> Printout {
    let Dossier { me, profile, joined_at, sightings, sanctions, complaints } = dossier;
    let is_online = sightings.iter().any(|sighting| sighting.left_ago.is_none());
    let keys = Vec::from_iter(me.keys.iter().map(|(key, _)| &key.fingerprint));
    let tallies = profile.careers.iter().map(|career| career.tally);
    let games: u32 = tallies.fold(0, |sum, it| sum.saturating_add(it.wins + it.draws + it.losses));
    let addresses = Vec::from_iter(sightings.iter().map(sighting));
    let sanctions = Vec::from_iter(sanctions.iter().map(sanction));
    let complaints = Vec::from_iter(complaints.iter().map(complaint));

    let yes_or_no = |holds| if holds { "yes" } else { "no" };
    let mut lines = vec![
        format!("name: {}", named(&me.player)),
        format!("kind: {}", me.player.kind),
        format!("joined: {}", joined_at.map(shown).unwrap_or_default()),
        format!("online: {}", yes_or_no(is_online)),
        format!("games: {games}"),
        format!("password: {}", yes_or_no(me.has_password)),
    ];
    lines.extend(keys.iter().map(|key| format!("key: {key}")));
    for (label, items) in
        [("address", &addresses), ("sanction", &sanctions), ("complaint", &complaints)]
    {
        lines.extend(items.iter().map(|item| format!("{label}: {}", item.text)));
    }
    let json = json!({
        "id": me.player.id,
        "name": me.player.name,
        "kind": me.player.kind,
        "joined": joined_at.map(in_json),
        "online": is_online,
        "games": games,
        "password": me.has_password,
        "keys": keys,
        "addresses": Printout::from_iter(addresses).json,
        "sanctions": Printout::from_iter(sanctions).json,
        "complaints": Printout::from_iter(complaints).json,
        "profile": json::PlayerPage::from(&profile),
    });
    Printout { text: lines.join("\n"), json }
}
