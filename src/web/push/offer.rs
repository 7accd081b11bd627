//! Offers a reader notifications. Only the script knows how things stand in this browser. It sets
//! `data-push` on the page, by which the style sheet shows the parts that belong to that state.

use maud::{Markup, html};

use crate::web::reader::Reader;

fn is_possible(reader: &Reader) -> bool {
    reader.me.is_some() && !reader.site.push_hosts.is_empty()
}

/// For a page's head: the key to subscribe with, and which sign-in a subscription would belong to.
/// With no sign-in, the script ends the subscription that the browser may still have.
pub fn for_the_script(reader: &Reader) -> Markup {
    let browser = reader.visitor.credential.browser().map(|browser| browser.id);
    html! {
        @if !reader.site.push_hosts.is_empty() {
            meta #push name="push" content=(reader.web.push_key) data-sign-in=[browser];
        }
    }
}

/// For a moment at which the reader has something to wait for. `label` is a message's id.
pub fn at_a_wait(reader: &Reader, label: &'static str) -> Markup {
    let lang = reader.lang;
    html! {
        @if is_possible(reader) {
            div.push #notify data-when="off failed install done" {
                button type="button" data-push-turn="on" data-when="off failed" {
                    (t!(lang, label))
                }
                details data-when="install" {
                    summary { (t!(lang, label)) }
                    p.quiet { (t!(lang, "push-install")) }
                }
                p.good role="status" data-when="done" { (t!(lang, "push-on")) }
                p.bad role="status" data-when="failed" { (t!(lang, "push-failed")) }
            }
        }
    }
}

/// For the settings, which also say why there can be no notifications here.
pub fn switch(reader: &Reader) -> Markup {
    let lang = reader.lang;
    html! {
        @if is_possible(reader) {
            div.push #notify role="status" {
                p.good data-when="on done" { (t!(lang, "push-on")) }
                p.bad data-when="failed" { (t!(lang, "push-failed")) }
                p data-when="install" { (t!(lang, "push-install")) }
                p data-when="blocked" { (t!(lang, "push-blocked")) }
                p data-when="unable" { (t!(lang, "push-unable")) }
                button.primary type="button" data-push-turn="on" data-when="off failed" {
                    (t!(lang, "push-turn-on"))
                }
                button type="button" data-push-turn="off" data-when="on done" {
                    (t!(lang, "push-turn-off"))
                }
            }
        }
    }
}
