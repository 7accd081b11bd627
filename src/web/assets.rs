//! The style sheet, the pictures and the script, which are part of the binary.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::problem::Problem;
use super::script;

pub const FOLDER: &str = "/assets/";
/// The picture beside a link in a messenger, few of which show an SVG.
pub const PREVIEW: &str = "preview.png";
pub const ICON: &str = "icon-192.png";
pub const LARGE_ICON: &str = "icon-512.png";
/// These two fill their squares, since a phone cuts them to its own shape.
pub const FULL_ICON: &str = "icon-maskable.png";
pub const APPLE_ICON: &str = "icon-apple.png";
pub const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Each file's name, type and bytes. A page loads only three, since each costs a request.
static FILES: LazyLock<[(&str, &str, Vec<u8>); 9]> = LazyLock::new(|| {
    let styles = [
        include_str!("assets/site.css"),
        include_str!("assets/board.css"),
        include_str!("assets/review.css"),
        include_str!("assets/study.css"),
    ];
    [
        ("icon.svg", "image/svg+xml", include_bytes!("assets/icon.svg").to_vec()),
        (PREVIEW, "image/png", include_bytes!("assets/preview.png").to_vec()),
        (ICON, "image/png", include_bytes!("assets/icon-192.png").to_vec()),
        (LARGE_ICON, "image/png", include_bytes!("assets/icon-512.png").to_vec()),
        (FULL_ICON, "image/png", include_bytes!("assets/icon-maskable.png").to_vec()),
        (APPLE_ICON, "image/png", include_bytes!("assets/icon-apple.png").to_vec()),
        ("badge.png", "image/png", include_bytes!("assets/badge.png").to_vec()),
        ("site.css", STYLE, styles.join("\n").into_bytes()),
        ("site.js", SCRIPT, script::joined().into_bytes()),
    ]
});

/// Changes whenever a file does, so that browsers may keep each version for good.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let digest =
        FILES.iter().fold(Sha256::new(), |digest, (_, _, bytes)| digest.chain_update(bytes));
    HEXLOWER.encode(&digest.finalize()[..4])
});

pub fn address(name: &str) -> String {
    format!("{FOLDER}{}/{name}", *VERSION)
}

pub async fn serve(Path((version, name)): Path<(String, String)>) -> Result<Response, Problem> {
    let file = FILES.iter().find(|(known, ..)| *known == name && version == *VERSION);
    let (_, kind, bytes) = file.ok_or(Problem::NoSuchPage)?;
    let headers = [
        (header::CONTENT_TYPE, *kind),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
    ];
    Ok((headers, bytes.as_slice()).into_response())
}
