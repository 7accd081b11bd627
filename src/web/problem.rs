//! Why a request is not served, as a plain page or as JSON, with the right status.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use maud::html;

use super::parts::layout::Page;
use super::reader::Reader;
use super::{pages, routes};
use crate::dictionary::Lang;
use crate::protocol::{Refusal, plain_text};
use crate::text::describe;

/// A complaint may quote what was sent, up to this length.
const MAX_CAUSE_CHARS: usize = 200;

/// A browser that has to wait for room asks again by itself this often.
const SECONDS_BETWEEN_TRIES: &str = "5";

/// Why a request gets something other than what it asked for.
#[derive(Debug, Clone)]
pub enum Problem {
    Refused(Refusal),
    /// A form's fields do not go together. Holds the id of the message that says how.
    Mistake(&'static str),
    NoSuchPage,
    /// A query, a form or a header cannot be read. Holds the cause, which is in a library's
    /// English and so is told only in JSON.
    Unreadable(String),
    /// A parameter has none of the values that it can have.
    UnknownValue {
        found: String,
        known: String,
    },
    OtherSite,
    NoCookie,
    /// A form was shown to a player, and the browser has been signed out since.
    SignedOut,
    /// The browser has become another player since the form was shown.
    OtherPlayer,
    /// The server has more than it can serve, and a new arrival has to wait.
    NoRoom,
    TooSlow,
    TooLarge,
    WrongMethod,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<serde_urlencoded::de::Error> for Problem {
    fn from(error: serde_urlencoded::de::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// The problem travels in the response's extensions. The guard writes its page, since only the
/// guard knows the reader's language.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}

fn status_of(refusal: &Refusal) -> StatusCode {
    match refusal {
        Refusal::NoSuchGame
        | Refusal::NoSuchPlayer
        | Refusal::NoSuchTable
        | Refusal::NoSuchTournament
        | Refusal::NoSuchMove
        | Refusal::NoSuchDay => StatusCode::NOT_FOUND,
        Refusal::DeadLink
        | Refusal::DeadInvitation
        | Refusal::TableFull
        | Refusal::TableClosed
        | Refusal::TableExpired
        | Refusal::PrivateGameOver
        | Refusal::TournamentOver
        | Refusal::TournamentStarted => StatusCode::GONE,
        Refusal::Banned(_)
        | Refusal::NotInvited(_)
        | Refusal::Muted(_)
        | Refusal::WrongPassword
        | Refusal::WrongRecoveryCode
        | Refusal::NoSuchSeat
        | Refusal::NeedsAccount
        | Refusal::NoLookupNow
        | Refusal::NoCoachNow
        | Refusal::PositionInPlay
        | Refusal::Unavailable => StatusCode::FORBIDDEN,
        Refusal::NameTaken
        | Refusal::GuestsName
        | Refusal::WouldLeave(_)
        | Refusal::GameNotOver
        | Refusal::AlreadyPlaying => StatusCode::CONFLICT,
        Refusal::TooFast
        | Refusal::TooManyReviews(_)
        | Refusal::TooManyAnalyses(_)
        | Refusal::TooManyExports
        | Refusal::TooManyAttempts => StatusCode::TOO_MANY_REQUESTS,
        Refusal::Busy
        | Refusal::Overloaded
        | Refusal::CoachBusy(_)
        | Refusal::ReviewUnfinished
        | Refusal::Restarting
        | Refusal::Storage => StatusCode::SERVICE_UNAVAILABLE,
        Refusal::Damaged | Refusal::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    }
}

impl Problem {
    pub fn unknown_value(found: &str, known: &[impl Display]) -> Self {
        let known = Vec::from_iter(known.iter().map(ToString::to_string)).join(", ");
        Self::UnknownValue { found: plain_text(found, 40), known }
    }

    /// Whether sending the form again, changed or later, may help.
    pub fn is_about_a_form(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::Mistake(_) | Self::UnknownValue { .. })
            && !matches!(self, Self::Refused(Refusal::Banned(_)))
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Refused(refusal) => status_of(refusal),
            Self::NoSuchPage => StatusCode::NOT_FOUND,
            Self::Mistake(_) | Self::Unreadable(_) | Self::UnknownValue { .. } => {
                StatusCode::BAD_REQUEST
            }
            Self::OtherSite | Self::NoCookie | Self::SignedOut => StatusCode::FORBIDDEN,
            Self::OtherPlayer => StatusCode::CONFLICT,
            Self::NoRoom => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        }
    }

    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Refused(refusal) => describe::refusal(lang, refusal, None),
            Self::Mistake(message) => t!(lang, message),
            Self::NoSuchPage => t!(lang, "web-no-such-page"),
            Self::Unreadable(_) => t!(lang, "web-unreadable"),
            Self::UnknownValue { found, known } => {
                t!(lang, "web-unknown-value", word = found, known = known)
            }
            Self::OtherSite => t!(lang, "web-other-site"),
            Self::NoCookie => t!(lang, "web-no-cookie"),
            Self::SignedOut => t!(lang, "web-signed-out"),
            Self::OtherPlayer => t!(lang, "web-other-player"),
            Self::NoRoom => t!(lang, "arrival-waits"),
            Self::TooSlow => t!(lang, "web-too-slow"),
            Self::TooLarge => t!(lang, "web-too-large", most = routes::MAX_BODY_BYTES),
            Self::WrongMethod => t!(lang, "web-wrong-method"),
        }
    }

    fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.into(),
            Self::NoSuchPage => "no_such_route",
            _ => "bad_request",
        }
    }

    /// Writes the page for a handler's problem, or for one of axum's own refusals.
    pub fn present_if_any(mut response: Response, reader: &Reader) -> Response {
        let is_a_page = response
            .headers()
            .get(header::CONTENT_TYPE)
            .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
        let problem = match (response.extensions_mut().remove::<Self>(), response.status()) {
            (Some(problem), _) => problem,
            (None, StatusCode::METHOD_NOT_ALLOWED) => Self::WrongMethod,
            (None, status) if status.is_client_error() && !is_a_page => {
                Self::Unreadable(status.to_string())
            }
            (None, _) => return response,
        };
        let mut presented = problem.present(reader);
        if let Some(methods) = response.headers_mut().remove(header::ALLOW) {
            presented.headers_mut().insert(header::ALLOW, methods);
        }
        presented
    }

    pub fn present(self, reader: &Reader) -> Response {
        if reader.uri.path().starts_with("/api/") {
            let mut message = self.text(Lang::En);
            if let Self::Unreadable(cause) = &self {
                message = format!("{message} ({})", plain_text(cause, MAX_CAUSE_CHARS));
            }
            let error = serde_json::json!({ "code": self.code(), "message": message });
            return (self.status(), Json(error)).into_response();
        }
        self.page(reader)
    }

    fn page(self, reader: &Reader) -> Response {
        if let Self::Refused(Refusal::NotInvited(_)) = self {
            let reader = &reader.coming_back_here();
            return (self.status(), pages::door::page(reader, html! {}).render(reader))
                .into_response();
        }
        let (lang, has_to_wait) = (reader.lang, matches!(self, Self::NoRoom));
        let is_banned = matches!(self, Self::Refused(Refusal::Banned(_)));
        let may_sign_in = matches!(self, Self::SignedOut | Self::Refused(Refusal::DeadInvitation));
        let main = html! {
            section.card.narrow.problem {
                h1 { (self.text(lang)) }
                @if has_to_wait {
                    @if reader.me.is_none() {
                        a.button href=(reader.href("/account")) { (t!(lang, "arrival-sign-in")) }
                    }
                } @else if is_banned && reader.me.is_some() {
                    form method="post" action=(reader.action(routes::SIGN_OUT)) {
                        button { (t!(lang, "web-sign-out")) }
                    }
                } @else if may_sign_in {
                    a.button.primary href=(reader.href("/account")) {
                        (t!(lang, "account-sign-in"))
                    }
                } @else if !is_banned {
                    a.button.primary href=(reader.href("/")) { (t!(lang, "menu-to-lobby")) }
                }
            }
        };
        let page = Page::new(self.text(lang), main).unlisted().never_live().render(reader);
        let try_again = has_to_wait.then_some([(header::REFRESH, SECONDS_BETWEEN_TRIES)]);
        (self.status(), try_again, page).into_response()
    }
}
