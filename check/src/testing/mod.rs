//! Running a program on a problem's inputs, and judging each run.

pub mod fault;
pub mod output;
pub mod pool;
pub mod sanitizer;

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use crate::{
    Coverage, Error, Message, Result, Verdict,
    build::Runnable,
    lock,
    problem::{Judgement, Problem, Test},
    process::Limits,
    process::Stop,
    say,
};

/// One judged run.
pub struct Trial<I> {
    pub input: I,
    pub test: Test,
    pub verdict: Verdict,
    /// Whether the output could be told right or wrong.
    pub is_judged: bool,
    pub got: String,
    pub detail: Option<Message>,
}

/// The limits of a run. Those that the user sets never stretch.
#[derive(Clone, Copy)]
pub struct Allowed {
    pub limits: Limits,
    pub is_time_set: bool,
    pub is_memory_set: bool,
}

impl Allowed {
    fn on(self, test: &Test) -> Limits {
        let stretch = |is_set: bool, factor: f64| if is_set { 1.0 } else { factor };
        let expected = test.expected.as_ref().map_or(0, String::len);
        Limits {
            time: self.limits.time.mul_f64(stretch(self.is_time_set, test.stretch.time)),
            megabytes: (self.limits.megabytes as f64
                * stretch(self.is_memory_set, test.stretch.memory)) as u64,
            output_megabytes: self.limits.output_megabytes.max(expected as u64 >> 19),
        }
    }
}

pub struct Tester<'a, P> {
    pub problem: &'a P,
    pub runnable: &'a Runnable,
    pub allowed: Allowed,
    pub last_line: bool,
    pub jobs: usize,
    pub seed: u64,
    pub deadline: Mutex<Instant>,
    pub stop: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Message) + Sync),
    pub runs: AtomicUsize,
    pub coverage: Mutex<Coverage>,
}

impl<P: Problem> Tester<'_, P> {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(SeqCst)
    }

    pub fn time_left(&self) -> Duration {
        lock(&self.deadline).saturating_duration_since(Instant::now())
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped() || self.time_left().is_zero()
    }

    /// Brings the deadline forward.
    pub fn finish_within(&self, time: Duration) {
        let mut deadline = lock(&self.deadline);
        *deadline = (*deadline).min(Instant::now() + time);
    }

    /// The first failure and its number. The required tests run whatever the budget.
    pub fn search(&self) -> Result<Option<(usize, Trial<P::Input>)>> {
        let suite = self.problem.suite(self.seed);
        lock(&self.coverage).fixed_total = suite.fixed;
        let numbered = (1..).zip(suite.inputs);
        let mut inputs =
            numbered.take_while(|&(number, _)| number <= suite.required || !self.is_over());
        let is_cancelled = || self.is_stopped();
        let failure = |number: usize, trial: Trial<P::Input>| {
            if trial.verdict != Verdict::Passed {
                return Some((number, trial));
            }
            let coverage = &mut *lock(&self.coverage);
            *(if number <= suite.fixed { &mut coverage.fixed } else { &mut coverage.generated }) +=
                1;
            coverage.judged += usize::from(trial.is_judged);
            (self.progress)(say!("progress-testing", tests = coverage.fixed + coverage.generated));
            None
        };
        loop {
            let failures = pool::first_results(&mut inputs, self.jobs, |(number, input), _| {
                let trial = self.try_input(input, &is_cancelled)?;
                Ok(trial.and_then(|trial| failure(number, trial)))
            });
            if failures.is_empty() {
                return if self.is_stopped() { Err(Error::Stopped) } else { Ok(None) };
            }
            for found in failures {
                let (number, mut trial) = found?;
                if trial.verdict == Verdict::TimeLimit {
                    // Other tests may have slowed this one down.
                    trial = self.try_test(trial.input, trial.test, &is_cancelled)?;
                }
                if let Some(found) = failure(number, trial) {
                    return Ok(Some(found));
                }
            }
        }
    }

    /// The first result of `work` on the items, while the budget lasts. Timeouts are sought alone.
    pub fn first<I, R: Send>(
        &self,
        sought: Verdict,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(I, Stop<'_>) -> Result<Option<R>> + Sync,
    ) -> Result<Option<R>> {
        let jobs = if sought == Verdict::TimeLimit { 1 } else { self.jobs };
        let is_cancelled = || self.is_over();
        let mut items = items.take_while(|_| !self.is_over());
        let results = pool::first_results(&mut items, jobs, |item, _| work(item, &is_cancelled));
        results.into_iter().find(|result| !matches!(result, Err(Error::Stopped))).transpose()
    }

    /// Runs all the inputs, whatever the budget.
    pub fn try_all(&self, inputs: &[P::Input]) -> Result<()> {
        let is_cancelled = || self.is_stopped();
        let run = |input: &P::Input, _| self.try_input(input.clone(), &is_cancelled);
        pool::map(inputs, self.jobs, run).map(drop)
    }

    /// `None` if the problem makes no test of the input.
    pub fn try_input(&self, input: P::Input, stop: Stop<'_>) -> Result<Option<Trial<P::Input>>> {
        let test = self.problem.test(&input, stop)?;
        test.map(|test| self.try_test(input, test, stop)).transpose()
    }

    pub fn try_test(&self, input: P::Input, test: Test, stop: Stop<'_>) -> Result<Trial<P::Input>> {
        let limits = self.allowed.on(&test);
        let run = self.runnable.run(&test.text, limits, stop)?;
        self.runs.fetch_add(1, SeqCst);
        let printed = run.stdout.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n");
        let got = if self.last_line {
            printed.lines().last().unwrap_or_default().to_owned()
        } else {
            printed
        };
        let mut trial =
            Trial { input, test, verdict: Verdict::Passed, is_judged: true, got, detail: None };
        match fault::of(&run, limits) {
            Some((verdict, detail)) => {
                (trial.verdict, trial.detail, trial.got) =
                    (verdict, Some(detail), fault::ending_of(&trial.got));
            }
            None => match self.problem.judge(&trial.input, &trial.test, &trial.got, stop)? {
                Judgement::Right => {}
                Judgement::Unknown => trial.is_judged = false,
                Judgement::Wrong(remark) => {
                    (trial.verdict, trial.detail) = (Verdict::WrongAnswer, remark)
                }
            },
        }
        self.problem.observe(&trial);
        Ok(trial)
    }
}
