//! Dropping lines, words and characters that no number above them counts.

use super::{
    Edits, chunks,
    page::{Page, Place, without_characters},
};

/// Words are dropped only from this many lines at the top, and characters from this many strings.
/// The rest of a longer input is reached once other edits have shortened it.
const MAX_LINES: usize = 40;

pub fn edits<'a>(page: &'a Page<'a>) -> Vec<Edits<'a>> {
    let mut families =
        vec![Edits::new(Some("lines".into()), chunks(page.lines.len()), |dropped| {
            let mut draft = page.draft();
            draft.drop_lines(dropped.clone());
            Some(draft.text())
        })];
    for (line, words) in page.lines.iter().enumerate().take(MAX_LINES) {
        // A line may begin with the count of its other words.
        let own = (0..words.len().min(3))
            .find(|&word| page.count(Place { line, word }) == Some(words.len() - word - 1));
        let kept = [own.map(|word| word + 1), Some(0).filter(|_| words.len() > 1)];
        families.extend(kept.into_iter().flatten().map(|kept| {
            Edits::new(
                Some(format!("words {line} {kept}")),
                chunks(words.len() - kept),
                move |dropped| {
                    let mut draft = page.draft();
                    dropped
                        .clone()
                        .for_each(|word| draft.drop_word(Place { line, word: kept + word }));
                    if kept > 0 {
                        draft.set(
                            Place { line, word: kept - 1 },
                            words.len() - kept - dropped.len(),
                        );
                    }
                    Some(draft.text())
                },
            )
        }));
    }
    let is_string =
        |word: &str| word.len() > 1 && (word.parse::<i32>().is_err() || word.starts_with('0'));
    let strings = page
        .places(0..page.lines.len())
        .filter_map(|place| Some((place, page.word(place).filter(|word| is_string(word))?)));
    families.extend(strings.take(MAX_LINES).map(|(place, word)| {
        let len = word.chars().count();
        // Also drop two characters at once, as balanced brackets and palindromes need.
        let pairs =
            (1..len.min(MAX_LINES)).flat_map(|at| [[at - 1..at + 1, 0..0], [0..1, at..at + 1]]);
        let dropped = chunks(len)
            .into_iter()
            .map(|chunk| [chunk, 0..0])
            .chain(pairs.filter(|_| !word.contains(char::is_numeric)));
        Edits::new(
            Some(format!("characters {place:?}")),
            dropped.collect(),
            move |[first, second]| {
                let mut draft = page.draft();
                draft.set(place, without_characters(&without_characters(word, second), first));
                Some(draft.text())
            },
        )
    }));
    families
}
