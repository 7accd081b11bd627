//! What a screen offers, and what it asks its front end to do.

use std::fmt::{self, Display};

use super::Place;
use crate::dictionary::Lang;
use crate::protocol::{Command, Reply};

/// Tells one choice of a screen from the others, for as long as it means the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChoiceId {
    /// What kind of choice it is. The terminal gives it a key by this.
    pub name: &'static str,
    /// Whom or what it is about, where a screen has several of one kind.
    pub subject: String,
}

impl Display for ChoiceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.subject)
    }
}

/// One thing that the player can do.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub id: ChoiceId,
    pub label: String,
    /// A few words that stand beside the label.
    pub detail: String,
    /// What to ask first, if it cannot be taken back.
    pub question: Option<String>,
    pub tone: Tone,
    pub step: Step,
}

/// What a choice does.
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Send(Command),
    Go(Place),
    /// Leads to further choices.
    Open(Menu),
    /// Changes the screen itself, through [`Presenter::take`](super::Presenter::take).
    Here,
}

/// Choices that belong together, under the label of the choice that leads to them.
#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    /// Stands above the choices, unless it is empty.
    pub text: String,
    pub choices: Vec<Choice>,
}

/// How much something stands out, and whether it is good news.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Quiet,
    /// It waits for the player, or is what they most likely want.
    Accent,
    Good,
    Bad,
}

/// A sentence for the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

/// What a presenter asks of its front end when something has happened.
#[derive(Debug, Clone, PartialEq)]
pub enum Cue {
    Tell(Remark),
    /// Calls the player's attention.
    Ring,
    Send(Command),
    Go(Place),
}

impl Choice {
    pub fn new(name: &'static str, label: String, step: impl Into<Step>) -> Self {
        Self {
            id: ChoiceId { name, subject: String::new() },
            label,
            detail: String::new(),
            question: None,
            tone: Tone::Plain,
            step: step.into(),
        }
    }

    /// A choice that is named after the message that is its label.
    pub fn of(lang: Lang, message: &'static str, step: impl Into<Step>) -> Self {
        Self::new(message, t!(lang, message), step)
    }

    /// A page names a choice by its id alone, so the subject must hold all that the step depends
    /// on. A late tap then finds no such choice, and does nothing that was not meant.
    pub fn about(mut self, subject: impl Display) -> Self {
        self.id.subject = subject.to_string();
        self
    }

    pub fn detail(self, detail: impl Display) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    pub fn asking(self, question: String) -> Self {
        Self { question: Some(question), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// This choice, and all that its menu leads to.
    pub fn with_nested(&self) -> Vec<&Self> {
        let nested = if let Step::Open(menu) = &self.step { &menu.choices[..] } else { &[] };
        std::iter::once(self).chain(nested.iter().flat_map(Self::with_nested)).collect()
    }
}

impl<C: Into<Command>> From<C> for Step {
    fn from(command: C) -> Self {
        Self::Send(command.into())
    }
}

impl From<Place> for Step {
    fn from(place: Place) -> Self {
        Self::Go(place)
    }
}

impl From<Menu> for Step {
    fn from(menu: Menu) -> Self {
        Self::Open(menu)
    }
}

impl Remark {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { text, tone }
    }

    /// What to say of a reply that changes nothing on the screen.
    pub fn on(reply: &Reply, lang: Lang) -> Option<Self> {
        let (id, word) = match reply {
            Reply::Reported(report) if report.missing => ("words-reported-missing", &report.word),
            Reply::Reported(report) => ("words-reported-junk", &report.word),
            Reply::MeaningReported(word) => ("words-reported-meaning", word),
            Reply::Complained => return Some(Self::new(t!(lang, "complaint-sent"), Tone::Good)),
            Reply::MovedUnchecked => {
                return Some(Self::new(t!(lang, "warning-unchecked"), Tone::Quiet));
            }
            _ => return None,
        };
        Some(Self::new(t!(lang, id, word = word.to_string().to_uppercase()), Tone::Good))
    }
}
