//! Running one program on one problem's tests, and the state that changes during that check.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{Mutex, OnceLock},
    time::{Duration, Instant},
};

use super::{Check, Observer, group::Entrant, sanitizer, tally::Tally, trial::Trial};
use crate::{
    Error, Jury, Language, Result, Verdict,
    build::{Runner, Shared},
    fault,
    jury::{Judgement, Test, as_on_the_judge},
    limits::{LONGEST_LIMIT, Limits, Stop},
    lock, pool,
    problem::Case,
    say,
};

/// If half of the budget is less than this, `leave_half` does not extend the deadline. So a tiny
/// budget runs only the required tests.
const WORTH_LEAVING: Duration = Duration::from_millis(100);
/// What Python, Java and Rust print when a thread fails and the program goes on.
const FAILED_THREAD: [&str; 2] = ["Exception in thread", " panicked at "];

pub struct Tester<'a> {
    pub check: &'a Check,
    pub jury: &'a Jury,
    pub runner: &'a dyn Runner,
    /// The program's build with bounds checks. Once this is set, each test that passes is run again
    /// with that build, to look for a memory error.
    pub bounded: OnceLock<Shared>,
    pub observer: Observer<'a>,
    pub language: Language,
    pub tally: Mutex<Tally>,
    entrant: Entrant<'a>,
    deadline: Mutex<Instant>,
    hasher: RandomState,
}

impl<'a> Tester<'a> {
    /// Creates a tester, and starts the clock on the check's time budget.
    pub fn new(entrant: Entrant<'a>, runner: &'a dyn Runner) -> Result<Self> {
        let Entrant { check, jury, observer, .. } = entrant;
        let language = entrant.program().chosen_language()?;
        let deadline = Mutex::new((observer.clock)() + check.budget.min(LONGEST_LIMIT));
        let (bounded, tally, hasher) = Default::default();
        Ok(Self {
            check,
            jury,
            runner,
            bounded,
            observer,
            language,
            tally,
            entrant,
            deadline,
            hasher,
        })
    }

    pub fn now(&self) -> Instant {
        (self.observer.clock)()
    }

    pub fn time_left(&self) -> Duration {
        lock(&self.deadline).saturating_duration_since(self.now())
    }

    /// Extends the deadline if necessary, so that the next step has at least half of the budget,
    /// however long the earlier steps took.
    pub fn leave_half(&self) {
        let half = self.check.budget.min(LONGEST_LIMIT) / 2;
        if half >= WORTH_LEAVING {
            let deadline = &mut *lock(&self.deadline);
            *deadline = (self.now() + half).max(*deadline);
        }
    }

    /// Extends the deadline if necessary, so that at least `time` is left. A deadline that has
    /// passed stays as it is, because other runs may already have been stopped by it.
    pub fn prolong(&self, time: Duration) {
        let deadline = &mut *lock(&self.deadline);
        let now = self.now();
        if now < *deadline {
            *deadline = (now + time).max(*deadline);
        }
    }

    pub fn is_over(&self) -> bool {
        (self.observer.stop)() || self.time_left().is_zero()
    }

    /// Runs `work` without charging its time to the budget. This is for work on the problem itself,
    /// such as building its programs.
    pub fn off_budget<T>(&self, work: impl FnOnce() -> T) -> T {
        let (start, done) = (self.now(), work());
        *lock(&self.deadline) += self.now() - start;
        done
    }

    /// Builds the reference and the given programs of the problem, without using up the budget.
    pub fn prepare<'c>(&self, programs: impl Iterator<Item = &'c std::path::PathBuf>) {
        (self.observer.progress)(say!("progress-opening"));
        self.off_budget(|| self.jury.prepare(programs, self.check.jobs, self.observer.stop));
    }

    /// The limits for a run on this test: the problem's limits, raised by `test.stretch` if the
    /// reference needs more on this machine. A limit that the user set is used exactly as given.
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

    /// Records a random input, and returns whether this check has not seen it before.
    pub fn is_new(&self, input: &str) -> bool {
        let hash = self.hasher.hash_one(input);
        lock(&self.tally).seen.insert(hash)
    }

    /// Makes a test from the input, and runs the program on it. `None` if the input is not a fair
    /// test.
    pub fn try_input(&self, case: Case, input: String, stop: Stop<'_>) -> Result<Option<Trial>> {
        self.jury.test(case, input, stop)?.map(|test| self.try_test(test, stop)).transpose()
    }

    pub fn try_test(&self, test: Test, stop: Stop<'_>) -> Result<Trial> {
        self.try_patiently(test, Duration::ZERO, stop)
    }

    /// Runs the program on a test and judges the run. The program may go on for `patience` past its
    /// time limit, to show how much time it needs, but is still judged by the limit.
    pub fn try_patiently(&self, test: Test, patience: Duration, stop: Stop<'_>) -> Result<Trial> {
        let limits = self.limits(&test);
        let patient = Limits { time: limits.time + patience, ..limits };
        let mut run = self.runner.run(&[], &test.input, patient, stop)?;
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
                Judgement::Wrong(_)
                    if FAILED_THREAD.iter().any(|sign| run.stderr.contains(sign)) =>
                {
                    (
                        Verdict::RuntimeError,
                        Some(say!("failed-thread", stderr = fault::ending_of(&run.stderr))),
                    )
                }
                Judgement::Wrong(remark) => (Verdict::WrongAnswer, remark),
            },
        };
        let mut trial = Trial { test, verdict, got, detail, opinion, run };
        if let Some(bounded) = self.bounded.get().filter(|_| !trial.has_failed())
            && let Some(fault) = sanitizer::memory_error(bounded, &trial.test.input, stop)?
        {
            (trial.verdict, trial.detail) = (Verdict::MemoryError, Some(fault));
        }
        Ok(trial)
    }

    /// Whether a trial is a wrong answer against an expected answer that the reference printed only
    /// by chance.
    pub fn is_wrong_by_chance(&self, trial: &Trial) -> Result<bool> {
        Ok(trial.verdict == Verdict::WrongAnswer
            && self.off_budget(|| {
                self.jury.is_answered_by_chance(&trial.test, self.check.jobs, self.observer.stop)
            })?)
    }

    /// Runs `work` on the items until one gives a result or the budget ends, and returns the first
    /// result. If `sought` is a timeout, the items run one at a time, so that none slows another.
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
