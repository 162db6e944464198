//! The lightest solution, for any modulus, of a coset that has few places outside an information
//! set, which is a set of places whose entries determine the whole solution.
//!
//! Reducing a solution by the kernel leaves a *remainder* with entries only outside the set, and
//! all solutions leave the same remainder. So the lightest solution is a shortest path from zero to
//! that remainder, where a step adds 1 at one place. This suits puzzles with few lights, many
//! states and many buttons.

use std::collections::{HashSet, VecDeque};

use super::{Allowance, Best, Effort, coset::Coset};
use crate::algebra::{Residues, Row, Vector};

const MAX_REMAINDERS: f64 = 3.4e7;
const UNSEEN: u16 = u16::MAX;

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
        (paths.remainders() <= MAX_REMAINDERS && coset.offset.len() < UNSEEN.into())
            .then_some(paths)
    }

    fn remainders(&self) -> f64 {
        self.digits.iter().map(|&(_, radix)| f64::from(radix)).product()
    }

    fn work_per_remainder(&self) -> f64 {
        (self.coset.offset.len() * (2 + self.digits.len())) as f64
    }

    /// The estimated work. On average, the search visits half of the remainders before the right
    /// one.
    pub fn work(&self) -> f64 {
        (self.remainders() / 2.0 + self.coset.offset.len() as f64) * self.work_per_remainder()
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

        let mut last_step = vec![UNSEEN; self.remainders() as usize];
        last_step[0] = 0;
        let (mut queue, end, mut next) = (VecDeque::from([0]), number(&mut goal), goal.clone());
        // Buttons with the same effect give the same step, so only the first of them is tried.
        let mut kinds = HashSet::new();
        let distinct: Vec<_> =
            (0..).zip(&steps).filter(|(_, step)| kinds.insert(step.entries())).collect();
        let mut remainder = goal.clone();
        while last_step[end as usize] == UNSEEN {
            allowance.spend(self.work_per_remainder())?;
            let mut rest = queue.pop_front()?;
            for (at, &(_, radix)) in self.digits.iter().enumerate() {
                remainder.set_entry(at, rest % radix);
                rest /= radix;
            }
            for &(place, step) in &distinct {
                let next = if carries.is_empty() {
                    let sums = remainder
                        .entries()
                        .iter()
                        .zip(step.entries())
                        .map(|(&own, &more)| u32::from(own) + u32::from(more));
                    sums.rfold(0, |number, sum| {
                        number * modulus + sum.min(sum.wrapping_sub(modulus))
                    })
                } else {
                    next.assign_sum(&remainder, step, 1);
                    number(&mut next)
                };
                if last_step[next as usize] == UNSEEN {
                    last_step[next as usize] = place;
                    queue.push_back(next);
                }
            }
        }
        let mut word = coset.offset.times(0);
        while let at @ 1.. = number(&mut goal) {
            let place = usize::from(last_step[at as usize]);
            word.set_entry(place, word.entry(place) + 1);
            goal.subtract_multiple(&steps[place], 1);
        }
        Some(word)
    }
}
