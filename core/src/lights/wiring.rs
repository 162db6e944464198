//! The lights of every button, in one flat list.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wiring {
    /// Button `b` reaches `lights[starts[b]..starts[b + 1]]`.
    starts: Vec<u32>,
    lights: Vec<u32>,
    /// What a press adds to each entry of `lights`. Trailing gains of 1 are not stored, so this
    /// list is usually empty.
    gains: Vec<u32>,
}

impl Wiring {
    pub fn new() -> Self {
        Self { starts: vec![0], lights: vec![], gains: vec![] }
    }

    pub fn with_capacity(connections: usize) -> Self {
        let mut starts = Vec::with_capacity(connections / 2);
        starts.push(0);
        Self { starts, lights: Vec::with_capacity(connections), gains: vec![] }
    }

    /// Adds a button that reaches `lights`, and empties that vector. A light that is listed twice
    /// is reached once.
    pub fn push(&mut self, lights: &mut Vec<u32>) {
        if !lights.is_sorted_by(|a, b| a < b) {
            lights.sort_unstable();
            lights.dedup();
        }
        self.lights.append(lights);
        self.starts.push(self.lights.len() as u32);
    }

    /// Adds a button, given what a press adds to each light of the puzzle, zeros included.
    pub fn push_gains(&mut self, gains: impl Iterator<Item = u32>) {
        self.push_sparse(gains.enumerate().filter(|&(_, gain)| gain != 0));
    }

    /// Adds a button, from the lights that it reaches, ascending, and what each gains.
    pub fn push_sparse(&mut self, gains: impl Iterator<Item = (usize, u32)>) {
        for (light, gain) in gains {
            if gain != 1 {
                self.gains.resize(self.lights.len(), 1);
                self.gains.push(gain);
            }
            self.lights.push(light as u32);
        }
        self.starts.push(self.lights.len() as u32);
    }

    pub fn buttons(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn connections(&self) -> u64 {
        self.lights.len() as u64
    }

    #[inline]
    fn span(&self, button: usize) -> std::ops::Range<usize> {
        self.starts[button] as usize..self.starts[button + 1] as usize
    }

    /// The lights that a button reaches, in ascending order.
    #[inline]
    pub fn lights_of(&self, button: usize) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        self.lights[self.span(button)].iter().map(|&light| light as usize)
    }

    /// Each light that a press reaches, and what it gains.
    #[inline]
    pub fn gains_of(&self, button: usize) -> impl Iterator<Item = (usize, u32)> + use<'_> {
        let gain = |at: usize| self.gains.get(at).copied().unwrap_or(1);
        self.lights_of(button).zip(self.span(button).map(gain))
    }

    /// Whether a press adds exactly 1 to a light that it reaches.
    pub fn adds_one(&self, button: usize, light: usize) -> bool {
        self.gains.is_empty() || self.gains_of(button).any(|gain| gain == (light, 1))
    }

    /// The most that one press adds to all lights together.
    pub fn reach(&self) -> u64 {
        let added = |button| self.gains_of(button).map(|(_, gain)| u64::from(gain)).sum();
        (0..self.buttons()).map(added).max().unwrap_or(0)
    }
}
