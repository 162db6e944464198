//! Fake programs for tests. They start no process, and take only simulated time.

use std::{
    ffi::OsString,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::{Native, Runner, Shared, Variant};
use crate::{
    Result,
    limits::{Limits, Stop},
    lock,
    process::{Ending, Run},
};

/// A simulated clock, which advances only when a fake program runs.
#[derive(Clone)]
pub struct Clock(Arc<Mutex<Instant>>);

impl Clock {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    pub fn now(&self) -> Instant {
        *lock(&self.0)
    }
}

#[derive(Clone)]
pub struct Fake {
    work: Shared,
    seconds: Arc<dyn Fn(&str) -> f64 + Send + Sync>,
    clock: Clock,
    variants: Vec<(Variant, Shared)>,
    /// The inputs that this fake has been run on.
    pub inputs: Arc<Mutex<Vec<String>>>,
}

impl Fake {
    /// A fake program whose output is `work(first argument, input)`. If `work` returns `Err`, the
    /// program crashes, with that text as its standard error.
    pub fn new(
        clock: &Clock,
        work: impl Fn(&str, &str) -> Result<String, String> + Send + Sync + 'static,
    ) -> Self {
        let native = Native(move |arguments: &[OsString], input: &str| {
            let first = arguments.first().and_then(|word| word.to_str()).unwrap_or_default();
            Ok(work(first, input).unwrap_or_else(|stderr| format!("\0{stderr}")))
        });
        let (variants, inputs) = Default::default();
        Self {
            work: Arc::new(native),
            seconds: Arc::new(|_| 0.01),
            clock: clock.clone(),
            variants,
            inputs,
        }
    }

    pub fn taking(self, seconds: impl Fn(&str) -> f64 + Send + Sync + 'static) -> Self {
        Self { seconds: Arc::new(seconds), ..self }
    }

    pub fn with_variant(mut self, variant: Variant, program: impl Runner + 'static) -> Self {
        self.variants.push((variant, Arc::new(program)));
        self
    }
}

impl Runner for Fake {
    fn run(
        &self,
        arguments: &[OsString],
        input: &str,
        limits: Limits,
        stop: Stop<'_>,
    ) -> Result<Run> {
        lock(&self.inputs).push(input.into());
        let mut run = self.work.run(arguments, input, limits, stop)?;
        if let Some(stderr) = run.stdout.strip_prefix('\0') {
            (run.ending, run.stderr) = (Ending::Refused("printed-nothing"), stderr.into());
            run.stdout.clear();
        }
        let needed = Duration::from_secs_f64((self.seconds)(input));
        run.usage.processor_time = needed.min(limits.time + Duration::from_millis(1));
        if needed > limits.time {
            run.ending = Ending::TooMuchTime;
        }
        *lock(&self.clock.0) += run.usage.processor_time;
        Ok(run)
    }

    fn name(&self) -> String {
        "a.c".into()
    }

    fn variant(&self, wanted: Variant, _: Stop<'_>) -> Result<Option<Shared>> {
        let is_wanted =
            |variant: &Variant| std::mem::discriminant(variant) == std::mem::discriminant(&wanted);
        Ok(self
            .variants
            .iter()
            .find(|(variant, _)| is_wanted(variant))
            .map(|(_, program)| program.clone()))
    }
}
