//! Taking away all that is stored about oneself.

use super::{Choice, Place, World};
use crate::dictionary::Lang;

/// The name that an export is saved under.
pub const FILE_NAME: &str = "balda-export.json";

/// The choice among the account's settings.
pub fn choice(lang: Lang) -> Choice {
    Choice::of(lang, "account-export", Place::Export)
}

/// The command that saves the export, with the way in that this player has.
pub fn command(world: &World) -> Option<String> {
    let (me, host) = (world.me.as_ref()?, &world.site.ssh_target);
    let has_used_own_key = world.key.is_some() && world.unlinked_key().is_none();
    let line = match &me.resume_code {
        Some(code) => format!("ssh {host} export {}", code.reveal()),
        None if has_used_own_key => format!("ssh {host} export"),
        // Any key that the client offered would be let in as a stranger's, with no password asked.
        None => format!("ssh -o PubkeyAuthentication=no -l {} {host} export", me.player.ssh_user()),
    };
    Some(format!("{line} > {FILE_NAME}"))
}
