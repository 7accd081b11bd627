//! The kinds of visitor, and how each comes back as the same player.

use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::protocol::SshKey;
use crate::protocol::{AccountCommand, Code, Daily, PlayerId, Reply, Settings, Task};
use crate::service::tests::Venue;
use crate::service::{Credential, Session, Visitor, WayIn};

#[derive(Clone, Copy)]
pub enum Kind {
    Account,
    Guest,
}

impl Kind {
    /// People are dealt these in turn.
    pub const ALL: &[Self] = &[Self::Account, Self::Account, Self::Guest];

    fn credential(self, name: &str) -> Credential {
        match self {
            Self::Account => Credential::Key(SshKey {
                fingerprint: format!("SHA256:{name}"),
                algorithm: "test".into(),
            }),
            Self::Guest => Credential::None,
        }
    }
}

pub struct Person {
    pub id: PlayerId,
    pub screens: Vec<Screen>,
    credential: Credential,
    resume_code: Option<Code>,
}

/// A session, and what its front end remembers of the replies.
pub struct Screen {
    pub session: Session,
    pub task: Option<Task>,
    pub daily: Option<Daily>,
}

impl Person {
    pub async fn register(venue: &Venue, kind: Kind, name: String) -> Self {
        let credential = kind.credential(&name);
        let mut session = venue.visit(credential.clone()).await;
        let settings = Settings::in_language(Lang::En);
        session.execute(AccountCommand::Register { name, settings }.into()).await.unwrap();
        let me = session.me().unwrap();
        let resume_code = me.resume_code.clone();
        Self { id: me.player.id, screens: Vec::new(), credential, resume_code }
    }

    /// Opens one more screen.
    pub async fn connect(&mut self, venue: &Venue) {
        let way_in = match (&self.credential, &self.resume_code) {
            (Credential::None, Some(code)) => WayIn::Resume(code.clone()),
            _ => WayIn::Credential,
        };
        let visitor = Visitor {
            origin: Origin::new([192, 0, 2, 1].into(), &[]),
            name: String::new(),
            credential: self.credential.clone(),
        };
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
