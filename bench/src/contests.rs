//! The library beside baselines, on one thread, with the input already in memory.
//!
//! Each entrant runs in a process of its own, so that its peak memory is its own.

use std::{
    hint::black_box,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use fewest_core::{
    judge::Problem,
    lights::{Board, Format, Progress, Puzzle, Setup, Totals},
};

use rand::RngExt;

use crate::{
    baselines::{brute, dense::Solutions, graphs, lines, minimum},
    measure::{self, PATIENCE, memory, rounded, time},
};

/// The argument that makes this program run one entrant.
pub const ENTRANT: &str = "entrant";

/// Prepares its input, and returns work that gives an answer and any time not to be counted.
type Entrant = Box<dyn Fn() -> Box<dyn Fn() -> (u64, Duration)>>;

struct Contest {
    work: &'static str,
    baseline: &'static str,
    /// Ours, then the baseline.
    entrants: [Entrant; 2],
}

fn judged(
    work: &'static str,
    baseline: &'static str,
    problem: Problem,
    input: String,
    theirs: fn() -> u64,
) -> Contest {
    let ours = move || {
        problem.answer(black_box(input.as_bytes())).expect("valid").parse().expect("a number")
    };
    let entrant = |solve: std::rc::Rc<dyn Fn() -> u64>| -> Entrant {
        Box::new(move || {
            let solve = solve.clone();
            Box::new(move || (solve(), Duration::ZERO))
        })
    };
    Contest {
        work,
        baseline,
        entrants: [entrant(std::rc::Rc::new(ours)), entrant(std::rc::Rc::new(theirs))],
    }
}

fn solving(puzzle: impl Fn() -> Puzzle + 'static) -> Entrant {
    Box::new(move || {
        let puzzle = puzzle();
        Box::new(move || {
            let answer =
                puzzle.solve_with(NonZeroUsize::MIN, &|_: &Progress| true).expect("within limits");
            (answer.solution().expect("solvable").presses(), Duration::ZERO)
        })
    })
}

fn on_board(
    work: &'static str,
    baseline: &'static str,
    board: fn() -> Board,
    theirs: fn(&Solutions) -> u64,
) -> Contest {
    let ours = solving(move || Setup::new().puzzle(board()).expect("valid"));
    let baseline_entrant: Entrant = Box::new(move || {
        let rows = crate::baselines::dense::pack(&board());
        Box::new(move || {
            let solutions = Solutions::of(&rows);
            (theirs(&solutions), solutions.copying)
        })
    });
    Contest { work, baseline, entrants: [ours, baseline_entrant] }
}

/// `theirs` has the lights as one word for each column, with a bit for each row.
fn along_lines(
    work: &'static str,
    rule: &'static str,
    (rows, columns): (usize, usize),
    theirs: fn(&[u64], usize) -> u64,
) -> Contest {
    let puzzle = move || {
        let setup = Setup::new().rule(rule.parse().expect("a rule"));
        let board = setup.generate(rows, columns, None, 1).ok().flatten().expect("small");
        setup.puzzle(board).expect("valid")
    };
    let baseline: Entrant = Box::new(move || {
        let puzzle = puzzle();
        let is_lit = |row, column| puzzle.board().get(row, column) == Some(1);
        let column = |column| (0..rows).map(|row| u64::from(is_lit(row, column)) << row).sum();
        let lights: Vec<u64> = (0..columns).map(column).collect();
        Box::new(move || (theirs(black_box(&lights), rows), Duration::ZERO))
    });
    Contest { work, baseline: "walk rows, settle columns", entrants: [solving(puzzle), baseline] }
}

fn small_graphs() -> Contest {
    let entrant = |total: fn(&str) -> u64| -> Entrant {
        Box::new(move || {
            let text = crate::small::graphs();
            Box::new(move || (total(black_box(&text)), Duration::ZERO))
        })
    };
    let ours = |text: &str| {
        let setup = Setup::new().format(Format::Graph6);
        Totals::of_graphs(text, &setup, NonZeroUsize::MIN).expect("small graphs").presses as u64
    };
    let entrants = [entrant(ours), entrant(graphs::total)];
    Contest { work: "274,668 graphs on nine vertices", baseline: "words and a Gray code", entrants }
}

fn all_on(side: usize) -> Board {
    Board::all_on(side, side).expect("within limits")
}

/// Every 10,000×10,000 board is solvable.
fn random_10_000() -> Board {
    let mut picture = b"P4 10000 10000\n".to_vec();
    let mut random = crate::measure::seeded();
    picture.extend((0..10_000 * 10_000 / 8).map(|_| random.random::<u8>()));
    Setup::new().reader().board(&picture).expect("valid")
}

fn contests() -> Vec<Contest> {
    vec![
        judged(
            "22251, `999999 6 21 123456`",
            "scan all floors",
            Problem::Display,
            "999999 6 21 123456".into(),
            || brute::floors(black_box([999_999, 6, 21, 123_456])),
        ),
        judged(
            "1107, 500,000 with 0, 4 and 5 broken",
            "scan all channels",
            Problem::Remote,
            "500000 3 0 4 5".into(),
            || brute::channel(black_box(500_000), black_box(0b11_0001)),
        ),
        judged(
            "14939, all on",
            "try all first rows",
            Problem::Lights,
            "OOOOOOOOOO\n".repeat(10),
            || brute::bulbs(black_box([0x3ff; 10])),
        ),
        small_graphs(),
        on_board(
            "Minimum, all-on 30×30 (d=20)",
            "Gray code with popcount",
            || all_on(30),
            minimum::gray_code,
        ),
        on_board(
            "Minimum, all-on 47×47 (d=30)",
            "Gray code with popcount",
            || all_on(47),
            minimum::gray_code,
        ),
        on_board(
            "Minimum, all-on 47×47 (d=30)",
            "plain Walsh search",
            || all_on(47),
            minimum::walsh,
        ),
        on_board(
            "Minimum, random 39×39 (d=32)",
            "plain Walsh search",
            || Setup::new().generate(39, 39, None, 1).ok().flatten().expect("small"),
            minimum::walsh,
        ),
        along_lines("Minimum, `row-column` 25×25", "row-column", (25, 25), lines::row_column),
        along_lines("Minimum, `row-column` 3×101", "row-column", (3, 101), lines::row_column),
        along_lines("Minimum, `square` 38×38", "square", (38, 38), lines::square),
        along_lines("Minimum, `square` 5×101", "square", (5, 101), lines::square),
        on_board(
            "A plan, random 10,000×10,000",
            "chasing with bitgauss",
            random_10_000,
            minimum::gray_code,
        ),
    ]
}

pub fn run() -> Result<()> {
    measure::heading(&[
        "Work",
        "Baseline",
        "Its time",
        "`fewest`",
        "Ratio",
        "Its memory",
        "`fewest`",
    ]);
    for (index, Contest { work, baseline, .. }) in contests().iter().enumerate() {
        let enter = |entrant: &str| {
            let run = measure::once(measure::captured(std::env::current_exe()?).args([
                ENTRANT,
                &index.to_string(),
                entrant,
            ]))?;
            let (answer, seconds) = run.first_line.split_once(' ').context("no result")?;
            anyhow::Ok((answer.to_owned(), seconds.parse::<f64>()?, memory(run.peak_bytes)))
        };
        let (ours, theirs) = (enter("0")?, enter("1")?);
        ensure!(
            ours.0 == theirs.0,
            "{work}: fewest says {}, and the baseline {}",
            ours.0,
            theirs.0
        );
        let ratio = rounded(theirs.1 / ours.1);
        println!(
            "| {work} | {baseline} | {} | {} | {ratio}× | {} | {} |",
            time(theirs.1),
            time(ours.1),
            theirs.2,
            ours.2
        );
    }
    Ok(())
}

/// Prints one entrant's answer and its median time.
pub fn enter(contest: usize, entrant: usize) -> Result<()> {
    let work = contests()
        .get(contest)
        .and_then(|contest| contest.entrants.get(entrant))
        .context("no such entrant")?();
    let (begun, mut times, mut answer) = (Instant::now(), vec![], 0);
    while times.is_empty() || begun.elapsed().as_secs_f64() < PATIENCE && times.len() < 1000 {
        let start = Instant::now();
        let uncounted;
        (answer, uncounted) = work();
        times.push(start.elapsed() - uncounted);
    }
    times.sort();
    println!("{answer} {}", times[times.len() / 2].as_secs_f64());
    Ok(())
}
