//! Signing in, and the settings of one's own account.

use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::prelude::*;
use super::returning;
use crate::present::{Cue, account};
use crate::protocol::{Answer, Me};
use crate::web::reader::{is_a_plain_path, with_then};
use crate::web::routes;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Saved {
    Password,
    Recovery,
    Settings,
    Deletion,
}

#[derive(Deserialize)]
struct Query {
    saved: Option<Saved>,
}

pub async fn show(reader: Reader, headers: HeaderMap) -> Result<Response, Problem> {
    // A guest who opens their own settings stays there, unless a link has sent them to make an
    // account.
    let was_sent = reader.me.is_none() || reader.parameter("then").is_some();
    let is_on_the_way = was_sent && reader.then().is_none();
    if let Some(then) = came_from(&headers, &reader).filter(|_| is_on_the_way) {
        return Ok(Redirect::to(&reader.href(&with_then("/account", &then))).into_response());
    }
    let saved = reader.query::<Query>()?.saved;
    let has_made_a_code = matches!(saved, Some(Saved::Password | Saved::Recovery));
    let code =
        reader.id().filter(|_| has_made_a_code).and_then(|id| reader.web.unseen_codes.take(id));
    let done = saved.map(|saved| match saved {
        Saved::Password => t!(reader.lang, "account-password-saved"),
        Saved::Settings | Saved::Recovery => t!(reader.lang, "web-saved"),
        Saved::Deletion => t!(reader.lang, "bye-deleted"),
    });
    let outcome = html! {
        @if let Some(done) = done { p.card.good role="status" { (done) } }
        @if has_made_a_code && reader.me.is_some() {
            (returning::new_recovery_code(&reader, code.as_ref()))
        }
    };
    Ok(page(&reader, &reader.world().await?, outcome).render(&reader).into_response())
}

/// The page of this site whose link led here, if it is one to come back to after signing in.
fn came_from(headers: &HeaderMap, reader: &Reader) -> Option<String> {
    let referrer = headers.get(header::REFERER)?.to_str().ok()?;
    let address = referrer.strip_prefix(reader.public_address())?;
    let section = address.split(['/', '?']).nth(1)?;
    let is_a_goal =
        !["", "account", "enter", "welcome"].contains(&section) && !section.starts_with("sign");
    (is_a_goal && is_a_plain_path(address)).then(|| address.to_owned())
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

/// `outcome` tells what the form that was just sent has done.
pub fn page(reader: &Reader, world: &World, outcome: Markup) -> Page {
    if world.is_shut_out() {
        return super::door::page(reader, outcome);
    }
    let lang = reader.lang;
    let title = t!(lang, if reader.me.is_some() { "lobby-profile" } else { "account-sign-in" });
    let main = html! {
        div.stack.narrow {
            h1.unseen { (title) }
            (outcome)
            @if reader.refused.is_some() { div.card { (controls::complaint(reader)) } }
            @if let Some(me) = &reader.me {
                (own_account(reader, me, world))
            } @else {
                (sign_in(reader, &title, world))
                (password(reader, &t!(lang, "web-new-account"), world))
                (returning::resume(reader, world))
            }
        }
    };
    Page::new(title, main).unlisted().live(Topic::Account)
}

pub fn sign_in(reader: &Reader, title: &str, world: &World) -> Markup {
    let forgotten = returning::recover(reader, world);
    let (lang, reader) = (reader.lang, &reader.for_form("/sign-in"));
    let action = reader.keeping_then("/sign-in");
    html! {
        form.card #enter method="post" action=(reader.href(&action)) {
            h2 { (title) }
            (controls::required_name_field(reader, ""))
            (controls::password_field(lang, "current"))
            (returning::leaving(world))
            button.primary[reader.me.is_none()] { (t!(lang, "account-sign-in")) }
            p.quiet {
                (t!(lang, "web-with-a-key"))
                " "
                code { "ssh " (reader.site.ssh_target) " web" }
            }
        }
        (forgotten)
    }
}

