//! Tests grown from a testlib validator.
//!
//! A validator is the statement's input format as a program. Built against the `testlib.h` in this
//! folder, its `inf.readInt(1, 300)` draws a value and writes it, so the validator writes an input.
//! A failed `ensuref` ends that try.
//!
//! ```text
//! sites.rs    learns from the problem's own inputs what each place that reads is for
//! plan.rs     chooses how each place draws: all sizes at their highest, values at random
//! repair.rs   changes the choices nearest to a failure, until the validator gets to its end
//! ```
//!
//! The program prints a summary on standard error: `READS BYTES`, and for each site
//! `LINE KIND LAST_READ LOW HIGH FIRST_VALUE NAME`. While learning, it prints `LINE VALUE` for each
//! read. [`plan::Plan::written`] has the format of a plan.

mod plan;
mod repair;
mod sites;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use self::{plan::Plan, sites::Format};
use crate::{
    Message, Result,
    build::{Compiler, Purpose, Runnable, Source, TESTLIB},
    limits::{Limits, Stop},
    process::Run,
    say,
};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(10), megabytes: 2048, output_megabytes: 64 };
/// The largest tests in all their shapes may have this many bytes, and then one more test.
const MOST_BYTES_OF_ALL_SHAPES: usize = 12 << 20;

/// An input that the stand-in accepted. The real validator has the last word.
#[derive(Clone)]
pub struct Grown {
    pub input: String,
    /// How large it is, in the statement's own names.
    pub size: Message,
    pub is_at_limits: bool,
}

pub struct Grower {
    program: Runnable,
    format: Format,
    /// It gave the first of the largest tests, so it meets the validator's conditions.
    base: Plan,
    /// The largest tests in several shapes, and then the smallest.
    pub extremes: Vec<Grown>,
}

/// How a run of the stand-in ended.
struct Outcome {
    /// `None` if the validator objected, or the input grew too large.
    input: Option<String>,
    is_too_large: bool,
    reads: u64,
    bytes: usize,
    /// The last to have read comes first.
    visits: Vec<Visit>,
}

/// What one site did in a run. For text, the numbers are lengths.
struct Visit {
    line: usize,
    kind: sites::Kind,
    low: i64,
    high: i64,
    first: i64,
    name: String,
}

impl Outcome {
    fn of(run: Run) -> Self {
        let mut lines = run.stderr.lines();
        let totals = lines.next().and_then(|line| line.split_once(' '));
        let visit = |line: &str| {
            let [line, kind, last, low, high, first, name] =
                line.splitn(7, ' ').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let [low, high, first] = [low.parse().ok()?, high.parse().ok()?, first.parse().ok()?];
            let visit = Visit {
                line: line.parse().ok()?,
                kind: sites::Kind::of(kind),
                low,
                high,
                first,
                name: name.into(),
            };
            Some((last.parse::<u64>().ok()?, visit))
        };
        let mut visits: Vec<_> = lines.filter_map(visit).collect();
        visits.sort_by_key(|(last_read, _)| std::cmp::Reverse(*last_read));
        Self {
            is_too_large: run.exit_code().is_none_or(|code| code == 2),
            reads: totals.and_then(|(reads, _)| reads.parse().ok()).unwrap_or(0),
            bytes: totals.and_then(|(_, bytes)| bytes.parse().ok()).unwrap_or(0),
            visits: visits.into_iter().map(|(_, visit)| visit).collect(),
            input: (run.is_success() && run.is_utf8).then_some(run.stdout),
        }
    }
}

impl Grower {
    /// Builds the validator against the stand-in. `None` if it uses what that lacks, or no testlib.
    pub fn build(validator: &Source, stop: Stop<'_>) -> Result<Option<Runnable>> {
        let mut forwards = validator.clone();
        let Some(header) = forwards.headers.get_mut(TESTLIB) else { return Ok(None) };
        *header = include_str!("testlib.h").into();
        let compiler = Compiler {
            purpose: Purpose::Helping,
            profile: &crate::profile::NUMBERED,
            megabytes: LIMITS.megabytes,
            stop,
        };
        Ok(compiler.build_cached(&forwards)?.ok())
    }

