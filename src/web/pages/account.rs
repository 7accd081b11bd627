//! Signing in, and the settings of one's own account.

use serde::Deserialize;

use super::prelude::*;
use crate::protocol::Me;
use crate::service::Token;
use crate::web::routes;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Saved {
    Password,
    Settings,
    Deletion,
}

#[derive(Deserialize)]
struct Query {
    saved: Option<Saved>,
}

pub async fn show(reader: Reader) -> Shown {
    let done = reader.query::<Query>()?.saved.map(|saved| match saved {
        Saved::Password => t!(reader.lang, "account-password-saved"),
        Saved::Settings => t!(reader.lang, "web-saved"),
        Saved::Deletion => t!(reader.lang, "bye-deleted"),
    });
    Ok(page(&reader, done.as_deref().map(Ok), Typed::default()))
}

/// The names that were typed into a form which has been refused.
#[derive(Clone, Copy, Default)]
pub struct Typed<'a> {
    pub sign_in_name: &'a str,
    pub new_name: &'a str,
}

/// `outcome` is what came of the form that was just sent.
pub fn page(reader: &Reader, outcome: Option<Result<&str, &str>>, typed: Typed) -> Markup {
    let title =
        t!(reader.lang, if reader.me.is_some() { "lobby-profile" } else { "account-sign-in" });
    let main = html! {
        div.stack.narrow {
            h1.unseen { (title) }
            @match outcome {
                Some(Ok(done)) => p.card.good role="status" { (done) },
                Some(Err(complaint)) => p.card.bad role="alert" { (complaint) },
                None => {}
            }
            @match &reader.me {
                Some(me) => (own_account(reader, me, typed)),
                None => { (sign_in(reader, typed)) (password(reader, typed)) }
            }
        }
    };
    Page::new(title, main).unlisted().render(reader)
}

fn sign_in(reader: &Reader, typed: Typed) -> Markup {
    let lang = reader.lang;
    let then = reader.then().map(|path| format!("?then={}", lists::escaped(&path)));
    let action = format!("/sign-in{}", then.unwrap_or_default());
    html! {
        form.card #enter method="post" action=(reader.href(&action)) {
            h2 { (t!(lang, if reader.me.is_some() { "account-switch" } else { "account-sign-in" })) }
            (controls::required_name_field(lang, typed.sign_in_name))
            (controls::password_field(lang, "current"))
            button.primary[reader.me.is_none()] { (t!(lang, "account-sign-in")) }
            p.quiet { (t!(lang, "web-with-a-key")) " " code { "ssh " (reader.site.ssh_target) " web" } }
        }
    }
}

fn password(reader: &Reader, typed: Typed) -> Markup {
    let lang = reader.lang;
    let has_password = reader.me.as_ref().is_some_and(|me| me.has_password);
    let title = match &reader.me {
        None => "web-new-account",
        Some(_) if has_password => "account-change-password",
        Some(_) if reader.has_account() => "account-set-password",
        Some(_) => "account-keep-name",
    };
    html! {
        form.card #password method="post" action=(reader.action("/account/password")) {
            h2 { (t!(lang, title)) }
            p.quiet { (t!(lang, "account-password-about")) }
            @if reader.me.is_none() { (controls::required_name_field(lang, typed.new_name)) }
            @if has_password { (controls::labelled_password_field(&t!(lang, "field-password-current"), "current")) }
            (controls::password_field(lang, "password"))
            (controls::password_field(lang, "again"))
            button.primary[!has_password && reader.me.is_some()] { (t!(lang, "web-save")) }
        }
    }
}

fn own_account(reader: &Reader, me: &Me, typed: Typed) -> Markup {
    let lang = reader.lang;
    let interfaces = Lang::ALL.map(|interface| (interface, describe::own_name(interface)));
    html! {
        // For a guest, keeping the name is what matters most.
        @if !reader.has_account() { (password(reader, typed)) }
        form.card #settings method="post" action=(reader.action("/account/settings")) {
            div.row.spread {
                h2 { (t!(lang, "profile-settings")) }
                (lists::player_link(reader, &me.player, &t!(lang, "web-your-profile")))
            }
            (controls::required_name_field(lang, &me.player.name))
            div.fields {
                (controls::select(&t!(lang, "account-interface"), "interface", interfaces, me.settings.interface))
                (controls::words_select(reader))
            }
            button { (t!(lang, "web-save")) }
        }
        @if reader.has_account() { (password(reader, typed)) } @else { (sign_in(reader, typed)) }
        section.card {
            @for blocked in &me.blocked {
                (controls::ask_and_reload(&Ask::Block(blocked.id, false), &t!(lang, "profile-unblock", name = &blocked.name)))
            }
            form.stack method="post" action=(reader.action(routes::SIGN_OUT)) {
                @if !reader.has_account() { p.quiet { (t!(lang, "web-guest-sign-out")) } }
                button { (t!(lang, "web-sign-out")) }
            }
            details {
                summary.bad { (t!(lang, "account-delete")) }
                form.stack #delete method="post" action=(reader.action("/account/delete")) {
                    p { (t!(lang, "account-delete-about")) }
                    label.field { span { (t!(lang, "field-name")) } input name="name" required autocomplete="off" autocapitalize="none"; }
                    button.bad { (t!(lang, "account-delete")) }
                }
            }
        }
    }
}

/// Only the button uses the link up, so a terminal or a messenger that fetches it spoils nothing.
pub async fn show_link(reader: Reader, Path(link): Path<String>) -> Shown {
    let lang = reader.lang;
    let owner = reader.service().owner_of_link(&Token::read(&link)).await?;
    let main = html! {
        form.card.narrow method="post" {
            h1 { (t!(lang, "web-sign-in-as", name = &owner.name)) }
            button.primary.large { (t!(lang, "account-sign-in")) }
        }
    };
    Ok(Page::new(t!(lang, "account-sign-in"), main).unlisted().render(&reader))
}
