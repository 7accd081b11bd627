//! The dialogs by which a player comes back: a guest's code, and an account's recovery code.

use super::account::{after_signing_in, name_field, password_field};
use super::menu::Menu;
use super::prelude::*;
use super::prompt::Prompt;
use super::question::Question;
use crate::dictionary::Lang;
use crate::present::account;
use crate::protocol::{Belonging, Code, Password, RecoveryCode};
use crate::ui::widgets::field::Field;

fn code_field() -> Field {
    Field::new(Code::MAX_FIELD_CHARS)
}

fn copy(text: String, lang: Lang) -> Item {
    Item::new(t!(lang, "web-copy"), move |out| {
        out.add(Effect::Copy(text));
        out.notify(t!(lang, "room-copied"), GOOD);
    })
}

/// Asks a guest for their code. `title` and `about` are message ids.
pub fn resume(title: &'static str, about: &'static str) -> Prompt {
    let submit = |texts: &[&str], _: &World| {
        let code = Code::from_field(texts[0]).ok_or("tables-code-length")?;
        Ok(Command::Account(AccountCommand::Resume(code)))
    };
    Prompt::new(title, about, vec![("field-code", code_field())], submit)
        .with_last_resort("guest-no-code")
        .afterwards(|_, out| out.add(Effect::Home))
}

/// Shows a guest their code, and the line that has it.
pub fn way_back(world: &World) -> Menu {
    let lang = world.lang;
    let line = world.site.ssh_line(&world.resume_command().unwrap_or_default());
    let mut text = vec![account::about_the_guest_code(world), line.clone()];
    text.extend(
        world.site.link("/account").map(|link| t!(lang, "guest-in-a-browser", link = link)),
    );
    let title = t!(lang, "guest-code", code = account::guest_code(world).unwrap_or_default());
    Menu::dialog(title, text.join("\n"), move |_| {
        vec![Item::inert(t!(lang, "menu-continue")), copy(line.clone(), lang)]
    })
}

/// Asks a guest whether to sign in although these stay behind.
pub fn ask_before_leaving(
    belongings: Vec<Belonging>,
    command: AccountCommand,
    world: &World,
) -> Question {
    let question = account::leaving(&belongings, world);
    let agreed = AccountCommand::Leaving(belongings, Box::new(command));
    Question::new(t!(world.lang, "guest-leave-title"), question, agreed.into())
}

/// The form that replaces a forgotten password.
pub fn recover() -> Prompt {
    let fields = vec![
        ("field-name", name_field()),
        ("field-code", code_field()),
        ("field-password-new", password_field()),
        ("field-password-again", password_field()),
    ];
    let submit = |texts: &[&str], _: &World| match texts {
        [name, code, new, again] if new == again => Ok(Command::Account(AccountCommand::Recover {
            name: (*name).to_owned(),
            code: RecoveryCode::read(code),
            new: Password::new(new),
        })),
        _ => Err("account-passwords-differ"),
    };
    Prompt::new("recovery-forgot", "recovery-forgot-about", fields, submit)
        .with_last_resort("recovery-no-code")
        .afterwards(after_signing_in)
}

/// The old code stops working, so even one who needs no password is asked first.
pub fn ask_for_a_recovery_code(world: &World, out: &mut Effects) {
    if account::needs_the_old_password(world) {
        let submit = |texts: &[&str], _: &World| {
            let current = Some(Password::new(texts[0]));
            Ok(Command::from(AccountChange::NewRecoveryCode { current }))
        };
        let fields = vec![("field-password", password_field())];
        out.push(Prompt::new("recovery-title", "recovery-replace-about", fields, submit));
    } else {
        let (title, about) =
            (t!(world.lang, "recovery-title"), t!(world.lang, "recovery-replace-about"));
        out.push(Question::new(
            title,
            about,
            AccountChange::NewRecoveryCode { current: None }.into(),
        ));
    }
}

/// Shows a new recovery code. It opens on copying, so that a stray Enter does not put it away.
pub fn new_recovery_code(code: &RecoveryCode, lang: Lang) -> Menu {
    let code = code.reveal();
    let text = format!("{code}\n{}", t!(lang, "recovery-about"));
    Menu::dialog(t!(lang, "recovery-title"), text, move |_| {
        let saved = Item::new(t!(lang, "recovery-saved"), |out| out.add(Effect::RecoveryCodeSaved));
        vec![copy(code.clone(), lang), saved]
    })
}
