//! How to play.

use super::prelude::*;
use crate::present::{course, lesson};

/// The ids of each section's heading and text.
const SECTIONS: [(&str, &str); 3] = [
    ("web-making-a-move", "web-rules-move"),
    ("rules-tab-royal", "rules-royal"),
    ("rules-tab-clocks", "rules-clocks"),
];

pub async fn show(reader: Reader) -> Markup {
    let lang = reader.lang;
    let paragraphs =
        |id| html! { @for paragraph in t!(lang, id).split("\n\n") { p { (paragraph) } } };
    let ways_to_learn = [lesson::offer(reader.words, lang), course::offer(reader.words, lang)];
    let main = html! {
        article.card.medium {
            h1 { (t!(lang, "lobby-rules")) }
            (board::example(lang))
            (choices::buttons(&reader, &ways_to_learn))
            (paragraphs("rules-game"))
            @for (heading, text) in SECTIONS {
                h2 { (t!(lang, heading)) }
                (paragraphs(text))
            }
            a.button.primary href=(reader.href("/")) { (t!(lang, "lobby-group-play")) }
        }
    };
    Page::new(t!(lang, "lobby-rules"), main).render(&reader)
}
