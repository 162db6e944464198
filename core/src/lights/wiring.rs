//! The lights of every button, in one flat list.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wiring {
    /// Button `b` reaches `lights[starts[b]..starts[b + 1]]`.
    starts: Vec<u32>,
    lights: Vec<u32>,
}

impl Wiring {
    pub fn new() -> Self {
        Self { starts: vec![0], lights: vec![] }
    }

    /// Adds a button, and empties `lights`. A light that is named twice is reached once.
    pub fn push(&mut self, lights: &mut Vec<u32>) {
        lights.sort_unstable();
        lights.dedup();
        self.lights.append(lights);
        self.starts.push(self.lights.len() as u32);
    }

    pub fn buttons(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn lights_of(&self, button: usize) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        let range = self.starts[button] as usize..self.starts[button + 1] as usize;
        self.lights[range].iter().map(|&light| light as usize)
    }

    /// The most lights that one button reaches.
    pub fn reach(&self) -> usize {
        self.starts.windows(2).map(|pair| (pair[1] - pair[0]) as usize).max().unwrap_or(0)
    }
}
