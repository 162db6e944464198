//! Printing the results of `lights solve`, and keeping count of them.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::Result;
use fewest_core::lights::{Answer, Closest, Names, Puzzle, Totals};
use serde::Serialize;
use serde_json::json;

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
    pub index: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a str>,
}

fn lossy<S: serde::Serializer>(path: &Option<&Path>, serializer: S) -> Result<S::Ok, S::Error> {
    path.map(Path::to_string_lossy).serialize(serializer)
}

impl Label<'_> {
    fn is_one_of_several(&self) -> bool {
        self.file.is_some() || self.index.is_some()
    }

    fn write_headings(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        let mut headings = self.file.map(input::name).into_iter().chain(self.place());
        headings.try_for_each(|heading| write!(out, "{}: ", paint(STRONG, heading)))
    }

    /// The puzzle's position in its pack, as in `Puzzle 3 (name)`.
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

/// An answer for JSON output, with the names of the buttons and lights, in the same order as the
/// answer's lists.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    closest: Option<&'a Closest>,
}

impl<'a, T> Named<'a, T> {
    fn new(puzzle: &'a Puzzle, answer: T, closest: Option<&'a Closest>) -> Self {
        let Names { buttons, lights, lit_and_dark, .. } = puzzle.names();
        Self { answer, buttons, lights, lit: lit_and_dark.map(|[lit, _]| lit), closest }
    }
}

/// How results are printed.
#[derive(Clone, Copy)]
pub struct Style {
    pub json: bool,
    pub summary: bool,
    /// Whether only the totals are printed.
    pub total: bool,
    /// Whether plans go to a file as well.
    pub are_saved: bool,
    /// Whether to search, for an unsolvable puzzle, for the presses that leave the fewest lights
    /// wrong.
    pub wants_closest: bool,
}

impl Style {
    pub fn print(
        self,
        out: &mut impl Write,
        label: Label<'_>,
        puzzle: &Puzzle,
        answer: &Answer,
        closest: Option<&Closest>,
    ) -> io::Result<()> {
        match self {
            Self { total: true, .. } => Ok(()),
            Self { json: true, summary: true, .. } => output::json(
                out,
                &Labelled { label, result: Named::new(puzzle, answer.summary(), closest) },
            ),
            Self { json: true, .. } => {
                output::json(out, &Labelled { label, result: Named::new(puzzle, answer, closest) })
            }
            Self { summary, are_saved, .. } => {
                label.write_headings(out)?;
                draw::lights::headline(out, puzzle, answer)?;
                if !summary {
                    draw::lights::details(out, puzzle, answer, are_saved)?;
                }
                if let Some(closest) = closest {
                    draw::players::closest(out, puzzle, closest, summary)?;
                } else if !summary && answer.solution().is_none() && !puzzle.is_counting() {
                    writeln!(
                        out,
                        "--closest shows how near to solved it can come, and where it may have been copied wrongly."
                    )?;
                }
                out.write_all(if !summary && label.is_one_of_several() { b"\n" } else { b"" })
            }
        }
    }
}

pub struct Results<'a> {
    pub out: &'a mut Out,
    pub style: Style,
    pub totals: Totals,
    pub worst_fault: Status,
}

impl Results<'_> {
    pub fn answer(
        &mut self,
        label: Label<'_>,
        puzzle: &Puzzle,
        answer: &Answer,
        closest: Option<&Closest>,
    ) -> Result<()> {
        self.totals.count(answer);
        Ok(self.style.print(&mut self.out, label, puzzle, answer, closest)?)
    }

    /// Reports a `--counters` puzzle for which the search found neither a plan nor a proof that
    /// there is none.
    pub fn undecided(&mut self, label: Label<'_>, lower_bound: u64, reason: &str) -> Result<()> {
        self.totals.puzzles += 1;
        self.totals.unproven += 1;
        self.totals.by_nullity = None;
        match self.style {
            Style { total: true, .. } => {}
            Style { json: true, .. } => {
                let result = json!({ "solvable": null, "proven": false, "lower_bound": lower_bound, "reason": reason });
                output::json(self.out, &Labelled { label, result })?;
            }
            Style { .. } => {
                label.write_headings(self.out)?;
                writeln!(self.out, "{}: {reason}.", paint(STRONG, "Undecided"))?;
            }
        }
        Ok(())
    }

    /// Reports and counts a puzzle that could not be read or solved. With `--json` and several
    /// puzzles, the error also gets a line of output in place of the puzzle's result.
    pub fn fault(&mut self, label: Label<'_>, error: &anyhow::Error) -> Result<()> {
        self.out.flush()?;
        self.worst_fault = self.worst_fault.max(output::report(error));
        self.totals.puzzles += 1;
        self.totals.bad += 1;
        if self.style.json && !self.style.total && label.is_one_of_several() {
            let result = json!({ "error": wording::cause(error.root_cause()) });
            output::json(self.out, &Labelled { label, result })?;
        }
        Ok(())
    }

    pub fn print_totals(&mut self) -> io::Result<()> {
        let Self { out, style, totals, .. } = self;
        if style.json {
            return if style.total { output::json(out, totals) } else { Ok(()) };
        }
        let kinds = [
            (totals.proven, "proven"),
            (totals.unproven, "not proven"),
            (totals.unsolvable, "unsolvable"),
            (totals.bad, "refused"),
        ];
        let counts = kinds.iter().filter(|(count, _)| *count > 0);
        let counts: Vec<String> = counts.map(|(count, word)| format!("{count} {word}")).collect();
        let puzzles = paint(STRONG, counted(totals.puzzles, "puzzle", "puzzles"));
        writeln!(out, "{puzzles}: {}.", counts.join(", "))?;
        if style.total {
            writeln!(
                out,
                "{} in all.",
                paint(STRONG, counted(totals.presses, "press", "presses"))
            )?;
            let by_nullity = totals.by_nullity.iter().flatten().enumerate();
            for (nullity, &count) in by_nullity.filter(|(_, count)| **count > 0) {
                writeln!(out, "  nullity {nullity}: {}", counted(count, "puzzle", "puzzles"))?;
            }
        }
        Ok(())
    }

    pub fn worst(&self) -> Status {
        let answers = match self.totals {
            Totals { unsolvable: 1.., .. } => Status::No,
            Totals { unproven: 1.., .. } => Status::NotProven,
            _ => Status::Answered,
        };
        answers.max(self.worst_fault)
    }
}
