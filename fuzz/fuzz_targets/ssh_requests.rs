//! What an SSH client sends: its opening, its variables, a command line, an API request, a name
//! and a code.
#![no_main]

use balda::internals::dictionary::Lang;
use balda::internals::{
    Code, Environment, Opening, is_visible, name_key, parse_api_line, parse_name, parse_request,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check_opening(bytes);
    check_variable(&text);
    check_name(&text);
    check_code(&text);
    check_api_line(&text);
    // The command line is by far the slowest to parse, so it is spared what is meant for others.
    if !text.starts_with(['{', 'S']) {
        check_command_line(bytes);
    }
});

/// Only a client that asks for Ed25519 is held to it.
fn check_opening(bytes: &[u8]) {
    let opening = Opening(bytes.to_vec());
    assert!(!opening.gets_only_ed25519() || bytes.windows(11).any(|name| name == b"ssh-ed25519"));
    assert!(!opening.answers_password_prompts() || bytes.starts_with(b"SSH-2.0-"));
}

/// Only a locale says what the language and the encoding are.
fn check_variable(text: &str) {
    let Some((name, value)) = text.split_once('=') else { return };
    let mut environment = Environment::default();
    environment.set(name, value);
    environment.depth();
    let says_locale = environment.lang().is_some() | environment.names_another_encoding();
    assert!(!says_locale || name.starts_with('L'));
}

/// A name is safe to show, and finds its player both as it was typed and as it is shown.
fn check_name(text: &str) {
    let Ok(name) = parse_name(text) else { return };
    assert!(name.shown.chars().all(is_visible));
    assert_eq!(name_key(text), name.key);
    assert_eq!(parse_name(&name.shown), Ok(name));
}

/// Nothing that comes before an invitation hides its code.
fn check_code(text: &str) {
    assert!(Code::find(text).reveal().bytes().all(|symbol| symbol.is_ascii_alphanumeric()));
    assert_eq!(Code::find(&format!("{text} join abcde-fghjk")).reveal(), "ABCDEFGHJK");
}

/// Only JSON is a request.
fn check_api_line(text: &str) {
    if let Ok(Some(_)) = parse_api_line(text) {
        let json = text.trim_start_matches('\u{feff}').trim();
        assert!(serde_json::from_str::<serde_json::Value>(json).is_ok());
    }
}

/// A complaint says something, and echoes no control character.
fn check_command_line(bytes: &[u8]) {
    if let Err(complaint) = parse_request(bytes, 4096, Lang::En) {
        assert!(!complaint.is_empty() && complaint.chars().all(|c| c == '\n' || is_visible(c)));
    }
}
