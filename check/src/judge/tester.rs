//! One program on one problem: running it on tests, and all that changes while that goes on.

use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasher, RandomState},
    sync::Mutex,
    time::{Duration, Instant},
};

use super::{Check, Observer, group::Entrant};
use crate::{
    Coverage, Error, Jury, Language, Message, Most, Outputs, Result, Verdict,
    build::Runnable,
    fault,
    jury::{Judgement, Test, as_on_the_judge},
    limits::{LONGEST_LIMIT, Limits, Stop},
    lock, pool,
    problem::{Case, Kind},
    process::Run,
    say,
};

/// One judged run.
pub struct Trial {
    pub test: Test,
    pub verdict: Verdict,
    /// What was judged of the output.
    pub got: String,
    pub detail: Option<Message>,
    /// What the other programs print, if they disagree.
    pub opinion: Option<String>,
    /// Its standard output has become `got`.
    pub run: Run,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Passed | Verdict::NotJudged)
    }

    /// Whether it went past a limit that the machine's load has a say in.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

/// What one check has seen so far.
#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    pub coverage: Coverage,
    /// The inputs that the reference was too slow for.
    pub too_slow: usize,
    /// The time limit of a package that states none, once a run has needed it, and its source.
    pub inferred_time: Option<(Duration, Message)>,
    pub most: Most,
    /// Why each kept test that was passed over is no longer fair.
    pub unfit: Vec<Message>,
    /// The outputs for the user's own input.
    pub outputs: Option<Outputs>,
    /// The largest test that passed.
    pub largest: Option<Case>,
    /// The first tests that passed, and those at the limits, by their numbers.
    pub remembered: BTreeMap<usize, Case>,
    /// Hashes of the generated inputs, and how many in a row were among them.
    generated: HashSet<u64>,
    pub repeats: usize,
}

pub struct Tester<'a> {
    pub check: &'a Check,
    pub jury: &'a Jury,
    pub runnable: &'a Runnable,
    pub observer: Observer<'a>,
    pub language: Language,
    pub tally: Mutex<Tally>,
    entrant: Entrant<'a>,
    deadline: Mutex<Instant>,
    hasher: RandomState,
}

impl<'a> Tester<'a> {
    /// The budget starts now.
    pub fn new(entrant: Entrant<'a>, runnable: &'a Runnable) -> Result<Self> {
        let Entrant { check, jury, observer, .. } = entrant;
        let language = entrant.program().chosen_language()?;
        let deadline = Mutex::new(Instant::now() + check.budget.min(LONGEST_LIMIT));
        let (tally, hasher) = Default::default();
        Ok(Self { check, jury, runnable, observer, language, tally, entrant, deadline, hasher })
    }

    pub fn time_left(&self) -> Duration {
        lock(&self.deadline).saturating_duration_since(Instant::now())
    }

    pub fn is_over(&self) -> bool {
        (self.observer.stop)() || self.time_left().is_zero()
    }

    /// Work on the problem itself, such as building its programs, costs nothing of the budget.
    pub fn off_budget<T>(&self, work: impl FnOnce() -> T) -> T {
        let (start, done) = (Instant::now(), work());
        *lock(&self.deadline) += start.elapsed();
        done
    }

    /// Builds the reference and these programs of the problem.
    pub fn prepare<'c>(&self, programs: impl Iterator<Item = &'c std::path::PathBuf>) {
        (self.observer.progress)(say!("progress-opening"));
        self.off_budget(|| self.jury.prepare(programs, self.check.jobs, self.observer.stop));
    }

    /// The limits that the user sets never stretch.
    pub fn limits(&self, test: &Test) -> Limits {
        let expected = test.expected.as_ref().map_or(0, String::len) as u64;
        let usual = self.jury.problem.limits_for(self.language);
        let inferred = lock(&self.tally).inferred_time.as_ref().map(|(time, _)| *time);
        self.check.overriding(Limits {
            time: inferred.unwrap_or(usual.time.mul_f64(test.stretch.time)),
            megabytes: (usual.megabytes as f64 * test.stretch.memory) as u64,
            output_megabytes: usual.output_megabytes.max(expected >> 19),
        })
    }

    /// `None` if a generator has printed it before.
    pub fn input(&self, case: &Case, stop: Stop<'_>) -> Result<Option<String>> {
        let input = self.jury.input(case, stop)?;
        // A test at the limits runs even as a repeat, as only it shows that they were reached.
        if !matches!(case.kind, Kind::Generated | Kind::Grown { is_at_limits: false, .. }) {
            return Ok(Some(input));
        }
        let (hash, mut tally) = (self.hasher.hash_one(&input), lock(&self.tally));
        let is_new = tally.generated.insert(hash);
        tally.repeats = if is_new { 0 } else { tally.repeats + 1 };
        Ok(is_new.then_some(input))
    }

    /// `None` if the reference is too slow for the input.
    pub fn try_input(&self, case: Case, input: String, stop: Stop<'_>) -> Result<Option<Trial>> {
        self.jury.test(case, input, stop)?.map(|test| self.try_test(test, stop)).transpose()
    }

    pub fn try_test(&self, test: Test, stop: Stop<'_>) -> Result<Trial> {
        let limits = self.limits(&test);
        let mut run = self.runnable.run(&test.input, limits, stop)?;
        lock(&self.tally).runs += 1;
        let mut got = self.check.judged_part(as_on_the_judge(&std::mem::take(&mut run.stdout)));
        let mut opinion = None;
        let (verdict, detail) = match fault::of(&run, limits) {
            Some((verdict, detail)) => {
                got = fault::ending_of(&got);
                (verdict, Some(detail))
            }
            None => match self.jury.judge(&test, &got, stop)? {
                Judgement::Right => (Verdict::Passed, None),
                Judgement::Unknown if test.expected.is_some() => (Verdict::NotJudged, None),
                Judgement::Unknown => {
                    opinion = self.entrant.other_opinion(&test, &got, stop)?;
                    (if opinion.is_some() { Verdict::Disagrees } else { Verdict::NotJudged }, None)
                }
                Judgement::WrongBlanks => (Verdict::PresentationError, None),
                Judgement::Wrong(remark) => (Verdict::WrongAnswer, remark),
            },
        };
        Ok(Trial { test, verdict, got, detail, opinion, run })
    }

    /// The first result of `work` on the items, while the budget lasts. Runs that may time out go
    /// one at a time, so that none is slowed by another.
    pub fn first<I, R: Send>(
        &self,
        sought: Verdict,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(I, Stop<'_>) -> Result<Option<R>> + Sync,
    ) -> Result<Option<R>> {
        let jobs = if sought == Verdict::TimeLimit { 1 } else { self.check.jobs };
        let mut items = items.take_while(|_| !self.is_over());
        let results = pool::first_results(&mut items, jobs, |item| work(item, &|| self.is_over()));
        results.into_iter().find(|result| !matches!(result, Err(Error::Stopped))).transpose()
    }
}
