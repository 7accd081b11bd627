//! The forms that give a browser a name, sign it out, and change its account.

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::newcomer::let_in;
use super::{Stay, read};
use crate::dictionary::Lang;
use crate::protocol::{AccountChange, Password, Refusal, Setting};
use crate::web::cookie;
use crate::web::problem::Problem;
use crate::web::reader::{Reader, is_a_plain_path};

type Answer = Result<Response, Problem>;

/// Gives a visitor a name, and leads back to the page that needed one.
pub async fn welcome(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        then: String,
    }
    let then = read::<Fields>(&body)?.then;
    if !is_a_plain_path(&then) {
        return Err(Problem::NoSuchPage);
    }
    if let Some(answer) = let_in(&reader, &body).await? {
        return Ok(answer);
    }
    Ok(Redirect::to(&reader.href(&then)).into_response())
}

pub async fn sign_out(reader: Reader) -> Answer {
    reader.service().sign_out(&reader.visitor.credential).await?;
    Ok((cookie::clear(&reader), Redirect::to(&reader.href("/"))).into_response())
}

pub async fn set_password(mut reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        current: Option<String>,
        password: String,
        again: String,
    }
    let Fields { current, password, again } = read(&body)?;
    if password != again {
        return Err(Problem::Mistake("account-passwords-differ"));
    }
    if let Some(answer) = let_in(&reader, &body).await? {
        return Ok(answer);
    }
    let mut stay = Stay::open(&reader).await?;
    let change = AccountChange::SetPassword {
        current: current.as_deref().map(Password::new),
        new: Password::new(&password),
    };
    let answer = stay.session.execute(change.into()).await;
    reader.set_player(stay.session.me());
    let onward =
        answer.map(|reply| stay.show_code(reply, "password", reader.then().as_deref(), &reader));
    Ok(stay.lead_to(onward, &reader))
}

pub async fn replace_recovery_code(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        current: Option<String>,
    }
    let current = read::<Fields>(&body)?.current.as_deref().map(Password::new);
    let mut stay = Stay::open(&reader).await?;
    let answer = stay.session.execute(AccountChange::NewRecoveryCode { current }.into()).await;
    let onward = answer.map(|reply| stay.show_code(reply, "recovery", None, &reader));
    Ok(stay.lead_to(onward, &reader))
}

/// Changes only what differs from what the form was shown with, so that it undoes nothing that has
/// been changed elsewhere since.
pub async fn change_settings(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
        interface: Lang,
        words: Lang,
        #[serde(default)]
        bell: bool,
        #[serde(default)]
        friends_only: bool,
        #[serde(default)]
        was_friends_only: bool,
        was_name: Option<String>,
        was_interface: Option<Lang>,
        was_words: Option<Lang>,
        was_bell: Option<bool>,
    }
    let form: Fields = read(&body)?;
    let (name, set) = (form.name.trim(), AccountChange::Set);
    let mut stay = Stay::open(&reader).await?;
    for (is_untouched, change) in [
        (form.was_name.as_deref() == Some(name), AccountChange::Rename(name.to_owned())),
        (form.was_interface == Some(form.interface), set(Setting::Interface(form.interface))),
        (form.was_words == Some(form.words), set(Setting::Words(form.words))),
        (form.was_bell == Some(form.bell), set(Setting::Bell(form.bell))),
        (form.was_friends_only == form.friends_only, set(Setting::FriendsOnly(form.friends_only))),
    ] {
        if !is_untouched && let Err(refusal) = stay.session.execute(change.into()).await {
            return Ok(stay.end(Problem::from(refusal)));
        }
    }
    // A language in the address would hide the one that has just been chosen.
    Ok(stay.end(Redirect::to("/account?saved=settings")))
}

/// Saves the language that a player has chosen at the foot of a page. The script sends this.
pub async fn set_language(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        interface: Lang,
    }
    let change = AccountChange::Set(Setting::Interface(read::<Fields>(&body)?.interface));
    if reader.me.is_none() {
        return Err(Problem::SignedOut);
    }
    let mut stay = Stay::open(&reader).await?;
    stay.session.execute(change.into()).await?;
    Ok(stay.end(StatusCode::NO_CONTENT))
}

pub async fn delete(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
    }
    let typed = read::<Fields>(&body)?.name;
    if !reader.me.as_ref().ok_or(Refusal::NeedsAccount)?.player.is_named(&typed) {
        return Err(Problem::Mistake("account-delete-mismatch"));
    }
    Stay::open(&reader).await?.session.execute(AccountChange::Delete.into()).await?;
    Ok((cookie::clear(&reader), Redirect::to(&reader.href("/account?saved=deletion")))
        .into_response())
}
