//! Why no plan exists.

use super::{Chase, Searchable};
use crate::{algebra::LinearMap, lights::Board};

impl<V: Searchable> Chase<'_, V> {
    /// Modulo any number, a vector outside a span is exposed by weights that annul the span. They
    /// are found on the leftover lights, and then chased backwards over the rest.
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
        // A button's other lights dictate later or never, so their weights are already final.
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
