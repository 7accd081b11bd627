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

/// A player's session for one form.
struct Stay {
    session: Session,
    /// Holds a new cookie if the player has only just come.
    cookies: CookieJar,
}

impl Stay {
    async fn open(reader: &Reader) -> Result<Self, Refusal> {
        reader.service().admit(&reader.visitor)?;
        let service = Arc::clone(reader.service());
        let session = Session::open(service, reader.visitor.clone(), WayIn::Credential).await?;
        Ok(Self { session, cookies: CookieJar::new() })
    }

    /// A visitor who has no name yet becomes a guest, under the form's name or a made-up one.
    async fn open_with_a_name(reader: &Reader, body: &[u8]) -> Result<Self, Refusal> {
        #[derive(Default, Deserialize)]
        struct Named {
            name: String,
        }
        let mut stay = Self::open(reader).await?;
        if stay.session.me().is_none() {
            let name = match read::<Named>(body).unwrap_or_default().name.trim() {
                "" => reader.service().suggest_name("").await?,
                typed => typed.to_owned(),
            };
            let settings = Settings { words: reader.words, ..Settings::in_language(reader.lang) };
            stay.come_in(AccountCommand::Register { name, settings }, reader).await?;
        }
        Ok(stay)
    }

    async fn come_in(&mut self, command: AccountCommand, reader: &Reader) -> Result<(), Refusal> {
        self.session.execute(command.into()).await?;
        self.cookies = cookie::set(&self.session.issue_cookie().await?, reader);
        Ok(())
    }

    fn end(self, response: impl IntoResponse) -> Response {
        keep_until_the_next_page(self.session);
        (self.cookies, response).into_response()
    }

    /// Goes on to a page, or says why not.
    fn lead_to(self, path: Result<String, Refusal>, reader: &Reader) -> Response {
        self.end(path.map(|path| Redirect::to(&reader.href(&path))).map_err(Problem::from))
    }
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
