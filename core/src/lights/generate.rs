//! Making solvable boards.
//!
//! Applying a random plan gives every solvable board with the same probability. For an exact number
//! of presses, note that any part of a shortest plan is itself a shortest plan: if fewer presses
//! could replace the part, they would shorten the whole. So it is enough to find a board that needs
//! at least that many presses, and remove presses from its plan.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::RngExt;

use super::{Answer, Board, Progress, Puzzle, Setup, Target, limits, replay};
use crate::{ErrorKind, Random, error::Error, message::say, search::Effort, seeded};

const MAX_ATTEMPTS: usize = 5_000;
/// The limit on the number of attempts times the cells of the board, which bounds the work on large
/// boards.
const MAX_CELLS_TRIED: usize = 50_000_000;
/// How often the solver may poll its monitor, over all attempts together. It polls after a fixed
/// amount of work, so this limit does not depend on the machine's speed.
const MAX_POLLS: u32 = 20_000;

impl Setup {
    /// Makes a board that can be darkened: uniformly random among all such boards, or one that
    /// needs exactly `presses`. A seed gives the same board on every platform.
    ///
    /// Returns `None` if a bounded number of attempts finds no board that needs so many presses.
    ///
    /// ```
    /// use fewest_core::lights::Setup;
    ///
    /// let board = Setup::new().generate(5, 5, Some(12), 7)?.expect("12 is possible on 5×5");
    /// let answer = Setup::new().puzzle(board)?.solve()?;
    /// assert_eq!(answer.solution().map(|solution| solution.presses()), Some(12));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn generate(
        &self,
        rows: usize,
        columns: usize,
        presses: Option<u64>,
        seed: u64,
    ) -> Result<Option<Board>, Error> {
        let cells = limits::cells(rows, columns)?;
        limits::check_other_board(cells, 1).map_err(|_| {
            Error::of(ErrorKind::Limit, say::generated_too_large(limits::MAX_OTHER_CELLS))
        })?;
        self.clone()
            .target(Target::Off)
            .puzzle(Board::all_on(rows, columns)?)?
            .scramble(presses, seed)
    }
}

impl Puzzle {
    /// As [`Setup::generate`], for this puzzle's holes, buttons and target.
    ///
    /// ```
    /// use fewest_core::lights::{Setup, Target};
    ///
    /// let setup = Setup::new().target(Target::On);
    /// let board = setup.read(b"000\n0_0\n000")?.scramble(Some(3), 1)?.expect("3 is possible");
    /// assert_eq!(board.get(1, 1), None);
    /// assert_eq!(setup.puzzle(board)?.solve()?.solution().map(|solution| solution.presses()), Some(3));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn scramble(&self, presses: Option<u64>, seed: u64) -> Result<Option<Board>, Error> {
        limits::check_other_board(self.board.cells(), 1)?;
        if self.is_counting() {
            return Err(Error::new(say::counters_not_scrambled()));
        }
        let mut maker = Maker {
            wiring: self.wiring().into_owned(),
            puzzle: self.clone(),
            random: seeded(seed),
        };
        let plan = match presses {
            None => Some(
                (0..self.buttons()).map(|_| maker.random.random_range(0..self.states)).collect(),
            ),
            Some(presses) => maker.fewest_plan_of(presses)?,
        };
        Ok(plan.map(|plan| maker.solved_by(&plan)))
    }
}

struct Maker {
    puzzle: Puzzle,
    wiring: super::wiring::Wiring,
    random: Random,
}

impl Maker {
    /// The board that `plan` brings to the target. For a uniform target any level would do, so the
    /// lowest is used.
    fn solved_by(&self, plan: &[u32]) -> Board {
        let Puzzle { board, states, target, .. } = &self.puzzle;
        let gains =
            replay::gains(&self.wiring, &self.puzzle.plan(|button| plan[button]), board.cells());
        let wanted = |light| match target {
            Target::Board(target) => target.value(light),
            _ => self.puzzle.levels().start,
        };
        board.refilled(|light| (wanted(light) + states - gains[light] % states) % states)
    }

    /// Finds a plan of exactly `wanted` presses that is the shortest for its board. It climbs
    /// towards harder boards by adding random presses to a shortest plan and solving again.
    fn fewest_plan_of(&mut self, wanted: u64) -> Result<Option<Vec<u32>>, Error> {
        let (buttons, most) = (self.puzzle.buttons(), self.puzzle.states - 1);
        let pressable = (0..buttons).filter(|&button| self.puzzle.can_press(button)).count();
        if wanted > pressable as u64 * u64::from(most) {
            return Ok(None);
        }
        let polls = AtomicU32::new(0);
        let monitor = |_: &Progress| polls.fetch_add(1, Relaxed) < MAX_POLLS;
        let (mut plan, mut presses) = (vec![0; buttons], 0);
        for attempt in 0..MAX_ATTEMPTS.min(MAX_CELLS_TRIED / buttons.max(self.puzzle.board.cells()))
        {
            if presses >= wanted || polls.load(Relaxed) >= MAX_POLLS {
                break;
            }
            let mut trial = plan.clone();
            // Alternate between adding many presses, which is quick while boards are easy, and
            // adding one, which still makes progress near the hardest boards.
            let step = if attempt % 2 == 0 { wanted - presses } else { 1 };
            self.shift(&mut trial, step, 1);
            self.puzzle.board = self.solved_by(&trial);
            // Accepting a slightly easier board now and then escapes from a local maximum.
            let least = presses.saturating_sub(if attempt % 16 == 15 { most.into() } else { 0 });
            // The fast solver for small puzzles is avoided here. It breaks ties between plans
            // differently, which would change the board that a seed gives.
            if let Answer::Fewest(solution) =
                self.puzzle.answer_at_any_size(&Effort::new(1, &monitor))?
                && solution.presses >= least
            {
                plan = (0..buttons).map(|button| solution.plan.value(button)).collect();
                presses = solution.presses;
            }
        }
        // Fall back on the search for the hardest board. That search also has exact methods, but
        // does not support a uniform target.
        if presses < wanted && self.puzzle.target != Target::Uniform {
            polls.store(0, Relaxed);
            let briefly = |_: &Progress| polls.fetch_add(1, Relaxed) < MAX_POLLS / 10;
            let hardest = self.puzzle.hardest_up_to(wanted, self.random.random(), &briefly)?;
            (presses, plan) = (hardest.presses(), hardest.plan);
        }
        Ok(presses.checked_sub(wanted).map(|excess| {
            self.shift(&mut plan, excess, -1);
            plan
        }))
    }

    /// Adds (`by` is 1) or removes (`by` is −1) `count` presses at random buttons. The plan must
    /// have room for that many more presses, or have that many to remove.
    fn shift(&mut self, plan: &mut [u32], mut count: u64, by: i32) {
        let full = if by > 0 { self.puzzle.states - 1 } else { 0 };
        let mut open: Vec<u32> = (0..)
            .zip(&*plan)
            .filter(|&(b, &n)| n != full && self.puzzle.can_press(b as usize))
            .map(|(b, _)| b)
            .collect();
        while count > 0 {
            let pick = self.random.random_range(0..open.len() as u32) as usize;
            let presses = &mut plan[open[pick] as usize];
            *presses = presses.saturating_add_signed(by);
            if *presses == full {
                open.swap_remove(pick);
            }
            count -= 1;
        }
    }
}
