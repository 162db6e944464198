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

/// The category under which a report counts a test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Kept,
    Fixed,
    Generated,
    Grown,
}

/// Where an input came from, which decides how it is checked before a failure on it counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    /// The problem or the user supplied the input. If it is invalid, that is an error.
    Given,
    /// We made the input by editing a fair one, or kept it from an earlier check.
    Derived,
    /// We grew the input from the validator. It may be harder than any that a judge would send.
    Invented,
    /// We made the input from the description of the inputs. The reference may be too slow for it.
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
    /// Exit code 0 accepts. A checker's arguments are the paths of the input, the output and the
    /// answer.
    Testlib,
    /// Exit 42 accepts and 43 rejects. A checker reads the output, and its arguments are the input,
    /// the answer and a folder for its remarks.
    Kattis,
}

/// What makes an input valid, and an output right.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub validators: Vec<Call>,
    /// A description of the valid inputs. If there is one, an input must fit it too.
    pub description: Option<Arc<Description>>,
    /// Whether the problem has a further validator that we cannot run. If so, an edited input might
    /// be invalid even though `validators` accept it.
    pub lacks_a_validator: bool,
    /// The programs that judge an output. If there are any, all of them must accept the output, and
    /// `comparison` is not used.
    pub checkers: Vec<Call>,
    pub comparison: Comparison,
    /// Whether several outputs may be right. If so, and there is no checker, an output that differs
    /// from the answer cannot be judged.
    pub has_several_answers: bool,
}

impl Case {
    /// The programs that print this test's input, validate the input and judge the output.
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
