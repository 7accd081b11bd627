//! Every address of the site.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post, put};

use super::problem::Problem;
use super::push::{handlers as push, manifest};
use super::{Web, api, assets, forms, guard, live, pages, refused};

pub const LIVE: &str = "/live";
pub const REVIEWS: &str = "/api/review/";
pub const SIGN_OUT: &str = "/sign-out";
pub const MAX_BODY_BYTES: usize = 16 * 1024;

pub fn router(web: Arc<Web>) -> Router {
    addresses()
        .layer(from_fn(refused::come_back))
        .layer(from_fn_with_state(web, guard::guard))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

/// The ways in, and the files that are the same for everyone. On a closed server, the guard keeps a
/// stranger from any address that is not listed here.
pub fn is_open_to_strangers(path: &str) -> bool {
    let is_a_way_in = matches!(
        Vec::from_iter(path.split('/').skip(1))[..],
        ["account"] | ["account", "recover"] | ["sign-in" | "enter"] | ["sign-in" | "enter", _]
    );
    is_a_way_in || [SIGN_OUT, "/worker.js", manifest::PATH].contains(&path)
}

/// The handlers, for requests that have passed the guard.
pub fn addresses() -> Router {
    // A form that is refused is answered at its own address, and that page has links to itself.
    let account_page = || get(pages::account::show);
    Router::new()
        .route("/", get(pages::home::show))
        .route("/inbox", get(pages::inbox::show))
        .route("/play", get(pages::new_game::show).post(forms::games::play))
        .route("/play/here", get(pages::gathering::show).post(forms::gathering::play))
        .route("/queue", get(pages::queue::show))
        .route("/join", get(pages::code::show))
        .route("/join/{code}", get(pages::invitation::show).post(forms::games::join))
        .route("/game/{id}", get(pages::game::show))
        .route("/game/{id}/analysis", get(pages::study::show_analysis))
        .route("/game/{id}/mistakes", get(pages::study::show_retry))
        .route("/game/{id}/tournament", get(pages::tournament::show_for_game))
        .route("/leaderboard", get(pages::leaderboard::show))
        .route("/player/{name}", get(pages::player::show))
        .route("/player/{name}/games", get(pages::history::show))
        .route("/account/export", get(pages::history::download_export))
        .route("/people", get(pages::people::show))
        .route("/friends", get(pages::people::show_friends))
        .route("/tournaments", get(pages::tournaments::show).post(forms::tournaments::organise))
        .route("/tournament/{id}", get(pages::tournament::show).post(forms::tournaments::enter))
        .route("/tournament/{id}/standings.csv", get(api::standings_csv))
        .route("/tournament/{id}/games.csv", get(api::games_csv))
        .route("/puzzle", get(pages::daily::show))
        .route("/puzzle/past", get(pages::daily::show_past))
        .route("/bots", get(pages::bots::show))
        .route("/learn", get(pages::lesson::show))
        .route("/lessons", get(pages::course::show))
        .route("/train/{drill}", get(pages::drill::show))
        .route("/rules", get(pages::rules::show))
        .route("/word", get(pages::word::show))
        .route("/account", account_page())
        .route("/account/password", account_page().post(forms::account::set_password))
        .route("/account/recovery", account_page().post(forms::account::replace_recovery_code))
        .route("/account/recover", account_page().post(forms::signing_in::by_recovery_code))
        .route("/account/resume", account_page().post(forms::signing_in::by_guest_code))
        .route("/account/link", account_page().post(forms::signing_in::make_link))
        .route("/account/settings", account_page().post(forms::account::change_settings))
        .route("/account/notifications", account_page().post(forms::notifications::choose))
        .route("/account/language", account_page().post(forms::account::set_language))
        .route("/account/delete", account_page().post(forms::account::delete))
        .route("/welcome", get(pages::home::show).post(forms::account::welcome))
        .route("/sign-in", account_page().post(forms::signing_in::by_password))
        .route(
            "/sign-in/{token}",
            get(pages::returning::show_link).post(forms::signing_in::by_link),
        )
        .route("/enter", account_page().post(forms::signing_in::by_entry_code))
        .route(
            "/enter/{code}",
            get(pages::door::show_invitation).post(forms::signing_in::by_invitation),
        )
        .route(SIGN_OUT, post(forms::account::sign_out))
        .route(LIVE, get(live::connect))
        .route("/push", put(push::subscribe).delete(push::unsubscribe))
        .route("/worker.js", get(push::worker))
        .route(manifest::PATH, get(manifest::show))
        .route("/api/games", get(api::games))
        .route("/api/game/{id}", get(api::game))
        .route(&format!("{REVIEWS}{{id}}"), get(api::review))
        .route("/api/player/{name}", get(api::player))
        .route("/api/player/{name}/games", get(api::history))
        .route("/api/leaderboard", get(api::leaderboard))
        .route("/api/tournament/{id}", get(api::tournament))
        .route("/assets/{version}/{name}", get(assets::serve))
        .fallback(async || Problem::NoSuchPage)
}
