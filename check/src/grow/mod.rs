//! Tests grown from a testlib validator.
//!
//! A validator is the statement's input format as a program. The `testlib.h` in this folder is a
//! *stand-in* for the real one. Built against it, `inf.readInt(1, 300)` *draws* (generates) a value
//! and writes it, so the validator writes an input. A failed `ensuref` ends that attempt.
//!
//! A *site* is a call in the validator that reads a value, and a *plan* says how each site draws. A
//! *size* is a value that decides how large the input is, such as `n`. The problem's *own* inputs
//! are those that come with it. The stand-in first reads them, to *learn* what the sites are for.
//!
//! ```text
//! sites.rs    learns from the problem's own inputs what each site is for
//! plan.rs     chooses how each site draws: all sizes at their highest, values at random
//! repair.rs   changes the sites that read just before a failure, until the validator accepts
//! ```
//!
//! The stand-in prints a summary on standard error: `READS BYTES`, and for each site
//! `KIND SITE LAST_READ LOW HIGH FIRST LEAST MOST NAME`. While learning, it prints `SITE VALUE` for
//! each read. [`plan::Plan::written`] has the format of a plan.

mod plan;
mod repair;
mod sites;
#[cfg(test)]
mod tests;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use self::{
    plan::Plan,
    sites::{Format, Kind},
};
use crate::{
    Message, Result,
    build::{Runner, Shared, Variant},
    limits::{Limits, Stop},
    process::Run,
    report::Bound,
    say,
};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(10), megabytes: 2048, output_megabytes: 64 };
/// No further variants of the largest test are grown once those so far total this many bytes.
const MOST_BYTES_OF_ALL_SHAPES: usize = 12 << 20;

/// An input that the stand-in build of the validator wrote. The real one must still accept it.
#[derive(Clone)]
pub struct Grown {
    pub input: String,
    /// A phrase that gives the input's size in the statement's names, such as `n = 1000`.
    pub size: Message,
}

pub struct Grower {
    program: Shared,
    format: Format,
    /// The plan from which the others are derived. It gave the first of the largest tests, if there
    /// is one, and so meets the validator's conditions.
    base: Plan,
    /// The largest tests in several shapes, and then the smallest.
    pub extremes: Vec<Grown>,
}

/// The result of one run of the validator that was built against the stand-in `testlib.h`.
struct Outcome {
    /// The input that was drawn or, while learning, the list of reads. `None` if the validator
    /// rejected the input, or the input grew too large.
    input: Option<String>,
    is_too_large: bool,
    reads: u64,
    bytes: usize,
    /// A record for each site that read a value, starting with the site that read last.
    visits: Vec<Visit>,
}

/// What one site (a call that reads) did in a run. For text, the numbers are lengths.
struct Visit {
    /// The site's ID: 1000 times its line in the validator, plus a hash of the value's name.
    site: usize,
    kind: Kind,
    low: i64,
    /// The upper bound that the read sets, or `i64::MAX` if it sets none.
    high: i64,
    first: i64,
    least: i64,
    most: i64,
    name: String,
}

