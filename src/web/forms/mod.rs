//! What forms do. Each opens a session for as long as it takes, and leads to another page.

pub mod account;
pub mod games;
pub mod kindness;
mod newcomer;
pub mod notifications;
pub mod one_device;
pub mod signing_in;
pub mod tournaments;

use std::sync::Arc;

use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use serde::de::DeserializeOwned;

use super::problem::Problem;
use super::reader::{Reader, with_parameter, with_then};
use super::{cookie, keep_until_the_next_page};
use crate::protocol::{AccountCommand, Refusal, Reply};
use crate::service::{Session, WayIn};

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    Ok(serde_urlencoded::from_bytes(body)?)
}

/// A player's session for one form.
struct Stay {
    session: Session,
}

impl Stay {
    async fn open(reader: &Reader) -> Result<Self, Refusal> {
        reader.service().admit(&reader.visitor)?;
        let service = Arc::clone(reader.service());
        let session = Session::open(service, reader.visitor.clone(), WayIn::Credential).await?;
        Ok(Self { session })
    }

    /// Signs in or registers, and returns the cookie for that.
    async fn come_in(
        &mut self,
        command: AccountCommand,
        reader: &Reader,
    ) -> Result<CookieJar, Refusal> {
        self.session.execute(command.into()).await?;
        Ok(cookie::set(&self.session.issue_cookie().await?, reader))
    }

    /// Keeps the reply's recovery code, and returns the address of the page that shows it once and
    /// then leads on. `saved` tells that page what has been done.
    fn show_code(&self, reply: Reply, saved: &str, then: Option<&str>, reader: &Reader) -> String {
        if let (Reply::RecoveryCode(code), Some(me)) = (reply, self.session.me()) {
            reader.web.unseen_codes.keep(me.player.id, code);
        }
        let page = then.map_or_else(|| "/account".to_owned(), |then| with_then("/account", then));
        with_parameter(&page, "saved", saved)
    }

    fn end(self, response: impl IntoResponse) -> Response {
        keep_until_the_next_page(self.session);
        response.into_response()
    }

    /// Goes on to a page, or says why not.
    fn lead_to(mut self, path: Result<String, Refusal>, reader: &Reader) -> Response {
        let path = match (path, self.session.agenda().live_game) {
            (Ok(path), _) => path,
            (Err(Refusal::AlreadyPlaying), Some(id)) => format!("/game/{id}"),
            (Err(refusal), _) => return self.end(Problem::from(refusal)),
        };
        self.end(Redirect::to(&reader.href(&path)))
    }
}
