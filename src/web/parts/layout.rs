//! The frame of every page.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::dictionary::Lang;
use crate::text::describe;
use crate::web::live::messages::Topic;
use crate::web::reader::{Reader, is_a_plain_path};
use crate::web::{assets, live, push, script};

/// A page's own content, before the header and the footer are put around it.
pub struct Page {
    title: String,
    main: Markup,
    /// What a messenger shows under the title of a link.
    description: Option<String>,
    /// The title that a messenger shows, where it differs from that of the tab.
    preview_title: Option<String>,
    topic: Option<Topic>,
    /// Put before the title of the tab, to be seen from another one.
    call: Option<String>,
    is_listed: bool,
    /// Stays as it is while the live connection redraws the main part.
    below: Markup,
}

impl Page {
    pub fn new(title: String, main: Markup) -> Self {
        Self {
            title,
            main,
            description: None,
            preview_title: None,
            topic: Some(Topic::Banner),
            call: None,
            is_listed: true,
            below: Markup::default(),
        }
    }

    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }

    pub fn previewed(self, title: String, description: String) -> Self {
        Self { preview_title: Some(title), ..self.described(description) }
    }

    pub fn live(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub fn followed_by(self, below: Markup) -> Self {
        Self { below, ..self }
    }

    pub fn never_live(self) -> Self {
        Self { topic: None, ..self }
    }

    pub fn calling(self, call: Option<String>) -> Self {
        Self { call, ..self }
    }

    /// Asks search engines to leave the page out.
    pub fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    /// A reader with no name is kept up to date only on a game, a tournament or a lesson.
    fn topic_for(&self, reader: &Reader) -> Option<Topic> {
        self.topic.clone().filter(|topic| {
            reader.me.is_some()
                || matches!(topic, Topic::Analysis(..) | Topic::Retry(..) | Topic::Course(_))
                || matches!(topic, Topic::Game(..) | Topic::Tournament(_) | Topic::Lesson(_))
        })
    }

    fn full_title(&self, lang: Lang) -> String {
        let name = t!(lang, "app-name");
        if self.title.contains(&name) {
            self.title.clone()
        } else {
            format!("{} · {name}", self.title)
        }
    }

    /// The part that a live connection replaces.
    pub fn main_part(&self, reader: &Reader) -> Markup {
        let address = self.topic_for(reader).map(|topic| live::address(topic, reader));
        let wants_sounds = reader.me.as_ref().is_some_and(|me| me.settings.bell);
        html! {
            main #main data-live=[address] data-title=(self.full_title(reader.lang))
                data-call=[&self.call] data-sounds[wants_sounds] {
                (self.main)
            }
        }
    }

    pub fn render(self, reader: &Reader) -> Markup {
        let lang = reader.lang;
        let is_live = self.topic_for(reader).is_some();
        html! {
            (DOCTYPE)
            html lang=(lang) {
                head { (self.head(reader)) }
                body {
                    a.skip href="#main" { (t!(lang, "web-skip")) }
                    (header(reader))
                    div #banner role="status" {}
                    (self.main_part(reader))
                    (self.below)
                    (footer(reader))
                    @if is_live { (for_the_script(lang)) }
                }
            }
        }
    }

    fn head(&self, reader: &Reader) -> Markup {
        let lang = reader.lang;
        let description = self.description.clone().unwrap_or_else(|| t!(lang, "welcome-tagline"));
        html! {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="color-scheme" content="light dark";
            title { (self.full_title(lang)) }
            meta name="description" content=(description);
            meta property="og:site_name" content=(t!(lang, "app-name"));
            meta property="og:type" content="website";
            meta property="og:title" content=(self.preview_title.as_ref().unwrap_or(&self.title));
            meta property="og:description" content=(description);
            @let site = reader.public_address();
            // A page that only tells of a problem has no address of its own.
            @if self.topic.is_some() { meta property="og:url" content={ (site) (reader.uri) }; }
            meta property="og:image" content={ (site) (assets::address(assets::PREVIEW)) };
            @if !self.is_listed { meta name="robots" content="noindex"; }
            // What the script says when a Copy button has worked, and when it has not.
            meta #copying name="copying" content=(t!(lang, "web-copied"))
                data-failed=(t!(lang, "web-not-copied"));
            link rel="icon" href=(assets::address("icon.svg"));
            (push::manifest::links(lang))
            // A page that only tells of a problem may not know that its reader is signed in.
            @if self.topic.is_some() { (push::offer::for_the_script(reader)) }
            link rel="stylesheet" href=(assets::address("site.css"));
            script #retry { (PreEscaped(script::RETRY)) }
            script type="module" src=(assets::address("site.js")) {}
        }
    }
}

