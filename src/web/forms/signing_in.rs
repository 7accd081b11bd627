//! The forms by which a browser becomes a player who already exists.

use axum::body::Bytes;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::{Stay, read};
use crate::protocol::{
    AccountCommand, Belonging, Code, EntryCode, Password, RecoveryCode, Refusal, Reply, Settings,
};
use crate::service::{Credential, Token};
use crate::web::cookie;
use crate::web::problem::Problem;
use crate::web::reader::Reader;

type Answer = Result<Response, Problem>;

/// Refuses a guest who has not ticked the box under the list of all that they would leave.
async fn ensure_free_to_leave(reader: &Reader, body: &[u8]) -> Result<(), Problem> {
    #[derive(Deserialize)]
    struct Fields {
        #[serde(default)]
        leaving: String,
    }
    let ticked = read::<Fields>(body)?.leaving;
    let agreed: Vec<Belonging> = serde_json::from_str(&ticked).unwrap_or_default();
    Ok(reader.service().ensure_free_to_leave(reader.me.as_deref(), &agreed).await?)
}

/// The browser stays who it was unless the command succeeds.
async fn sign_in(reader: &Reader, body: &[u8], command: AccountCommand) -> Answer {
    ensure_free_to_leave(reader, body).await?;
    let mut stranger = reader.clone();
    stranger.visitor.credential = Credential::None;
    let mut stay = Stay::open(&stranger).await?;
    let reply = stay.session.execute(command.into()).await?;
    let cookie = cookie::set(&stay.session.issue_cookie().await?, reader);
    reader.service().sign_out(&reader.visitor.credential).await.ok();
    let then = reader.then().unwrap_or_else(|| "/".to_owned());
    let onward = match reply {
        Reply::RecoveryCode(_) => stay.show_code(reply, "password", Some(&then), reader),
        _ => then,
    };
    Ok(stay.end((cookie, Redirect::to(&onward))))
}

pub async fn by_password(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
        current: String,
    }
    let Fields { name, current } = read(&body)?;
    let (name, password) = (name.trim().to_owned(), Password::new(&current));
    sign_in(&reader, &body, AccountCommand::SignIn { name, password }).await
}

pub async fn by_guest_code(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        code: String,
    }
    let code = Code::from_field(&read::<Fields>(&body)?.code);
    let code = code.ok_or(Problem::Mistake("tables-code-length"))?;
    sign_in(&reader, &body, AccountCommand::Resume(code)).await
}

pub async fn by_recovery_code(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: String,
        code: String,
        password: String,
        again: String,
    }
    let Fields { name, code, password, again } = read(&body)?;
    if password != again {
        return Err(Problem::Mistake("account-passwords-differ"));
    }
    let command = AccountCommand::Recover {
        name: name.trim().to_owned(),
        code: RecoveryCode::read(&code),
        new: Password::new(&password),
    };
    sign_in(&reader, &body, command).await
}

/// Takes the code of an operator's invitation. One that is for anyone leads to its own page.
pub async fn by_entry_code(reader: Reader, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        code: String,
    }
    let code = EntryCode::find(&read::<Fields>(&body)?.code);
    match sign_in(&reader, &body, AccountCommand::Enter(code.clone(), reader.lang)).await {
        Err(Problem::Refused(Refusal::NeedsName)) => {
            Ok(Redirect::to(&reader.href(&reader.keeping_then(&code.path()))).into_response())
        }
        answer => answer,
    }
}

/// The form on an invitation's page. It has a name and a password if the invitation is for anyone.
pub async fn by_invitation(reader: Reader, Path(code): Path<String>, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Fields {
        name: Option<String>,
        password: Option<String>,
        again: Option<String>,
    }
    let (code, Fields { name, password, again }) = (EntryCode::find(&code), read(&body)?);
    let command = match name {
        None => AccountCommand::Enter(code, reader.lang),
        Some(_) if password != again => return Err(Problem::Mistake("account-passwords-differ")),
        Some(name) => AccountCommand::Enrol {
            code,
            name,
            password: password.as_deref().map(Password::new),
            settings: Settings::in_language(reader.lang),
        },
    };
    sign_in(&reader, &body, command).await
}

pub async fn by_link(reader: Reader, Path(link): Path<String>, body: Bytes) -> Answer {
    let (service, link) = (reader.service(), Token::read(&link));
    service.admit(&reader.visitor)?;
    if reader.id() != Some(service.owner_of_link(&link).await?.id) {
        ensure_free_to_leave(&reader, &body).await?;
    }
    let token = service.redeem_link(&link).await?;
    service.sign_out(&reader.visitor.credential).await.ok();
    Ok((cookie::set(&token, &reader), Redirect::to("/")).into_response())
}

/// Leads a guest to a new link's own page, so that a messenger's "Open in browser" carries it over.
/// An account has a password or a key for that, and so a stolen cookie cannot multiply.
pub async fn make_link(reader: Reader) -> Answer {
    reader.service().admit(&reader.visitor)?;
    if !reader.bare_world().is_guest() {
        return Err(Refusal::UnknownVisitor.into());
    }
    let link = reader.service().issue_link(&reader.visitor).await?;
    Ok(Redirect::to(&reader.href(&format!("/sign-in/{}", link.reveal()))).into_response())
}
