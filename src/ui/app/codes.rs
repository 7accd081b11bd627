//! Keeps a new code in sight, although a game or a table may take over the screen just then.

use super::App;
use crate::present::account;
use crate::protocol::RecoveryCode;
use crate::ui::screen::{Effects, Notice};
use crate::ui::{palette, screens};

/// The codes that the player has yet to take in.
#[derive(Default)]
pub struct Codes {
    /// A new guest's code is the notice until their next key. After that it is shown only when
    /// asked for, since whoever reads it over their shoulder can use it.
    pub tells_the_guest: bool,
    pub recovery: Option<RecoveryCode>,
    /// The layer of the dialog that shows the recovery code.
    dialog: Option<u64>,
}

impl App {
    pub(super) fn keep_codes_in_sight(&mut self) {
        let lang = self.world.lang;
        if self.codes.tells_the_guest && self.notice.is_none() {
            let notice =
                |code: &str| Notice::new(t!(lang, "guest-note-code", code = code), palette::ACCENT);
            self.notice = account::guest_code(&self.world).map(notice);
        }
        if let Some(code) = &self.codes.recovery
            && self.stack.last().map(|top| top.id) != self.codes.dialog
        {
            let mut out = Effects::default();
            out.push(screens::returning::new_recovery_code(code, lang));
            self.stack.retain(|layer| Some(layer.id) != self.codes.dialog);
            self.apply(out, 0);
            self.codes.dialog = Some(self.last_layer);
        }
    }
}
