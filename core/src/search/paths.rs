//! The lightest solution, for any modulus, of a coset that has few places outside an information
//! set, which is a set of places whose entries determine the whole solution.
//!
//! Reducing a solution by the kernel leaves a *remainder* with entries only outside the set, and
//! all solutions leave the same remainder. So the lightest solution is a shortest path from zero to
//! that remainder, where a step adds 1 at one place. This suits puzzles with few lights, many
//! states and many buttons.
//!
//! Steps can be taken in any order, so the second half of a path is also a path from zero. The
//! search therefore goes only half as far as the goal: it stops when two remainders that it has
//! reached add up to the goal.

use std::collections::HashSet;

use super::{Allowance, Best, Effort, coset::Coset};
use crate::algebra::{Residues, Row, Vector};

const MAX_REMAINDERS: f64 = 3.4e7;
/// Marks a remainder that has not been reached. It is zero because a table of zeros takes no memory
/// until it is written to.
const UNSEEN: u16 = 0;

pub(super) struct Paths<'a> {
    coset: &'a Coset<Residues>,
    /// The places where a remainder can be non-zero, each with how many values it can have there.
    digits: Vec<(usize, u32)>,
    leads: Vec<usize>,
}

impl<'a> Paths<'a> {
    /// Prepares the search, or returns `None` if its table of remainders would be too large. The
    /// generators must be in reduced Howell form.
    pub fn new(coset: &'a Coset<Residues>) -> Option<Self> {
        let mut radices = vec![coset.offset.modulus(); coset.offset.len()];
        let leads: Vec<usize> =
            coset.generators.iter().map(|own| own.support().next()).collect::<Option<_>>()?;
        coset
            .generators
            .iter()
            .zip(&leads)
            .for_each(|(own, &lead)| radices[lead] = own.entry(lead));
        let digits = radices.into_iter().enumerate().filter(|&(_, radix)| radix > 1).collect();
        let paths = Self { coset, digits, leads };
        (paths.remainders() <= MAX_REMAINDERS && coset.offset.len() < u16::MAX.into())
            .then_some(paths)
    }

    fn remainders(&self) -> f64 {
        self.digits.iter().map(|&(_, radix)| f64::from(radix)).product()
    }

    fn work_per_remainder(&self) -> f64 {
        (self.coset.offset.len() * (2 + self.digits.len())) as f64
    }

    /// The estimated work. On average, half of the remainders are nearer than the goal. The search
    /// goes only half as far, which divides that count by about two for each digit of a remainder.
    /// When the path is short, it visits about the square root of that count.
    pub fn work(&self) -> f64 {
        let nearer = self.remainders() / 2.0;
        let visited = (nearer / (self.digits.len() as f64).exp2()).max(nearer.sqrt());
        (visited + self.coset.offset.len() as f64) * self.work_per_remainder()
    }

    pub fn search(&self, best: &mut Best<Residues>, effort: &Effort<'_>) {
        if let Some(word) = self.shortest(&mut Allowance::new(f64::INFINITY, effort)) {
            best.offer(self.coset.weight(&word), || word);
            best.raise_bound(i64::MAX);
        }
    }

    fn shortest(&self, allowance: &mut Allowance<'_>) -> Option<Residues> {
        let (coset, modulus, len) = (self.coset, self.coset.offset.modulus(), self.digits.len());
        let short =
            |word: &Residues| Residues::from_fn(len, modulus, |at| word.entry(self.digits[at].0));
        let mut steps = vec![Residues::zero(len, modulus); coset.offset.len()];
        (0..len).for_each(|at| steps[self.digits[at].0].set_entry(at, 1));
        let (mut goal, mut carries) = (short(&coset.offset), vec![]);
        for (generator, &lead) in coset.generators.iter().zip(&self.leads) {
            match self.digits.iter().position(|&(place, _)| place == lead) {
                Some(lead) => carries.push(Row { lead, vector: short(generator) }),
                None => {
                    steps[lead].subtract_multiple(&short(generator), 1);
                    goal.add_multiple(&steps[lead], coset.offset.entry(lead));
                }
            }
        }
        let number = |remainder: &mut Residues| {
            carries.iter().for_each(|row| row.reduce(remainder));
            let digits = self.digits.iter().zip(remainder.entries());
            digits.rev().fold(0, |number, (&(_, radix), &digit)| number * radix + u32::from(digit))
        };

        let decode = |mut number: u32, remainder: &mut Residues| {
            for (at, &(_, radix)) in self.digits.iter().enumerate() {
                remainder.set_entry(at, number % radix);
                number /= radix;
            }
        };
        // Buttons with the same effect give the same step, so only the first of them is tried.
        let mut kinds = HashSet::new();
        let distinct: Vec<_> =
            (1..).zip(&steps).filter(|(_, step)| kinds.insert(step.entries())).collect();

        // For each remainder, the last step of a shortest path to it, counted from 1.
        let mut last_step = vec![UNSEEN; self.remainders() as usize];
        last_step[0] = 1;
        let (mut half, mut next) = (goal.clone(), goal.clone());
        // The farthest remainders so far, and those that are one step nearer. The nearer ones are
        // tried first as a half of the path, because they make a path that is one step shorter.
        let (mut nearer, mut farthest) = (vec![], vec![0]);
        'search: loop {
            for &reached in nearer.iter().chain(&farthest) {
                allowance.spend(self.work_per_remainder() / steps.len() as f64)?;
                decode(reached, &mut half);
                next.assign_sum(&goal, &half, modulus - 1);
                if last_step[number(&mut next) as usize] != UNSEEN {
                    break 'search;
                }
            }
            nearer = std::mem::take(&mut farthest);
            for &reached in &nearer {
                allowance.spend(self.work_per_remainder())?;
                decode(reached, &mut half);
                for &(ordinal, step) in &distinct {
                    next.assign_sum(&half, step, 1);
                    let further = number(&mut next);
                    if last_step[further as usize] == UNSEEN {
                        last_step[further as usize] = ordinal;
                        farthest.push(further);
                    }
                }
            }
        }
        let mut word = coset.offset.times(0);
        for mut rest in [half, next] {
            while let at @ 1.. = number(&mut rest) {
                let place = usize::from(last_step[at as usize] - 1);
                word.set_entry(place, word.entry(place) + 1);
                rest.subtract_multiple(&steps[place], 1);
            }
        }
        Some(word)
    }
}
