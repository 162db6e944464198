//! The machines of Advent of Code 2025, day 10: `[.##.] (3) (1,3) {3,5,4,7}`.
//!
//! The lights start dark, the square brackets hold the target, and each round bracket is a button.
//! For counters, the braces hold the target.

use std::collections::BTreeSet;

use super::{
    source::{Emit, Entry, Source, lines},
    symbol::is_fence,
};
use crate::{
    Fix, Note, Setting,
    error::{Result, quote},
    lights::{Board, Puzzle, Target, limits::COUNTER_STATES},
};

pub fn is_machine(line: &str) -> bool {
    let parts = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    parts.is_some_and(|(target, rest)| {
        target.contains(['.', '#'])
            && !target.contains([',', ' ', '['])
            && rest.trim_start().starts_with('(')
    })
}

pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) {
    for line in lines(source.text).map(str::trim).filter(|line| !line.is_empty() && !is_fence(line))
    {
        if !line.contains("] (") && source.alphabet.has_word(line) {
            source.pass_over("the words", line);
        } else {
            emit(line, Entry { name: None, puzzle: machine(line, source) });
        }
    }
}

pub fn note_repeats(buttons: &[Vec<usize>], source: &Source<'_>) {
    let has_repeat = |lights: &Vec<usize>| {
        !lights.is_sorted_by(|a, b| a < b)
            && lights.iter().collect::<BTreeSet<_>>().len() < lights.len()
    };
    if let Some(button) = buttons.iter().position(has_repeat) {
        let advice = "to turn a light further, write a \"matrix\"";
        source.note("repeat", || {
            Note::new(format!(
                "button {} names a light twice, and it counts once; {advice}",
                button + 1
            ))
        });
    }
}

fn machine<'a>(line: &'a str, source: &Source<'a>) -> Result<Puzzle> {
    let is_counting = source.setup.is_counting();
    let states = (!is_counting).then_some(2);
    source.setup.refuse_drawing("a machine has lights of two states, in no grid", states)?;
    let expected = |at: &str, what: &str| {
        let found = at.chars().next().map_or("the end of the line".into(), quote);
        source.error(
            at,
            format!("expected {what}, found {found}; a machine looks like [.##.] (3) (1,3)"),
        )
    };
    let group = |text: &'a str, [open, close]: [char; 2]| {
        let inside = text.strip_prefix(open).ok_or_else(|| expected(text, &format!("`{open}`")))?;
        let (inside, rest) = inside
            .split_once(close)
            .ok_or_else(|| expected(&text[text.len()..], &format!("`{close}`")))?;
        Ok((inside, rest.trim_start()))
    };
    let (target, mut rest) = group(line, ['[', ']'])?;
    if let Some(at) = target.find(|light| !matches!(light, '.' | '#')) {
        return Err(expected(&target[at..], "`.` or `#`"));
    }
    let light = |number: &'a str| {
        let light = number.trim().parse().ok().filter(|&light| light < target.len());
        light.ok_or_else(|| {
            source.error(
                number,
                format!(
                    "expected a light from 0 to {}, found {}",
                    target.len().saturating_sub(1),
                    quote(number)
                ),
            )
        })
    };
    let mut buttons = vec![];
    while !rest.is_empty() && !rest.starts_with('{') {
        let lights;
        (lights, rest) = group(rest, ['(', ')'])?;
        buttons.push(lights.split(',').map(light).collect::<Result<Vec<usize>>>()?);
    }
    let mut wanted: Vec<u32> = target.bytes().map(|light| (light == b'#').into()).collect();
    if is_counting || !rest.is_empty() {
        let (numbers, after) = group(rest, ['{', '}'])?;
        if let Some(at) = numbers.find(|c: char| !c.is_ascii_digit() && !matches!(c, ',' | ' ')) {
            return Err(expected(&numbers[at..], "a number"));
        }
        if !after.is_empty() {
            return Err(expected(after, "the end of the line"));
        }
        if is_counting {
            wanted = counts(numbers, target.len(), source)?;
        } else {
            source.note("braces", || {
                let fix = Fix::new("to reach them, count up", &[Setting::Counters]);
                Note::new("passed over the joltages in braces").with_fix(fix)
            });
        }
    }
    note_repeats(&buttons, source);
    let wanted = Board::from_values(1, target.len(), wanted);
    let mut setup = source.setup.clone();
    setup.target.get_or_insert(Target::Board(wanted));
    setup.wiring(&vec![0; target.len()], &buttons)
}

fn counts(numbers: &str, lights: usize, source: &Source<'_>) -> Result<Vec<u32>> {
    let mut counts = Vec::with_capacity(lights);
    for number in numbers.split(',') {
        let count = number.trim_ascii().parse().ok().filter(|&count| count < COUNTER_STATES);
        counts.push(count.ok_or_else(|| {
            let most = COUNTER_STATES - 1;
            source.error(
                number,
                format!("expected a count from 0 to {most}, found {}", quote(number)),
            )
        })?);
    }
    if counts.len() != lights {
        let cause = format!("this lists {} counts, but there are {lights} lights", counts.len());
        return Err(source.error(numbers, cause));
    }
    Ok(counts)
}
