//! A form that is refused comes back on its own page, with the reason and all that was typed.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;

use super::problem::Problem;
use super::reader::{Reader, is_a_plain_path};
use super::{places, routes};
use crate::present::Place;
use crate::protocol::Refusal;

static PAGES: LazyLock<Router> = LazyLock::new(routes::addresses);

/// A form that has been sent and refused.
pub struct Refused {
    /// The path to which it was sent.
    pub path: String,
    pub complaint: String,
    /// The form asked for the name of a guest, who may be its sender.
    pub names_a_guest: bool,
    pub fields: HashMap<String, String>,
}

/// Answers a form whose handler has a complaint with the page that the form is on.
pub async fn come_back(request: Request, next: Next) -> Result<Response, Problem> {
    let sender = request.extensions().get::<Reader>().filter(|_| request.method() == Method::POST);
    let Some(mut reader) = sender.cloned() else { return Ok(next.run(request).await) };
    let (head, body) = request.into_parts();
    let body = to_bytes(body, routes::MAX_BODY_BYTES).await.map_err(|_| Problem::TooLarge)?;
    let fields = serde_urlencoded::from_bytes(&body).unwrap_or_default();
    let answer = next.run(Request::from_parts(head, body.into())).await;

    let problem = answer.extensions().get::<Problem>().filter(|problem| problem.is_about_a_form());
    let Some(complaint) = problem.map(|problem| problem.text(reader.lang)) else {
        return Ok(answer);
    };
    let names_a_guest = matches!(problem, Some(Problem::Refused(Refusal::GuestsName)));
    let refused = Refused { path: reader.uri.path().to_owned(), complaint, names_a_guest, fields };
    let address = own_page(&refused, answer.status(), &reader);
    let Some(uri) = address.and_then(|address| reader.href(&address).parse().ok()) else {
        return Ok(answer);
    };
    reader.uri = uri;
    if let Some(words) = reader.parameter("words").or(refused.fields.get("words").cloned()) {
        reader.words = words.parse().unwrap_or(reader.words);
    }
    reader.refused = Some(Arc::new(refused));
    let mut page = show(reader).await;
    if page.status() != StatusCode::OK {
        return Ok(answer);
    }
    *page.status_mut() = answer.status();
    Ok(page)
}

/// The address of the page that a form is on, if that page is still there.
fn own_page(refused: &Refused, status: StatusCode, reader: &Reader) -> Option<String> {
    let field = |name: &str| refused.fields.get(name);
    let is_gone = matches!(status, StatusCode::NOT_FOUND | StatusCode::GONE);
    match Vec::from_iter(refused.path.split('/').skip(1))[..] {
        // The home page's form has no clock, and a challenge has no number of players.
        ["play"] => {
            Some(places::path(&match (field("clock"), field("players"), field("opponent")) {
                (None, ..) => Place::Lobby,
                (_, None, Some(opponent)) => Place::Challenge(opponent.clone()),
                _ => Place::NewTable,
            }))
        }
        ["play", "here"] => Some(refused.path.clone()),
        ["welcome"] => field("then").filter(|path| is_a_plain_path(path)).cloned(),
        ["account", _] | ["sign-in" | "enter"] => Some(reader.keeping_then("/account")),
        ["enter", _] if !is_gone => Some(reader.keeping_then(&refused.path)),
        ["tournaments"] | ["join" | "tournament" | "sign-in", _] if !is_gone => {
            Some(refused.path.clone())
        }
        _ => None,
    }
}

/// The page at the reader's address.
async fn show(reader: Reader) -> Response {
    let mut request = Request::new(Body::empty());
    *request.uri_mut() = reader.uri.clone();
    request.extensions_mut().insert(reader);
    let showing = TowerToHyperService::new(PAGES.clone()).call(request);
    let Ok(page) = showing.await;
    page
}
