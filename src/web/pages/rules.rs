//! How to play.

use super::prelude::*;

pub async fn show(reader: Reader) -> Markup {
    let lang = reader.lang;
    let paragraphs =
        |id| html! { @for paragraph in t!(lang, id).split("\n\n") { p { (paragraph) } } };
    let main = html! {
        article.card.medium {
            h1 { (t!(lang, "lobby-rules")) }
            (board::example(lang).unwrap_or_default())
            (paragraphs("rules-game"))
            @for (heading, text) in [("web-making-a-move", "web-rules-move"), ("rules-tab-royal", "rules-royal"), ("rules-tab-clocks", "rules-clocks")] {
                h2 { (t!(lang, heading)) }
                (paragraphs(text))
            }
            a.button.primary href=(reader.href("/")) { (t!(lang, "lobby-group-play")) }
        }
    };
    Page::new(t!(lang, "lobby-rules"), main).render(&reader)
}
