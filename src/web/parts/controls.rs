//! Buttons, fields and clocks.

use std::fmt::Display;
use std::time::Instant;

use jiff::Timestamp;
use maud::{Markup, html};

use crate::dictionary::Lang;
use crate::present::tournament;
use crate::protocol::{Code, NAME_LENGTHS, Password};
use crate::rules::{Clock, Size, Variant};
use crate::text::describe;
use crate::web::reader::{Reader, with_then};

pub fn needs_script(lang: Lang) -> Markup {
    html! { noscript { p.bad { (t!(lang, "web-needs-script")) } } }
}

/// Why the page's form was refused, if it was. The script gives the page its own address back.
pub fn complaint(reader: &Reader) -> Markup {
    html! {
        @if let Some(refused) = &reader.refused {
            p.bad #complaint data-page=(reader.uri) role="alert" { (refused.complaint) }
            @if refused.names_a_guest {
                @let then = reader.then().unwrap_or_else(|| reader.uri.to_string());
                a.button href=(reader.href(&format!("{}#resume", with_then("/account", &then)))) {
                    (t!(reader.lang, "guest-resume"))
                }
            }
        }
    }
}

/// Tells the server what a field held when its form was first shown.
pub fn shown_with(reader: &Reader, name: &str, value: impl Display) -> Markup {
    let name = format!("was_{name}");
    let value = reader.typed(&name).map_or_else(|| value.to_string(), str::to_owned);
    html! { input type="hidden" name=(name) value=(value); }
}

pub fn required_name_field(reader: &Reader, usual: &str) -> Markup {
    name_field(reader, usual, true)
}

fn name_field(reader: &Reader, usual: &str, is_required: bool) -> Markup {
    let (lang, value) = (reader.lang, reader.typed("name").unwrap_or(usual));
    html! {
        label.field {
            span { (t!(lang, "field-name")) }
            input name="name" value=(value) maxlength=(NAME_LENGTHS.end()) autocomplete="username"
                autocapitalize="none" spellcheck="false" required[is_required];
        }
    }
}

/// The name field for a reader who has no name yet, which they may leave empty.
pub fn name_if_new(reader: &Reader) -> Markup {
    html! { @if reader.me.is_none() { (name_field(reader, "", false)) } }
}

/// `field` is `current`, `password` for a new one, or `again` for the same once more.
pub fn password_field(lang: Lang, field: &str) -> Markup {
    let label = if field == "again" { "field-password-again" } else { "field-password" };
    labelled_password_field(&t!(lang, label), field)
}

pub fn labelled_password_field(label: &str, field: &str) -> Markup {
    let is_new = field != "current";
    html! {
        label.field {
            span { (label) }
            input type="password" name=(field) required
                minlength=[is_new.then_some(Password::LENGTHS.start())]
                autocomplete=(if is_new { "new-password" } else { "current-password" });
        }
    }
}

/// Each option is its value and its label.
pub fn select<T: Display>(
    reader: &Reader,
    label: &str,
    name: &str,
    options: impl IntoIterator<Item = (T, String)>,
    usual: T,
) -> Markup {
    let chosen = reader.typed(name).map_or_else(|| usual.to_string(), str::to_owned);
    html! {
        label.field {
            span { (label) }
            select name=(name) {
                @for (value, label) in options {
                    option value=(value) selected[value.to_string() == chosen] { (label) }
                }
            }
        }
    }
}

pub fn checkbox(reader: &Reader, label: &str, about: &str, name: &str, usual: bool) -> Markup {
    let is_checked = if reader.refused.is_some() { reader.typed(name).is_some() } else { usual };
    html! {
        label.check {
            input type="checkbox" name=(name) value="true" checked[is_checked];
            span { (label) small { (about) } }
        }
    }
}

pub fn words_select(reader: &Reader, usual: Lang) -> Markup {
    let options = Lang::ALL.map(|words| (words, describe::language(reader.lang, words)));
    html! {
        (select(reader, &t!(reader.lang, "account-words"), "words", options, usual))
        (shown_with(reader, "words", usual))
    }
}

