//! One's own account: its forms, those whom it blocks, and its SSH keys.

use super::{Choice, Place, Tone, World, people};
use crate::protocol::{AccountChange, Belonging, GUEST_DAYS, Me, SshKey};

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

/// A key of the account does in place of its old password.
pub fn needs_the_old_password(world: &World) -> bool {
    let has_password = world.me.as_ref().is_some_and(|me| me.has_password);
    has_password && (world.key.is_none() || world.unlinked_key().is_some())
}

/// The way to a new recovery code, for an account that has a password to forget.
pub fn recovery(me: &Me, world: &World) -> Option<Choice> {
    let label = if me.has_recovery_code { "recovery-replace" } else { "recovery-get" };
    me.has_password.then(|| Choice::of(world.lang, label, Place::NewRecoveryCode))
}

/// The way to a guest's code.
pub fn way_back(world: &World) -> Option<Choice> {
    world.is_guest().then(|| Choice::of(world.lang, "guest-way-back", Place::WayBack))
}

/// A guest's code, as it is shown to them.
pub fn guest_code(world: &World) -> Option<&str> {
    Some(world.me.as_ref()?.resume_code.as_ref()?.reveal())
}

/// What stands above a guest's code.
pub fn about_the_guest_code(world: &World) -> String {
    t!(world.lang, "guest-code-about", days = GUEST_DAYS)
}

/// What to do with neither a password nor a code. `message` says to ask the operator.
pub fn last_resort(message: &str, world: &World) -> String {
    let contact = world.site.contact.as_ref();
    let contact = contact.map(|contact| t!(world.lang, "operator-contact", contact = contact));
    Vec::from_iter([t!(world.lang, message)].into_iter().chain(contact)).join(" ")
}

/// What a guest who signs in would leave, in a sentence, and how they can get back to it.
pub fn leaving(belongings: &[Belonging], world: &World) -> String {
    let lang = world.lang;
    let name = |belonging: &Belonging| match belonging {
        Belonging::Game(id) => t!(lang, "guest-leaves-game", id = id.to_string()),
        Belonging::Table(id) => t!(lang, "guest-leaves-table", id = id.to_string()),
        Belonging::Entry(id) => t!(lang, "guest-leaves-entry", id = id.to_string()),
    };
    let list = Vec::from_iter(belongings.iter().map(name)).join(", ");
    t!(lang, "guest-leaves", list = list, code = guest_code(world).unwrap_or_default())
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
