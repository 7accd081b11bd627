//! The one cookie, which holds a browser's token.

use axum::http::HeaderMap;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

use super::reader::Reader;
use crate::service::Token;

/// The longest that browsers allow. The server has its own, shorter time, which each visit renews.
const KEPT_FOR: std::time::Duration = std::time::Duration::from_secs(400 * 24 * 3600);

fn is_secure(reader: &Reader) -> bool {
    reader.public_address().starts_with("https://")
}

/// A browser lets no other host of the same domain set a cookie with the `__Host-` prefix.
fn name(reader: &Reader) -> &'static str {
    if is_secure(reader) { "__Host-balda" } else { "balda" }
}

/// Lax, so that an invitation that is opened from a messenger finds its player signed in.
fn cookie(value: &str, reader: &Reader) -> Cookie<'static> {
    Cookie::build((name(reader), value.to_owned()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_secure(reader))
        .max_age(KEPT_FOR.try_into().unwrap_or_default())
        .build()
}

pub fn read(headers: &HeaderMap, reader: &Reader) -> Option<Token> {
    CookieJar::from_headers(headers).get(name(reader)).map(|cookie| Token::read(cookie.value()))
}

pub fn set(token: &Token, reader: &Reader) -> CookieJar {
    CookieJar::new().add(cookie(token.reveal(), reader))
}

pub fn clear(reader: &Reader) -> CookieJar {
    let mut removal = cookie("", reader);
    removal.make_removal();
    CookieJar::new().add(removal)
}
