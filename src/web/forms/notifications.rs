//! The form that chooses which kinds of notice make a notification.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::response::{Redirect, Response};

use super::{Stay, read};
use crate::protocol::{AccountChange, NoticeKind, Setting};
use crate::web::problem::Problem;
use crate::web::reader::Reader;

/// Changes only the boxes that differ from what the form was shown with, as the other settings do.
pub async fn choose(reader: Reader, body: Bytes) -> Result<Response, Problem> {
    let fields: HashMap<String, bool> = read(&body)?;
    reader.id().ok_or(Problem::SignedOut)?;
    let mut stay = Stay::open(&reader).await?;
    for kind in NoticeKind::ALL {
        let is_wanted = fields.get(&kind.to_string()) == Some(&true);
        if fields.get(&format!("was_{kind}")) != Some(&is_wanted) {
            let change = AccountChange::Set(Setting::Notify(kind, is_wanted));
            if let Err(refusal) = stay.session.execute(change.into()).await {
                return Ok(stay.end(Problem::from(refusal)));
            }
        }
    }
    Ok(stay.end(Redirect::to(&reader.href("/account?saved=settings"))))
}
