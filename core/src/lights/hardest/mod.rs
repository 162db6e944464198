//! The board that needs the most presses.
//!
//! Hard boards are found by [`shuffle`], or else by a *climb*, which adds presses to a shortest
//! plan and solves again. Neither proves that no board is harder, so an upper bound is needed too.
//! The bound comes from an average over the *idle* plans, which change no light, from an integer
//! [`program`], or from a [`walk`] over all boards. These searches take turns with a doubling
//! budget.

mod classes;
mod program;
mod shuffle;
mod walk;

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use dashu_int::{UBig, ops::Gcd};
use rand::RngExt;
use serde::{Serialize, Serializer, ser::SerializeMap};

use self::{classes::Classes, program::Program, shuffle::Shuffle};
use super::{
    Answer, Board, Monitor, Progress, Puzzle, Setup, Solver, Target, answer::Cells, limits, replay,
    replay::failed_check, wiring::Wiring,
};
use crate::{
    Random,
    algebra::{Residues, Vector},
    error::{Error, Result},
    message::say,
    search::{Allowance, Effort},
    seeded,
};

const FIRST_BUDGET: f64 = 5e5;
/// The rough work of solving a board once, for each of its cells.
const WORK_PER_CELL: f64 = 300.0;
/// How often the solver may poll its monitor while solving one board, before that board is skipped.
const MAX_POLLS: u32 = 300;
const LAST_POLLS: u32 = 50;

/// The hardest board found. It serializes to the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hardest {
    board: Board,
    pub(super) plan: Vec<u32>,
    presses: u64,
    upper_bound: u64,
}

impl Hardest {
    /// A solvable board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The fewest presses that solve the board. This minimum is always proven.
    pub fn presses(&self) -> u64 {
        self.presses
    }

    /// No solvable board needs more presses than this.
    pub fn upper_bound(&self) -> u64 {
        self.upper_bound
    }

    /// Whether it is proven that no board needs more presses than this one.
    pub fn is_proven(&self) -> bool {
        self.presses == self.upper_bound
    }
}

impl Serialize for Hardest {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("presses", &self.presses)?;
        map.serialize_entry("proven", &self.is_proven())?;
        map.serialize_entry("upper_bound", &self.upper_bound)?;
        map.serialize_entry("board", &Cells::of(&self.board, true))?;
        map.end()
    }
}

impl Setup {
    /// Finds the board of this size that needs the most presses. The search goes on until it has a
    /// proof, or the monitor stops it. The seed decides among boards that are equally hard.
    ///
    /// ```
    /// use fewest_core::lights::{Progress, Setup};
    ///
    /// let hardest = Setup::new().hardest(5, 5, 0, &|_: &Progress| true)?;
    /// assert_eq!((hardest.presses(), hardest.is_proven()), (15, true));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn hardest(
        &self,
        rows: usize,
        columns: usize,
        seed: u64,
        monitor: &dyn Monitor,
    ) -> std::result::Result<Hardest, Error> {
        limits::check_other_board(limits::cells(rows, columns)?, 1)?;
        self.clone()
            .target(Target::Off)
            .puzzle(Board::all_on(rows, columns)?)?
            .hardest(seed, monitor)
    }
}

struct Climb<'a> {
    puzzle: Puzzle,
    wiring: &'a Wiring,
    solver: Solver,
    random: Random,
    pressable: Vec<usize>,
    /// The shortest plan of the climb's current board, which may be a little easier than the best
    /// board so far.
    plan: Vec<u32>,
    best: Hardest,
}

impl Puzzle {
    /// As [`Setup::hardest`], for this puzzle's buttons, holes and locks. The target is all dark.
    pub fn hardest(&self, seed: u64, monitor: &dyn Monitor) -> Result<Hardest> {
        self.hardest_up_to(u64::MAX, seed, monitor)
    }

