//! Finding the certificate that proves that no plan exists.

use super::{Chase, Searchable};
use crate::{algebra::LinearMap, lights::Board};

impl<V: Searchable> Chase<'_, V> {
    /// Weights for the lights that prove the change impossible, if there are any.
    ///
    /// Modulo any number, if a vector is outside a span, some weights give a sum of 0 for the whole
    /// span but not for that vector. Such weights are found for the leftover lights (those that
    /// force no button), and then extended to the other lights by running the chase backwards.
    pub(super) fn refutation(&self, change: &Board, level_free: bool) -> Option<Board> {
        let states = self.puzzle.states;
        let mut annulled = self.effects.clone();
        if level_free {
            annulled.push(self.remainder(&change.refilled(|_| 1)));
        }
        let by_light = V::transpose(&annulled, self.leftover.len(), states);
        let remainder = self.remainder(change);
        let on_leftover = LinearMap::new(&by_light, annulled.len(), states)
            .kernel()
            .filter(|weights| weights.dot(&remainder) != 0)
            .min_by_key(|weights| weights.support().count())?;

        let mut weights = vec![0; change.cells()];
        on_leftover
            .support()
            .for_each(|index| weights[self.leftover[index]] = on_leftover.entry(index));
        // Give the light that forced each button the weight that makes the button's sum 0. The
        // button's other lights force a later button or none, so their weights are already final.
        for step in self.steps.iter().rev() {
            if let Some(light) = step.light {
                let others: u32 = self
                    .wiring
                    .gains_of(step.button as usize)
                    .map(|(l, gain)| weights[l] * gain)
                    .sum();
                weights[light as usize] = (states - others % states) % states;
            }
        }
        Some(change.refilled(|light| weights[light]))
    }
}
