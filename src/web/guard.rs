//! What every request passes on its way in, and every response on its way out.

use std::sync::{Arc, LazyLock};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::Cookie;
use data_encoding::BASE64;
use sha2::{Digest, Sha256};
use tokio::time::{Instant, timeout_at};

use super::connection::Peer;
use super::opened::Opened;
use super::problem::Problem;
use super::reader::Reader;
use super::{Web, assets, cookie, routes, script};
use crate::limits::{Origin, count_refusal};
use crate::protocol::Refusal;
use crate::service::{REVIEW_PATIENCE, on_behalf_of};

/// The one script that stands in a page is allowed by its hash.
static CONTENT_POLICY: LazyLock<String> = LazyLock::new(|| {
    let retry = BASE64.encode(&Sha256::digest(script::RETRY));
    format!(
        "default-src 'none'; script-src 'self' 'sha256-{retry}'; style-src 'self'; \
         img-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; \
         base-uri 'none'; frame-ancestors 'none'"
    )
});

pub async fn guard(
    State(web): State<Arc<Web>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let networks = web.networks.now();
    let origin = networks.origin_of_request(peer.address, request.headers());
    let is_passed_on = networks.is_passed_on(peer.address, request.headers());
    if is_passed_on {
        web.note_a_proxy();
    }
    let opened = Opened::read(request.headers(), is_passed_on);
    let mut reader = Reader::new(&web, origin.unwrap_or(Origin::UNKNOWN), opened, &request);
    let mut is_read = false;
    let mut cookies = Vec::new();
    let sent_by = Instant::now() + web.service.limits.now().request_time.get();
    // A review may have to be made first, which is no slowness of the client's.
    let is_a_review = request.uri().path().starts_with(routes::REVIEWS);
    let answered_by = if is_a_review { sent_by + REVIEW_PATIENCE } else { sent_by };
    let answering = async {
        let request = by_deadline(sent_by, read_whole(request)).await?;
        is_read = true;
        origin.ok_or_else(|| Problem::Unreadable("X-Forwarded-For".to_owned()))?;
        by_deadline(answered_by, answer(&mut reader, &mut cookies, request, next)).await
    };
    let answered = on_behalf_of(origin.unwrap_or(Origin::UNKNOWN), answering).await;
    let mut response = match answered {
        Ok(response) => Problem::present_if_any(response, &reader),
        Err(problem) => problem.present(&reader),
    };
    cookie::send_again(&cookies, response.headers_mut());
    protect(&mut response);
    if !is_read {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

async fn by_deadline<T>(
    deadline: Instant,
    work: impl Future<Output = Result<T, Problem>>,
) -> Result<T, Problem> {
    timeout_at(deadline, work).await.unwrap_or_else(|_elapsed| {
        count_refusal("request_time");
        Err(Problem::TooSlow)
    })
}

/// Takes in the body, even of a request that will be refused. Left unread, it would end the
/// connection with no warning, just as a proxy sends someone else's form on it.
async fn read_whole(request: Request) -> Result<Request, Problem> {
    let (head, body) = request.into_parts();
    match Bytes::from_request(Request::from_parts(head.clone(), body), &()).await {
        Ok(body) => Ok(Request::from_parts(head, body.into())),
        Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Problem::TooLarge),
        Err(error) => Err(Problem::Unreadable(error.body_text())),
    }
}

async fn answer(
    reader: &mut Reader,
    cookies: &mut Vec<Cookie<'static>>,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let web = Arc::clone(&reader.web);
    if !web.requests.admits_from(reader.visitor.origin) {
        return Err(Refusal::TooFast.into());
    }
    // The page that explains a ban needs its style sheet too.
    if request.uri().path().starts_with(assets::FOLDER) {
        return Ok(next.run(request).await);
    }
    web.service.ensure_welcome(&reader.visitor, None)?;
    // This comes first, so that a player is refused in the language of their settings.
    *cookies = cookie::recognise(CookieJar::from_headers(request.headers()), reader).await?;
    if !routes::is_open_to_strangers(request.uri().path()) {
        web.service.ensure_invited(reader.me.as_deref())?;
    }
    let can_act = !request.method().is_safe() || request.uri().path() == routes::LIVE;
    if can_act && !reader.sent_from_own_page(request.headers()) {
        return Err(Problem::OtherSite);
    }
    reader.check_languages()?;
    if request.uri().path() != routes::SIGN_OUT {
        web.service.ensure_welcome(&reader.visitor, reader.me.as_ref().map(|me| &me.player))?;
    }
    if !request.method().is_safe() {
        reader.check_player_of_form()?;
    }
    request.extensions_mut().insert(reader.clone());
    Ok(next.run(request).await)
}

fn protect(response: &mut Response) {
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Paths hold codes and tokens. With `no-referrer`, forms would send no origin to check.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}
