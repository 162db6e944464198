//! The plans of a large, sparse puzzle, by elimination modulo a prime.
//!
//! In whole numbers, elimination on a grid needs thousands of digits, though the plans and the
//! steps between them are small. Modulo a large prime the numbers do not grow, and small fractions
//! can be recovered from their residues. The recovered plan and steps are then checked by pressing
//! the buttons.

use dashu_int::IBig;

use super::{Search, basis::Basis};
use crate::search::Allowance;

const PRIME: u64 = (1 << 61) - 1;
/// With numerators and denominators below this, a residue stands for at most one fraction.
const SMALL: i64 = 1 << 20;
const MAX_STORED_ENTRIES: usize = 1 << 25;
/// The most free buttons, which are those that the equations leave undetermined. With more, no
/// search would finish.
const MAX_FREE: usize = 200;

fn add(one: u64, other: u64) -> u64 {
    (one + other).min((one + other).wrapping_sub(PRIME))
}

fn multiply(one: u64, other: u64) -> u64 {
    let product = u128::from(one) * u128::from(other);
    add(product as u64 & PRIME, (product >> 61) as u64)
}

/// Writes a residue as a fraction `(numerator, denominator)` modulo the prime, by running the
/// extended Euclidean algorithm until the numerator is below `end`.
fn as_fraction(residue: u64, end: i64) -> (i64, i64) {
    let (mut last, mut now) = ((PRIME as i64, 0), (residue as i64, 1));
    while now.0 >= end {
        let quotient = last.0 / now.0;
        (last, now) = (now, (last.0 - quotient * now.0, last.1 - quotient * now.1));
    }
    now
}

/// One equation of the echelon form, which is stored at the index of its first button. That
/// button's coefficient is 1 and is left out, and `later` holds the coefficients of the buttons
/// after it.
struct Equation {
    later: Vec<u64>,
    wanted: u64,
}

/// Brings the lights' equations into echelon form. `None` if the search gave up, and `Some(None)`
/// if there is no plan, even modulo the prime.
fn eliminate(
    search: &Search<'_>,
    allowance: &mut Allowance<'_>,
) -> Option<Option<Vec<Option<Equation>>>> {
    let mut gains = vec![vec![]; search.wanted.len()];
    for (at, &button) in search.buttons.iter().enumerate() {
        search.wiring.gains_of(button).for_each(|(light, gain)| gains[light].push((at, gain)));
    }
    let mut equations: Vec<Option<Equation>> = search.buttons.iter().map(|_| None).collect();
    let (mut row, mut stored) = (vec![0; equations.len()], 0);
    for (gains, &wanted) in gains.iter().zip(search.wanted) {
        gains.iter().for_each(|&(at, gain)| row[at] = gain.into());
        let (mut at, mut end) =
            (gains.first().map_or(0, |own| own.0), gains.last().map_or(0, |own| own.0 + 1));
        let mut wanted = wanted as u64;
        while at < end {
            let factor = std::mem::take(&mut row[at]);
            match &equations[at] {
                _ if factor == 0 => {}
                Some(known) => {
                    allowance.spend(10.0 + 2.0 * known.later.len() as f64)?;
                    let pairs = row[at + 1..]
                        .iter_mut()
                        .zip(&known.later)
                        .chain([(&mut wanted, &known.wanted)]);
                    pairs.for_each(|(entry, &own)| {
                        *entry = add(*entry, multiply(own, PRIME - factor))
                    });
                    end = end.max(at + 1 + known.later.len());
                }
                None => {
                    let inverse = as_fraction(factor, 2).1.rem_euclid(PRIME as i64) as u64;
                    let scaled = |entry: &mut u64| multiply(std::mem::take(entry), inverse);
                    let later = row[at + 1..end].iter_mut().map(scaled).collect();
                    equations[at] = Some(Equation { later, wanted: scaled(&mut wanted) });
                    stored += end - at;
                    (stored < MAX_STORED_ENTRIES).then_some(())?;
                }
            }
            at += 1;
        }
        if wanted != 0 {
            return Some(None);
        }
    }
    Some(Some(equations))
}

/// Finds a basis of all integer plans. `None` if the search gave up, and `Some(None)` if there is
/// no plan.
pub fn find(search: &Search<'_>, allowance: &mut Allowance<'_>) -> Option<Option<Basis>> {
    let Some(equations) = eliminate(search, allowance)? else { return Some(None) };
    let free: Vec<usize> = (0..equations.len()).filter(|&at| equations[at].is_none()).collect();
    (free.len() <= MAX_FREE).then_some(())?;
    // Back substitution. `None` gives the plan that presses no free button. `Some(at)` gives the
    // step that presses the free button `at` once, and no other free button.
    let mut solved = |pressed: Option<usize>| {
        let mut plan = vec![0; equations.len()];
        pressed.into_iter().for_each(|at| plan[at] = 1);
        for (at, Equation { later, wanted }) in
            equations.iter().enumerate().rev().filter_map(|(at, own)| Some((at, own.as_ref()?)))
        {
            allowance.spend(2.0 * later.len() as f64)?;
            let start = if pressed.is_some() { 0 } else { *wanted };
            plan[at] = later
                .iter()
                .zip(&plan[at + 1..])
                .fold(start, |rest, (&own, &presses)| add(rest, multiply(PRIME - own, presses)));
        }
        Some(plan)
    };
    let (start, steps) =
        (solved(None)?, free.iter().map(|&at| solved(Some(at))).collect::<Option<Vec<_>>>()?);
    let mut denominator = 1;
    for &residue in steps.iter().flatten() {
        let more = as_fraction(multiply(residue, denominator), SMALL).1.unsigned_abs();
        denominator = denominator.checked_mul(more).filter(|&whole| whole < SMALL as u64)?;
    }
    let whole = |residues: &Vec<u64>| -> Vec<i64> {
        let nearest =
            |residue: u64| residue as i64 - if residue > PRIME / 2 { PRIME as i64 } else { 0 };
        residues.iter().map(|&residue| nearest(multiply(residue, denominator))).collect()
    };
    let (start, steps): (_, Vec<_>) = (whole(&start), steps.iter().map(whole).collect());
    // Any true plan, times `denominator`, is the start plus each step taken as often as the plan
    // presses that step's free button. If such sums stay below half the prime, the start must have
    // been recovered exactly, so a start that misses the targets proves that there is no plan.
    let largest = steps.iter().flatten().map(|entry| i128::from(entry.abs())).max().unwrap_or(0);
    let reach =
        (largest + i128::from(denominator)) * i128::from(search.wanted.iter().sum::<i64>() + 1);
    let are_steps = steps.iter().all(|step| search.gains(step).iter().all(|&gain| gain == 0));
    (are_steps && reach < i128::from(PRIME / 2)).then_some(())?;
    let wanted = search.wanted.iter().map(|&wanted| i128::from(wanted) * i128::from(denominator));
    if !search.gains(&start).into_iter().eq(wanted) {
        return Some(None);
    }
    let wide = |vector: Vec<i64>| vector.into_iter().map(IBig::from).collect();
    Basis { start: wide(start), steps: steps.into_iter().map(wide).collect() }
        .divided(&denominator.into(), allowance)
}
