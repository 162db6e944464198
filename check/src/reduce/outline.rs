//! Guessing which numbers count lines.
//!
//! An *outline*, or *reading*, divides the lines into *sections*. A section is a single line, or a
//! *run* of lines that an earlier number counts. A less likely reading has a higher *cost*.

use std::ops::Range;

use super::page::{Page, Place};

/// The width of the beam search: how many of the likeliest outlines that end at a line are kept.
const BEAM: usize = 4;
const MAX_SECTIONS: usize = 12;
/// The most words in a line of counts. In a longer line, only the first word may be a count.
pub const MAX_HEADER_WORDS: usize = 5;

// The cost that each section adds to an outline: the less likely, the higher. A run of lines with
// equally many words is the likeliest section, and a run of just one line is unlikely.
const SINGLE_LINE: u32 = 10;
const EVEN_RUN: u32 = 6;
const RUN_OF_ONE: u32 = 11;
const RAGGED_RUN: u32 = 14;
const SHORT: u32 = 2;
const REUSED_COUNT: u32 = 3;

/// One line, or a run of lines that a number above it counts.
#[derive(Clone)]
pub struct Section {
    pub lines: Range<usize>,
    pub counter: Option<Place>,
    /// 1 if there is a line fewer than the number says, as with the edges of a tree.
    pub short: usize,
}

#[derive(Clone, Default)]
pub struct Outline {
    pub sections: Vec<Section>,
    cost: u32,
}

impl Outline {
    /// The places of the numbers that might count something.
    pub fn counters<'a>(&'a self, page: &'a Page<'_>) -> impl Iterator<Item = (Place, usize)> + 'a {
        let headers = self.sections.iter().filter(|section| section.counter.is_none());
        let places = headers.flat_map(|section| {
            let (line, width) = (section.lines.start, page.lines[section.lines.start].len());
            (0..if width > MAX_HEADER_WORDS { 1 } else { width })
                .map(move |word| Place { line, word })
        });
        places.filter_map(|place| Some((place, page.count(place).filter(|&count| count > 0)?)))
    }

    pub fn counts_lines(&self, place: Place) -> bool {
        self.sections.iter().any(|section| section.counter == Some(place))
    }

    fn with(&self, section: Section, cost: u32) -> Self {
        Self { sections: [&self.sections[..], &[section]].concat(), cost: self.cost + cost }
    }
}

/// The likeliest ways to divide the lines in `scope` into sections, the best first.
pub fn outlines(page: &Page<'_>, scope: &Range<usize>) -> Vec<Outline> {
    let mut ending_at = std::collections::BTreeMap::from([(scope.start, vec![Outline::default()])]);
    while let Some((line, mut readings)) = ending_at.pop_first() {
        readings.sort_by_key(|reading| reading.cost);
        readings.truncate(BEAM);
        if line == scope.end {
            return readings;
        }
        let width = page.lines[line].len();
        for reading in readings.iter().filter(|reading| reading.sections.len() < MAX_SECTIONS) {
            let mut add = |section: Section, cost| {
                ending_at.entry(section.lines.end).or_default().push(reading.with(section, cost))
            };
            add(Section { lines: line..line + 1, counter: None, short: 0 }, SINGLE_LINE);
            for ((counter, count), short) in
                reading.counters(page).flat_map(|counter| [(counter, 0), (counter, 1)])
            {
                let lines = line..line + count - short;
                if lines.is_empty() || lines.end > scope.end {
                    continue;
                }
                let is_even = page.lines[lines.clone()].iter().all(|words| words.len() == width);
                let shape = if lines.len() == 1 {
                    RUN_OF_ONE
                } else if is_even {
                    EVEN_RUN
                } else {
                    RAGGED_RUN
                };
                let cost = shape
                    + SHORT * short as u32
                    + REUSED_COUNT * u32::from(reading.counts_lines(counter));
                add(Section { lines, counter: Some(counter), short }, cost);
            }
        }
    }
    vec![]
}
