//! The one cookie, which holds a browser's token.

use axum::http::{HeaderMap, HeaderValue, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

use super::reader::Reader;
use crate::protocol::Refusal;
use crate::service::Token;

/// The longest that browsers allow. The server has its own, shorter time, which each visit renews.
const KEPT_FOR: std::time::Duration = std::time::Duration::from_secs(400 * 24 * 3600);

const PLAIN_NAME: &str = "balda";
/// A browser lets no other host of the same domain set a cookie with the `__Host-` prefix.
const SECURE_NAME: &str = "__Host-balda";

fn is_secure(reader: &Reader) -> bool {
    reader.public_address().starts_with("https://")
}

/// The cookie's name, and the one that it had if the site has changed between http and https.
fn names(reader: &Reader) -> [&'static str; 2] {
    if is_secure(reader) { [SECURE_NAME, PLAIN_NAME] } else { [PLAIN_NAME, SECURE_NAME] }
}

/// Lax, so that an invitation that is opened from a messenger finds its player signed in.
fn cookie(value: &str, reader: &Reader) -> Cookie<'static> {
    Cookie::build((names(reader)[0], value.to_owned()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_secure(reader))
        .max_age(KEPT_FOR.try_into().unwrap_or_default())
        .build()
}

/// Signs the reader in by their cookie, and returns the cookies that are to be sent to them again.
pub async fn recognise(
    jar: CookieJar,
    reader: &mut Reader,
) -> Result<Vec<Cookie<'static>>, Refusal> {
    let [name, former_name] = names(reader);
    let Some(shown) = jar.get(name).or(jar.get(former_name)) else { return Ok(Vec::new()) };
    let (credential, me) = reader.service().recognise(&Token::read(shown.value())).await?;
    let Some(browser) = credential.browser() else { return Ok(Vec::new()) };
    let has_moved = shown.name() != name;
    // Such a token never was in a plain cookie of ours, so another host has put it there.
    if has_moved && is_secure(reader) && browser.over_tls {
        return Ok(Vec::new());
    }
    let mut again =
        Vec::from_iter((browser.is_due || has_moved).then(|| cookie(shown.value(), reader)));
    if has_moved {
        let secure = former_name == SECURE_NAME;
        again.push(Cookie::build(former_name).path("/").secure(secure).removal().build());
    }
    reader.visitor.credential = credential;
    reader.set_player(me.map(Into::into));
    Ok(again)
}

/// Adds the cookies to an answer, unless that signs the browser in or out itself.
pub fn send_again(cookies: &[Cookie], headers: &mut HeaderMap) {
    if !headers.contains_key(header::SET_COOKIE) {
        for value in cookies.iter().flat_map(|cookie| HeaderValue::try_from(cookie.to_string())) {
            headers.append(header::SET_COOKIE, value);
        }
    }
}

pub fn set(token: &Token, reader: &Reader) -> CookieJar {
    CookieJar::new().add(cookie(token.reveal(), reader))
}

pub fn clear(reader: &Reader) -> CookieJar {
    let mut removal = cookie("", reader);
    removal.make_removal();
    CookieJar::new().add(removal)
}
