//! What lets the site be installed to a home screen, without which an iPhone takes no push.

use axum::http::header;
use axum::response::IntoResponse;
use maud::{Markup, html};
use serde_json::json;

use crate::dictionary::Lang;
use crate::web::assets;
use crate::web::reader::Reader;

pub const PATH: &str = "/manifest.webmanifest";
/// The colours of the page in `site.css`, for the bars around it.
const LIGHT: &str = "#f6f1e7";
const DARK: &str = "#14151c";

pub async fn show(reader: Reader) -> impl IntoResponse {
    let icon = |name, sizes, purpose| {
        let src = assets::address(name);
        json!({ "src": src, "type": "image/png", "sizes": sizes, "purpose": purpose })
    };
    let manifest = json!({
        "id": "/",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "lang": reader.lang,
        "name": t!(reader.lang, "app-name"),
        "short_name": t!(reader.lang, "app-name"),
        "description": t!(reader.lang, "welcome-tagline"),
        "categories": ["games"],
        "background_color": LIGHT,
        "theme_color": LIGHT,
        "icons": [
            icon(assets::ICON, "192x192", "any"),
            icon(assets::LARGE_ICON, "512x512", "any"),
            icon(assets::FULL_ICON, "512x512", "maskable"),
        ],
    });
    ([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string())
}

/// For a page's head. A browser fetches the manifest with no cookie, so its link has the language.
pub fn links(lang: Lang) -> Markup {
    html! {
        link rel="manifest" href={ (PATH) "?lang=" (lang) };
        link rel="apple-touch-icon" href=(assets::address(assets::APPLE_ICON));
        meta name="theme-color" content=(LIGHT) media="(prefers-color-scheme: light)";
        meta name="theme-color" content=(DARK) media="(prefers-color-scheme: dark)";
    }
}
