//! What forms do. Each opens a session for as long as it takes, and leads to another page.

pub mod account;
pub mod games;

use std::sync::Arc;

use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use maud::html;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::parts::controls;
use super::parts::layout::Page;
use super::problem::{Problem, status_of};
use super::reader::Reader;
use super::{cookie, keep_until_the_next_page};
use crate::protocol::{AccountCommand, Refusal, Settings};
use crate::service::{Session, WayIn};
use crate::text::describe;

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    Ok(serde_urlencoded::from_bytes(body)?)
}

/// Marks the address of a form that is sent again by a browser that has been given its cookie.
const AGAIN: &str = "again";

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
            (Err(refusal), _) => {
                return self.end(Problem::from(refusal).page(reader, Some(reader.uri.path())));
            }
        };
        self.end(Redirect::to(&reader.href(&path)))
    }
}

/// Makes a visitor a guest, and has the browser send the form again with its new cookie. So a seat
/// goes only to a browser that can return to it, even if a double tap loses an answer.
async fn let_in(reader: &Reader, body: &[u8]) -> Result<Response, Problem> {
    if reader.parameter(AGAIN).is_some() {
        return Err(Problem::NoCookie);
    }
    match register(reader, body).await {
        Ok(cookie) => {
            let address = format!("{}{}", reader.uri.path(), reader.here_with(AGAIN, ""));
            Ok((cookie, Redirect::temporary(&address)).into_response())
        }
        Err(refusal) => Ok(not_let_in(refusal, reader, body)),
    }
}

/// Registers a guest under the form's name, or a made-up one.
async fn register(reader: &Reader, body: &[u8]) -> Result<CookieJar, Refusal> {
    #[derive(Default, Deserialize)]
    struct Named {
        name: String,
    }
    let mut stay = Stay::open(reader).await?;
    let name = match read::<Named>(body).unwrap_or_default().name.trim() {
        "" => reader.service().suggest_name("").await?,
        typed => typed.to_owned(),
    };
    let settings = Settings { words: reader.words, ..Settings::in_language(reader.lang) };
    stay.come_in(AccountCommand::Register { name, settings }, reader).await
}

/// Asks for another name if that is what is wrong, and keeps the rest of the form.
fn not_let_in(refusal: Refusal, reader: &Reader, body: &[u8]) -> Response {
    use Refusal::{NameCharacters, NameLength, NameReserved, NameTaken};
    if !matches!(refusal, NameLength | NameCharacters | NameTaken | NameReserved) {
        return Problem::from(refusal).into_response();
    }
    let lang = reader.lang;
    let fields: Vec<(String, String)> = read(body).unwrap_or_default();
    let main = html! {
        form.card.narrow method="post" action=(reader.href(reader.uri.path())) {
            h1 { (t!(lang, "welcome-title")) }
            p.bad role="alert" { (describe::refusal(lang, &refusal, None)) }
            @let typed = fields.iter().find(|(field, _)| field == "name");
            (controls::name_field(lang, typed.map_or("", |(_, name)| name)))
            @for (field, value) in &fields {
                @match field.as_str() {
                    "name" => {}
                    "password" => (controls::password_field(lang, "password")),
                    "again" => (controls::password_field(lang, "again")),
                    _ => input type="hidden" name=(field) value=(value);,
                }
            }
            button.primary { (t!(lang, "welcome-start")) }
        }
    };
    (status_of(&refusal), Page::new(t!(lang, "welcome-title"), main).render(reader)).into_response()
}
