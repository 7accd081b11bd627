//! The page of other players, and the reader's friends.

use super::prelude::*;
use crate::present::friends::Friends;
use crate::present::people;
use crate::protocol::{Command, Reply};
use crate::service::Session;

/// The page with those who are online, and the ways to other pages about players.
pub struct People;

pub async fn show(reader: Reader) -> Shown {
    reader.id().ok_or(Refusal::NeedsAccount)?;
    let overview = reader.service().overview(reader.me.as_deref());
    let world = World { overview, ..reader.world().await? };
    Ok(People.page(&reader, &world).ok_or(Refusal::Busy)?.render(&reader))
}

impl Presenter for People {
    fn choices(&self, world: &World) -> Vec<Choice> {
        [people::ways(world), vec![people::challenge_by_name(world)], people::online(world)]
            .concat()
    }
}

impl LivePage for People {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let title = t!(world.lang, "lobby-group-people");
        let main = html! {
            section.card.narrow {
                h1 { (title) }
                (choices::rows(reader, &people::ways(world)))
                (choices::button(reader, &people::challenge_by_name(world)))
                h2 { (t!(world.lang, "lobby-online")) }
                p.quiet { (t!(world.lang, "online-about")) }
                (choices::rows(reader, &people::online(world)))
            }
        };
        Some(Page::new(title, main).unlisted().live(Topic::People))
    }
}

pub async fn show_friends(reader: Reader) -> Shown {
    let friends = reader.service().friends(reader.id().ok_or(Refusal::NeedsAccount)?).await?;
    let page = Friends(friends).page(&reader, &reader.world().await?);
    Ok(page.ok_or(Refusal::Busy)?.render(&reader))
}

pub async fn open_friends(session: &mut Session) -> Result<Box<dyn LivePage>, Refusal> {
    match session.execute(Command::Friends).await? {
        Reply::Friends(friends) => Ok(Box::new(Friends(friends))),
        _ => Err(Refusal::Busy),
    }
}

impl LivePage for Friends {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let title = t!(world.lang, "lobby-friends");
        let main = html! {
            section.card.narrow {
                h1 { (title) }
                p.quiet { (self.about(world)) }
                (choices::rows(reader, &self.choices(world)))
            }
        };
        Some(Page::new(title, main).unlisted().live(Topic::Friends))
    }
}
