//! Scenarios with no transport: what each screen says and offers, and that both front ends show it.

mod game;
mod history;
mod inbox;
mod kindness;
mod lobby;
mod people;
mod returning;
mod tournament;
mod training;

use crate::present::{Choice, Step};

fn labels(choices: &[Choice]) -> Vec<&str> {
    choices.iter().map(|choice| choice.label.as_str()).collect()
}

/// Fails unless the terminal's text and the page's markup each have every one of the choices.
#[track_caller]
fn assert_offered_in_both(choices: &[Choice], screen: &str, html: &str) {
    assert!(!choices.is_empty(), "there is nothing to look for");
    for choice in choices {
        assert!(screen.contains(&choice.label), "the terminal lacks {}:\n{screen}", choice.id);
    }
    for choice in choices.iter().flat_map(Choice::with_nested) {
        let sign = match choice.step {
            Step::Send(_) | Step::Here => choice.id.to_string(),
            Step::Go(_) | Step::Open(_) => choice.label.clone(),
        };
        let sign = maud::html! { (sign) }.into_string();
        assert!(html.contains(&sign), "the page lacks {}:\n{html}", choice.id);
    }
}
