//! Removing some of the things that an input numbers, such as the nodes of a graph. Each is merged
//! into one that stays, and the rest are renumbered without gaps.
//!
//! A *label* is the number by which the input refers to one of these things.

use std::{collections::HashSet, ops::Range};

use super::{
    dimension::Dimension,
    outline::{MAX_HEADER_WORDS, Section},
    page::{Draft, Place},
};

/// The largest number that is tried as a count of labels, as a table has an entry for each label.
const MAX_LABELS: usize = 1 << 20;

/// What becomes of the lines that name a removed label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The removed node is merged into a neighbour, and their edge is dropped. A tree stays a tree.
    Contract,
    /// The removed node's edges are dropped.
    Delete,
    /// The removed label is replaced by the label before it, which suits the ends of a range.
    Clamp,
    /// Like `Clamp`, but also inside lists that have an entry for each label, such as parents.
    ClampInLists,
}

pub struct Relabel {
    way: Way,
    /// The first label, 0 or 1.
    base: usize,
    /// The words that are labels.
    places: Vec<Place>,
    /// The edge lists: each is a block of lines, with the two columns that hold an edge's ends.
    edges: Vec<(Section, [usize; 2])>,
    /// Lines that hold every label once.
    permutations: Vec<usize>,
}

pub fn guesses(dimension: &Dimension<'_>) -> Vec<Relabel> {
    let ways = [Way::Contract, Way::Delete, Way::Clamp, Way::ClampInLists];
    let is_numbered = (2..=MAX_LABELS).contains(&dimension.count);
    let guesses = [1, 0]
        .into_iter()
        .filter(|_| is_numbered)
        .flat_map(|base| ways.map(|way| Relabel::new(dimension, way, base)));
    guesses.flatten().collect()
}

impl Relabel {
    fn new(dimension: &Dimension<'_>, way: Way, base: usize) -> Option<Self> {
        let Dimension { page, outline, counter, count, .. } = dimension;
        let is_label = |place: &Place| {
            page.count(*place).is_some_and(|label| (base..base + count).contains(&label))
        };
        let mut relabel = Self { way, base, places: vec![], edges: vec![], permutations: vec![] };
        let mut has_list = false;
        for section in outline.sections.iter().filter(|section| section.lines.start >= counter.line)
        {
            let (lines, line) = (section.lines.clone(), section.lines.start);
            let (words, width) = (page.places(lines.clone()), page.lines[line].len());
            let is_own_width = dimension.extents.iter().any(|extent| extent.lines == lines);
            let is_list = is_own_width || section.counter == Some(*counter) && width == 1;
            let distinct = || {
                words
                    .clone()
                    .filter(is_label)
                    .map(|place| page.count(place))
                    .collect::<HashSet<_>>()
                    .len()
            };
            if is_own_width && lines.len() == 1 && width == *count && distinct() == *count {
                relabel.permutations.push(line);
                relabel.places.extend(words);
            } else if is_list {
                has_list = true;
                relabel.places.extend(words.filter(is_label).filter(|_| way == Way::ClampInLists));
            } else if section.counter.is_none() && width <= MAX_HEADER_WORDS {
                relabel.places.extend(words.filter(|place| {
                    is_label(place) && place != counter && !outline.counts_lines(*place)
                }));
            } else if section.counter.is_none() {
                relabel.places.extend(words.filter(is_label));
            } else {
                let column = |word: usize| words.clone().filter(move |place| place.word == word);
                let widest =
                    page.lines[lines].iter().map(Vec::len).max().unwrap_or(0).min(MAX_HEADER_WORDS);
                let columns: Vec<usize> = (0..widest)
                    .filter(|&word| column(word).all(|place| is_label(&place)))
                    .collect();
                match (way, &columns[..]) {
                    (Way::Contract | Way::Delete, &[from, to, ..])
                        if column(to).count() == section.lines.len() =>
                    {
                        relabel.edges.push((section.clone(), [from, to]));
                        relabel.places.extend(column(from).chain(column(to)));
                    }
                    _ => relabel.places.extend(columns.into_iter().flat_map(column)),
                }
            }
        }
        let starts_right =
            base == 1 || relabel.places.iter().any(|&place| page.count(place) == Some(0));
        let applies = match way {
            Way::Contract | Way::Delete => !relabel.edges.is_empty(),
            Way::Clamp => !relabel.places.is_empty(),
            Way::ClampInLists => has_list && !relabel.places.is_empty(),
        };
        (starts_right && applies).then_some(relabel)
    }

    pub fn name(&self) -> (Way, usize) {
        (self.way, self.base)
    }

    /// Removes the `dropped` labels from the draft, and renumbers the rest. Returns the first line
    /// of each section that needs no further change, or `None` if the labels cannot be removed.
    pub fn apply(
        &self,
        dimension: &Dimension<'_>,
        dropped: &Range<usize>,
        draft: &mut Draft<'_>,
    ) -> Option<Vec<usize>> {
        let label = |place| dimension.page.count(place).map_or(0, |label| label - self.base);
        let ends = |line, columns: [usize; 2]| columns.map(|word| label(Place { line, word }));
        let left = Some(dimension.count - dropped.len()).filter(|&left| left > 0)?;

        let mut merged = Merged((0..dimension.count).collect());
        for (run, columns) in self.edges.iter().take((self.way == Way::Contract).into()) {
            for line in run.lines.clone() {
                let [one, other] = ends(line, *columns).map(|end| merged.root(end));
                let (from, into) = if dropped.contains(&one) { (one, other) } else { (other, one) };
                if dropped.contains(&from) {
                    merged.0[from] = into;
                }
            }
        }
        let renumber = |root: usize| match root {
            _ if root < dropped.start => root,
            _ if root < dropped.end => dropped.start.saturating_sub(1),
            _ => root - dropped.len(),
        };
        let renumbered: Vec<usize> =
            (0..dimension.count).map(|old| renumber(merged.root(old))).collect();
        self.places
            .iter()
            .for_each(|&place| draft.set(place, renumbered[label(place)] + self.base));

        for &line in &self.permutations {
            dimension
                .page
                .places(line..line + 1)
                .filter(|&place| dropped.contains(&label(place)))
                .for_each(|place| draft.drop_word(place));
        }
        for (run, columns) in &self.edges {
            let is_touched =
                |line: &usize| ends(*line, *columns).iter().any(|end| dropped.contains(end));
            let edge = |line: usize| {
                let [one, other] = ends(line, *columns).map(|end| renumbered[end]);
                (one.min(other), one.max(other))
            };
            let mut edges: HashSet<_> =
                run.lines.clone().filter(|line| !is_touched(line)).map(edge).collect();
            let mut kept = run.lines.len();
            for line in run.lines.clone().filter(is_touched) {
                let (one, other) = edge(line);
                if self.way == Way::Delete || one == other || !edges.insert((one, other)) {
                    draft.drop_lines(line..line + 1);
                    kept -= 1;
                }
            }
            match run.counter.filter(|&counter| counter != dimension.counter) {
                Some(counter) => draft.set(counter, kept + run.short),
                None if kept + run.short == left => {}
                None => return None,
            }
        }
        Some(
            self.edges
                .iter()
                .map(|(run, _)| run.lines.start)
                .chain(self.permutations.iter().copied())
                .collect(),
        )
    }
}

/// A union-find forest: for each label, the label that it was merged into, or itself.
struct Merged(Vec<usize>);

impl Merged {
    fn root(&mut self, mut label: usize) -> usize {
        while self.0[label] != label {
            self.0[label] = self.0[self.0[label]];
            label = self.0[label];
        }
        label
    }
}