/// The game's name in tiles.
pub fn logo(lang: Lang) -> Markup {
    let name = t!(lang, "app-name");
    html! {
        span.logo role="img" aria-label=(name) {
            @for letter in name.to_uppercase().chars() { b { (letter) } }
        }
    }
}

/// Each section's address and name, and the lines of its icon in a square of 24.
const SECTIONS: [(&str, &str, &str); 5] = [
    ("/play", "web-to-play", "M7 4v16l13-8z"),
    ("/puzzle", "lobby-puzzle", "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"),
    (
        "/tournaments",
        "tournaments-title",
        "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 14v6M8 20h8",
    ),
    ("/leaderboard", "lobby-leaderboard", "M3 20v-9h6V5h6v10h6v5zM9 11v9M15 15v5"),
    ("/rules", "lobby-rules", "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20v-.5"),
];

fn sections(reader: &Reader) -> Markup {
    if reader.service().ensure_invited(reader.me.as_deref()).is_err() {
        return html! {};
    }
    html! {
        @for (path, label, icon) in SECTIONS {
            @let current = (reader.uri.path() == path).then_some("page");
            a href=(reader.href(path)) aria-current=[current] {
                svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
                span { (t!(reader.lang, label)) }
            }
        }
    }
}

fn header(reader: &Reader) -> Markup {
    let lang = reader.lang;
    // Someone who signs in on the way to a table should come back to it.
    let path = reader.uri.path();
    let is_invited = reader.me.is_none() && path.starts_with("/join/") && is_a_plain_path(path);
    let account = if is_invited { format!("/account?then={path}") } else { "/account".to_owned() };
    html! {
        header.top {
            a href=(reader.href("/")) { (logo(lang)) }
            nav.sections { (sections(reader)) }
            a.account href=(reader.href(&account)) {
                @match &reader.me {
                    Some(me) => (describe::player(lang, &me.player)),
                    None => (t!(lang, "account-sign-in")),
                }
            }
        }
    }
}

fn footer(reader: &Reader) -> Markup {
    html! {
        footer.bottom {
            // At the top, a phone has room only for their icons.
            nav.sections { (sections(reader)) }
            nav aria-label=(t!(reader.lang, "account-interface")) {
                @for lang in Lang::ALL {
                    a href=(reader.here_with("lang", lang)) lang=(lang)
                        aria-current=[(lang == reader.lang).then_some("true")] {
                        (describe::own_name(lang))
                    }
                }
            }
            @if let Some(contact) = describe::contact(reader.lang, &reader.site) { p { (contact) } }
        }
    }
}

/// The script has no words of its own.
fn for_the_script(lang: Lang) -> Markup {
    html! {
        div.toasts {
            p.unless-scripted #offline role="status" { (t!(lang, "web-reconnecting")) }
            p #resting role="status" hidden { (t!(lang, "web-resting")) }
            p #slow role="status" hidden { (t!(lang, "slow-answer")) }
            p #notice role="alert" data-lost=(t!(lang, "web-not-sent")) {}
        }
        dialog #question aria-labelledby="asked" {
            form method="dialog" {
                p #asked {}
                div.row {
                    button value="" autofocus { (t!(lang, "web-go-back")) }
                    button.primary #agree value="yes" {}
                }
            }
        }
    }
}
