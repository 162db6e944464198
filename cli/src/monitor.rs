//! Watching a search: the time limit, Ctrl-C and the progress bar.

use std::{
    str::FromStr,
    sync::{OnceLock, atomic::Ordering::SeqCst},
    time::{Duration, Instant},
};

use fewest_core::lights::{Monitor, Progress};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::interrupt;

const AUTO_LIMIT: Duration = Duration::from_secs(60);
const BAR_AFTER: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub enum TimeLimit {
    Auto,
    Fixed(Duration),
}

impl FromStr for TimeLimit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::Fixed(Duration::MAX)),
            number => {
                seconds(number).map(Self::Fixed).map_err(|error| error + ", `none` or `auto`")
            }
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    number
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "expected a number of seconds such as 2.5".into())
}

pub struct Watch {
    start: Instant,
    limit: TimeLimit,
    bar: OnceLock<ProgressBar>,
}

impl Watch {
    pub fn new(limit: TimeLimit) -> Self {
        Self { start: Instant::now(), limit, bar: OnceLock::new() }
    }
}

impl Monitor for Watch {
    fn proceed(&self, progress: &Progress) -> bool {
        // A search that reports progress already has a plan, so from now on Ctrl-C should stop the
        // search and print that plan, and not exit.
        interrupt::wind_up(true);
        let elapsed = self.start.elapsed();
        if elapsed > BAR_AFTER {
            let bar = self.bar.get_or_init(new_bar);
            let task = if progress.is_in_reach() { "proving" } else { "looking for fewer" };
            bar.update(|state| state.set_pos((progress.fraction() * 100.0) as u64));
            bar.set_message(format!("{} presses so far, {task}", progress.presses()));
        }
        let limit = match self.limit {
            TimeLimit::Fixed(limit) => limit,
            TimeLimit::Auto if progress.is_hopeless() => Duration::ZERO,
            TimeLimit::Auto => AUTO_LIMIT,
        };
        elapsed < limit && !interrupt::requested().load(SeqCst)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        interrupt::wind_up(false);
    }
}

/// Creates the progress bar. It is drawn on standard error, and only if that is a terminal.
fn new_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:20} {percent:>2}% {elapsed:>3}  {msg} (Ctrl-C stops)");
    ProgressBar::new(100)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
