//! Looking a word up.

use serde::Deserialize;

use super::prelude::*;
use crate::protocol::{Definition, plain_text};
use crate::rules::Foul;

const MAX_QUERY_CHARS: usize = 100;

#[derive(Deserialize)]
struct Query {
    #[serde(default)]
    word: String,
}

pub async fn show(reader: Reader) -> Shown {
    let (lang, title) = (reader.lang, t!(reader.lang, "look-up-title"));
    let typed = plain_text(&reader.query::<Query>()?.word, MAX_QUERY_CHARS);
    let languages = [&[reader.words], &Lang::ALL[..]].concat();
    let found = match typed.as_str() {
        "" => html! { p.quiet { (t!(lang, "look-up-about")) } },
        word => match reader.service().define(word, &languages, reader.id()).await {
            Ok(found) => definition(&reader, found),
            Err(refusal) => html! { p.bad { (describe::refusal(lang, &refusal, None)) } },
        },
    };
    let main = html! {
        section.card.narrow {
            h1 { (title) }
            form.row action="/word" {
                input type="hidden" name="lang" value=(lang);
                input type="hidden" name="words" value=(reader.words);
                input name="word" value=(typed) aria-label=(title) maxlength=(MAX_QUERY_CHARS) autocomplete="off" autocapitalize="none" required;
                button.primary { (t!(lang, "web-find")) }
            }
            (found)
        }
    };
    Ok(Page::new(title, main).render(&reader))
}

fn definition(reader: &Reader, found: Definition) -> Markup {
    let lang = reader.lang;
    html! {
        h2 { (found.listed) " · " (describe::language(lang, found.lang)) }
        @match found.absence {
            None => p.good { (t!(lang, "shell-playable")) },
            Some(absence) => p.bad { (describe::refusal(lang, &Foul::NotAWord(absence).into(), None)) },
        }
        @if let Some((meaning, source)) = found.meaning {
            p.lead lang=(found.lang) { (meaning) }
            p.quiet { (describe::source(lang, source)) }
        }
        @let elsewhere = reader.site.lookup[found.lang].replace("{word}", &lists::escaped(&found.listed));
        p { a href=(elsewhere) rel="noreferrer nofollow" { (t!(lang, "web-in-a-dictionary")) } }
    }
}