    /// `None` if the program cannot follow any of the problem's `own` inputs.
    pub fn new(program: Runnable, own: &[String], stop: Stop<'_>) -> Result<Option<Self>> {
        let learn = |input: &String| {
            program
                .run_with(&["learn".into()], &program.files, input, LIMITS, stop)
                .map(Outcome::of)
        };
        let lessons = own.iter().map(learn).collect::<Result<Vec<_>>>()?;
        if !own.is_empty() && lessons.iter().all(|lesson| lesson.input.is_none()) {
            return Ok(None);
        }
        let source = program.source.as_ref().map_or("", |source| &source.text);
        let mut grower = Self {
            format: Format::learn(source, &lessons),
            base: Plan::default(),
            extremes: vec![],
            program,
        };
        if own.is_empty() {
            // With nothing to learn from, a small input of its own shows which sites there are.
            let first_look = grower.draw(&Plan::default(), stop)?;
            grower.format = Format::unlearnt(
                grower.program.source.as_ref().map_or("", |source| &source.text),
                &first_look,
            );
        }
        grower.grow_extremes(stop)?;
        Ok(Some(grower))
    }

    fn draw(&self, plan: &Plan, stop: Stop<'_>) -> Result<Outcome> {
        let plan = plan.written(&self.format);
        self.program
            .run_with(&["draw".into()], &self.program.files, &plan, LIMITS, stop)
            .map(Outcome::of)
    }

    fn grow_extremes(&mut self, stop: Stop<'_>) -> Result<()> {
        self.base = Plan::largest(&self.format);
        if let Some((plan, outcome)) = repair::repair(self, self.base.clone(), stop)? {
            self.base = plan;
            self.add(outcome, true);
            for shape in self.base.shapes(&self.format) {
                if self.extremes.iter().map(|grown| grown.input.len()).sum::<usize>()
                    < MOST_BYTES_OF_ALL_SHAPES
                {
                    self.add(self.draw(&shape, stop)?, true);
                }
            }
        }
        for edge in self.base.edges(&self.format) {
            self.add(self.draw(&edge, stop)?, false);
        }
        Ok(())
    }

    fn add(&mut self, outcome: Outcome, is_large: bool) {
        let is_new = |grown: &Grown| self.extremes.iter().all(|other| other.input != grown.input);
        let grown = self.described(outcome, is_large).filter(is_new);
        self.extremes.extend(grown);
    }

    /// A small test, unless this seed's plan does not meet the validator's conditions.
    pub fn random(&self, seed: u64, stop: Stop<'_>) -> Result<Option<Grown>> {
        let plan = self.base.random(&self.format, &mut ChaCha8Rng::seed_from_u64(seed));
        Ok(self.described(self.draw(&plan, stop)?, false))
    }

    fn described(&self, mut outcome: Outcome, is_large: bool) -> Option<Grown> {
        let input = outcome.input.take()?;
        outcome.visits.sort_by_key(|visit| visit.line);
        let sizes: Vec<&Visit> =
            outcome.visits.iter().filter(|visit| self.format.is_size(visit)).collect();
        let is_highest = |visit: &&Visit| self.format.is_highest(visit);
        let named = |visits: Vec<&Visit>| {
            let name = |visit: &&Visit| match visit.kind {
                sites::Kind::Text => format!("|{}| = {}", visit.name, visit.first),
                _ => format!("{} = {}", visit.name, visit.first),
            };
            visits
                .iter()
                .filter(|visit| !visit.name.is_empty())
                .take(4)
                .map(name)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let is_at_limits = is_large && (sizes.is_empty() || sizes.iter().take(2).any(is_highest));
        let size = match (named(sizes.iter().copied().filter(is_highest).collect()), named(sizes)) {
            (highest, _) if is_large && !highest.is_empty() => {
                say!("grown-most", sizes = highest, bytes = input.len())
            }
            (_, all) if !all.is_empty() => say!("grown-sized", sizes = all, bytes = input.len()),
            _ => say!("grown-unnamed", bytes = input.len()),
        };
        Some(Grown { input, size, is_at_limits })
    }
}
