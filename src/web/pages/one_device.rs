//! The form for a game at one device.

use super::prelude::*;
use crate::present::one_device::{self, FEWEST_PEOPLE, Form, OTHER_SEATS};
use crate::protocol::{NAME_LENGTHS, OtherSeat};
use crate::rules::Players;
use crate::web::places;

pub async fn show(reader: Reader) -> Shown {
    let (lang, usual) = (reader.lang, Form::new(&reader.bare_world()));
    let title = t!(lang, "here-title");
    let action = reader.action(&places::path(&Place::AtOneDevice));
    let player = |number: usize| one_device::numbered(number - 1, lang);
    let main = html! {
        form.card.medium #one-device method="post" action=(action) {
            // Enter after a name must not start the game before the others have given theirs.
            button hidden disabled {}
            h1 { (title) }
            p.quiet { (t!(lang, "here-about")) }
            (controls::complaint(&reader))
            div.fields {
                @for (place, name) in usual.names.iter().enumerate() {
                    (name_field(&reader, place, name))
                }
            }
            div.fields {
                @for place in 0..OTHER_SEATS { (other_seat(&reader, place)) }
            }
            div.fields { (controls::board_selects(&reader)) }
            (super::new_game::kindnesses(&reader, Players::MOST, player))
            button.primary.large { (t!(lang, "here-start")) }
        }
    };
    Ok(Page::new(title, main).render(&reader))
}

pub fn name_field_id(place: usize) -> String {
    format!("name_{}", place + 1)
}

pub fn other_field_id(place: usize) -> String {
    format!("other_{}", place + 1)
}

/// How the form names what is in one of the other seats.
pub fn other_value(seat: Option<OtherSeat>) -> String {
    match seat {
        None => String::new(),
        Some(OtherSeat::Friend) => "friend".to_owned(),
        Some(OtherSeat::Bot(level)) => level.to_string(),
    }
}

fn name_field(reader: &Reader, place: usize, usual: &str) -> Markup {
    let (lang, id) = (reader.lang, name_field_id(place));
    let if_empty = if place < FEWEST_PEOPLE { "field-name" } else { "here-nobody" };
    html! {
        label.field {
            span { (one_device::numbered(place, lang)) }
            input name=(id) value=(reader.typed(&id).unwrap_or(usual))
                placeholder=(t!(lang, if_empty)) maxlength=(NAME_LENGTHS.end()) size="8"
                autocomplete="off" autocapitalize="words" spellcheck="false";
        }
    }
}

fn other_seat(reader: &Reader, place: usize) -> Markup {
    let lang = reader.lang;
    let option = |seat| (other_value(seat), one_device::other_seat(seat, lang));
    let options = one_device::other_seats().into_iter().map(option);
    controls::select(
        reader,
        &t!(lang, "here-other"),
        &other_field_id(place),
        options,
        String::new(),
    )
}
