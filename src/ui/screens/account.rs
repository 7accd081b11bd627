//! The dialogs and settings of one's own account.

use super::menu::Menu;
use super::prelude::*;
use super::prompt::Prompt;
use super::question::Question;
use super::returning;
use crate::dictionary::Lang;
use crate::present::account::{self, Forms};
use crate::present::notifications;
use crate::protocol::{Me, NAME_LENGTHS, Password, Refusal, Setting};
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;

pub fn name_field() -> Field {
    Field::new(*NAME_LENGTHS.end())
}

/// One character too many may be typed, so that a long password is refused and not cut short.
pub(super) fn password_field() -> Field {
    Field::new(Password::LENGTHS.end() + 1).secret()
}

pub fn sign_in() -> Prompt {
    let fields = vec![("field-name", name_field()), ("field-password", password_field())];
    let submit = |texts: &[&str], _: &World| {
        let (name, password) = (texts[0].to_owned(), Password::new(texts[1]));
        Ok(Command::Account(AccountCommand::SignIn { name, password }))
    };
    Prompt::new("account-sign-in", "account-sign-in-about", fields, submit)
        .or_else(hint(Key::Ctrl('r'), "does-recover"), returning::recover)
        .afterwards(after_signing_in)
}

/// Leads to the lobby, and offers to add the key in use to the account.
pub fn after_signing_in(world: &World, out: &mut Effects) {
    out.add(Effect::Home);
    if world.unlinked_key().is_some() {
        let title = t!(world.lang, "account-link-key");
        let question = t!(world.lang, "account-link-key-question");
        out.push(Question::new(title, question, AccountChange::LinkKey.into()).suggesting_yes());
    }
}

pub fn set_password(asks_for_the_current: bool) -> Prompt {
    let mut fields =
        Vec::from_iter(asks_for_the_current.then(|| ("field-password-current", password_field())));
    fields
        .extend([("field-password", password_field()), ("field-password-again", password_field())]);
    let submit = |texts: &[&str], _: &World| match texts {
        [current @ .., new, again] if new == again => {
            let current = current.first().map(|text| Password::new(text));
            Ok(AccountChange::SetPassword { current, new: Password::new(new) }.into())
        }
        _ => Err("account-passwords-differ"),
    };
    Prompt::new("account-password", "account-password-about", fields, submit)
        .afterwards(|world, out| out.notify(t!(world.lang, "account-password-saved"), GOOD))
}

/// For a guest who has tried something that takes an account.
pub fn offer_to_a_guest(lang: Lang, out: &mut Effects) {
    out.push(set_password(false));
    out.notify(describe::refusal(lang, &Refusal::NeedsAccount, None), ACCENT);
}

pub fn rename(world: &World) -> Prompt {
    let current = world.me.as_ref().map_or("", |me| &me.player.name);
    let submit =
        |texts: &[&str], _: &World| Ok(Command::from(AccountChange::Rename(texts[0].to_owned())));
    Prompt::new(
        "account-rename",
        "account-rename-about",
        vec![("field-name", name_field().suggesting(current))],
        submit,
    )
}

/// It cannot be undone, so it takes more than one key.
pub fn delete() -> Prompt {
    let submit = |texts: &[&str], world: &World| {
        let is_typed = |me: &Me| me.player.is_named(texts[0]);
        let confirmed = world.me.as_deref().is_some_and(is_typed);
        confirmed.then_some(Command::from(AccountChange::Delete)).ok_or("account-delete-mismatch")
    };
    Prompt::new(
        "account-delete",
        "account-delete-about",
        vec![("field-name", name_field())],
        submit,
    )
}

pub fn notifications(lang: Lang) -> Menu {
    let items = |world: &World| choices::items(notifications::switches(world), &[]);
    Menu::page(t!(lang, "push-title"), t!(lang, "push-about"), items)
}

/// The presenter's choices, and between them the settings, each of which Enter steps through.
pub fn settings(me: &Me, world: &World) -> Vec<Item> {
    let (lang, now) = (world.lang, me.settings);
    let Forms { rename, password, switch, delete } = account::forms(me, world);
    let change = |label, setting| Choice::of(lang, label, AccountChange::Set(setting));
    let mut all = vec![rename, password];
    all.extend(account::recovery(me, world).or(account::way_back(world)));
    all.extend([
        change("account-interface", Setting::Interface(cycled(&Lang::ALL, now.interface, true)))
            .detail(describe::own_name(now.interface)),
        change("account-words", Setting::Words(cycled(&Lang::ALL, now.words, true)))
            .detail(describe::language(lang, now.words)),
        change("account-bell", Setting::Bell(!now.bell))
            .detail(describe::yes_or_no(lang, now.bell)),
        change("account-friends-only", Setting::FriendsOnly(!now.friends_only))
            .detail(describe::yes_or_no(lang, now.friends_only)),
        notifications::way(lang),
        switch,
    ]);
    all.push(crate::present::export::choice(lang));
    all.extend(account::blocks(me, world));
    all.push(delete);
    choices::items(all, &[])
}
