//! The form that starts a game at one device.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::response::Response;

use super::games::{path_after, read_format};
use super::kindness::read_kindness;
use super::newcomer::let_in;
use super::{Stay, read};
use crate::present::one_device::{self, Form, OTHER_SEATS};
use crate::protocol::OtherSeat;
use crate::rules::Players;
use crate::web::pages::one_device::{name_field_id, other_field_id, other_value};
use crate::web::problem::Problem;
use crate::web::reader::Reader;

pub async fn play(mut reader: Reader, body: Bytes) -> Result<Response, Problem> {
    let form = read_form(&body, &reader)?;
    reader.words = form.words;
    if let Some(answer) = let_in(&reader, &body).await? {
        return Ok(answer);
    }
    let mut stay = Stay::open(&reader).await?;
    let reply = stay.session.execute(form.command(reader.lang).into()).await;
    Ok(stay.lead_to(reply.map(path_after), &reader))
}

fn read_form(body: &[u8], reader: &Reader) -> Result<Form, Problem> {
    let fields: HashMap<String, String> = read(body)?;
    let field = |id: String| fields.get(&id).cloned().unwrap_or_default();
    let mut others = [None; OTHER_SEATS];
    for (place, seat) in others.iter_mut().enumerate() {
        *seat = read_other_seat(&field(other_field_id(place)))?;
    }
    let format = read_format(body, reader)?;
    let [.., fullest_table] = Players::ALL;
    Ok(Form {
        words: format.lang,
        variant: format.variant,
        size: format.size,
        names: std::array::from_fn(|place| field(name_field_id(place))),
        others,
        kindness: read_kindness(body, fullest_table)?,
    })
}

fn read_other_seat(value: &str) -> Result<Option<OtherSeat>, Problem> {
    let offered = one_device::other_seats();
    let values = Vec::from_iter(offered.iter().copied().map(other_value));
    let place = values.iter().position(|known| known == value);
    place.map(|place| offered[place]).ok_or_else(|| Problem::unknown_value(value, &values))
}
