//! What forms do. Each opens a session for as long as it takes, and leads to another page.

pub mod account;
pub mod games;
mod newcomer;
pub mod notifications;
pub mod tournaments;

use std::sync::Arc;

use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use serde::de::DeserializeOwned;

use super::problem::Problem;
use super::reader::Reader;
use super::{cookie, keep_until_the_next_page};
use crate::protocol::{AccountCommand, Refusal};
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
