//! A profile: results, the rating over time, training and past games.

use super::prelude::*;
use crate::present::profile::{ProfilePage, Section};
use crate::protocol::{Command, PlayerId, Profile, Reply};
use crate::service::Session;

const MAX_TROPHY_CHARS: usize = 200;

pub async fn find(name: &str, reader: &Reader) -> Result<Profile, Refusal> {
    let service = reader.service();
    service.profile(service.player_named(name).await?.id, reader.id()).await
}

pub async fn show(reader: Reader, Path(name): Path<String>) -> Shown {
    let profile = ProfilePage::new(find(&name, &reader).await?);
    Ok(profile.page(&reader, &reader.bare_world()).ok_or(Refusal::Busy)?.render(&reader))
}

pub async fn open(id: PlayerId, session: &mut Session) -> Result<Box<dyn LivePage>, Refusal> {
    match session.execute(Command::Profile(id)).await? {
        Reply::Profile(profile) => Ok(Box::new(ProfilePage::new(profile))),
        _ => Err(Refusal::Busy),
    }
}

impl LivePage for ProfilePage {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, games) = (world.lang, self.games(world.lang));
        let main = html! {
            div.columns {
                div.stack {
                    (head(reader, self, world))
                    @for words in self.languages() { (results(self, lang, words)) }
                }
                div.stack {
                    section.card #played {
                        div.row.spread {
                            h2 { (t!(lang, "profile-games")) }
                            (choices::buttons(reader, &self.all_games(lang)))
                        }
                        @if games.is_empty() { p.quiet { (t!(lang, "profile-no-games")) } }
                        (choices::rows(reader, &games))
                    }
                }
            }
        };
        let page = Page::new(self.name(world), main).described(description(self, lang));
        Some(page.live(Topic::Profile(self.player().id)))
    }
}

fn description(profile: &ProfilePage, lang: Lang) -> String {
    let career = profile.languages().into_iter().find_map(|words| profile.career(lang, words));
    let Some(Section { figures, .. }) = career else { return t!(lang, "profile-no-games") };
    Vec::from_iter(figures.iter().map(|(label, value)| format!("{label}: {value}"))).join(" · ")
}

fn head(reader: &Reader, profile: &ProfilePage, world: &World) -> Markup {
    let lang = world.lang;
    let own_pages = [
        Choice::of(lang, "lobby-friends", Place::Friends),
        Choice::of(lang, "lobby-group-people", Place::People),
        Choice::of(lang, "profile-settings", Place::Rename),
    ];
    let actions = if profile.is_own(world) { own_pages.into() } else { profile.actions(world) };
    html! {
        section.card {
            h1 { (profile.name(world)) }
            @if let Some(trophies) = profile.trophies(lang, MAX_TROPHY_CHARS) {
                p.accent { (trophies) }
            }
            @if let Some(figure) = profile.head_to_head(lang) { (lists::figures([figure])) }
            (choices::buttons(reader, &actions))
        }
    }
}

/// All that the player has done in the language of these words.
fn results(profile: &ProfilePage, lang: Lang, words: Lang) -> Markup {
    let marks = profile.recent_results(words);
    html! {
        section.card {
            (section(profile.career(lang, words)))
            @if !marks.is_empty() {
                p.row.wrap {
                    span.quiet { (t!(lang, "profile-form")) }
                    @for mark in marks { span class=[choices::class(mark.tone)] { (mark.text) } }
                }
            }
            @if let Some((first, later)) = profile.chart(words) {
                (chart::line(&t!(lang, "measure-rating"), first, later, None))
            }
            (section(profile.accuracy(lang, words)))
            @if let Some((first, later)) = profile.accuracy_chart(words) {
                (chart::line(&t!(lang, "profile-accuracy-chart"), first, &later, None))
            }
            (section(profile.training(lang, words)))
            (section(profile.bots(lang, words)))
        }
    }
}

fn section(section: Option<Section>) -> Markup {
    html! {
        @if let Some(Section { heading, figures }) = section {
            h2 { (heading) }
            (lists::figures(figures))
        }
    }
}
