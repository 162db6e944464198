//! Changing a plan until the validator accepts the input that it draws.
//!
//! A validator usually checks a condition just after it reads the values, so the sites (calls that
//! read) that ran last are suspected first. Each round tries other ways to draw their values, and
//! keeps the plan with which the validator gets furthest.

use super::{
    Grower, Outcome, Visit,
    plan::{Draw, Plan},
    sites::Kind,
};
use crate::{Result, limits::Stop};

const MOST_ROUNDS: usize = 12;
/// The search's budget, in bytes drawn. Starting a process counts as `WORK_PER_RUN` bytes.
const MOST_WORK: usize = 150 << 20;
const WORK_PER_RUN: usize = 300 << 10;
const SUSPECTS: usize = 4;
/// The steps of the search for the highest size that works. Each halves the range on a logarithmic
/// scale, so the result is within a few percent.
const BISECTIONS: usize = 8;

const FOR_NUMBERS: [Draw; 9] = [
    Draw::Distinct,
    Draw::Rising,
    Draw::Above,
    Draw::Falling,
    Draw::Sample,
    Draw::AnyScale,
    Draw::Lowest,
    Draw::Highest,
    Draw::Replay,
];
const FOR_PAIRS: [(Draw, Draw); 6] = [
    (Draw::EdgeFrom, Draw::EdgeTo),
    (Draw::Child, Draw::Parent),
    (Draw::Rising, Draw::Rising),
    (Draw::AnyScale, Draw::Above),
    (Draw::Lowest, Draw::Lowest),
    (Draw::Lowest, Draw::Highest),
];
const FOR_TEXT: [Draw; 6] =
    [Draw::Small, Draw::Distinct, Draw::Highest, Draw::Lowest, Draw::Sample, Draw::Replay];

type Try = (Plan, Outcome);

struct Search<'a> {
    grower: &'a Grower,
    stop: Stop<'a>,
    work: usize,
}

/// Changes `plan` until the validator accepts its input, keeping the sizes high where possible.
/// Returns the new plan with its outcome, or `None` if the search fails.
pub fn repair(grower: &Grower, plan: Plan, stop: Stop<'_>) -> Result<Option<Try>> {
    let mut search = Search { grower, stop, work: 0 };
    let mut best = search.run(plan)?;
    for _ in 0..MOST_ROUNDS {
        if best.1.input.is_some() {
            return Ok(Some(best));
        }
        let Some(better) = search.improve(&best)? else { break };
        best = better;
    }
    Ok(None)
}

impl Outcome {
    pub fn is_further_than(&self, other: &Self) -> bool {
        let progress =
            |run: &Self| (run.input.is_some(), run.visits.len(), !run.is_too_large, run.reads);
        progress(self) > progress(other)
    }
}

