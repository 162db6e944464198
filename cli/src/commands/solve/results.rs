//! Printing the results of `lights solve`, and keeping count of them.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use fewest_core::lights::{Answer, Names, Puzzle};
use serde::Serialize;

use crate::{
    draw::{self, STRONG, counted, one_line, paint},
    input,
    output::{self, Out, Status},
    wording,
};

/// Which of several puzzles a result is for.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Label<'a> {
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "lossy")]
    pub file: Option<&'a Path>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
}

fn lossy<S: serde::Serializer>(path: &Option<&Path>, serializer: S) -> Result<S::Ok, S::Error> {
    path.map(Path::to_string_lossy).serialize(serializer)
}

impl Label<'_> {
    /// The puzzle's place in its pack, for people.
    pub fn place(&self) -> Option<String> {
        let name = self.name.map(|name| format!(" ({})", one_line(name))).unwrap_or_default();
        self.index.map(|index| format!("Puzzle {index}{name}"))
    }
}

#[derive(Serialize)]
struct Labelled<'a, T> {
    #[serde(flatten)]
    label: Label<'a>,
    #[serde(flatten)]
    result: T,
}

/// An answer, with the names that its lists are in the order of.
#[derive(Serialize)]
struct Named<'a, T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    buttons: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    lights: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    lit: Option<char>,
}

impl<'a, T> Named<'a, T> {
    fn new(puzzle: &'a Puzzle, answer: T) -> Self {
        let Names { buttons, lights, lit_and_dark, .. } = puzzle.names();
        Self { answer, buttons, lights, lit: lit_and_dark.map(|[lit, _]| lit) }
    }
}

pub struct Results<'a> {
    pub out: &'a mut Out,
    pub json: bool,
    pub summary: bool,
    /// Whether plans go to a file as well.
    pub are_saved: bool,
    /// How many results there are of each kind.
    pub counts: BTreeMap<Status, u64>,
}

impl Results<'_> {
    pub fn answer(&mut self, label: Label<'_>, puzzle: &Puzzle, answer: &Answer) -> Result<()> {
        self.count(match answer {
            Answer::Fewest(_) => Status::Answered,
            Answer::BestSoFar(_) => Status::NotProven,
            Answer::Unsolvable(_) => Status::No,
        });
        let out = &mut *self.out;
        match (self.json, self.summary) {
            (true, true) => output::json(
                out,
                &Labelled { label, result: Named::new(puzzle, answer.summary()) },
            )?,
            (true, false) => {
                output::json(out, &Labelled { label, result: Named::new(puzzle, answer) })?
            }
            (false, _) => {
                let headings: Vec<String> =
                    label.file.map(input::name).into_iter().chain(label.place()).collect();
                headings
                    .iter()
                    .try_for_each(|heading| write!(out, "{}: ", paint(STRONG, heading)))?;
                draw::lights::headline(out, puzzle, answer)?;
                if !self.summary {
                    draw::lights::details(out, puzzle, answer, self.are_saved)?;
                    out.write_all(if headings.is_empty() { b"" } else { b"\n" })?;
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, status: Status) {
        *self.counts.entry(status).or_default() += 1;
    }

    /// Among several results, a fault is one of them.
    pub fn fault(&mut self, label: Label<'_>, error: &anyhow::Error) -> Result<()> {
        self.out.flush()?;
        self.count(output::report(error));
        if self.json && (label.file.is_some() || label.index.is_some()) {
            let result = serde_json::json!({ "error": wording::cause(error.root_cause()) });
            output::json(self.out, &Labelled { label, result })?;
        }
        Ok(())
    }

    pub fn totals(&mut self) -> Result<()> {
        let kinds = [
            (Status::Answered, "proven"),
            (Status::NotProven, "not proven"),
            (Status::No, "unsolvable"),
            (Status::BadInput, "refused"),
            (Status::Bug, "failed"),
        ];
        let counts = kinds
            .into_iter()
            .filter_map(|(kind, word)| Some(format!("{} {word}", self.counts.get(&kind)?)));
        let puzzles =
            paint(STRONG, counted(self.counts.values().sum::<u64>(), "puzzle", "puzzles"));
        Ok(writeln!(self.out, "{puzzles}: {}.", counts.collect::<Vec<_>>().join(", "))?)
    }

    pub fn worst(&self) -> Status {
        self.counts.keys().copied().max().unwrap_or(Status::Answered)
    }
}
