//! The forms that a visitor with no name may send, which make them a guest first.

use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use super::{Stay, read};
use crate::protocol::{AccountCommand, Password, Refusal, Settings};
use crate::web::problem::Problem;
use crate::web::reader::Reader;

/// Marks the address of a form that is sent again by a browser that has been given its cookie.
const AGAIN: &str = "again";

/// The fields by which a form says who its sender wants to be.
#[derive(Deserialize)]
struct Wish {
    /// Only a form that was shown to a visitor with no name has this.
    name: Option<String>,
    /// With this, the form makes an account.
    password: Option<String>,
}

impl Wish {
    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default().trim()
    }

    /// Whether the form can go on as the player whom the browser has become since it was shown.
    fn suits(&self, reader: &Reader) -> bool {
        let is_the_name = reader.me.as_ref().is_some_and(|me| me.player.is_named(self.name()));
        match (&self.name, &self.password) {
            (None, _) => true,
            (Some(_), None) => is_the_name || self.name().is_empty(),
            (Some(_), Some(_)) => is_the_name && !reader.has_account(),
        }
    }
}

/// Returns nothing if the form can go on as the browser's player. A visitor who is nobody yet is
/// made a guest, and the answer has the browser send the form again with its new cookie. So a seat
/// goes only to a browser that can return to it, even if a double tap loses an answer.
pub async fn let_in(reader: &Reader, body: &[u8]) -> Result<Option<Response>, Problem> {
    let wish: Wish = read(body)?;
    match (reader.me.is_some(), reader.parameter(AGAIN).is_some()) {
        (true, is_again) if is_again || wish.suits(reader) => return Ok(None),
        (true, _) => return Err(Problem::OtherPlayer),
        (false, true) => return Err(Problem::NoCookie),
        (false, false) if wish.password.is_some() && wish.name.is_none() => {
            return Err(Problem::SignedOut);
        }
        (false, false) => {}
    }
    let cookie = register(reader, &wish).await?;
    let address = format!("{}{}", reader.uri.path(), reader.here_with(AGAIN, ""));
    Ok(Some((cookie, Redirect::temporary(&address)).into_response()))
}

/// Registers a guest under the form's name, or a made-up one.
async fn register(reader: &Reader, wish: &Wish) -> Result<CookieJar, Refusal> {
    // An account that cannot be made must leave no guest in its place.
    if let Some(password) = &wish.password {
        Password::new(password).check_length()?;
    }
    let mut stay = Stay::open(reader).await?;
    let name = match wish.name() {
        // An account is signed in to by its name, so its owner has to choose that.
        "" if wish.password.is_none() => reader.service().suggest_name("", reader.lang).await?,
        typed => typed.to_owned(),
    };
    let settings = Settings { words: reader.words, ..Settings::in_language(reader.lang) };
    let cookie = stay.come_in(AccountCommand::Register { name, settings }, reader).await?;
    if let Some(me) = stay.session.me() {
        reader.service().await_cookie(me.player.id).await?;
    }
    Ok(cookie)
}
