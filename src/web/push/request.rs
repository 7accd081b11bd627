//! The request for one push: encrypted for its browser, and signed for its push service.

use anyhow::Result;
use axum::http::{HeaderValue, Request, header};
use data_encoding::BASE64URL_NOPAD;
use jiff::Timestamp;
use serde_json::json;
use sha2::{Digest, Sha256};
use web_push_native::WebPushBuilder;
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};

use super::message::Message;
use crate::protocol::{Subscription, push_key_text};

/// The record size that the body's header states, and where. The library states the record's exact
/// length, and RFC 8291 asks for more than that. The field is no part of what is encrypted.
const RECORD_SIZE: u32 = 4096;
const RECORD_SIZE_PLACE: std::ops::Range<usize> = 16..20;
/// RFC 8292 lets a token last for 24 hours. Half of that leaves room for a wrong clock.
const TOKEN_HOURS: i64 = 12;

pub fn build(
    message: &Message,
    to: &Subscription,
    key: &SecretKey,
    now: Timestamp,
) -> Result<Request<Vec<u8>>> {
    let mut request =
        WebPushBuilder::new(to.endpoint.reveal().parse()?, to.public_key, to.auth.into())
            .with_valid_duration(message.lifetime)
            .build(serde_json::to_vec(&message.shown)?)?;
    request.body_mut().splice(RECORD_SIZE_PLACE, RECORD_SIZE.to_be_bytes());
    let headers = request.headers_mut();
    headers.insert(header::AUTHORIZATION, authorization(to, key, now).parse()?);
    headers.insert("topic", topic(message, to).parse()?);
    let urgency = if message.is_urgent { "high" } else { "normal" };
    headers.insert("urgency", HeaderValue::from_static(urgency));
    Ok(request)
}

/// A push replaces an undelivered one that leads to the same page. The push service can read this
/// header, so the page is hashed with the browser's secret, into the 32 characters allowed.
fn topic(message: &Message, to: &Subscription) -> String {
    let digest = Sha256::new().chain_update(to.auth).chain_update(&message.shown.path).finalize();
    BASE64URL_NOPAD.encode(&digest[..24])
}

/// The library's own token would expire with the push, which may be days away, and would leave the
/// port out of its audience. This one stays the same for an hour, since Apple asks for that.
fn authorization(to: &Subscription, key: &SecretKey, now: Timestamp) -> String {
    let expiry = (now.as_second() / 3600 + TOKEN_HOURS) * 3600;
    let head = json!({ "typ": "JWT", "alg": "ES256" });
    let claims = json!({ "aud": to.endpoint.origin(), "exp": expiry, "sub": to.site });
    let signed = [head, claims].map(|part| BASE64URL_NOPAD.encode(part.to_string().as_bytes()));
    let signed = signed.join(".");
    let signature: Signature = SigningKey::from(key).sign(signed.as_bytes());
    let signature = BASE64URL_NOPAD.encode(&signature.to_bytes());
    format!("vapid t={signed}.{signature}, k={}", push_key_text(&key.public_key()))
}
