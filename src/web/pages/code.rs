//! The field for a code that was read aloud, or that came in an `ssh` line and not as a link.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::prelude::*;
use crate::protocol::{Code, plain_text};

pub async fn show(reader: Reader) -> Response {
    let Some(typed) = reader.parameter("code") else { return page(&reader, None).into_response() };
    let typed = plain_text(&typed, Code::MAX_FIELD_CHARS);
    match Code::from_field(&typed) {
        Some(code) => {
            Redirect::to(&reader.href(&format!("/join/{}", code.reveal()))).into_response()
        }
        None => (StatusCode::BAD_REQUEST, page(&reader, Some(&typed))).into_response(),
    }
}

/// `refused` is the text in which no code was found.
fn page(reader: &Reader, refused: Option<&str>) -> Markup {
    let (lang, title) = (reader.lang, t!(reader.lang, "tables-by-code"));
    let main = html! {
        form.card.narrow action="/join" {
            h1 { (title) }
            p.quiet { (t!(lang, "tables-by-code-about")) }
            input type="hidden" name="lang" value=(lang);
            label.field {
                span { (t!(lang, "field-code")) }
                input name="code" value=[refused] maxlength=(Code::MAX_FIELD_CHARS) required
                    autocomplete="off" autocapitalize="characters" spellcheck="false";
            }
            @if refused.is_some() { p.bad role="alert" { (t!(lang, "tables-code-length")) } }
            button.primary { (t!(lang, "web-find")) }
        }
    };
    Page::new(title, main).unlisted().render(reader)
}