    /// Like `hardest`, but the search ends as soon as it finds a board that needs at least `enough`
    /// presses.
    pub(super) fn hardest_up_to(
        &self,
        enough: u64,
        seed: u64,
        monitor: &dyn Monitor,
    ) -> Result<Hardest> {
        if self.is_counting() {
            return Err(Error::new(say::counters_have_no_hardest()));
        }
        let (effort, wiring, (kernel, idle_plans)) =
            (Effort::new(1, monitor), self.wiring(), self.kernel()?);
        let pressable: Vec<usize> =
            (0..self.buttons()).filter(|&button| self.can_press(button)).collect();
        let boards = (pressable.len() < 4096)
            .then(|| UBig::from(self.states).pow(pressable.len()) / idle_plans);
        let (plan, upper_bound) =
            (vec![0; self.buttons()], average_bound(&kernel, &pressable, self.states));
        let best = Hardest {
            board: self.board.refilled(|_| 0),
            plan: plan.clone(),
            presses: 0,
            upper_bound,
        };
        let puzzle = Self { target: Target::Off, ..self.clone() };
        let classes = Classes::new(&kernel, &pressable, self.states);
        let (mut program, mut shuffle) =
            (classes.as_ref().and_then(Program::new), classes.as_ref().map(Shuffle::new));
        let mut climb = Climb {
            puzzle,
            wiring: &wiring,
            solver: Solver::default(),
            random: seeded(seed),
            pressable,
            plan,
            best,
        };

        // A button that no plan of the kernel presses has the same presses in every solution of a
        // board. So start by pressing each such button as often as possible.
        let is_free = |button: usize| {
            self.can_press(button) && kernel.iter().all(|plan| plan.entry(button) == 0)
        };
        climb.offer(
            &(0..self.buttons())
                .map(|button| (self.states - 1) * u32::from(is_free(button)))
                .collect::<Vec<_>>(),
            &effort,
        )?;
        let mut budget = FIRST_BUDGET;
        while climb.best.presses < climb.best.upper_bound.min(enough) && !effort.is_stopped() {
            effort.forecast(climb.best.presses as i64, budget);
            let turn = || Allowance::new(budget, &effort);
            match &mut shuffle {
                Some(shuffle) => {
                    let plan = shuffle.go_on(&mut climb.random, &mut turn());
                    plan.map_or(Ok(()), |plan| climb.offer(&plan, &effort))?;
                }
                None => climb.go_on(enough, &mut turn(), &effort)?,
            }
            let walked = boards
                .as_ref()
                .and_then(|boards| walk::deepest(&wiring, self, boards, &mut turn()));
            let found =
                walked.or_else(|| Some(program.as_mut()?.narrow(climb.best.presses, &mut turn())));
            if let Some((plan, upper_bound)) = found {
                climb.best.upper_bound = climb.best.upper_bound.min(upper_bound);
                plan.map_or(Ok(()), |plan| climb.offer(&plan, &effort))?;
            }
            budget *= 2.0;
        }
        if climb.best.presses > climb.best.upper_bound {
            Err(failed_check("bound"))
        } else {
            Ok(climb.best)
        }
    }
}

/// An upper bound on the presses that any board needs. A shortest plan has no more presses than the
/// average over all solutions of its board. Those solutions differ at each button by the multiples
/// of some `step`, each equally often, which bounds that average.
fn average_bound(kernel: &[Residues], pressable: &[usize], states: u32) -> u64 {
    let step =
        |button: usize| kernel.iter().fold(states, |step, plan| step.gcd(plan.entry(button)));
    pressable.iter().map(|&button| u64::from(states + step(button) - 2)).sum::<u64>() / 2
}

impl Climb<'_> {
    /// Solves the board that `plan` darkens, and records the board if it is the hardest so far. The
    /// climb moves to that board if it is no easier than the current one, and rarely if it is a
    /// little easier.
    fn offer(&mut self, plan: &[u32], effort: &Effort<'_>) -> Result<()> {
        let (states, board) = (self.puzzle.states, &self.puzzle.board);
        let gains =
            replay::gains(self.wiring, &self.puzzle.plan(|button| plan[button]), board.cells());
        self.puzzle.board = board.refilled(|light| (states - gains[light] % states) % states);
        let polls = AtomicU32::new(0);
        let monitor = |_: &Progress| {
            let polls = polls.fetch_add(1, Relaxed);
            // Even after the search is stopped, a few polls are allowed, so that a board that was
            // just found can still be proven.
            (effort.proceed(1e6) || polls < LAST_POLLS) && polls < MAX_POLLS
        };
        let Answer::Fewest(fewest) =
            self.solver.solve(&self.puzzle, NonZeroUsize::MIN, &monitor)?
        else {
            return Ok(());
        };
        let now: u64 = self.plan.iter().map(|&presses| u64::from(presses)).sum();
        // Moving to a slightly easier board now and then escapes from a local maximum.
        if fewest.presses >= now
            || fewest.presses + 2 * u64::from(states) > self.best.presses
                && self.random.random_ratio(1, 100)
        {
            self.plan = (0..plan.len()).map(|button| fewest.plan.value(button)).collect();
        }
        if fewest.presses > self.best.presses {
            (self.best.board, self.best.plan, self.best.presses) =
                (self.puzzle.board.clone(), self.plan.clone(), fewest.presses);
        }
        Ok(())
    }

    /// Continues the climb until the allowance runs out or the goal is met. Most attempts add one
    /// press, which still makes progress near the hardest boards. Some add many, which is quick
    /// while boards are easy.
    fn go_on(
        &mut self,
        enough: u64,
        allowance: &mut Allowance<'_>,
        effort: &Effort<'_>,
    ) -> Result<()> {
        let work = WORK_PER_CELL * self.plan.len() as f64;
        while self.best.presses < self.best.upper_bound.min(enough)
            && allowance.spend(work).is_some()
        {
            let (mut plan, gap) = (self.plan.clone(), self.best.upper_bound - self.best.presses);
            let steps =
                if self.random.random_ratio(1, 8) { self.random.random_range(1..=gap) } else { 1 };
            let is_open = |&button: &usize| self.plan[button] < self.puzzle.states - 1;
            let open: Vec<usize> = self.pressable.iter().copied().filter(is_open).collect();
            for _ in 0..steps.min(open.len() as u64 * u64::from(self.puzzle.states)) {
                let presses =
                    &mut plan[open[self.random.random_range(0..open.len() as u32) as usize]];
                *presses = (*presses + 1).min(self.puzzle.states - 1);
            }
            self.offer(&plan, effort)?;
        }
        Ok(())
    }
}
