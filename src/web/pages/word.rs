//! Looking a word up.

use serde::Deserialize;

use super::prelude::*;
use crate::present::look_up;
use crate::protocol::{Definition, plain_text};

const MAX_QUERY_CHARS: usize = 100;

#[derive(Deserialize)]
struct Query {
    #[serde(default)]
    word: String,
}

pub async fn show(reader: Reader) -> Shown {
    let typed = plain_text(&reader.query::<Query>()?.word, MAX_QUERY_CHARS);
    let languages = [&[reader.words], &Lang::ALL[..]].concat();
    let found = match typed.as_str() {
        "" => None,
        word => Some(reader.service().define(word, &languages, reader.id()).await),
    };
    Ok(page(&reader, &typed, found).render(&reader))
}

pub fn page(reader: &Reader, typed: &str, found: Option<Result<Definition, Refusal>>) -> Page {
    let (lang, title) = (reader.lang, t!(reader.lang, "look-up-title"));
    let main = html! {
        section.card.narrow {
            h1 { (title) }
            form.row action="/word" {
                input type="hidden" name="lang" value=(lang);
                input type="hidden" name="words" value=(reader.words);
                input name="word" value=(typed) aria-label=(title) maxlength=(MAX_QUERY_CHARS)
                    autocomplete="off" autocapitalize="none" required;
                button.primary { (t!(lang, "web-find")) }
            }
            @match &found {
                None => p.quiet { (t!(lang, "look-up-about")) },
                Some(Ok(found)) => (definition(reader, found)),
                Some(Err(refusal)) => p.bad { (describe::refusal(lang, refusal, None)) },
            }
        }
    };
    let topic = found.and_then(Result::ok).map(|found| Topic::Word(found.lang, found.word));
    Page::new(title, main).live(topic.unwrap_or(Topic::Banner))
}

fn definition(reader: &Reader, found: &Definition) -> Markup {
    let (lang, world) = (reader.lang, reader.bare_world());
    let elsewhere =
        reader.site.lookup[found.lang].replace("{word}", &lists::escaped(&found.listed));
    html! {
        h2 { (describe::language(lang, found.lang)) }
        @for line in look_up::lines(found, &world) { (choices::remark(&line)) }
        p { a href=(elsewhere) rel="noreferrer nofollow" { (t!(lang, "web-in-a-dictionary")) } }
        (choices::buttons(reader, &look_up::report(found.lang, &found.word, &world)))
    }
}
