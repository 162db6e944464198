//! Running a program on many inputs at once, and judging each run.

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    time::Instant,
};

use crate::{
    Error, Result, Verdict, os,
    process::{Ending, Limits, MAX_OUTPUT_MEGABYTES, Run},
    program::Runnable,
    tasks::{Answer, Task},
};

/// On Linux a child's peak memory starts at its parent's, so the parent must stay small.
const MAX_REMEMBERED: usize = 20_000;
const SHOWN_LINES: usize = 12;
const SHOWN_CHARACTERS: usize = 300;
/// What runtimes print when they run out of memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
];

/// One judged run.
pub struct Trial<T> {
    pub input: T,
    pub verdict: Verdict,
    pub expected: String,
    pub got: String,
    pub detail: Option<String>,
    pub answer: Answer,
}

pub struct Tester<'a, T> {
    runnable: &'a Runnable,
    limits: Limits,
    last_line: bool,
    jobs: usize,
    deadline: Instant,
    stop: &'a AtomicBool,
    runs: usize,
    answers: HashMap<T, Answer>,
}

impl<'a, T: Task> Tester<'a, T> {
    pub fn new(
        runnable: &'a Runnable,
        limits: Limits,
        last_line: bool,
        jobs: NonZeroUsize,
        deadline: Instant,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            runnable,
            limits,
            last_line,
            jobs: jobs.get(),
            deadline,
            stop,
            runs: 0,
            answers: HashMap::new(),
        }
    }

    pub fn runs(&self) -> usize {
        self.runs
    }

    /// What the program answered to the inputs that it has seen.
    pub fn answers(&self) -> &HashMap<T, Answer> {
        &self.answers
    }

    pub fn is_over(&self) -> bool {
        self.stop.load(SeqCst) || Instant::now() >= self.deadline
    }

    /// Brings the deadline forward.
    pub fn finish_by(&mut self, deadline: Instant) {
        self.deadline = self.deadline.min(deadline);
    }

    /// The first failure within the budget, and its number. At least one test runs.
    pub fn search(
        &mut self,
        inputs: impl Iterator<Item = T> + Send,
    ) -> Result<Option<(usize, Trial<T>)>> {
        let mut inputs = (1..).zip(inputs);
        loop {
            for (number, trial) in self.failures(&mut inputs, self.jobs, None)? {
                if trial.verdict != Verdict::TimeLimit {
                    return Ok(Some((number, trial)));
                }
                // Other tests may have slowed this one down.
                let alone = self.try_one(trial.input, 0, &|| self.stop.load(SeqCst))?;
                if let Some(alone) = alone
                    .inspect(|alone| self.record(alone))
                    .filter(|t| t.verdict != Verdict::Passed)
                {
                    return Ok(Some((number, alone)));
                }
            }
            if self.stop.load(SeqCst) {
                return Err(Error::Stopped { tests: self.runs });
            }
            if self.is_over() {
                return Ok(None);
            }
        }
    }

    /// The first of `inputs` that gets this verdict, and its index. Inputs already seen are skipped.
    pub fn first_with(
        &mut self,
        verdict: Verdict,
        inputs: &[T],
    ) -> Result<Option<(usize, Trial<T>)>> {
        let fresh: Vec<_> = inputs
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, input)| !self.answers.contains_key(input))
            .collect();
        let jobs = if verdict == Verdict::TimeLimit { 1 } else { self.jobs };
        Ok(self.failures(&mut fresh.into_iter(), jobs, Some(verdict))?.into_iter().next())
    }

    /// Runs inputs until one fails, and returns the failures in order. When shrinking, only the
    /// `wanted` verdict counts, and the deadline also ends runs that have started.
    fn failures(
        &mut self,
        inputs: &mut (impl Iterator<Item = (usize, T)> + Send),
        jobs: usize,
        wanted: Option<Verdict>,
    ) -> Result<Vec<(usize, Trial<T>)>> {
        let shared = Mutex::new((inputs, vec![], vec![], self.runs));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let is_cancelled = || self.stop.load(SeqCst) || wanted.is_some() && self.is_over();
        let work = |job: usize| loop {
            let next = match &mut *lock() {
                (inputs, failures, _, runs)
                    if failures.is_empty() && (*runs == 0 || !self.is_over()) =>
                {
                    inputs.next()
                }
                _ => None,
            };
            let Some((number, input)) = next else { return Ok(()) };
            let Some(trial) = self.try_one(input, job, &is_cancelled)? else { return Ok(()) };
            let (_, failures, answers, runs) = &mut *lock();
            *runs += 1;
            let counts =
                wanted.map_or(trial.verdict != Verdict::Passed, |wanted| trial.verdict == wanted);
            if counts || answers.len() < MAX_REMEMBERED {
                answers.push((input, trial.answer));
            }
            failures.extend(counts.then_some((number, trial)));
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|job| scope.spawn(move || work(job))).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })?;
        let (_, mut failures, answers, runs) =
            shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.runs = runs;
        self.answers.extend(answers);
        failures.sort_by_key(|(number, _)| *number);
        Ok(failures)
    }

    fn record(&mut self, trial: &Trial<T>) {
        self.runs += 1;
        self.answers.insert(trial.input, trial.answer);
    }

    /// `None` if the run is cancelled.
    fn try_one(
        &self,
        input: T,
        job: usize,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Trial<T>>> {
        let run = self.runnable.run(&input.to_string(), job, self.limits, is_cancelled)?;
        if matches!(run.ending, Ending::Cancelled) {
            return Ok(None);
        }
        let expected = input.answer().to_string();
        let printed = run.stdout.trim_start_matches('\u{feff}').trim();
        let judged = if self.last_line {
            printed.lines().last().unwrap_or_default().trim()
        } else {
            printed
        };
        let (verdict, detail) = match self.fault(&run) {
            Some((verdict, detail)) => (verdict, Some(detail)),
            None if judged == expected => (Verdict::Passed, None),
            None => (Verdict::WrongAnswer, None),
        };
        let answer = judged.parse().ok().filter(|_| detail.is_none());
        Ok(Some(Trial { input, verdict, expected, got: ending_of(judged), detail, answer }))
    }

    /// What went wrong with a run, apart from its answer.
    fn fault(&self, run: &Run) -> Option<(Verdict, String)> {
        let Limits { time, megabytes } = self.limits;
        let too_much_memory =
            || (Verdict::MemoryLimit, format!("It needed more than {megabytes} MB."));
        let seconds = time.as_secs_f64();
        Some(match run.ending {
            Ending::TooMuchOutput => {
                (Verdict::OutputLimit, format!("It printed more than {MAX_OUTPUT_MEGABYTES} MB."))
            }
            Ending::TooMuchMemory => too_much_memory(),
            _ if run.processor_time > time => {
                (Verdict::TimeLimit, format!("It used more than {seconds} s of processor time."))
            }
            Ending::Exited(status) if !status.success() => {
                if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) {
                    return Some(too_much_memory());
                }
                (
                    Verdict::RuntimeError,
                    format!("{}\n{}", os::describe(status), ending_of(&run.stderr))
                        .trim_end()
                        .into(),
                )
            }
            Ending::Exited(_) if run.peak_bytes > megabytes << 20 => too_much_memory(),
            Ending::Exited(_) | Ending::Cancelled => return None,
            Ending::TooLong => (
                Verdict::TimeLimit,
                format!(
                    "It was still running well after {seconds} s. It may be waiting for something."
                ),
            ),
        })
    }
}

/// The last lines of a long text. Stack frames go first, as Java and Node put the cause above them.
fn ending_of(text: &str) -> String {
    let mut frames = 0;
    let is_telling = |line: &&str| {
        frames = if line.trim_start().starts_with("at ") { frames + 1 } else { 0 };
        frames <= 5
    };
    let lines: Vec<&str> = text.trim_end().lines().filter(is_telling).collect();
    let skipped = lines.len().saturating_sub(SHOWN_LINES);
    let shorten = |line: &&str| match line.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.trim_end().to_owned(),
    };
    (skipped > 0)
        .then(|| "…".to_owned())
        .into_iter()
        .chain(lines[skipped..].iter().map(shorten))
        .collect::<Vec<_>>()
        .join("\n")
}
