//! The inbox, and the alerts that come of it.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::inbox::{self, Arrivals};
use crate::protocol::{Command, GameId, NoticeKind};
use crate::ui::Key::{Down, Up};
use crate::ui::tests::gallery::{busy_lobby, unseen_notices};
use crate::web::live::LivePage;
use crate::web::pages::home::Home;
use crate::web::pages::inbox::Inbox;
use crate::web::testing::html;

#[test]
fn the_inbox_is_first_in_both_lobbies_and_each_notice_leads_to_its_game() {
    let stage = busy_lobby(Lang::En).agenda(|agenda| agenda.unseen = unseen_notices());
    let stage = stage.press(&[Down, Up]);
    let world = stage.app.world.clone();
    let choices = inbox::choices(&world);
    assert_eq!(
        labels(&choices),
        [
            "taras: <b>good game</b>",
            "You lost on time 31:28, rating -109 · taras",
            "Your table or challenge has expired",
            "Mark all as read"
        ]
    );
    let (screen, home) = (stage.text(), html(&world, |reader| Home.page(reader, &world)));
    assert!(screen.find("Inbox").unwrap() < screen.find("Quick match").unwrap());
    assert!(home.find("rating -109").unwrap() < home.find("Quick match").unwrap());

    let stage = stage.typing("!");
    assert_offered_in_both(&choices, &stage.text(), &html(&world, |it| Inbox.page(it, &world)));
    assert_eq!(stage.typing("\n").commands(), [Command::Open(GameId(7))]);
}

#[test]
fn only_a_notice_that_comes_after_the_first_look_is_an_arrival() {
    let mut world = busy_lobby(Lang::En).app.world;
    let (mut arrivals, notices) = (Arrivals::default(), unseen_notices());
    Arc::make_mut(&mut world.agenda).unseen = notices[1..].into();
    assert_eq!(arrivals.since_the_last_look(&world), []);
    Arc::make_mut(&mut world.agenda).unseen = notices;
    let kinds = Vec::from_iter(arrivals.since_the_last_look(&world).iter().map(|it| it.kind()));
    assert_eq!((kinds, arrivals.since_the_last_look(&world)), (vec![NoticeKind::Message], vec![]));
}
