//! Signing in, and the settings of one's own account.

use serde::Deserialize;

use super::prelude::*;
use crate::present::{Cue, account};
use crate::protocol::{Answer, Me};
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
    Ok(page(&reader, done.as_deref().map(Ok), Typed::default()).render(&reader))
}

/// The names that were typed into a form which has been refused.
#[derive(Clone, Copy, Default)]
pub struct Typed<'a> {
    pub sign_in_name: &'a str,
    pub new_name: &'a str,
}

/// The buttons of the account's page. Its forms may hold a refusal or half-typed text, so it is
/// never drawn again, and is loaded afresh when a button has changed something.
pub struct AccountPage;

impl Presenter for AccountPage {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(me) = &world.me else { return Vec::new() };
        [account::keys(me, world), account::blocks(me, world)].concat()
    }

    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        answer.is_ok().then(|| vec![Cue::Go(Place::Rename)])
    }
}

impl LivePage for AccountPage {
    fn page(&self, _: &Reader, _: &World) -> Option<Page> {
        None
    }
}

/// `outcome` is what came of the form that was just sent.
pub fn page(reader: &Reader, outcome: Option<Result<&str, &str>>, typed: Typed) -> Page {
    let lang = reader.lang;
    let title = t!(lang, if reader.me.is_some() { "lobby-profile" } else { "account-sign-in" });
    let main = html! {
        div.stack.narrow {
            h1.unseen { (title) }
            @match outcome {
                Some(Ok(done)) => p.card.good role="status" { (done) },
                Some(Err(complaint)) => p.card.bad role="alert" { (complaint) },
                None => {}
            }
            @if let Some(me) = &reader.me {
                (own_account(reader, me, typed))
            } @else {
                (sign_in(reader, &title, typed))
                (password(reader, &t!(lang, "web-new-account"), typed))
            }
        }
    };
    Page::new(title, main).unlisted().live(Topic::Account)
}

fn sign_in(reader: &Reader, title: &str, typed: Typed) -> Markup {
    let lang = reader.lang;
    let then = reader.then().map(|path| format!("?then={}", lists::escaped(&path)));
    let action = format!("/sign-in{}", then.unwrap_or_default());
    html! {
        form.card #enter method="post" action=(reader.href(&action)) {
            h2 { (title) }
            (controls::required_name_field(lang, typed.sign_in_name))
            (controls::password_field(lang, "current"))
            button.primary[reader.me.is_none()] { (t!(lang, "account-sign-in")) }
            p.quiet {
                (t!(lang, "web-with-a-key"))
                " "
                code { "ssh " (reader.site.ssh_target) " web" }
            }
        }
    }
}

fn password(reader: &Reader, title: &str, typed: Typed) -> Markup {
    let lang = reader.lang;
    let has_password = reader.me.as_ref().is_some_and(|me| me.has_password);
    html! {
        form.card #password method="post" action=(reader.action("/account/password")) {
            h2 { (title) }
            p.quiet { (t!(lang, "account-password-about")) }
            @if reader.me.is_none() { (controls::required_name_field(lang, typed.new_name)) }
            @if has_password {
                (controls::labelled_password_field(&t!(lang, "field-password-current"), "current"))
            }
            (controls::password_field(lang, "password"))
            (controls::password_field(lang, "again"))
            button.primary[!has_password && reader.me.is_some()] { (t!(lang, "web-save")) }
        }
    }
}

fn own_account(reader: &Reader, me: &Me, typed: Typed) -> Markup {
    let world = reader.bare_world();
    let forms = account::forms(me, &world);
    html! {
        @if world.is_guest() {
            // For a guest, keeping the name is what matters most.
            (password(reader, &forms.password.label, typed))
            (settings(reader, me))
            (sign_in(reader, &forms.switch.label, typed))
        } @else {
            (settings(reader, me))
            (password(reader, &forms.password.label, typed))
            section.card #keys {
                h2 { (t!(world.lang, "profile-keys")) }
                p.quiet { (account::about_keys(me, &world)) }
                (choices::rows(reader, &account::keys(me, &world)))
            }
        }
        section.card {
            (choices::rows(reader, &account::blocks(me, &world)))
            form.stack method="post" action=(reader.action(routes::SIGN_OUT)) {
                @if world.is_guest() { p.quiet { (t!(world.lang, "web-guest-sign-out")) } }
                button { (t!(world.lang, "web-sign-out")) }
            }
            (delete(reader, &forms.delete.label))
        }
    }
}

fn settings(reader: &Reader, me: &Me) -> Markup {
    let lang = reader.lang;
    let interfaces = Lang::ALL.map(|interface| (interface, describe::own_name(interface)));
    let (label, about_sounds) = (t!(lang, "account-interface"), t!(lang, "web-sounds-about"));
    html! {
        form.card #settings method="post" action=(reader.action("/account/settings")) {
            div.row.spread {
                h2 { (t!(lang, "profile-settings")) }
                (lists::player_link(reader, &me.player, &t!(lang, "web-your-profile")))
            }
            (controls::required_name_field(lang, &me.player.name))
            div.fields {
                (controls::select(&label, "interface", interfaces, me.settings.interface))
                (controls::words_select(reader))
            }
            (controls::checkbox(&t!(lang, "web-sounds"), &about_sounds, "bell", me.settings.bell))
            button { (t!(lang, "web-save")) }
        }
    }
}

fn delete(reader: &Reader, title: &str) -> Markup {
    html! {
        details {
            summary.bad { (title) }
            form.stack #delete method="post" action=(reader.action("/account/delete")) {
                p { (t!(reader.lang, "account-delete-about")) }
                label.field {
                    span { (t!(reader.lang, "field-name")) }
                    input name="name" required autocomplete="off" autocapitalize="none";
                }
                button.bad { (title) }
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
