//! A local search for a hard two-state board, which moves presses between [classes](super::classes)
//! of cells.
//!
//! An idle plan (one that changes no light) is *overfull* if more than half its cells are pressed.
//! When none is overfull, the current plan is a shortest one, and a press is added. Otherwise one
//! press moves to the class where it overfills the idle plans least. An idle plan that stays
//! overfull gets an ever higher weight, which drives the search out of dead ends.

use rand::RngExt;

use super::classes::{Classes, lies_in, sum_over_overlaps};
use crate::{Random, search::Allowance};

/// The weights are halved each time this many moves have been made, so that old dead ends are
/// forgotten.
const MEMORY: u32 = 1 << 10;

pub struct Shuffle<'a> {
    classes: &'a Classes,
    counts: Vec<i64>,
    /// For each idle plan, how many more of its cells may be pressed. `weights` has the penalty for
    /// pressing too many.
    room: Vec<i64>,
    weights: Vec<i64>,
    /// For each class, the number of the move until which the search avoids changing that class
    /// again.
    resting: Vec<u32>,
    moves: u32,
}

impl<'a> Shuffle<'a> {
    /// Starts with half of each class pressed, so that no idle plan has more than half its cells
    /// pressed.
    pub fn new(classes: &'a Classes) -> Self {
        let counts: Vec<i64> =
            classes.all.iter().map(|(_, cells)| cells.len() as i64 / 2).collect();
        let mut room = vec![0; classes.halves.len()];
        classes.all.iter().zip(&counts).for_each(|((key, _), &count)| room[*key] = count);
        sum_over_overlaps(&mut room);
        room.iter_mut().zip(&classes.halves).for_each(|(pressed, half)| *pressed = half - *pressed);
        Self {
            classes,
            weights: vec![1; room.len()],
            resting: vec![0; counts.len()],
            counts,
            room,
            moves: 0,
        }
    }

    /// Continues the search until the allowance runs out. Returns the last plan it met that is the
    /// shortest for its board, if any. Each such plan has more presses than the one before.
    pub fn go_on(
        &mut self,
        random: &mut Random,
        allowance: &mut Allowance<'_>,
    ) -> Option<Vec<u32>> {
        let (work, mut fewest) =
            (200.0 + (self.room.len() * (8 + self.room.len().ilog2() as usize)) as f64, None);
        while allowance.spend(work).is_some() {
            self.moves = self.moves.wrapping_add(1);
            if self.room.iter().all(|&room| room >= 0) {
                fewest = Some(self.counts.clone());
            } else {
                self.change(-1, random);
            }
            self.change(1, random);
            for (weight, &room) in self.weights.iter_mut().zip(&self.room) {
                *weight += i64::from(room < 0);
                *weight -= *weight / 2 * i64::from(self.moves.is_multiple_of(MEMORY));
            }
        }
        fewest.map(|counts| self.classes.plan(&counts))
    }

    /// Adds a press (`by` is 1) to the class where it overfills the idle plans least, or removes a
    /// press (`by` is −1) from the class that overfills them most.
    fn change(&mut self, by: i64, random: &mut Random) {
        let overfull = self.room.iter().zip(&self.weights);
        let mut harm: Vec<i64> =
            overfull.map(|(&room, weight)| weight * i64::from(room < by.max(0))).collect();
        sum_over_overlaps(&mut harm);
        let can_change = |&at: &usize| {
            (0..=self.classes.all[at].1.len() as i64).contains(&(self.counts[at] + by))
        };
        let (len, start) =
            (self.counts.len(), random.random_range(0..self.counts.len() as u32) as usize);
        let rank = |&at: &usize| (self.resting[at] > self.moves, by * harm[self.classes.all[at].0]);
        let Some(at) = (start..len).chain(0..start).filter(can_change).min_by_key(rank) else {
            return;
        };
        (self.counts[at], self.resting[at]) =
            (self.counts[at] + by, self.moves.saturating_add(random.random_range(1..4)));
        let key = self.classes.all[at].0;
        self.room
            .iter_mut()
            .enumerate()
            .for_each(|(plan, room)| *room -= by * i64::from(lies_in(key, plan)));
    }
}
