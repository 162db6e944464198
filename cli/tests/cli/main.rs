//! The binary, run as a user runs it.

mod check;
mod commands;
mod daily;
mod described;
mod fairness;
#[cfg(target_os = "linux")]
mod files;
#[path = "../folder/mod.rs"]
mod folder;
mod folders;
mod functions;
mod growing;
mod kept;
#[cfg(unix)]
mod lessons;
mod lights;
#[cfg(unix)]
mod manual;
mod packages;
#[cfg(target_os = "linux")]
mod signals;
mod solutions;
mod verdicts;

use folder::{Folder, Outcome};
