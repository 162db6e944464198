//! Lowering a number, together with all that it counts: lines, words, characters and labels.
//!
//! An *extent* is a block of lines whose width, in words or characters, matches the number.

use std::{ops::Range, rc::Rc};

use super::{
    Edits, cases, chunks,
    dimension::{Dimension, Extent},
    labels::{self, Relabel},
    outline::{Section, outlines},
    page::{Draft, Page, Place, without_characters},
};

/// The most blocks of lines whose width is matched to one number. Every subset of them is tried, as
/// a width may equal the number by chance.
const MAX_EXTENTS: usize = 3;
const MAX_COUNTERS: usize = 8;

fn extent(page: &Page<'_>, section: &Section, count: usize) -> Option<Extent> {
    let lines = &page.lines[section.lines.clone()];
    let extent =
        |is_in_characters, short| Extent { lines: section.lines.clone(), is_in_characters, short };
    if lines.iter().all(|words| words.len() == 1 && words[0].chars().count() == count) && count > 1
    {
        return Some(extent(true, 0));
    }
    let short = count.checked_sub(lines[0].len()).filter(|&short| short <= 1 && short < count)?;
    lines.iter().all(|words| words.len() == lines[0].len()).then(|| extent(false, short))
}

/// The positions to drop from a list that has `short` fewer entries than the count, such as the
/// parents of nodes 2 to n. `None` if they lie beyond the list's `len` entries.
fn shifted(dropped: &Range<usize>, short: usize, len: usize) -> Option<Range<usize>> {
    let start = dropped.start.saturating_sub(short);
    Some(start..start + dropped.len()).filter(|places| places.end <= len)
}

impl<'a> Dimension<'a> {
    /// The input with the counted things at the positions `dropped` removed, and the count lowered.
    fn without(&self, dropped: &Range<usize>, relabel: Option<&Relabel>) -> Option<String> {
        let mut draft = self.page.draft();
        draft.set(self.counter, self.count - dropped.len());
        let handled =
            relabel.map_or(Some(vec![]), |relabel| relabel.apply(self, dropped, &mut draft))?;
        for run in
            self.outline.sections.iter().filter(|run| {
                run.counter == Some(self.counter) && !handled.contains(&run.lines.start)
            })
        {
            let places = shifted(dropped, run.short, run.lines.len())?;
            draft.drop_lines(run.lines.start + places.start..run.lines.start + places.end);
        }
        for extent in self.extents.iter().filter(|extent| !handled.contains(&extent.lines.start)) {
            self.narrow(
                extent,
                &shifted(dropped, extent.short, self.count - extent.short)?,
                &mut draft,
            );
        }
        Some(draft.text())
    }

    fn narrow(&self, extent: &Extent, places: &Range<usize>, draft: &mut Draft<'a>) {
        for line in extent.lines.clone() {
            if extent.is_in_characters {
                draft.set(
                    Place { line, word: 0 },
                    without_characters(self.page.lines[line][0], places),
                );
            } else {
                places.clone().for_each(|word| draft.drop_word(Place { line, word }));
            }
        }
    }

    fn families(self, guess: &str) -> Vec<Edits<'a>> {
        let counts_things = !self.extents.is_empty() || self.outline.counts_lines(self.counter);
        let relabels = labels::guesses(&self).into_iter().map(Some);
        let ways: Vec<Option<Relabel>> =
            counts_things.then_some(None).into_iter().chain(relabels).collect();
        let dimension = Rc::new(self);
        let family = |relabel: Option<Relabel>| {
            let (dimension, guess) = (
                Rc::clone(&dimension),
                format!("{guess} {:?}", relabel.as_ref().map(Relabel::name)),
            );
            Edits::new(Some(guess), chunks(dimension.count), move |dropped| {
                dimension.without(dropped, relabel.as_ref())
            })
        };
        ways.into_iter().map(family).collect()
    }
}

pub fn edits<'a>(page: &'a Page<'a>) -> Vec<Edits<'a>> {
    let mut ranked = vec![];
    for (scope_index, scope) in cases::scopes(page).iter().enumerate() {
        for (rank, outline) in outlines(page, scope).into_iter().map(Rc::new).enumerate() {
            let shape: Vec<_> = outline
                .sections
                .iter()
                .map(|section| (section.counter.map(|place| place.word), section.short))
                .collect();
            for (index, (counter, count)) in outline.counters(page).take(MAX_COUNTERS).enumerate() {
                let below =
                    outline.sections.iter().filter(|section| section.lines.start > counter.line);
                let found: Vec<Extent> = below
                    .filter_map(|section| extent(page, section, count))
                    .take(MAX_EXTENTS)
                    .collect();
                for subset in (0..1 << found.len()).rev() {
                    let extents: Vec<Extent> = (0..found.len())
                        .filter(|at| subset >> at & 1 == 1)
                        .map(|at| found[at].clone())
                        .collect();
                    let guess = format!("{scope_index} {shape:?} {index} {subset}/{}", found.len());
                    let dimension =
                        Dimension { page, outline: Rc::clone(&outline), counter, count, extents };
                    ranked.extend(
                        dimension.families(&guess).into_iter().map(|family| (rank, family)),
                    );
                }
            }
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, family)| family).collect()
}
