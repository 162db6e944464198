//! Gaussian elimination modulo 2, with the lights of each button as the bits of a `u64`.

/// The largest nullity for which every solution is tried. Above it, the general search is faster.
const MAX_WALKED_NULLITY: usize = 16;

/// One row of the elimination: a plan, and the lights that it flips. `pivot` is the bit of one of
/// those lights, which no later row flips.
#[derive(Clone, Copy, Default)]
struct Row {
    pivot: u64,
    lights: u64,
    plan: u64,
}

pub struct Elimination {
    /// A row for each button. Rows whose plans are in the kernel flip no light, and have a pivot
    /// of 0.
    rows: [Row; 64],
    len: usize,
    kernel: [u64; 64],
    pub nullity: usize,
}

impl Default for Elimination {
    fn default() -> Self {
        Self { rows: [Row::default(); 64], len: 0, kernel: [0; 64], nullity: 0 }
    }
}

impl Elimination {
    /// Discards the previous elimination and eliminates these buttons, each given as its number and
    /// the bit mask of its lights.
    #[inline(always)]
    pub fn restart(&mut self, buttons: impl Iterator<Item = (usize, u64)>) {
        (self.len, self.nullity) = (0, 0);
        for (button, lights) in buttons {
            let (lights, plan) = self.reduce(lights, 1 << button);
            self.rows[self.len] = Row { pivot: lights & lights.wrapping_neg(), lights, plan };
            self.kernel[self.nullity] = plan;
            self.len += 1;
            self.nullity += usize::from(lights == 0);
        }
    }

    pub fn can_walk(&self) -> bool {
        self.nullity <= MAX_WALKED_NULLITY
    }

    #[inline(always)]
    fn reduce(&self, mut lights: u64, mut plan: u64) -> (u64, u64) {
        for row in &self.rows[..self.len] {
            // Whether a row is needed is unpredictable, so a mask is faster than a branch.
            let needed = std::hint::select_unpredictable(lights & row.pivot != 0, u64::MAX, 0);
            lights ^= row.lights & needed;
            plan ^= row.plan & needed;
        }
        (lights, plan)
    }

    /// Every plan that flips exactly the lights in `change`. The plans come in Gray code order, so
    /// each differs from the last by one generator of the kernel.
    #[inline(always)]
    pub fn plans(&self, change: u64) -> impl Iterator<Item = u64> {
        let (rest, mut plan) = self.reduce(change, 0);
        (0..u32::from(rest == 0) << self.nullity).map(move |step| {
            if step > 0 {
                plan ^= self.kernel[step.trailing_zeros() as usize];
            }
            plan
        })
    }

    /// Proves the change impossible: a set of lights of which every button flips an even number,
    /// but the change flips an odd number. `None` if the change has a plan.
    pub fn refutation(&self, change: u64) -> Option<u64> {
        let completed = |light: usize| {
            self.rows[..self.len].iter().rev().fold(1 << light, |marked: u64, row| {
                marked | (row.pivot * u64::from((row.lights & marked).count_ones() % 2))
            })
        };
        ones(self.reduce(change, 0).0).map(completed).min_by_key(|marked| marked.count_ones())
    }
}

/// The places of the set bits, ascending.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// What a plan flips, found by pressing its buttons.
#[inline(always)]
pub fn replay(buttons: &[u64], plan: u64) -> u64 {
    buttons
        .iter()
        .enumerate()
        .fold(0, |flipped, (at, lights)| flipped ^ (lights * (plan >> at & 1)))
}
