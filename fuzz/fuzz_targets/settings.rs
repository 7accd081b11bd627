//! What an operator writes: the settings file, its values, and admin commands.
#![no_main]

use std::path::Path;

use balda::internals::engine::Level;
use balda::internals::{AdminRequest, Config, Plan, Rate, SpanOrOff};
use clap::{Args, FromArgMatches};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_values(text);
    check_file(text);
    check_admin_request(text);
});

/// A value that parses is printed back as the same value, and can be used.
fn check_values(text: &str) {
    if let Ok(rate) = text.parse::<Rate>() {
        assert_eq!(rate.to_string().parse(), Ok(rate));
        assert!(rate.limiter().check().is_ok());
    }
    if let Ok(span) = text.parse::<SpanOrOff>() {
        assert_eq!(span.to_string().parse(), Ok(span));
        assert!(!span.get().is_zero());
    }
    if let Ok(level) = text.parse::<Level>() {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    if let Ok(clock) = Plan::read_clock(text) {
        assert!(clock.is_live());
    }
}

/// What `check-config` prints reads as the same settings, and a mistake names its file.
fn check_file(text: &str) {
    let path = Path::new("my.toml");
    match Config::parse(text, path) {
        Ok(config) => {
            assert_eq!(Config::parse(&toml::to_string(&config).unwrap(), path).unwrap(), config);
            assert!(config.schedule().iter().all(|recurring| recurring.plan.check().is_ok()));
            assert!(config.timings.usual_clock().is_possible());
            assert!(config.web.address("a.test", 80).bytes().all(|byte| byte.is_ascii_graphic()));
        }
        Err(mistake) => assert!(mistake.to_string().starts_with("my.toml:")),
    }
}

/// A request, typed or as JSON, crosses the socket unchanged.
fn check_admin_request(text: &str) {
    let request = match text.starts_with("admin ") {
        true => AdminRequest::augment_args(clap::Command::new("admin"))
            .try_get_matches_from(text.split(' '))
            .and_then(|matches| AdminRequest::from_arg_matches(&matches))
            .ok(),
        false => serde_json::from_str(text).ok(),
    };
    let Some(request) = request else { return };
    let sent = serde_json::to_string(&request).unwrap();
    let received: AdminRequest = serde_json::from_str(&sent).unwrap();
    assert_eq!(format!("{received:?}"), format!("{request:?}"));
}
