//! The ladder of bots.

use super::prelude::*;
use crate::present::ladder::{self, Rung};
use crate::rules::Format;
use crate::web::forms::games::read_format;

/// The page of the ladder, for one kind of game.
pub struct Bots(pub Format);

pub fn path(format: Format) -> String {
    let Format { lang, variant, size, players } = format;
    format!("/bots?words={lang}&variant={variant}&size={}&players={}", size.get(), players.get())
}

pub async fn show(reader: Reader) -> Shown {
    let format = read_format(reader.uri.query().unwrap_or_default().as_bytes(), &reader)?;
    Bots(format).first_sight(&reader, &reader.bare_world())
}

impl Presenter for Bots {
    fn choices(&self, world: &World) -> Vec<Choice> {
        ladder::rungs(self.0, world).into_iter().map(|rung| rung.choice).collect()
    }
}

impl LivePage for Bots {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, format) = (world.lang, self.0);
        let main = html! {
            section.card.medium {
                h1 { (t!(lang, "bot-ladder")) }
                p.quiet { (describe::format(lang, format)) ". " (t!(lang, "bot-all-about")) }
                @if reader.me.is_some() {
                    (choices::buttons(reader, &ladder::games_against_the_next(format, world)))
                } @else {
                    (controls::welcome_form(reader, &path(format)))
                }
                table.ranks.ladder {
                    thead {
                        tr {
                            th { "#" }
                            @for heading in ladder::headings(lang) { th { (heading) } }
                        }
                    }
                    tbody { @for rung in ladder::rungs(format, world) { (row(reader, &rung)) } }
                }
            }
        };
        Some(Page::new(t!(lang, "bot-ladder"), main).live(Topic::Bots(format)))
    }
}

fn row(reader: &Reader, Rung { level, choice, is_beaten, is_next, results }: &Rung) -> Markup {
    html! {
        tr.own[*is_next] {
            td {
                @if *is_beaten { b.good { "✓ " } }
                (level.number())
            }
            td {
                @if reader.me.is_some() { (choices::button(reader, choice)) }
                @else { (choice.label) }
            }
            td { (level.rating()) }
            td { (results) }
        }
    }
}