impl Outcome {
    fn of(run: Run) -> Self {
        let mut lines = run.stderr.lines();
        let totals = lines.next().and_then(|line| line.split_once(' '));
        let visit = |line: &str| {
            let mut words = line.splitn(9, ' ');
            let kind = Kind::of(words.next()?);
            let numbers: Vec<i64> = words.by_ref().take(7).flat_map(str::parse).collect();
            let [site, last_read, low, high, first, least, most] = numbers[..] else { return None };
            let (site, name) = (site as usize, words.next()?.to_owned());
            let high = if name == "?" { i64::MAX } else { high };
            Some((last_read, Visit { site, kind, low, high, first, least, most, name }))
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

impl Visit {
    /// What a report calls the value.
    fn label(&self) -> String {
        match (self.kind, &*self.name) {
            (_, "" | "?") => format!("validator:{}", self.site / 1000),
            (Kind::Text, name) => format!("|{name}|"),
            (_, name) => name.into(),
        }
    }
}

impl Grower {
    /// Learns the input format from the problem's `own` inputs, and grows the largest and smallest
    /// tests. `None` if the validator does not build against the stand-in `testlib.h`, or if that
    /// build fails on every one of the `own` inputs.
    pub fn new(validator: &dyn Runner, own: &[String], stop: Stop<'_>) -> Result<Option<Self>> {
        let forwards = validator.variant(Variant::WithTestlib(include_str!("testlib.h")), stop)?;
        let Some(program) = forwards else { return Ok(None) };
        let (format, base, extremes) = Default::default();
        let mut grower = Self { program, format, base, extremes };
        let lessons = own.iter().map(|input| grower.run("learn", input, stop));
        let lessons = lessons.collect::<Result<Vec<_>>>()?;
        let source = validator.source().map_or("", |source| &source.text);
        grower.format = match lessons.iter().any(|lesson| lesson.input.is_some()) {
            true => Format::learn(source, &lessons),
            // With no input to learn from, draw a small one to see which calls read values.
            false if own.is_empty() => Format::unlearnt(source, &grower.draw(&grower.base, stop)?),
            false => return Ok(None),
        };
        grower.find_later_bounds(stop)?;
        grower.grow_extremes(stop)?;
        Ok(Some(grower))
    }

    fn run(&self, mode: &str, input: &str, stop: Stop<'_>) -> Result<Outcome> {
        self.program.run(&[mode.into()], input, LIMITS, stop).map(Outcome::of)
    }

    fn draw(&self, plan: &Plan, stop: Stop<'_>) -> Result<Outcome> {
        self.run("draw", &plan.written(&self.format), stop)
    }

    /// Measures the values of an input against their bounds. A value with no upper bound gets
    /// `i64::MAX`, as does the number of test cases when the input does not state it.
    pub fn bounds(&self, input: &str, stop: Stop<'_>) -> Result<Vec<Bound>> {
        let Outcome { input: Some(_), mut visits, .. } = self.run("learn", input, stop)? else {
            return Ok(vec![]);
        };
        visits.sort_by_key(|visit| visit.site);
        let bound = |visit: &Visit| {
            let site = self.format.sites.get(&visit.site);
            let is_tied = site.is_some_and(|site| site.length_site.is_some());
            let is_free = matches!(visit.kind, Kind::Number | Kind::Text) && !is_tied;
            let (low, high) = ((visit.name != "?").then_some(visit.low), self.format.high(visit));
            let bound =
                Bound { name: visit.label(), low, high, least: visit.least, most: visit.most };
            (is_free && visit.low < high).then_some(bound)
        };
        let is_endless =
            !self.format.ending.is_empty() || visits.iter().any(|visit| visit.kind == Kind::End);
        let cases = is_endless.then(|| Bound { high: i64::MAX, ..Bound::of("cases", 0..=0, 0) });
        Ok(visits.iter().filter_map(bound).chain(cases).collect())
    }

    /// Finds the bounds of values that the validator reads with no bound and checks afterwards. A
    /// constant in the validator's source is taken as the bound if the validator gets further with
    /// that value than with one more, and no further with twice as much than with one more.
    fn find_later_bounds(&mut self, stop: Stop<'_>) -> Result<()> {
        for id in self.format.unbounded_sites() {
            for constant in self.format.constants_above(id) {
                let attempt = |value| self.run("draw", &Plan::probe(&self.format, id, value), stop);
                let (at, above) = (attempt(constant)?, attempt(constant + 1)?);
                let is_refused = above.input.is_none() && !above.is_too_large;
                if is_refused
                    && at.is_further_than(&above)
                    && !attempt(2 * constant)?.is_further_than(&above)
                {
                    self.format.set_bound(id, constant);
                    break;
                }
            }
        }
        Ok(())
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

    /// A small random test, or `None` if the validator rejects what this seed's plan draws.
    pub fn random(&self, seed: u64, stop: Stop<'_>) -> Result<Option<Grown>> {
        let plan = self.base.random(&self.format, &mut ChaCha8Rng::seed_from_u64(seed));
        Ok(self.described(self.draw(&plan, stop)?, false))
    }

    fn described(&self, mut outcome: Outcome, is_large: bool) -> Option<Grown> {
        let input = outcome.input.take()?;
        outcome.visits.sort_by_key(|visit| visit.site);
        let sizes: Vec<&Visit> =
            outcome.visits.iter().filter(|visit| self.format.is_size(visit)).collect();
        let is_highest = |visit: &&Visit| visit.first == self.format.high(visit);
        let named = |visits: Vec<&Visit>| {
            let named = visits.iter().filter(|visit| !["", "?"].contains(&&*visit.name)).take(4);
            let sizes = named.map(|visit| format!("{} = {}", visit.label(), visit.first));
            sizes.collect::<Vec<_>>().join(", ")
        };
        let size = match (named(sizes.iter().copied().filter(is_highest).collect()), named(sizes)) {
            (highest, _) if is_large && !highest.is_empty() => {
                say!("grown-most", sizes = highest, bytes = input.len())
            }
            (_, all) if !all.is_empty() => say!("grown-sized", sizes = all, bytes = input.len()),
            _ => say!("grown-unnamed", bytes = input.len()),
        };
        Some(Grown { input, size })
    }
}
