//! `fewest lights solve`.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fewest_core::lights::{Answer, Board, Puzzle, Setup, Target};
use serde::Serialize;

use super::{
    Configure,
    game::{Game, Size},
};
use crate::{
    draw::{self, STRONG, paint},
    input, interrupt,
    output::{self, Out, Status},
    picture::PlanFile,
    watch::{TimeLimit, Watch},
};

const EXAMPLES: &str = "\
A grid is digits, or symbols: O, o and * are lit and . is dark; #, X and x are dark beside O and \
lit beside a dot; _ is a hole. PBM pictures, Flip game IDs and JSON wirings are read too.

Examples:
  fewest lights solve board.txt
  fewest lights solve --all-on 39 --output plan.png
  fewest lights solve --states 4 --target uniform cubes.txt
  fewest lights solve --summary levels/*.txt";

/// Find the fewest presses, or show why no presses work
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Puzzles to solve; none, or -, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Solve the board of all 1s, of this size
    #[arg(long, value_name = "RxC", conflicts_with = "files")]
    all_on: Option<Size>,
    #[command(flatten)]
    game: Game,
    /// What to reach: off, on, or uniform (all equal) [default: the file's own, or off]
    #[arg(long)]
    target: Option<Target>,
    /// A board to reach instead
    #[arg(long, value_name = "FILE", conflicts_with = "target")]
    target_file: Option<PathBuf>,
    /// The symbols that mean lit; all others but _ are dark
    #[arg(long, value_name = "CHARS")]
    on: Option<String>,
    /// Seconds until the best plan so far is given, or none; auto is 60, or 1 if no proof is in reach
    #[arg(long, value_name = "S", default_value = "auto")]
    time_limit: TimeLimit,
    /// How many threads search [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Leave the plan out of what is printed
    #[arg(long)]
    summary: bool,
    /// Write the plan of a single puzzle to a .txt, .pbm, .png or .svg file
    #[arg(long, value_name = "FILE")]
    output: Option<PlanFile>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

/// One of several results.
#[derive(Serialize)]
struct Labelled<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    result: T,
}

impl Args {
    pub fn run(mut self, out: &mut Out) -> Result<Status> {
        if self.files.is_empty() && self.all_on.is_none() {
            self.files.push("-".into());
        }
        self.check_files()?;
        interrupt::install()?;
        let setup = self.setup()?;
        let read = |path: &Path| Ok(setup.read(&input::read(path, input::MAX_BOARD_BYTES)?)?);
        if let Some(Size { rows, columns }) = self.all_on {
            let puzzle = setup.puzzle(Board::all_on(rows, columns).context("--all-on")?)?;
            return self.present(out, None, &self.solve(puzzle)?);
        }
        let solve_file = |path: &Path| {
            read(path).and_then(|puzzle| self.solve(puzzle)).with_context(|| input::name(path))
        };
        if let [only] = self.files.as_slice() {
            return self.present(out, None, &solve_file(only)?);
        }

        let mut worst = Status::Answered;
        for path in &self.files {
            let status = match solve_file(path) {
                Ok(solved) => self.present(out, Some(path), &solved)?,
                Err(error) => {
                    let status = output::report(&error);
                    if self.json {
                        let result = serde_json::json!({ "error": crate::wording::cause(error.root_cause()) });
                        output::json(
                            out,
                            &Labelled { file: Some(path.to_string_lossy().into()), result },
                        )?;
                    }
                    status
                }
            };
            out.flush()?;
            worst = worst.max(status);
        }
        Ok(worst)
    }

    fn check_files(&self) -> Result<()> {
        let inputs = || self.files.iter().chain(&self.target_file);
        ensure!(
            inputs().filter(|path| input::is_stdin(path)).count() <= 1,
            "standard input can be read only once; put the other board in a file"
        );
        ensure!(
            self.on.is_none() || inputs().next().is_some(),
            "--on names the symbols of a file, and --all-on reads none; leave --on out"
        );
        if let Some(output) = &self.output {
            ensure!(
                self.files.len() <= 1,
                "--output takes the plan of one puzzle, but {} files are given",
                self.files.len()
            );
            ensure!(
                !inputs().any(|path| output.is_same_file(path)),
                "--output would overwrite an input; choose another name"
            );
        }
        Ok(())
    }

    fn setup(&self) -> Result<Setup> {
        let setup = self.game.setup().given(self.on.as_deref(), Setup::lit_symbols);
        let Some(path) = &self.target_file else {
            return Ok(setup.given(self.target.clone(), Setup::target));
        };
        let board = input::read(path, input::MAX_BOARD_BYTES)
            .and_then(|bytes| Ok(setup.read_board(&bytes)?))
            .with_context(|| format!("--target-file {}", input::name(path)))?;
        Ok(setup.target(Target::Board(board)))
    }

    fn solve(&self, puzzle: Puzzle) -> Result<(Puzzle, Answer)> {
        if let Some(output) = &self.output {
            output.check_fits(&puzzle)?;
        }
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = threads
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN);
        let answer = puzzle.solve_with(threads, &Watch::new(self.time_limit))?;
        Ok((puzzle, answer))
    }

    fn present(
        &self,
        out: &mut Out,
        label: Option<&Path>,
        (puzzle, answer): &(Puzzle, Answer),
    ) -> Result<Status> {
        // Neither a closed pipe nor a failed write may lose the other's result.
        let written = match (&self.output, answer.solution()) {
            (Some(output), Some(solution)) => output.write(puzzle, solution.plan()),
            (Some(_), None) => {
                output::note("There is no plan, so --output is not written.");
                Ok(())
            }
            (None, _) => Ok(()),
        };
        let file = label.map(|path| path.to_string_lossy().into());
        match (self.json, self.summary) {
            (true, true) => output::json(out, &Labelled { file, result: answer.summary() })?,
            (true, false) => output::json(out, &Labelled { file, result: answer })?,
            (false, _) => {
                if let Some(path) = label {
                    write!(out, "{}: ", paint(STRONG, input::name(path)))?;
                }
                draw::lights::headline(out, answer)?;
                if !self.summary {
                    draw::lights::details(out, puzzle, answer, self.output.is_some())?;
                    out.write_all(if label.is_some() { b"\n" } else { b"" })?;
                }
            }
        }
        written?;
        Ok(match answer {
            Answer::Fewest(_) => Status::Answered,
            Answer::BestSoFar(_) => Status::NotProven,
            _ => Status::No,
        })
    }
}
