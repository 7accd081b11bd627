//! Every address of the site.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{MethodRouter, get, post, put};

use super::problem::Problem;
use super::push::{handlers as push, manifest};
use super::{Web, api, assets, forms, guard, live, pages, refused};

pub const LIVE: &str = "/live";
pub const REVIEWS: &str = "/api/review/";
pub const SIGN_OUT: &str = "/sign-out";
pub const MAX_BODY_BYTES: usize = 16 * 1024;

pub(super) fn router(web: Arc<Web>) -> Router {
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
    let add = |router: Router, (pattern, handlers)| router.route(pattern, handlers);
    routes().into_iter().fold(Router::new(), add).fallback(async || Problem::NoSuchPage)
}

/// The pattern of every address, for the check that each one is timed.
#[cfg(feature = "internals")]
pub fn patterns() -> Vec<&'static str> {
    routes().into_iter().map(|(pattern, _)| pattern).collect()
}

fn routes() -> Vec<(&'static str, MethodRouter)> {
    // A form that is refused is answered at its own address, and that page has links to itself.
    let account_page = || get(pages::account::show);
    vec![
        ("/", get(pages::home::show)),
        ("/inbox", get(pages::inbox::show)),
        ("/play", get(pages::new_game::show).post(forms::games::play)),
        ("/play/here", get(pages::one_device::show).post(forms::one_device::play)),
        ("/queue", get(pages::queue::show)),
        ("/join", get(pages::code::show)),
        ("/join/{code}", get(pages::invitation::show).post(forms::games::join)),
        ("/game/{id}", get(pages::game::show)),
        ("/game/{id}/analysis", get(pages::study::show_analysis)),
        ("/game/{id}/mistakes", get(pages::study::show_retry)),
        ("/game/{id}/tournament", get(pages::tournament::show_for_game)),
        ("/leaderboard", get(pages::leaderboard::show)),
        ("/player/{name}", get(pages::player::show)),
        ("/player/{name}/games", get(pages::history::show)),
        ("/account/export", get(pages::history::download_export)),
        ("/people", get(pages::people::show)),
        ("/friends", get(pages::people::show_friends)),
        ("/tournaments", get(pages::tournaments::show).post(forms::tournaments::organise)),
        ("/tournament/{id}", get(pages::tournament::show).post(forms::tournaments::enter)),
        ("/tournament/{id}/standings.csv", get(api::standings_csv)),
        ("/tournament/{id}/games.csv", get(api::games_csv)),
        ("/puzzle", get(pages::daily::show)),
        ("/puzzle/past", get(pages::daily::show_past)),
        ("/bots", get(pages::bots::show)),
        ("/learn", get(pages::lesson::show)),
        ("/lessons", get(pages::course::show)),
        ("/train/{drill}", get(pages::drill::show)),
        ("/rules", get(pages::rules::show)),
        ("/word", get(pages::word::show)),
        ("/account", account_page()),
        ("/account/password", account_page().post(forms::account::set_password)),
        ("/account/recovery", account_page().post(forms::account::replace_recovery_code)),
        ("/account/recover", account_page().post(forms::signing_in::by_recovery_code)),
        ("/account/resume", account_page().post(forms::signing_in::by_guest_code)),
        ("/account/link", account_page().post(forms::signing_in::make_link)),
        ("/account/settings", account_page().post(forms::account::change_settings)),
        ("/account/notifications", account_page().post(forms::notifications::choose)),
        ("/account/language", account_page().post(forms::account::set_language)),
        ("/account/delete", account_page().post(forms::account::delete)),
        ("/welcome", get(pages::home::show).post(forms::account::welcome)),
        ("/sign-in", account_page().post(forms::signing_in::by_password)),
        ("/sign-in/{token}", get(pages::returning::show_link).post(forms::signing_in::by_link)),
        ("/enter", account_page().post(forms::signing_in::by_entry_code)),
        ("/enter/{code}", get(pages::door::show_invitation).post(forms::signing_in::by_invitation)),
        (SIGN_OUT, post(forms::account::sign_out)),
        (LIVE, get(live::connect)),
        ("/push", put(push::subscribe).delete(push::unsubscribe)),
        ("/worker.js", get(push::worker)),
        (manifest::PATH, get(manifest::show)),
        ("/api/games", get(api::games)),
        ("/api/game/{id}", get(api::game)),
        ("/api/review/{id}", get(api::review)),
        ("/api/player/{name}", get(api::player)),
        ("/api/player/{name}/games", get(api::history)),
        ("/api/leaderboard", get(api::leaderboard)),
        ("/api/tournament/{id}", get(api::tournament)),
        ("/assets/{version}/{name}", get(assets::serve)),
    ]
}