impl Search<'_> {
    fn run(&mut self, plan: Plan) -> Result<Try> {
        let outcome = self.grower.draw(&plan, self.stop)?;
        self.work += WORK_PER_RUN + outcome.bytes;
        Ok((plan, outcome))
    }

    fn improve(&mut self, failed: &Try) -> Result<Option<Try>> {
        let (plan, outcome) = failed;
        let sites = &self.grower.format.sites;
        let can_shrink = |visit: &&Visit| {
            let is_size = sites
                .get(&visit.site)
                .is_some_and(|site| site.is_single || site.kind == Kind::Text);
            is_size && visit.first > visit.low.max(1) && sites[&visit.site].length_site.is_none()
        };
        let sizes: Vec<&Visit> = outcome.visits.iter().filter(can_shrink).collect();
        let last_site = outcome.visits.first().map(|visit| visit.site);
        // If the last value read was a size, the validator probably rejected that size,
        // so lower it.
        if let Some(size) =
            sizes.first().filter(|size| Some(size.site) == last_site && !outcome.is_too_large)
            && let Some(better) = self.lowered(failed, size)?
        {
            return Ok(Some(better));
        }
        let mut best: Option<Try> = None;
        for plan in other_draws(plan, outcome) {
            if self.work > MOST_WORK || best.as_ref().is_some_and(|(_, best)| best.input.is_some())
            {
                break;
            }
            let next = self.run(plan)?;
            if next.1.is_further_than(best.as_ref().map_or(outcome, |(_, best)| best)) {
                best = Some(next);
            }
        }
        // By luck, the validator may read a few more values before it rejects an input. So a change
        // counts as a cure only if the validator gets clearly further.
        let is_cure = |(_, next): &Try| {
            next.input.is_some()
                || next.visits.len() > outcome.visits.len()
                || next.reads > outcome.reads * 3 / 2
        };
        if best.as_ref().is_some_and(is_cure) {
            return Ok(best);
        }
        for size in &sizes {
            if let Some(better) = self.lowered(failed, size)? {
                return Ok(Some(better));
            }
        }
        // Two sizes that share a bound, as in n × m ≤ 200,000, may both have to be lowered.
        match (best, &sizes[..]) {
            (None, [last, _, ..]) => {
                self.run(plan.with(last.site, |choice| choice.ceiling = last.low.max(1))).map(Some)
            }
            (best, _) => Ok(best),
        }
    }

    /// Lowers one size to about the highest value with which the validator gets past the failure.
    fn lowered(&mut self, (plan, failure): &Try, size: &Visit) -> Result<Option<Try>> {
        let mut attempt = |ceiling: i64| -> Result<Option<Try>> {
            if self.work > MOST_WORK {
                return Ok(None);
            }
            let next = self.run(plan.with(size.site, |choice| choice.ceiling = ceiling))?;
            let is_past =
                next.1.input.is_some() || !failure.is_too_large && next.1.is_further_than(failure);
            Ok(is_past.then_some(next))
        };
        let (mut low, mut high) = (size.low.max(1), size.first);
        if !failure.is_too_large && size.kind == Kind::Number {
            // The size may have to be odd, or a power of two.
            for ceiling in [high - 1, 1 << high.ilog2()] {
                if let Some(next) = attempt(ceiling)? {
                    return Ok(Some(next));
                }
            }
        }
        let Some(mut best) = attempt(low)? else { return Ok(None) };
        for _ in 0..if failure.is_too_large { BISECTIONS / 2 } else { BISECTIONS } {
            let middle = (low as f64 * high as f64).sqrt().ceil() as i64;
            match attempt(middle.min(high - 1))? {
                Some(next) => (best, low) = (next, middle),
                None => high = middle,
            }
        }
        Ok(Some(best))
    }
}

/// Variants of the plan that generate the values which the validator read last in other ways.
fn other_draws(plan: &Plan, outcome: &Outcome) -> Vec<Plan> {
    let suspects: Vec<&Visit> = outcome
        .visits
        .iter()
        .filter(|visit| matches!(visit.kind, Kind::Number | Kind::Text))
        .take(SUSPECTS)
        .collect();
    let drawing =
        |plan: &Plan, visit: &Visit, draw| plan.with(visit.site, |choice| choice.draw = draw);
    let is_size = |visit: &Visit| {
        plan.choices.get(&visit.site).is_some_and(|choice| choice.draw == Draw::Highest)
    };
    if outcome.is_too_large {
        // The input may be too large because of sizes inside a list, such as each row's own length.
        let inner = suspects.iter().skip(1).filter(|visit| !is_size(visit));
        return inner.map(|visit| drawing(plan, visit, Draw::Small)).collect();
    }
    let mut plans = vec![];
    for (index, visit) in suspects.iter().enumerate() {
        let before = suspects.get(index + 1).filter(|before| before.kind == Kind::Number);
        if visit.kind == Kind::Text {
            plans.extend(FOR_TEXT.map(|draw| drawing(plan, visit, draw)));
            plans.push(plan.with(visit.site, |choice| choice.length = Draw::Small));
        } else if is_size(visit) {
            // This number may not be a size at all, but, say, a start that must differ from a goal.
            let is_first = outcome.visits.last().is_some_and(|first| first.site == visit.site);
            plans.extend(
                [Draw::Random, Draw::Lowest, Draw::Sample]
                    .map(|draw| drawing(plan, visit, draw))
                    .into_iter()
                    .filter(|_| !is_first),
            );
        } else {
            let pairs = before.filter(|before| !is_size(before)).into_iter().flat_map(|before| {
                FOR_PAIRS
                    .map(|(first, second)| drawing(&drawing(plan, before, first), visit, second))
            });
            plans.extend(pairs.chain(FOR_NUMBERS.map(|draw| drawing(plan, visit, draw))));
        }
    }
    plans
}
