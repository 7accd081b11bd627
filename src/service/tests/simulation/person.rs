//! The kinds of visitor, and how each comes back as the same player.

use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::protocol::{AccountCommand, Code, Daily, PlayerId, Reply, Settings, SshKey, Task};
use crate::service::tests::Venue;
use crate::service::{Credential, Session, Token, Visitor, WayIn};

#[derive(Clone, Copy)]
pub enum Kind {
    Account,
    Guest,
    Browser,
}

impl Kind {
    /// People are dealt these in turn.
    pub const ALL: &[Self] = &[Self::Account, Self::Browser, Self::Account, Self::Guest];
}

/// What a person keeps between visits.
enum WayBack {
    Key(SshKey),
    ResumeCode(Code),
    Cookie(Token),
}

pub struct Person {
    pub id: PlayerId,
    pub screens: Vec<Screen>,
    way_back: WayBack,
}

/// A session, and what its front end remembers of the replies.
pub struct Screen {
    pub session: Session,
    pub task: Option<Task>,
    pub daily: Option<Daily>,
}

impl Person {
    pub async fn register(venue: &Venue, kind: Kind, name: String) -> Self {
        let key = SshKey { fingerprint: format!("SHA256:{name}"), algorithm: "test".into() };
        let mut session = match kind {
            Kind::Account => venue.visit(Credential::Key(key.clone())).await,
            Kind::Guest | Kind::Browser => venue.visit(Credential::None).await,
        };
        let settings = Settings::in_language(Lang::En);
        session.execute(AccountCommand::Register { name, settings }.into()).await.unwrap();
        let me = session.me().unwrap();
        let way_back = match kind {
            Kind::Account => WayBack::Key(key),
            Kind::Guest => WayBack::ResumeCode(me.resume_code.clone().unwrap()),
            Kind::Browser => WayBack::Cookie(session.issue_cookie().await.unwrap()),
        };
        Self { id: me.player.id, screens: Vec::new(), way_back }
    }

    /// Opens one more screen.
    pub async fn connect(&mut self, venue: &Venue) {
        let (credential, way_in) = match &self.way_back {
            WayBack::Key(key) => (Credential::Key(key.clone()), WayIn::Credential),
            WayBack::ResumeCode(code) => (Credential::None, WayIn::Resume(code.clone())),
            WayBack::Cookie(token) => {
                (venue.service.recognise(token).await.unwrap().0, WayIn::Credential)
            }
        };
        let origin = Origin::new([192, 0, 2, 1].into(), &[]);
        let visitor = Visitor { origin, name: String::new(), credential };
        let session = Session::open(venue.service.clone(), visitor, way_in).await.unwrap();
        assert_eq!(session.me().unwrap().player.id, self.id);
        self.screens.push(Screen { session, task: None, daily: None });
    }
}

impl Screen {
    pub fn take_up(&mut self, reply: Reply) {
        match reply {
            Reply::Task(task) => self.task = Some(*task),
            Reply::Solution(solution) => self.task = solution.next,
            Reply::Daily(daily) => self.daily = Some(*daily),
            _ => {}
        }
    }
}
