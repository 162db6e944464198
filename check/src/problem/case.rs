//! One test, before it is run: where its input comes from, and the rules that it is judged by.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{Comparison, Message, describe::Description};

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub input: Input,
    pub answer: Option<Expected>,
    pub rules: Arc<Rules>,
}

#[derive(Clone, Debug)]
pub struct Origin {
    pub kind: Kind,
    pub trust: Trust,
    /// What a report says of where a failing input came from.
    pub story: Option<Message>,
}

/// What a test is counted as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Kept,
    Fixed,
    Generated,
    Grown,
}

/// Who answers for an input being a fair one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    /// The problem or the user. If it is not fair, that is an error.
    Given,
    /// We do. It comes from a fair input, by an edit or from an earlier check.
    Derived,
    /// We do, and it may be harder than any that a judge would send.
    Invented,
    /// The description of the inputs does. The reference may be too slow for it.
    Described,
}

impl Origin {
    pub const FIXED: Self = Self { kind: Kind::Fixed, trust: Trust::Given, story: None };
    pub const GENERATED: Self = Self { kind: Kind::Generated, ..Self::FIXED };
    pub const DESCRIBED: Self = Self { trust: Trust::Described, ..Self::GENERATED };
    pub const EDITED: Self = Self { trust: Trust::Derived, ..Self::GENERATED };
}

#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    Printed(Call),
    Text(Arc<str>),
}

/// The answer that comes with a test.
#[derive(Clone, Debug)]
pub enum Expected {
    File(PathBuf),
    /// The answer to one of the statement's examples, which are counted from 1.
    Example {
        number: usize,
        text: Arc<str>,
    },
}

/// One of a problem's programs, with its arguments.
#[derive(Clone, Debug)]
pub struct Call {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub protocol: Protocol,
}

/// How a validator or a checker is called, and how it answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    /// Exit 0 accepts. A checker's arguments are the input, the output and the answer.
    Testlib,
    /// Exit 42 accepts and 43 rejects. A checker reads the output, and its arguments are the input,
    /// the answer and a folder for its remarks.
    Kattis,
}

/// What makes an input valid, and an output right.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub validators: Vec<Call>,
    /// If there is one, a valid input also fits it.
    pub description: Option<Arc<Description>>,
    /// The problem has one more, which we cannot run, so an edited input might be invalid.
    pub lacks_a_validator: bool,
    /// If there are any, they all must accept an output, and the comparison is not used.
    pub checkers: Vec<Call>,
    pub comparison: Comparison,
    /// Without a checker, an output that differs from the answer then cannot be judged.
    pub has_several_answers: bool,
}

impl Case {
    /// The programs that make, validate and judge it.
    pub fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        let printer =
            if let Input::Printed(call) = &self.input { Some(&call.program) } else { None };
        printer.into_iter().chain(self.rules.programs())
    }

    /// The file that holds the input, or the program that prints it.
    pub fn maker(&self) -> Option<&Path> {
        match &self.input {
            Input::File(path) | Input::Printed(Call { program: path, .. }) => Some(path),
            Input::Text(_) => None,
        }
    }
}

impl Call {
    pub fn of(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), arguments: vec![], protocol: Protocol::Testlib }
    }
}

impl Rules {
    pub fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        self.validators.iter().chain(&self.checkers).map(|call| &call.program)
    }

    /// Whether an input that we make up can be shown to be valid.
    pub fn can_validate(&self) -> bool {
        self.description.is_some() || !self.validators.is_empty() && !self.lacks_a_validator
    }
}
