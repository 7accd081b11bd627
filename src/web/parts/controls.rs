//! Buttons, fields and clocks.

use std::fmt::Display;
use std::time::Instant;

use maud::{Markup, html};

use crate::dictionary::Lang;
use crate::protocol::{Code, NAME_LENGTHS, Password};
use crate::rules::{Clock, Size, Variant};
use crate::text::describe;
use crate::web::reader::Reader;

pub fn needs_script(lang: Lang) -> Markup {
    html! { noscript { p.bad { (t!(lang, "web-needs-script")) } } }
}

pub fn required_name_field(lang: Lang, value: &str) -> Markup {
    name_field(lang, value, true)
}

fn name_field(lang: Lang, value: &str, is_required: bool) -> Markup {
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
    html! { @if reader.me.is_none() { (name_field(reader.lang, "", false)) } }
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
pub fn select<T: Display + PartialEq>(
    label: &str,
    name: &str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) {
                @for (value, label) in options {
                    option value=(value) selected[value == chosen] { (label) }
                }
            }
        }
    }
}

pub fn checkbox(label: &str, about: &str, name: &str, is_checked: bool) -> Markup {
    html! {
        label.check {
            input type="checkbox" name=(name) value="true" checked[is_checked];
            span { (label) small { (about) } }
        }
    }
}

pub fn words_select(reader: &Reader) -> Markup {
    let options = Lang::ALL.map(|words| (words, describe::language(reader.lang, words)));
    select(&t!(reader.lang, "account-words"), "words", options, reader.words)
}

/// The language, the variant and the size.
pub fn board_selects(reader: &Reader) -> Markup {
    let lang = reader.lang;
    let variants = Variant::ALL.map(|variant| (variant, describe::variant(lang, variant)));
    let sizes = Size::ALL.map(|size| (size.get(), size.to_string()));
    html! {
        (words_select(reader))
        (select(&t!(lang, "form-variant"), "variant", variants, Variant::default()))
        (select(&t!(lang, "form-size"), "size", sizes, Size::USUAL.get()))
    }
}

/// How a form names a clock.
pub fn clock_value(clock: Clock) -> String {
    match clock {
        Clock::PerTurn { seconds } => format!("{seconds}s"),
        Clock::Bank { seconds, increment } => format!("{seconds}s+{increment}s"),
        Clock::Correspondence { days } => format!("{days}d"),
        Clock::None => "none".to_owned(),
    }
}

pub fn clock_select(lang: Lang, clocks: &[Clock], chosen: Clock) -> Markup {
    let options = clocks.iter().map(|&clock| (clock_value(clock), describe::clock(lang, clock)));
    select(&t!(lang, "form-clock"), "clock", options, clock_value(chosen))
}

/// The script counts the last hour down. Before that it is right as of the page's last change.
pub fn countdown(lang: Lang, deadline: Instant) -> Markup {
    let left = deadline.saturating_duration_since(Instant::now());
    html! {
        span.clock role="timer" data-left=(left.as_millis()) { (describe::time_left(lang, left)) }
    }
}

/// Text to pass on, with a button that copies it.
pub fn copyable(text: &str, label: &str) -> Markup {
    html! { div.copyable { code { (text) } button type="button" data-copy=(text) { (label) } } }
}

/// The two ways in by a code.
pub fn invitation(reader: &Reader, code: &Code) -> Markup {
    html! {
        @let link = reader.site.join_link(code).unwrap_or_default();
        (copyable(&link, &t!(reader.lang, "room-copy-link")))
        (copyable(&reader.site.join_line(code), &t!(reader.lang, "room-copy")))
    }
}

/// Gives a reader a name, and leads on to a page that needs one.
pub fn welcome_form(reader: &Reader, then: &str) -> Markup {
    html! {
        form.stack method="post" action=(reader.href(&format!("/welcome?words={}", reader.words))) {
            (name_field(reader.lang, "", false))
            input type="hidden" name="then" value=(then);
            button.primary { (t!(reader.lang, "welcome-start-guest")) }
        }
    }
}
