//! Branch and bound on a reduced lattice basis, with big integers if 64 bits are not enough.
//!
//! When each button reaches many lights, whole-number plans lie far apart among the fractional
//! ones, and branching on one button's presses rules out very little. It is better to branch on how
//! often a short *step* is taken, where a step is a vector of presses that changes no light
//! (Aardal, Hurkens and Lenstra). The search first allows only costs just above that of the
//! cheapest fractional plan, and then ever higher costs. Each time, the steps are shortened again
//! to suit the shape of the allowed region.

use dashu_int::{IBig, ops::Gcd};

use super::{
    Search,
    basis::Basis,
    branch::{Case, Costs, Outcome},
    modular,
    number::Number,
};
use crate::search::Allowance;

pub(super) fn search(search: &mut Search<'_>, allowance: &mut Allowance<'_>) -> Option<()> {
    if search.basis.is_none() {
        let found = modular::find(search, allowance).or_else(|| Basis::find(search, allowance))?;
        let Some(mut basis) = found else { return Some(()) };
        basis.shorten(&vec![1.0; search.buttons.len()], allowance)?;
        search.basis = Some(basis);
    }
    let basis = search.basis.clone()?;
    widen::<i64>(basis.clone(), search, allowance)
        .or_else(|| widen::<IBig>(basis, search, allowance))
}

/// The case that holds all the plans, and the costs that they can have. Its tableau has a row for
/// the cost, one for each button, and one for how often each step is taken.
fn all_plans<N: Number>(
    basis: &Basis,
    search: &Search<'_>,
    allowance: &mut Allowance<'_>,
) -> Option<(Case<N>, Costs)> {
    let cost = |vector: &Vec<IBig>| -> IBig { vector.iter().sum() };
    let costs = basis.steps.iter().map(cost).filter(|cost| !cost.is_zero());
    let stride = costs
        .reduce(|one, other| one.gcd(other).into())
        .map_or(IBig::ONE, |stride| stride.clone().max(-stride));
    // Plans' costs differ by multiples of the stride. A stride that exceeds the best cost so far is
    // of no use for rounding bounds, so 1 is used instead.
    let stride = if stride > search.presses.into() { IBig::ONE } else { stride };
    let (base, steps) = (cost(&basis.start).remainder(&stride), basis.steps.len());
    let mut entries = vec![];
    for (column, vector) in [&basis.start].into_iter().chain(&basis.steps).enumerate() {
        let strides = (cost(vector) - &base * u8::from(column == 0)) / &stride;
        for entry in [&strides].into_iter().chain(vector) {
            entries.push(N::narrowed(entry)?);
        }
        entries.extend((1..=steps).map(|step| N::from(i64::from(step == column))));
    }
    let costs = Costs { base: base.try_into().ok()?, stride: stride.try_into().ok()? };
    Some((Case::new(entries, 1 + basis.start.len() + steps, search, allowance)?, costs))
}

fn widen<N: Number>(
    mut basis: Basis,
    search: &mut Search<'_>,
    allowance: &mut Allowance<'_>,
) -> Option<()> {
    let (mut cheapest, costs) = all_plans::<N>(&basis, search, allowance)?;
    let most_strides =
        |search: &Search<'_>| (search.presses - 1 - costs.base).div_euclid(costs.stride);
    if matches!(cheapest.settle(most_strides(search), &mut vec![], allowance)?, Outcome::Useless) {
        return Some(());
    }
    let (least, prices) = (cheapest.least_strides()?, prices(&cheapest, search.buttons.len()));
    let ranges = search.most_presses();
    loop {
        let ruled_out = (-(costs.base - search.lower_bound).div_euclid(costs.stride)).max(least);
        if ruled_out > most_strides(search) {
            return Some(());
        }
        let most = ruled_out + (ruled_out - least) / 2;
        let weight = |(price, &range): (&f64, &i64)| {
            (price / (most - least + 1) as f64).max(1.0 / (range + 1) as f64)
        };
        basis.shorten(&prices.iter().zip(&ranges).map(weight).collect::<Vec<_>>(), allowance)?;
        all_plans::<N>(&basis, search, allowance)?.0.explore(costs, most, search, allowance)?;
        search.lower_bound = search.presses.min(costs.base + costs.stride * (most + 1));
    }
}

/// The reduced costs: for each button that the cheapest fractional plan does not press, what one
/// press would add to the cost in row 0. The other buttons get 0.
fn prices<N: Number>(Case { tableau, .. }: &Case<N>, buttons: usize) -> Vec<f64> {
    let price = |row: usize| {
        let mut columns =
            (0..tableau.columns()).filter(|&column| tableau.column(column)[row] != 0.into());
        let (Some(own @ 1..), None) = (columns.next(), columns.next()) else { return 0.0 };
        tableau.column(own)[0].roughly() / tableau.column(own)[row].roughly()
    };
    (1..=buttons).map(price).collect()
}
