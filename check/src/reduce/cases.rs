//! Shrinking an input that holds several test cases, by guessing where each case starts and ends.
//!
//! A *partition* is one such guess. A *formula* gives a case's length in lines, as one or two
//! *stages*, such as "one line, and then as many lines as its first number says".

use std::ops::Range;

use super::{
    Edits, chunks,
    page::{Page, Place},
};

const COUNT: Place = Place { line: 0, word: 0 };
const MAX_PARTITIONS: usize = 2;
/// Counts inside single test cases are only looked for once at most this many cases are left.
const MAX_SCOPES: usize = 6;
const MAX_BLIND_LINES: usize = 300;

/// A part of a test case: a fixed number of `lines`, plus as many lines as certain numbers on the
/// part's first line add up to.
#[derive(Clone, Copy)]
struct Stage {
    lines: usize,
    /// Which words of the first line are those numbers: a bit for each of the first three words.
    counters: u8,
}

impl Stage {
    fn end(self, page: &Page<'_>, line: usize) -> Option<usize> {
        let counts = (0..3)
            .filter(|word| self.counters >> word & 1 == 1)
            .map(|word| page.count(Place { line, word }));
        Some(line + self.lines + counts.sum::<Option<usize>>()?).filter(|&end| end > line)
    }
}

struct Partition {
    cases: Vec<Range<usize>>,
    is_counted: bool,
}

fn stated_count(page: &Page<'_>) -> Option<usize> {
    page.count(COUNT).filter(|_| page.lines[0].len() == 1)
}

/// The likeliest ways to divide the input into test cases. In each, one formula gives the number of
/// lines of every case.
fn partitions(page: &Page<'_>) -> Vec<Partition> {
    let (len, count) = (page.lines.len(), stated_count(page));
    let stages =
        || (0..8).flat_map(|counters| [1, 2, 0, 3, 4].map(|lines| Stage { lines, counters }));
    let formulas = || {
        stages()
            .map(|stage| vec![stage])
            .chain(stages().flat_map(|first| stages().map(move |second| vec![first, second])))
    };
    let divide = |formula: &[Stage], lines: Range<usize>| {
        let (mut cases, mut start) = (vec![], lines.start);
        while start < lines.end && page.lines[start].len() == page.lines[lines.start].len() {
            let end = formula.iter().try_fold(start, |line, stage| stage.end(page, line))?;
            cases.push(start..end);
            start = end;
        }
        (start == lines.end).then_some(cases)
    };
    let counted =
        formulas().filter(|_| count.is_some()).filter_map(|formula| divide(&formula, 1..len));
    let counted = counted
        .filter(|cases| Some(cases.len()) == count)
        .map(|cases| Partition { cases, is_counted: true });
    let whole = (count == Some(1) && len > 1)
        .then(|| Partition { cases: std::iter::once(1..len).collect(), is_counted: true });
    // With no count of cases, they run to the end of the input, or to a last line of 0s or -1s.
    let has_closing =
        page.lines.last().is_some_and(|words| words.iter().all(|word| matches!(*word, "0" | "-1")));
    let uncounted =
        stages().filter_map(|stage| divide(&[stage], 0..len - usize::from(has_closing)));
    let uncounted = uncounted.filter(|cases| {
        cases.len() > usize::from(!has_closing) && cases.iter().any(|case| case.len() > 1)
    });

    let mut found: Vec<Partition> = vec![];
    for partition in whole
        .into_iter()
        .chain(counted)
        .chain(uncounted.map(|cases| Partition { cases, is_counted: false }))
    {
        if found.iter().all(|known| known.cases != partition.cases) {
            found.push(partition);
        }
        if found.len() == MAX_PARTITIONS {
            break;
        }
    }
    found
}

/// The ranges of lines to search for counts and what they count: each test case if there are few,
/// and then the whole input.
pub fn scopes(page: &Page<'_>) -> Vec<Range<usize>> {
    let cases = partitions(page).into_iter().map(|partition| partition.cases);
    let cases = cases
        .filter(|cases| cases.len() <= MAX_SCOPES && cases.iter().any(|case| case.len() > 1))
        .flatten();
    cases.chain(std::iter::once(0..page.lines.len())).collect()
}

/// Edits that keep only one test case, or drop a range of test cases.
pub fn edits<'a>(page: &'a Page<'a>) -> Vec<Edits<'a>> {
    let family = |(rank, Partition { cases, is_counted }): (usize, Partition)| {
        let len = cases.len();
        let mut alone: Vec<usize> = (0..len).filter(|_| len <= 64).collect();
        alone.sort_by_key(|&case| cases[case].len());
        let dropped = alone
            .into_iter()
            .map(|case| [0..case, case + 1..len])
            .chain(chunks(len).into_iter().map(|chunk| [chunk, 0..0]));
        Edits::new(Some(format!("cases {rank}")), dropped.collect(), move |dropped| {
            let mut draft = page.draft();
            dropped
                .iter()
                .flat_map(|chunk| &cases[chunk.clone()])
                .for_each(|case| draft.drop_lines(case.clone()));
            let left = len - dropped[0].len() - dropped[1].len();
            if is_counted {
                draft.set(COUNT, left);
            }
            (left > 0).then(|| draft.text())
        })
    };
    partitions(page).into_iter().enumerate().map(family).collect()
}

/// Edits for an input that starts with a count of test cases whose boundaries could not be found.
/// Each line is tried as the end of the first case, and as the start of the last.
pub fn blind_edits<'a>(page: &'a Page<'a>) -> Vec<Edits<'a>> {
    let len = page.lines.len();
    let count =
        stated_count(page).filter(|&count| count > 1 && count + 1 < len && len <= MAX_BLIND_LINES);
    let Some(count) =
        count.filter(|_| partitions(page).iter().all(|partition| !partition.is_counted))
    else {
        return vec![];
    };
    let cuts = (2..len).flat_map(|cut| [(cut..len, 1), (1..cut, count - 1), (cut..len, count - 1)]);
    vec![Edits::new(None, cuts.collect(), |(dropped, left)| {
        let mut draft = page.draft();
        draft.drop_lines(dropped.clone());
        draft.set(COUNT, left);
        Some(draft.text())
    })]
}
