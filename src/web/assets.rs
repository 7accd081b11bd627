//! The style sheet, the icon and the script, which are part of the binary.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::problem::Problem;

pub const FOLDER: &str = "/assets/";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Each file's name, type and text.
const FILES: [(&str, &str, &str); 10] = [
    ("icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
    ("site.css", STYLE, include_str!("assets/site.css")),
    ("board.css", STYLE, include_str!("assets/board.css")),
    ("forms.js", SCRIPT, include_str!("assets/forms.js")),
    ("main.js", SCRIPT, include_str!("assets/main.js")),
    ("connection.js", SCRIPT, include_str!("assets/connection.js")),
    ("morph.js", SCRIPT, include_str!("assets/morph.js")),
    ("clocks.js", SCRIPT, include_str!("assets/clocks.js")),
    ("composer.js", SCRIPT, include_str!("assets/composer.js")),
    ("board.js", SCRIPT, include_str!("assets/board.js")),
];

/// Changes whenever a file does, so that browsers may keep each version for good.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let digest = FILES.iter().fold(Sha256::new(), |digest, (_, _, text)| digest.chain_update(text));
    HEXLOWER.encode(&digest.finalize()[..4])
});

pub fn address(name: &str) -> String {
    format!("{FOLDER}{}/{name}", *VERSION)
}

pub async fn serve(Path((version, name)): Path<(String, String)>) -> Result<Response, Problem> {
    let file = FILES.into_iter().find(|&(known, ..)| known == name && version == *VERSION);
    let (_, kind, text) = file.ok_or(Problem::NoSuchPage)?;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
    ];
    Ok((headers, text).into_response())
}
