//! The part of the account's page that is about notifications.

use super::prelude::*;
use crate::present::notifications;
use crate::protocol::{Me, NoticeKind};

const ACTION: &str = "/account/notifications";

pub fn form(reader: &Reader, me: &Me) -> Markup {
    let (lang, reader) = (reader.lang, &reader.for_form(ACTION));
    html! {
        form.card #notifications method="post" action=(reader.action(ACTION)) {
            h2 { (t!(lang, "push-title")) }
            p.quiet { (t!(lang, "push-about")) }
            (push::switch(reader))
            div {
                @for kind in NoticeKind::ALL {
                    @let (name, is_wanted) = (kind.to_string(), me.settings.wants(kind));
                    (controls::shown_with(reader, &name, is_wanted))
                    @let label = notifications::label(lang, kind);
                    (controls::checkbox(reader, &label, "", &name, is_wanted))
                }
            }
            button { (t!(lang, "push-save")) }
        }
    }
}
