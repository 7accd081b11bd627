//! The forms that sign a browser in and out, and change its account.

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::newcomer::let_in;
use super::{Stay, read};
use crate::dictionary::Lang;
use crate::protocol::{AccountChange, AccountCommand, Password, Refusal, Setting};
use crate::service::{Credential, Token};
use crate::text::describe;
use crate::web::cookie;
use crate::web::pages::account::{self, Typed};
use crate::web::problem::{Problem, status_of};
use crate::web::reader::{Reader, is_a_plain_path};

type Answer = Result<Response, Problem>;

/// The account's page again, with what went wrong at its top.
fn complain(status: StatusCode, complaint: &str, typed: Typed, reader: &Reader) -> Response {
    (status, account::page(reader, Some(Err(complaint)), typed).render(reader)).into_response()
}

fn refuse(refusal: &Refusal, typed: Typed, reader: &Reader) -> Response {
    complain(status_of(refusal), &describe::refusal(reader.lang, refusal, None), typed, reader)
}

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

pub async fn sign_in(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
        current: String,
    }
    let Fields { name, current } = read(&body)?;
    let mut stranger = reader.clone();
    stranger.visitor.credential = Credential::None;
    let mut stay = Stay::open(&stranger).await?;
    let command =
        AccountCommand::SignIn { name: name.trim().to_owned(), password: Password::new(&current) };
    let cookie = match stay.come_in(command, &reader).await {
        Ok(cookie) => cookie,
        Err(refusal) => {
            let typed = Typed { sign_in_name: &name, ..Typed::default() };
            return Ok(refuse(&refusal, typed, &reader));
        }
    };
    reader.service().sign_out(&reader.visitor.credential).await.ok();
    Ok(stay.end((cookie, Redirect::to(reader.then().as_deref().unwrap_or("/")))))
}

pub async fn use_link(reader: Reader, Path(link): Path<String>) -> Answer {
    reader.service().admit(&reader.visitor)?;
    let token = reader.service().redeem_link(&Token::read(&link)).await?;
    reader.service().sign_out(&reader.visitor.credential).await.ok();
    Ok((cookie::set(&token, &reader), Redirect::to("/")).into_response())
}

pub async fn sign_out(reader: Reader) -> Answer {
    reader.service().sign_out(&reader.visitor.credential).await?;
    Ok((cookie::clear(&reader), Redirect::to(&reader.href("/"))).into_response())
}

pub async fn set_password(mut reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        #[serde(default)]
        name: String,
        current: Option<String>,
        password: String,
        again: String,
    }
    let Fields { name, current, password, again } = read(&body)?;
    if password != again {
        return Ok(complain(
            StatusCode::BAD_REQUEST,
            &t!(reader.lang, "account-passwords-differ"),
            Typed { new_name: &name, ..Typed::default() },
            &reader,
        ));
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
    Ok(match answer {
        Ok(_) => stay.lead_to(Ok("/account?saved=password".to_owned()), &reader),
        Err(refusal) => stay.end(refuse(&refusal, Typed::default(), &reader)),
    })
}

pub async fn change_settings(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
        interface: Lang,
        words: Lang,
        #[serde(default)]
        bell: bool,
    }
    let Fields { name, interface, words, bell } = read(&body)?;
    let mut stay = Stay::open(&reader).await?;
    for change in [
        AccountChange::Rename(name.trim().to_owned()),
        AccountChange::Set(Setting::Interface(interface)),
        AccountChange::Set(Setting::Words(words)),
        AccountChange::Set(Setting::Bell(bell)),
    ] {
        if let Err(refusal) = stay.session.execute(change.into()).await {
            return Ok(stay.end(refuse(&refusal, Typed::default(), &reader)));
        }
    }
    // A language in the address would hide the one that has just been chosen.
    Ok(stay.end(Redirect::to("/account?saved=settings")))
}

pub async fn delete(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
    }
    let typed = read::<Fields>(&body)?.name;
    if !reader.me.as_ref().ok_or(Refusal::NeedsAccount)?.player.is_named(&typed) {
        return Ok(complain(
            StatusCode::BAD_REQUEST,
            &t!(reader.lang, "account-delete-mismatch"),
            Typed::default(),
            &reader,
        ));
    }
    Stay::open(&reader).await?.session.execute(AccountChange::Delete.into()).await?;
    Ok((cookie::clear(&reader), Redirect::to(&reader.href("/account?saved=deletion")))
        .into_response())
}
