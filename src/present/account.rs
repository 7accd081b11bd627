//! One's own account: its forms, those whom it blocks, and its SSH keys.

use super::{Choice, Place, Tone, World, people};
use crate::protocol::{AccountChange, Me, SshKey};

/// The ways to the account's forms. Each label is also the title of its form.
pub struct Forms {
    pub rename: Choice,
    pub password: Choice,
    pub switch: Choice,
    pub delete: Choice,
}

pub fn forms(me: &Me, world: &World) -> Forms {
    let lang = world.lang;
    let password = if world.is_guest() {
        "account-keep-name"
    } else if me.has_password {
        "account-change-password"
    } else {
        "account-set-password"
    };
    Forms {
        rename: Choice::of(lang, "account-rename", Place::Rename).detail(&me.player.name),
        password: Choice::of(lang, password, Place::SetPassword),
        switch: Choice::of(lang, "account-switch", Place::SignIn),
        delete: Choice::of(lang, "account-delete", Place::DeleteAccount).tone(Tone::Bad),
    }
}

/// The way to let back each player who is blocked.
pub fn blocks(me: &Me, world: &World) -> Vec<Choice> {
    me.blocked.iter().filter_map(|player| people::block(player, world)).collect()
}

/// What stands above the keys.
pub fn about_keys(me: &Me, world: &World) -> String {
    t!(world.lang, if me.keys.is_empty() { "profile-no-keys" } else { "profile-keys-about" })
}

/// Adding the key in use, and removing each that the account has.
pub fn keys(me: &Me, world: &World) -> Vec<Choice> {
    let lang = world.lang;
    let link = Choice::of(lang, "account-link-key", AccountChange::LinkKey).tone(Tone::Accent);
    let mut choices = Vec::from_iter(world.unlinked_key().map(|_| link));
    for (key, added) in &me.keys {
        let SshKey { fingerprint, algorithm } = key;
        let detail = if world.key.as_ref() == Some(key) {
            t!(lang, "account-key-in-use")
        } else {
            added.strftime("%F").to_string()
        };
        let label = t!(lang, "account-remove-key", key = fingerprint);
        let remove = AccountChange::RemoveKey { fingerprint: fingerprint.clone() };
        let question = t!(lang, "account-remove-key-question", algorithm = algorithm);
        let choice = Choice::new("account-remove-key", label, remove).about(fingerprint);
        choices.push(choice.detail(detail).asking(question));
    }
    choices
}
