//! The service worker, and what the script sends to turn a browser's pushes on and off.

use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;

use crate::protocol::Subscription;
use crate::web::assets;
use crate::web::problem::Problem;
use crate::web::reader::Reader;

/// A worker's address must stay the same, and its folder decides which pages it may serve.
pub async fn worker() -> impl IntoResponse {
    let script = include_str!("worker.js").replace("/assets/", &assets::address(""));
    ([(header::CONTENT_TYPE, assets::SCRIPT)], script)
}

/// Takes the JSON that a browser makes of its `PushSubscription`.
pub async fn subscribe(reader: Reader, body: Bytes) -> Result<StatusCode, Problem> {
    #[derive(Deserialize)]
    struct Given {
        endpoint: String,
        keys: Keys,
    }
    #[derive(Deserialize)]
    struct Keys {
        p256dh: String,
        auth: String,
    }
    reader.id().ok_or(Problem::SignedOut)?;
    let subscription = serde_json::from_slice(&body).ok().and_then(|Given { endpoint, keys }| {
        Subscription::read(&endpoint, &keys.p256dh, &keys.auth, reader.public_address())
    });
    let unreadable = || Problem::Unreadable("expected an https endpoint and its keys".to_owned());
    reader.service().subscribe(&reader.visitor, subscription.ok_or_else(unreadable)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn unsubscribe(reader: Reader) -> Result<StatusCode, Problem> {
    reader.id().ok_or(Problem::SignedOut)?;
    reader.service().unsubscribe(&reader.visitor).await?;
    Ok(StatusCode::NO_CONTENT)
}
