//! Working out the time limit of a package that states none. The limit is a multiple of the time of
//! its slowest accepted solution.

use std::{fs, time::Duration};

use super::{Jury, LIMITS};
use crate::{
    Error, Language, Message, Result,
    build::{Purpose, cache_folder},
    limits::Stop,
    problem::{Case, Problem},
    say, text,
};

impl Jury {
    /// The time limit for a language, and how it was found. `None` if the problem states one.
    pub(crate) fn inferred_time(
        &self,
        language: Language,
        stop: Stop<'_>,
    ) -> Result<Option<(Duration, Message)>> {
        let (Some(step), Some(factor)) =
            (self.problem.stated.time, self.problem.stated.time_factor)
        else {
            return Ok(None);
        };
        Ok(Some(match self.slowest_accepted.get(|| self.slowest(stop))? {
            Some(slowest) => {
                let time =
                    step.mul_f64(slowest.mul_f64(factor).div_duration_f64(step).ceil().max(1.0));
                (time, say!("inferred-time", limit = time.as_secs_f64(), factor = factor))
            }
            None => (Problem::default().limits_for(language).time, say!("assumed-time")),
        }))
    }

    /// The longest time that an accepted solution takes on a fixed test. Measuring it is slow, so
    /// the result is cached on disk until a solution or a test file changes.
    fn slowest(&self, stop: Stop<'_>) -> Result<Option<Duration>> {
        let files = self.problem.fixed.iter().filter_map(Case::maker);
        let marks = files.chain(self.problem.references.iter().map(AsRef::as_ref)).map(|path| {
            let version = fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()));
            format!("{:?} {version:?}", path.canonicalize().ok())
        });
        let record = cache_folder().unwrap_or_default().join(text::digest(marks) + ".micros");
        if let Some(micros) = fs::read_to_string(&record).ok().and_then(|kept| kept.parse().ok()) {
            return Ok(Some(Duration::from_micros(micros)));
        }
        let slowest = self.time_the_accepted(stop)?;
        if let Some((slowest, folder)) = slowest.zip(cache_folder()) {
            // A failure to write the cache is ignored: the next check just measures again.
            let _ = fs::create_dir_all(folder)
                .map(|()| text::write_new(&record, &slowest.as_micros().to_string()));
        }
        Ok(slowest)
    }

    /// Runs every accepted solution on every fixed test, and returns the longest time. Solutions
    /// that do not build on this machine, and runs that fail, are left out.
    fn time_the_accepted(&self, stop: Stop<'_>) -> Result<Option<Duration>> {
        let mut slowest = None;
        for path in &self.problem.references {
            let program = match self.built(path, Purpose::Solving, stop) {
                Err(Error::Stopped) => return Err(Error::Stopped),
                Err(_) => continue,
                Ok(program) => program,
            };
            for case in &self.problem.fixed {
                let run = program.run(&[], &self.input(case, stop)?, LIMITS, stop)?;
                slowest = slowest.max(run.is_success().then_some(run.usage.processor_time));
            }
        }
        Ok(slowest)
    }
}
