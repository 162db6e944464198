//! The binary, run as a user runs it.

mod check;
mod commands;
mod daily;
#[path = "../desk/mod.rs"]
mod desk;
mod fairness;
#[cfg(target_os = "linux")]
mod files;
mod folders;
mod growing;
mod lights;
#[cfg(unix)]
mod manual;
mod packages;
#[cfg(target_os = "linux")]
mod signals;
mod solutions;
mod verdicts;

use desk::{Desk, Outcome};
