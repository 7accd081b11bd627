//! All that a stranger sees of a closed server, and the page of an operator's invitation.

use axum::response::{IntoResponse, Redirect, Response};

use super::prelude::*;
use super::{account, returning};
use crate::protocol::EntryCode;

/// Whom to ask, and the ways in. Each leads on to the page that the reader came for.
pub fn page(reader: &Reader, outcome: Markup) -> Page {
    let lang = reader.lang;
    let title = t!(lang, "door-title");
    let main = html! {
        div.stack.narrow {
            (outcome)
            section.card #door {
                h1 { (title) }
                p { (describe::refusal(lang, &reader.site.not_invited(), None)) }
                (controls::complaint(reader))
            }
            (code_form(reader))
            (account::sign_in(reader, &t!(lang, "account-sign-in"), &reader.bare_world()))
        }
    };
    Page::new(title, main).unlisted().never_live()
}

fn code_form(reader: &Reader) -> Markup {
    let (lang, reader) = (reader.lang, &reader.for_form("/enter"));
    html! {
        form.card #invited method="post" action=(reader.href(&reader.keeping_then("/enter"))) {
            h2 { (t!(lang, "door-have-code")) }
            p.quiet { (t!(lang, "door-code-about")) }
            (returning::code_field(reader, "field-code"))
            button.primary { (t!(lang, "door-come-in")) }
        }
    }
}

/// Only the button uses the invitation, so a messenger that fetches the link signs nobody in. The
/// title, which it shows, names nobody.
pub async fn show_invitation(
    reader: Reader,
    Path(code): Path<String>,
) -> Result<Response, Problem> {
    let (lang, world) = (reader.lang, reader.world().await?);
    let code = EntryCode::find(&code);
    let owner = reader.service().admission(&reader.visitor, &code).await?.owner;
    if owner.as_ref().is_some_and(|owner| world.is_me(owner.id)) {
        return Ok(Redirect::to(&reader.href("/")).into_response());
    }
    let action = reader.href(&reader.keeping_then(&code.path()));
    let main = html! {
        form.card.narrow #invitation method="post" action=(action) {
            @if let Some(owner) = &owner {
                h1 { (t!(lang, "web-sign-in-as", name = &owner.name)) }
                (controls::complaint(&reader))
            } @else {
                h1 { (t!(lang, "door-enrol")) }
                p.quiet { (t!(lang, "door-enrol-password")) }
                (controls::complaint(&reader))
                (controls::required_name_field(&reader, ""))
                (controls::password_field(lang, "password"))
                (controls::password_field(lang, "again"))
            }
            (returning::leaving(&world))
            button.primary.large { (t!(lang, "door-come-in")) }
        }
    };
    let page = Page::new(t!(lang, "door-enrol"), main).unlisted().never_live();
    Ok(page.render(&reader).into_response())
}
