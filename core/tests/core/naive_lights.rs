//! Lights Out from its definition.

use std::collections::{HashMap, VecDeque};

use fewest_core::lights::{Answer, Board};

#[derive(Clone, Debug)]
pub struct Game {
    pub states: usize,
    /// `None` is a hole.
    pub lights: Vec<Option<usize>>,
    /// The lights that each button reaches. `None` is a hole.
    pub buttons: Vec<Option<Vec<usize>>>,
    /// Any of these will do.
    pub targets: Vec<Vec<usize>>,
}

pub fn cells(board: &Board) -> Vec<Option<usize>> {
    (0..board.rows())
        .flat_map(|row| board.row(row))
        .map(|cell| cell.map(|state| state as usize))
        .collect()
}

impl Game {
    /// `reaches` takes the rows and columns from a press to a light.
    pub fn grid(
        columns: usize,
        lights: Vec<Option<usize>>,
        states: usize,
        reaches: impl Fn(isize, isize) -> bool,
    ) -> Self {
        let place = |cell: usize| ((cell / columns) as isize, (cell % columns) as isize);
        let button = |from: usize| {
            let is_reached = |&to: &usize| {
                lights[to].is_some()
                    && reaches(place(to).0 - place(from).0, place(to).1 - place(from).1)
            };
            lights[from].map(|_| (0..lights.len()).filter(is_reached).collect())
        };
        Self {
            states,
            buttons: (0..lights.len()).map(button).collect(),
            targets: vec![vec![0; lights.len()]],
            lights,
        }
    }

    fn press(&self, lights: &mut [usize], button: usize, times: usize) {
        self.buttons[button]
            .iter()
            .flatten()
            .for_each(|&light| lights[light] = (lights[light] + times) % self.states);
    }

    fn start(&self) -> Vec<usize> {
        self.lights.iter().map(|light| light.unwrap_or(0)).collect()
    }

    /// The fewest presses by breadth-first search, and the number of boards that can be reached.
    pub fn explore(&self) -> (Option<u64>, usize) {
        let mut distances = HashMap::from([(self.start(), 0)]);
        let mut queue = VecDeque::from([self.start()]);
        while let Some(lights) = queue.pop_front() {
            let distance = distances[&lights];
            for button in 0..self.buttons.len() {
                let mut next = lights.clone();
                self.press(&mut next, button, 1);
                distances.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    distance + 1
                });
            }
        }
        (
            self.targets.iter().filter_map(|target| distances.get(target).copied()).min(),
            distances.len(),
        )
    }

    /// For two states: the nullity by Gaussian elimination, and the fewest presses by a walk over
    /// all solutions.
    pub fn eliminate(&self) -> (usize, Option<u64>) {
        let (lights, buttons) = (self.lights.len(), self.buttons.len());
        let mut pivots: Vec<Option<Vec<bool>>> = vec![None; lights];
        let add =
            |row: &mut [bool], other: &[bool]| row.iter_mut().zip(other).for_each(|(a, b)| *a ^= b);
        let reduce = |row: &mut Vec<bool>, pivots: &[Option<Vec<bool>>]| {
            for light in 0..lights {
                match &pivots[light] {
                    Some(pivot) if row[light] => add(row, pivot),
                    None if row[light] => return Some(light),
                    _ => {}
                }
            }
            None
        };
        let mut kernel = vec![];
        for (button, reached) in self.buttons.iter().enumerate() {
            let Some(reached) = reached else { continue };
            let mut row = vec![false; lights + buttons];
            reached.iter().for_each(|&light| row[light] = true);
            row[lights + button] = true;
            match reduce(&mut row, &pivots) {
                Some(light) => pivots[light] = Some(row),
                None => kernel.push(row),
            }
        }
        let mut row: Vec<bool> =
            self.start().iter().map(|&light| light == 1).chain(vec![false; buttons]).collect();
        if reduce(&mut row, &pivots).is_some() {
            return (kernel.len(), None);
        }
        let presses = (0..1_u32 << kernel.len()).map(|step| {
            if step > 0 {
                add(&mut row, &kernel[step.trailing_zeros() as usize]);
            }
            row.iter().filter(|&&pressed| pressed).count() as u64
        });
        (kernel.len(), presses.min())
    }

    /// Replays the plan, or checks the certificate.
    pub fn verify(&self, answer: &Answer) {
        if let Answer::Unsolvable(certificate) = answer {
            let weights = cells(certificate.weights().unwrap());
            assert!(
                weights.iter().map(Option::is_some).eq(self.lights.iter().map(Option::is_some))
            );
            let sum = |lights: &[usize]| {
                lights.iter().zip(&weights).map(|(l, w)| l * w.unwrap_or(0)).sum::<usize>()
                    % self.states
            };
            for button in 0..self.buttons.len() {
                let mut lights = vec![0; self.lights.len()];
                self.press(&mut lights, button, 1);
                assert_eq!(sum(&lights), 0, "a press changes the sum");
            }
            assert!(self.targets.iter().all(|target| sum(target) != sum(&self.start())));
            assert!(self.targets.iter().all(|target| sum(target) == sum(&self.targets[0])));
            return;
        }
        let solution = answer.solution().unwrap();
        let (plan, mut lights) = (cells(solution.plan()), self.start());
        assert!(plan.iter().map(Option::is_some).eq(self.buttons.iter().map(Option::is_some)));
        plan.iter()
            .enumerate()
            .for_each(|(button, times)| self.press(&mut lights, button, times.unwrap_or(0)));
        assert_eq!(lights, self.targets[solution.level().unwrap_or(0) as usize]);
        assert_eq!(plan.iter().flatten().sum::<usize>() as u64, solution.presses());
    }
}
