//! Building a plan one binary digit at a time, from the lowest digit up.
//!
//! The buttons that are pressed an odd number of times must solve the two-state puzzle of the
//! targets' parities. After one press of each, the remaining targets are all even, and halving them
//! gives a smaller puzzle of the same kind. Many choices lead to the same smaller puzzle, so each
//! round keeps only the cheapest way to reach each distinct puzzle.

use std::collections::HashMap;

use super::Search;
use crate::{
    algebra::{Bits, LinearMap, Vector},
    search::Allowance,
};

const MAX_NULLITY: usize = 24;
/// The memory limit for all the smaller puzzles that are stored.
const MAX_BYTES: usize = 1 << 29;

/// How a smaller puzzle was reached.
struct Way {
    presses: i64,
    /// The index, in the previous round, of the puzzle that this one came from.
    from: usize,
    odd: Bits,
}

pub(super) fn search(search: &mut Search<'_>, allowance: &mut Allowance<'_>) -> Option<()> {
    let (lights, buttons, wiring) = (search.wanted.len(), search.buttons.clone(), search.wiring);
    allowance.spend((lights * buttons.len()) as f64 * (2.0 + lights as f64 / 200.0))?;
    let flips = |&button: &usize| {
        let mut flips = Bits::zeros(lights);
        wiring.gains_of(button).for_each(|(light, gain)| flips.set(light, gain % 2 == 1));
        flips
    };
    let parities = LinearMap::new(&buttons.iter().map(flips).collect::<Vec<_>>(), lights, 2);
    (parities.kernel_generators() <= MAX_NULLITY).then_some(())?;
    let (kernel, reach): (Vec<Bits>, _) = (parities.kernel().collect(), wiring.reach().max(1));

    let (mut puzzles, mut rounds, mut bytes) = (vec![search.wanted.to_vec()], vec![], 0);
    rounds.push(vec![Way { presses: 0, from: 0, odd: Bits::default() }]);
    while !puzzles.is_empty() {
        let digit = rounds.len() - 1;
        let (mut places, mut ways) = (HashMap::<Vec<i64>, usize>::new(), Vec::<Way>::new());
        for (from, mut rest) in puzzles.into_iter().enumerate() {
            allowance.spend(200.0 + lights as f64 * (10.0 + lights as f64 / 50.0))?;
            let (before, sum) = (rounds[digit][from].presses, rest.iter().sum::<i64>() as u64);
            if sum == 0 {
                search.offer(plan(&rounds, from, buttons.len()));
            }
            if before + ((sum.div_ceil(reach) as i64) << digit) >= search.presses {
                continue;
            }
            let Some(first) = parities.preimage(&rest.iter().map(|own| own % 2 == 1).collect())
            else {
                continue;
            };
            let mut odd = Bits::zeros(buttons.len());
            for step in 0_u32..1 << kernel.len() {
                let turned =
                    if step == 0 { &first } else { &kernel[step.trailing_zeros() as usize] };
                for at in turned.support() {
                    let sign = if odd.get(at) { 1 } else { -1 };
                    wiring
                        .gains_of(buttons[at])
                        .for_each(|(light, gain)| rest[light] += sign * i64::from(gain));
                }
                odd.xor(turned);
                allowance.spend(100.0 + 5.0 * lights as f64)?;
                if rest.iter().any(|&own| own < 0) {
                    continue;
                }
                let way = Way {
                    presses: before + ((odd.count_ones() as i64) << digit),
                    from,
                    odd: odd.clone(),
                };
                let place =
                    *places.entry(rest.iter().map(|own| own / 2).collect()).or_insert(ways.len());
                match ways.get_mut(place) {
                    Some(known) if known.presses <= way.presses => {}
                    Some(known) => *known = way,
                    None => {
                        bytes += 8 * lights + 160;
                        (bytes < MAX_BYTES).then(|| ways.push(way))?;
                    }
                }
            }
        }
        puzzles = vec![vec![]; ways.len()];
        places.into_iter().for_each(|(puzzle, place)| puzzles[place] = puzzle);
        rounds.push(ways);
    }
    Some(())
}

/// Rebuilds the plan that leads to the puzzle at index `place` of the last round.
fn plan(rounds: &[Vec<Way>], mut place: usize, buttons: usize) -> Vec<i64> {
    let mut plan = vec![0; buttons];
    for (digit, ways) in rounds[1..].iter().enumerate().rev() {
        ways[place].odd.support().for_each(|button| plan[button] += 1 << digit);
        place = ways[place].from;
    }
    plan
}
