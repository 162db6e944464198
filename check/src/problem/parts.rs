//! The parts of a problem that the user gives as options.

use std::{path::PathBuf, sync::Arc};

use super::{Call, Described, Problem, sort_references};
use crate::{
    Comparison, Error, Result,
    describe::{Description, Layout},
    profile::PROGRAMMERS,
    say,
};

/// What the user gives in place of a problem's own parts.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    /// A right solution.
    pub reference: Option<PathBuf>,
    /// A program that prints an input for the seed in its first argument.
    pub generator: Option<PathBuf>,
    /// A program that exits 0 if its input is valid.
    pub validator: Option<PathBuf>,
    /// A judge of outputs, with testlib's arguments and exit codes.
    pub checker: Option<PathBuf>,
    /// The rule for comparing, where there is no checker.
    pub comparison: Option<Comparison>,
    /// A description of the valid inputs.
    pub inputs: Option<String>,
    /// Accepted solutions, which serve as references if the problem has none.
    pub solutions: Vec<PathBuf>,
    /// Whether the solutions are functions.
    pub is_function: bool,
    /// The folder of the problem collection. It and the folders above it are also searched for
    /// `testlib.h`.
    pub collection: Option<PathBuf>,
}

impl Problem {
    /// The problem with the user's parts in place of its own.
    pub fn with(mut self, parts: &Parts) -> Result<Self> {
        if let Some(reference) = &parts.reference {
            (self.references, self.are_references_accepted) = (vec![reference.clone()], false);
        }
        if self.references.is_empty() && !parts.solutions.is_empty() {
            self.references.clone_from(&parts.solutions);
            sort_references(&mut self.references);
            (self.are_references_accepted, self.are_references_borrowed) = (true, true);
        }
        // The problem's generators are dropped, as their inputs may not fit the user's description.
        if let Some(text) = &parts.inputs {
            self.described = Some(Described { name: "--inputs".into(), text: text.clone() });
            self.generators.clear();
        }
        if let Some(generator) = &parts.generator {
            self.generators = vec![generator.clone()];
        }
        self.libraries.extend(parts.collection.clone());
        if parts.is_function {
            (self.calls_a_function, self.profile) = (true, &PROGRAMMERS);
        }
        let calls_a_function = self.calls_a_function;
        self.change_rules(|rules| {
            if let Some(validator) = &parts.validator {
                (rules.validators, rules.lacks_a_validator) = (vec![Call::of(validator)], false);
            }
            if let Some(checker) = &parts.checker {
                rules.checkers = vec![Call::of(checker)];
            }
            if let Some(comparison) = parts.comparison {
                rules.comparison = Comparison { notation: rules.comparison.notation, ..comparison };
                // A tolerance means that all right answers are that close to each other, so outputs
                // can be judged without a checker.
                rules.has_several_answers &= comparison.absolute_error.is_none();
            }
            if calls_a_function {
                rules.comparison = rules.comparison.for_json();
            }
        });
        if parts.comparison.is_some() && !self.rules.checkers.is_empty() {
            self.notes.push(say!("checker-decides"));
        }
        self.parse_description()?;
        Ok(self)
    }

    /// Parses the description of the inputs, and adds it to the rules for new inputs. The fixed
    /// tests need not fit it, as a user may describe only the inputs that interest them.
    fn parse_description(&mut self) -> Result<()> {
        let Some(Described { name, text }) = &self.described else { return Ok(()) };
        let layout = if self.calls_a_function { Layout::Arguments } else { Layout::Lines };
        let named = |mistake: crate::Message| Error::Setup(mistake.with("name", name.as_path()));
        let description = Description::parse(text, layout).map_err(named)?;
        Arc::make_mut(&mut self.rules).description = Some(description.into());
        Ok(())
    }
}
