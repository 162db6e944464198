//! Edits that make values simpler, and leave the numbers of lines and words as they are.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Edits, cases, chunks,
    outline::outlines,
    page::{Page, Place},
};

/// If an input has more numbers than this, they are changed only in groups, never one at a time.
const MAX_SINGLES: usize = 150;

/// The places of the words that do not seem to count lines, words or characters.
fn data(page: &Page<'_>) -> Vec<Place> {
    let mut counters = vec![];
    for scope in cases::scopes(page) {
        let Some(outline) = outlines(page, &scope).into_iter().next() else { continue };
        let is_length = |line: usize, count: usize| {
            let next = page.lines[line + 1..scope.end].iter().take(3);
            next.flat_map(|words| [words.len(), words.first().map_or(0, |word| word.len())])
                .any(|len| len == count)
        };
        let counting = outline
            .counters(page)
            .filter(|&(place, count)| outline.counts_lines(place) || is_length(place.line, count));
        counters.extend(counting.map(|(place, _)| place));
        counters.extend((scope.start == 1).then_some(Place { line: 0, word: 0 }));
    }
    page.places(0..page.lines.len()).filter(|place| !counters.contains(place)).collect()
}

fn number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

/// Simpler numbers to try in place of `value`, roughly the simplest first.
fn lower(value: i64) -> Vec<i64> {
    let sign = value.signum();
    let nines = 10_i64.pow(value.unsigned_abs().checked_ilog10().unwrap_or(0)) - 1;
    let mut lower =
        vec![0, 1, sign, value.saturating_abs(), value / 10, sign * nines, value / 2, value - sign];
    lower.dedup();
    lower
}

fn changed(
    page: &Page<'_>,
    values: &[(Place, i64)],
    change: impl Fn(i64) -> i64,
) -> Option<String> {
    let mut draft = page.draft();
    values.iter().for_each(|&(place, value)| draft.set(place, change(value)));
    Some(draft.text())
}

/// Edits that change all of `values` by one rule, such as replacing each by its rank or its last
/// digit. Most of the rules keep the values' order or their remainders.
fn together<'a>(page: &'a Page<'a>, values: Vec<(Place, i64)>) -> Edits<'a> {
    let sorted: Vec<i64> =
        values.iter().map(|&(_, value)| value).collect::<BTreeSet<_>>().into_iter().collect();
    let rank = move |value: i64| sorted.partition_point(|&other| other < value) as i64;
    let changes: Vec<Box<dyn Fn(i64) -> i64>> = vec![
        Box::new(|_| 1),
        Box::new(move |value| rank(value) + 1),
        Box::new(|value| value / 1_000 + value.signum()),
        Box::new(|value| if value.unsigned_abs() < 10 { value } else { value / 10 }),
        Box::new(|value| value % 10),
        Box::new(|value| value - value / 2),
        Box::new(i64::saturating_abs),
    ];
    Edits::new(None, changes, move |change| changed(page, &values, change))
}

pub fn edits<'a>(page: &'a Page<'a>) -> Vec<Edits<'a>> {
    let numbered = |place: Place| Some((place, number(page.word(place)?)?));
    let values: Vec<(Place, i64)> = data(page).into_iter().filter_map(numbered).collect();
    let those = |is_wanted: &dyn Fn(Place, i64) -> bool| {
        values.iter().copied().filter(|&(place, value)| is_wanted(place, value)).collect::<Vec<_>>()
    };
    let mut families =
        vec![together(page, values.clone()), together(page, those(&|place, _| place.line > 0))];
    families.extend(
        (0..3).map(|word| together(page, those(&|place, _| place.line > 0 && place.word == word))),
    );

    let long = those(&|_, value| !(0..10).contains(&value));
    let runs = chunks(long.len())
        .into_iter()
        .filter(|chunk| chunk.len() > 1)
        .map(|chunk| (long[chunk].to_vec(), 1));
    families.push(Edits::new(Some("ones".into()), runs.collect(), |(values, to)| {
        changed(page, values, |_| *to)
    }));

    let all: Vec<(Place, i64)> = page.places(0..page.lines.len()).filter_map(numbered).collect();
    if all.len() <= MAX_SINGLES {
        let distinct: BTreeSet<i64> = values.iter().map(|&(_, value)| value).collect();
        let equal = distinct
            .into_iter()
            .rev()
            .map(|wanted| those(&|_, value| value == wanted))
            .filter(|equal| equal.len() > 1);
        // A number that was taken for a count may be a value after all.
        let singles = all
            .iter()
            .filter(|&single| single.1 > 9 || values.contains(single))
            .map(|&single| vec![single]);
        let lowered = equal
            .chain(singles)
            .flat_map(|group| lower(group[0].1).into_iter().map(move |to| (group.clone(), to)));
        families
            .push(Edits::new(None, lowered.collect(), |(group, to)| changed(page, group, |_| *to)));
        families.extend(plain_strings(page));
    }
    families
}

fn alphabet<'a>(words: impl Iterator<Item = &'a str>) -> Vec<char> {
    words
        .filter(|word| word.len() > 1 || number(word).is_none())
        .flat_map(str::chars)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// Edits that replace a range of a string's characters by the lowest character in any string.
fn plain_strings<'a>(page: &'a Page<'a>) -> impl Iterator<Item = Edits<'a>> {
    let strings = page
        .places(0..page.lines.len())
        .filter_map(|place| Some((place, page.word(place).filter(|word| number(word).is_none())?)));
    let least = alphabet(strings.clone().map(|(_, word)| word)).first().copied().unwrap_or('a');
    strings.map(move |(place, word)| {
        Edits::new(Some(format!("plain {place:?}")), chunks(word.chars().count()), move |plain| {
            let mut draft = page.draft();
            draft.set(
                place,
                word.chars()
                    .enumerate()
                    .map(|(at, symbol)| if plain.contains(&at) { least } else { symbol })
                    .collect::<String>(),
            );
            Some(draft.text())
        })
    })
}

/// The page with some of its values replaced at random, by small numbers or by words and characters
/// from the `failing` input.
pub fn redraw(page: &Page<'_>, failing: &str, random: &mut impl RngExt) -> String {
    let words: Vec<&str> = failing.split_whitespace().skip(1).collect();
    let is_string = |word: &str| {
        number(word).is_none()
            || word.len() > 1
                && words.iter().any(|other| other.len() == word.len() && other.starts_with('0'))
    };
    let symbols = alphabet(words.iter().copied().filter(|word| is_string(word)));
    let (share, least, most) =
        (random.random_range(0.1..=1.0), random.random_range(0..=1), random.random_range(1..=9));
    let (mut draft, is_borrowing) = (page.draft(), random.random_bool(0.4));
    for (place, word) in data(page).into_iter().filter_map(|place| Some((place, page.word(place)?)))
    {
        if is_string(word) {
            let draw = |old| {
                if random.random_bool(share) {
                    symbols.choose(random).copied().unwrap_or(old)
                } else {
                    old
                }
            };
            draft.set(place, word.chars().map(draw).collect::<String>());
        } else if random.random_bool(share) {
            match words.choose(random).filter(|other| is_borrowing && !is_string(other)) {
                Some(other) => draft.set(place, other),
                None => draft.set(place, random.random_range(least..=most)),
            }
        }
    }
    draft.text()
}
