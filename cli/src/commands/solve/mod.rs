//! `fewest lights solve`.

mod batch;
mod results;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, ensure};
use fewest_core::{
    ErrorKind,
    lights::{Board, Entry, Format, Pack, Puzzle, Setup, Target, Totals},
};

use self::results::{Label, Results, Style};
use super::{
    Configure,
    game::{Game, Size},
};
use crate::{
    input, interrupt,
    monitor::{TimeLimit, Watch},
    output::{self, Out, Status},
    picture::PlanFile,
};

const PIECE_BYTES: usize = 128 << 10;

const EXAMPLES: &str = "\
A grid is digits, or symbols: O, o and * are lit and . is dark; #, X and x are dark beside O and \
lit beside a dot; _ is a hole. Tables, spreadsheets, matrices from code, PBM pictures, Flip game \
IDs, wirings and graphs are read too.

Examples:
  fewest lights solve board.txt
  fewest lights solve --all-on 39 --output plan.png
  fewest lights solve --states 4 --target uniform cubes.txt
  fewest lights solve --each --summary --on x levels.txt";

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
    /// Lights count up and never wrap, and must end exactly at the target
    #[arg(long, conflicts_with_all = ["states", "on", "symbols"])]
    counters: bool,
    /// What to reach: off, on, uniform (all equal), one of the --symbols, or a number for --counters [default: the file's own, or off]
    #[arg(long, allow_hyphen_values = true)]
    target: Option<String>,
    /// A board to reach instead
    #[arg(long, value_name = "FILE", conflicts_with = "target")]
    target_file: Option<PathBuf>,
    /// The symbols that mean lit; all other cells but _ are dark
    #[arg(long, value_name = "CHARS")]
    on: Option<String>,
    /// One symbol for each state, from 0 up, as in YRG or 1234
    #[arg(long, value_name = "CHARS", conflicts_with_all = ["on", "all_on"], allow_hyphen_values = true)]
    symbols: Option<String>,
    /// The board's size: it folds one line, cuts a pack, and makes a sheet's blank cells dark
    #[arg(long, value_name = "RxC", conflicts_with = "all_on")]
    size: Option<Size>,
    /// Read the input as grid, code, flip, machine, pbm, edges or graph6 [default: told from the content]
    #[arg(long, value_name = "F", conflicts_with = "all_on")]
    format: Option<Format>,
    /// The input holds many puzzles; solve each
    #[arg(long, conflicts_with_all = ["all_on", "output"])]
    each: bool,
    /// As --each, but print only the totals
    #[arg(long, conflicts_with_all = ["all_on", "output"])]
    total: bool,
    /// A cell that is a light but cannot be pressed, counted from 1; repeatable
    #[arg(long, value_name = "R,C")]
    locked: Vec<Cell>,
    /// Seconds until the best plan so far is given, or none; auto is 60, or 1 if no proof is in reach
    #[arg(long, value_name = "S", default_value = "auto")]
    time_limit: TimeLimit,
    /// How many threads search [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// For an impossible puzzle, also the fewest lights that must stay wrong, and the presses that leave only those
    #[arg(long, conflicts_with_all = ["counters", "total"])]
    closest: bool,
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

/// A cell given to `--locked`. The user counts from 1, and these fields count from 0.
#[derive(Clone, Copy)]
struct Cell {
    row: usize,
    column: usize,
}

impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let cell = text
            .split_once(',')
            .and_then(|(row, column)| Some(Self { row: index(row)?, column: index(column)? }));
        cell.ok_or("expected a row and a column, counted from 1, such as 2,3")
    }
}

impl Args {
    pub fn run(mut self, out: &mut Out) -> Result<Status> {
        if self.files.is_empty() && self.all_on.is_none() {
            self.files.push("-".into());
        }
        self.each |= self.total;
        self.check_files()?;
        interrupt::install()?;
        let (setup, are_saved) = (self.setup()?, self.output.is_some());
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = threads
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN);
        let style = Style {
            json: self.json,
            summary: self.summary,
            total: self.total,
            are_saved,
            wants_closest: self.closest,
        };
        let results =
            Results { out, style, totals: Totals::default(), worst_fault: Status::Answered };
        let mut run = Run { args: &self, threads, results };

        if let Some(Size { rows, columns }) = self.all_on {
            let puzzle = setup.puzzle(Board::all_on(rows, columns).context("--all-on")?)?;
            run.solve(Label::default(), "--all-on", Ok(&puzzle))?;
        }
        for path in self.files.iter().take_while(|_| !output::is_closed()) {
            run.file(path, &setup)?;
            run.results.out.flush()?;
        }
        let is_one_fault = matches!(run.results.totals, Totals { puzzles: 1, bad: 1, .. });
        if self.each && (self.json || !is_one_fault) {
            run.results.print_totals()?;
        }
        Ok(run.results.worst())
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
            output.check_name(inputs())?;
        }
        Ok(())
    }

    fn setup(&self) -> Result<Setup> {
        let setup = self
            .game
            .setup()
            .given(self.counters.then_some(()), |setup, ()| setup.counters())
            .given(self.on.as_deref(), Setup::lit_symbols)
            .given(self.symbols.as_deref(), Setup::symbols)
            .given(self.size, |setup, size| setup.size(size.rows, size.columns))
            .given(self.format, Setup::format);
        let setup =
            self.locked.iter().fold(setup, |setup, cell| setup.locked(cell.row, cell.column));
        let Some(path) = &self.target_file else {
            let target = self.target.as_deref().map(|word| setup.target_named(word)).transpose()?;
            return Ok(setup.given(target, Setup::target));
        };
        let (name, mut reader) = (format!("--target-file {}", input::name(path)), setup.reader());
        let board =
            input::read(path, input::MAX_BOARD_BYTES).and_then(|bytes| Ok(reader.board(&bytes)?));
        output::notes(&name, reader.notes());
        Ok(setup.target(Target::Board(board.context(name)?)))
    }
}