/// The language, the variant and the size.
pub fn board_selects(reader: &Reader) -> Markup {
    let lang = reader.lang;
    let variants = Variant::ALL.map(|variant| (variant, describe::variant(lang, variant)));
    let sizes = Size::ALL.map(|size| (size.get(), size.to_string()));
    html! {
        (words_select(reader, reader.words))
        (select(reader, &t!(lang, "form-variant"), "variant", variants, Variant::default()))
        (select(reader, &t!(lang, "form-size"), "size", sizes, Size::USUAL.get()))
    }
}

/// How a form names a clock.
pub fn clock_value(clock: Clock) -> String {
    match clock {
        Clock::PerTurn { seconds } => format!("{seconds}s"),
        Clock::Bank { seconds, increment } => format!("{seconds}s+{increment}s"),
        Clock::Correspondence { days, .. } => format!("{days}d"),
        Clock::None => "none".to_owned(),
    }
}

pub fn clock_select(reader: &Reader, clocks: &[Clock], usual: Clock) -> Markup {
    let lang = reader.lang;
    let options = clocks.iter().map(|&clock| (clock_value(clock), describe::clock(lang, clock)));
    select(reader, &t!(lang, "form-clock"), "clock", options, clock_value(usual))
}

/// The script counts the last hour down. Before that it is right as of the page's last change.
pub fn countdown(lang: Lang, deadline: Instant) -> Markup {
    let left = deadline.saturating_duration_since(Instant::now());
    html! {
        span.clock role="timer" data-left=(left.as_millis()) { (describe::time_left(lang, left)) }
    }
}

/// A day and an hour in the server's zone. The script puts it in the reader's, and counts down to
/// it when it is near, by filling in the two patterns.
pub fn moment(reader: &Reader, moment: Timestamp) -> Markup {
    let lang = reader.lang;
    html! {
        time datetime=(moment.strftime("%FT%TZ"))
            data-in=(t!(lang, "tournament-in-time", time = "%t"))
            data-hours=(t!(lang, "time-hours", hours = "%h", minutes = "%m")) {
            (tournament::day_and_hour(lang, moment, &reader.site.time_zone))
        }
    }
}

/// The line that tells when a tournament starts.
pub fn start(reader: &Reader, start: Timestamp) -> Markup {
    html! { p #start { (t!(reader.lang, "tournament-form-start")) ": " (moment(reader, start)) } }
}

/// Text to pass on, with a button that copies it and a line for what came of that.
pub fn copyable(text: &str, label: &str) -> Markup {
    html! {
        div.copyable {
            code { (text) }
            button type="button" { (label) }
            small role="status" data-own {}
        }
    }
}

/// The ways in by a code: the link, the `ssh` line, and the link for a camera.
pub fn invitation(reader: &Reader, code: &Code) -> Markup {
    html! {
        @let link = reader.site.join_link(code).unwrap_or_default();
        (copyable(&link, &t!(reader.lang, "room-copy-link")))
        (copyable(&reader.site.join_line(code), &t!(reader.lang, "room-copy")))
        (super::qr::of_link(&link, reader.lang))
    }
}

/// Gives a reader a name, and leads on to a page that needs one.
pub fn welcome_form(reader: &Reader, then: &str) -> Markup {
    let action = format!("/welcome?words={}", reader.words);
    newcomer_form(reader, &action, Some(then), &t!(reader.lang, "welcome-start-guest"))
}

/// Asks a reader for a name. Once refused, it is left alone by the page's live connection.
pub fn newcomer_form(reader: &Reader, action: &str, then: Option<&str>, label: &str) -> Markup {
    html! {
        form.stack method="post" action=(reader.href(action)) data-own[reader.refused.is_some()] {
            (complaint(reader))
            (name_field(reader, "", false))
            @if let Some(then) = then { input type="hidden" name="then" value=(then); }
            button.primary { (label) }
        }
    }
}
