//! How a player comes back: a guest's code, a sign-in link, and an account's recovery code.

use super::prelude::*;
use crate::present::account;
use crate::protocol::{Code, Me, RecoveryCode};
use crate::service::{Service, Token};
use crate::web::parts::qr;

pub fn code_field(reader: &Reader, label: &str) -> Markup {
    html! {
        label.field {
            span { (t!(reader.lang, label)) }
            input name="code" value=[reader.typed("code")] maxlength=(Code::MAX_FIELD_CHARS)
                required autocomplete="off" autocapitalize="characters" spellcheck="false";
        }
    }
}

/// What a guest would leave by sending the form. The box names each thing, so that it agrees to
/// nothing that is begun in another tab afterwards.
pub fn leaving(world: &World) -> Markup {
    let belongings = world.agenda.belongings();
    html! {
        @if !belongings.is_empty() {
            p.accent { (account::leaving(&belongings, world)) }
            label.check {
                input type="checkbox" name="leaving" required
                    value=(serde_json::to_string(&belongings).unwrap_or_default());
                span { (t!(world.lang, "guest-leave-agree")) }
            }
        }
    }
}

/// A guest's own code, and the button that makes a link.
pub fn way_back(reader: &Reader, world: &World) -> Markup {
    let lang = world.lang;
    let code = account::guest_code(world).unwrap_or_default();
    let line = world.site.ssh_line(&world.resume_command().unwrap_or_default());
    html! {
        form.card #way-back method="post" action=(reader.action("/account/link")) {
            h2 { (t!(lang, "guest-way-back")) }
            button { (t!(lang, "guest-make-link")) }
            p.quiet { (account::about_the_guest_code(world)) }
            (controls::copyable(code, &t!(lang, "web-copy")))
            (controls::copyable(&line, &t!(lang, "room-copy")))
        }
    }
}

/// The form that takes a guest's code.
pub fn resume(reader: &Reader, world: &World) -> Markup {
    let (lang, reader) = (reader.lang, &reader.for_form("/account/resume"));
    let action = reader.href(&reader.keeping_then("/account/resume"));
    html! {
        form.card #resume method="post" action=(action) {
            h2 { (t!(lang, "guest-resume")) }
            p.quiet {
                (t!(lang, "guest-resume-about")) " " (account::last_resort("guest-no-code", world))
            }
            (code_field(reader, "field-code"))
            (leaving(world))
            button { (t!(lang, "guest-come-back")) }
        }
    }
}

/// The form that replaces a forgotten password.
pub fn recover(reader: &Reader, world: &World) -> Markup {
    let (lang, reader) = (reader.lang, &reader.for_form("/account/recover"));
    let action = reader.action(&reader.keeping_then("/account/recover"));
    html! {
        details.card open[reader.refused.is_some()] {
            summary { (t!(lang, "recovery-forgot")) }
            form.stack #recover method="post" action=(action) {
                p.quiet {
                    (t!(lang, "recovery-forgot-about")) " "
                    (account::last_resort("recovery-no-code", world))
                }
                (controls::required_name_field(reader, ""))
                (code_field(reader, "recovery-title"))
                (controls::labelled_password_field(&t!(lang, "field-password-new"), "password"))
                (controls::labelled_password_field(&t!(lang, "field-password-new-again"), "again"))
                (leaving(world))
                button { (t!(lang, "recovery-submit")) }
            }
        }
    }
}

/// The form that gives an account a new recovery code.
pub fn replace_recovery_code(reader: &Reader, me: &Me, world: &World) -> Markup {
    html! {
        @if let Some(choice) = account::recovery(me, world) {
            form.card #recovery method="post" action=(reader.action("/account/recovery")) {
                h2 { (t!(world.lang, "recovery-title")) }
                p.quiet { (t!(world.lang, "recovery-replace-about")) }
                @if account::needs_the_old_password(world) {
                    (controls::password_field(world.lang, "current"))
                }
                button { (choice.label) }
            }
        }
    }
}

/// A recovery code that has just been made, or else word that it has been shown, and the way on.
pub fn new_recovery_code(reader: &Reader, code: Option<&RecoveryCode>) -> Markup {
    let lang = reader.lang;
    html! {
        section.card #new-code {
            h2 { (t!(lang, "recovery-title")) }
            @if let Some(code) = code {
                (controls::copyable(&code.reveal(), &t!(lang, "web-copy")))
                p { (t!(lang, "recovery-about")) }
            } @else {
                p { (t!(lang, "recovery-was-shown")) }
            }
            @if let Some(then) = reader.then() {
                a.button.primary href=(reader.href(&then)) { (t!(lang, "menu-continue")) }
            }
        }
    }
}

/// Only the button uses the link up, so a terminal or a messenger that fetches it spoils nothing.
pub async fn show_link(reader: Reader, Path(link): Path<String>) -> Shown {
    let world = reader.world().await?;
    let lang = world.lang;
    let owner = reader.service().owner_of_link(&Token::read(&link)).await?;
    let main = html! {
        @if world.is_me(owner.id) && world.is_guest() {
            @let address = format!("{}{}", reader.public_address(), reader.uri.path());
            section.card.narrow #link {
                h1 { (t!(lang, "guest-make-link")) }
                p { (t!(lang, "guest-link-about", minutes = Service::LINK_TIME.as_secs() / 60)) }
                (controls::copyable(&address, &t!(lang, "room-copy-link")))
                (qr::of_link(&address, lang))
            }
        } @else {
            form.card.narrow method="post" {
                h1 { (t!(lang, "web-sign-in-as", name = &owner.name)) }
                (controls::complaint(&reader))
                (leaving(&world))
                button.primary.large { (t!(lang, "account-sign-in")) }
            }
        }
    };
    Ok(Page::new(t!(lang, "account-sign-in"), main).unlisted().render(&reader))
}