fn password(reader: &Reader, title: &str, world: &World) -> Markup {
    let (lang, reader) = (reader.lang, &reader.for_form("/account/password"));
    let action = reader.keeping_then("/account/password");
    let has_password = reader.me.as_ref().is_some_and(|me| me.has_password);
    html! {
        form.card #password method="post" action=(reader.action(&action)) {
            h2 { (title) }
            p.quiet { (t!(lang, "account-password-about")) }
            @if reader.me.is_none() { (controls::required_name_field(reader, "")) }
            @if account::needs_the_old_password(world) {
                (controls::labelled_password_field(&t!(lang, "field-password-current"), "current"))
            }
            (controls::password_field(lang, "password"))
            (controls::password_field(lang, "again"))
            button.primary[!has_password && reader.me.is_some()] { (t!(lang, "web-save")) }
        }
    }
}

fn own_account(reader: &Reader, me: &Me, world: &World) -> Markup {
    let forms = account::forms(me, world);
    html! {
        @if world.is_guest() {
            // For a guest, keeping the name is what matters most.
            (password(reader, &forms.password.label, world))
            (returning::way_back(reader, world))
            (settings(reader, me))
            (sign_in(reader, &forms.switch.label, world))
            (returning::resume(reader, world))
        } @else {
            (settings(reader, me))
            (password(reader, &forms.password.label, world))
            (returning::replace_recovery_code(reader, me, world))
            @if account::needs_the_old_password(world) { (returning::recover(reader, world)) }
            section.card #keys {
                h2 { (t!(world.lang, "profile-keys")) }
                p.quiet { (account::about_keys(me, world)) }
                (choices::rows(reader, &account::keys(me, world)))
            }
        }
        (super::notifications::form(reader, me))
        section.card {
            (choices::rows(reader, &account::blocks(me, world)))
            (choices::button(reader, &crate::present::export::choice(world.lang)))
            form.stack method="post" action=(reader.action(routes::SIGN_OUT)) {
                @if world.is_guest() { p.quiet { (t!(world.lang, "web-guest-sign-out")) } }
                button { (t!(world.lang, "web-sign-out")) }
            }
            (delete(reader, &forms.delete.label))
        }
    }
}

fn settings(reader: &Reader, me: &Me) -> Markup {
    let (lang, reader) = (reader.lang, &reader.for_form("/account/settings"));
    let interfaces = Lang::ALL.map(|interface| (interface, describe::own_name(interface)));
    let label = t!(lang, "account-interface");
    let (quiet, is_quiet) = (t!(lang, "account-friends-only"), me.settings.friends_only);
    let about_quiet = t!(lang, "account-friends-only-about");
    let (sounds, about_sounds) = (t!(lang, "web-sounds"), t!(lang, "web-sounds-about"));
    html! {
        form.card #settings method="post" action=(reader.action("/account/settings")) {
            div.row.spread {
                h2 { (t!(lang, "profile-settings")) }
                (lists::player_link(reader, &me.player, &t!(lang, "web-your-profile")))
            }
            (controls::required_name_field(reader, &me.player.name))
            (controls::shown_with(reader, "name", &me.player.name))
            (controls::shown_with(reader, "interface", me.settings.interface))
            (controls::shown_with(reader, "bell", me.settings.bell))
            div.fields {
                (controls::select(reader, &label, "interface", interfaces, me.settings.interface))
                (controls::words_select(reader, me.settings.words))
            }
            (controls::checkbox(reader, &sounds, &about_sounds, "bell", me.settings.bell))
            (controls::shown_with(reader, "friends_only", is_quiet))
            (controls::checkbox(reader, &quiet, &about_quiet, "friends_only", is_quiet))
            button { (t!(lang, "web-save")) }
        }
    }
}

fn delete(reader: &Reader, title: &str) -> Markup {
    let reader = &reader.for_form("/account/delete");
    html! {
        details open[reader.refused.is_some()] {
            summary.bad { (title) }
            form.stack #delete method="post" action=(reader.action("/account/delete")) {
                p { (t!(reader.lang, "account-delete-about")) }
                label.field {
                    span { (t!(reader.lang, "field-name")) }
                    input name="name" value=[reader.typed("name")] required
                        autocomplete="off" autocapitalize="none";
                }
                button.bad { (title) }
            }
        }
    }
}