struct Run<'a> {
    args: &'a Args,
    threads: NonZeroUsize,
    results: Results<'a>,
}

impl Run<'_> {
    fn file(&mut self, path: &Path, setup: &Setup) -> Result<()> {
        let (name, mut reader) = (input::name(path), setup.reader());
        let label = Label { file: (self.args.files.len() > 1).then_some(path), ..Label::default() };
        let read = if self.args.each {
            self.pack(path, label, setup)?
        } else {
            let bytes = input::read(path, input::MAX_BOARD_BYTES);
            let puzzle = bytes.and_then(|bytes| Ok(reader.puzzle(&bytes)?));
            output::notes(&name, reader.notes());
            match puzzle {
                Ok(puzzle) => Ok(self.solve(label, &name, Ok(&puzzle))?),
                Err(error) => Err(error),
            }
        };
        read.or_else(|error| self.results.fault(label, &error.context(name)))
    }

    /// Reads a pack piece by piece, and solves and prints its puzzles as they arrive. The inner
    /// error is a failure to read the input, and the outer error a failure to write the output.
    fn pack(&mut self, path: &Path, label: Label<'_>, setup: &Setup) -> Result<Result<()>> {
        let (name, mut piece) = (input::name(path), vec![0; PIECE_BYTES]);
        let (mut input, mut pack) = match (input::open(path), Pack::new(setup)) {
            (Ok(input), Ok(pack)) => (input, pack),
            (Err(error), _) => return Ok(Err(error)),
            (_, Err(error)) => return Ok(Err(error.into())),
        };
        let (mut entries, mut found, mut noted) = (vec![], 0, 0);
        let mut counted = Totals::default();
        let read = loop {
            let mut count = |lines: &str| {
                let totals =
                    self.args.total.then(|| Totals::of_graphs(lines, setup, self.threads))??;
                counted += &totals;
                Some(totals.puzzles)
            };
            let goes_on = input.read(&mut piece).context("cannot read it").and_then(|len| {
                pack.read_sharing(&piece[..len], len == 0, &mut count, &mut |entry| {
                    entries.push(entry)
                })?;
                Ok(len > 0)
            });
            let index = Some(found + counted.puzzles + 1);
            self.solve_all(&entries, Label { index, ..label }, &name)?;
            found += entries.drain(..).len() as u64;
            let notes = pack.notes();
            output::notes(&name, &notes[std::mem::replace(&mut noted, notes.len())..]);
            if !matches!(goes_on, Ok(true)) || output::is_closed() {
                break goes_on.map(drop);
            }
        };
        self.results.totals += &counted;
        Ok(read)
    }

    fn solve_all(&mut self, entries: &[Entry], first: Label<'_>, source: &str) -> Result<()> {
        for batch in batch::solve(entries, first, self.results.style, self.threads) {
            self.results.totals += &batch.totals;
            let mut shown = 0;
            for (place, label, entry) in batch.left.into_iter().take_while(|_| !output::is_closed())
            {
                self.results.out.write_all(&batch.printed[shown..place])?;
                self.results.out.flush()?;
                self.solve(label, source, entry.puzzle.as_ref())?;
                shown = place;
            }
            self.results.out.write_all(&batch.printed[shown..])?;
        }
        Ok(self.results.out.flush()?)
    }

    /// Solves one puzzle with all threads, and prints its answer or error. `source` names the input
    /// in errors.
    fn solve(
        &mut self,
        label: Label<'_>,
        source: &str,
        puzzle: Result<&Puzzle, &fewest_core::Error>,
    ) -> Result<()> {
        let output = self.args.output.as_ref();
        let solve = |puzzle| -> Result<_> {
            output.map_or(Ok(()), |output| output.check_fits(puzzle))?;
            let watch = Watch::new(self.args.time_limit);
            let answer = Puzzle::solve_with(puzzle, self.threads, &watch)?;
            let is_wanted = self.args.closest && answer.solution().is_none();
            let closest = is_wanted.then(|| puzzle.closest(self.threads, &watch)).transpose()?;
            Ok((puzzle, answer, closest))
        };
        let (puzzle, answer, closest) =
            match puzzle.map_err(|error| error.clone().into()).and_then(solve) {
                Ok(solved) => solved,
                Err(error) => {
                    if let Some(ErrorKind::Undecided { lower_bound }) =
                        error.downcast_ref().map(fewest_core::Error::kind)
                    {
                        return self.results.undecided(label, lower_bound, &error.to_string());
                    }
                    let error = error.given(label.place(), anyhow::Error::context);
                    return self.results.fault(label, &error.context(source.to_owned()));
                }
            };
        let written = match (output, answer.solution()) {
            (Some(output), Some(solution)) => output.write(puzzle, solution.plan()),
            (Some(_), None) => {
                output::note("There is no plan, so --output is not written.");
                Ok(())
            }
            (None, _) => Ok(()),
        };
        // Print the answer even if writing `--output` failed. If both fail, report the file's
        // error.
        let printed = self.results.answer(label, puzzle, &answer, closest.as_ref());
        written.and(printed)
    }
}
