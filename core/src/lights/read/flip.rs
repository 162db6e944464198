//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, perhaps after a label or in a permalink.
//!
//! Both fields are hex, most significant bit first, padded at the end. With `N` cells counted row
//! by row, matrix bit `i·N + j` says that pressing `i` flips `j`. The goal is a grid of all 0s,
//! which Flip draws lit: a bit of 1 is dark.

use super::{
    source::{Emit, Entry, Source, lines},
    symbol::{is_fence, name},
};
use crate::{
    Note, Setting,
    algebra::Bits,
    error::{Result, quote},
    lights::{Board, Puzzle, limits, puzzle::Buttons, wiring::Wiring},
    message::{Message, say},
};

/// A line with a game ID, split into its parts. `fields` is all the text after the sign. In a
/// permalink the punctuation may be percent-encoded.
struct Head<'a> {
    label: &'a str,
    width: &'a str,
    height: &'a str,
    /// The `:` of a game ID, or the `#` of a random seed.
    sign: &'a str,
    fields: &'a str,
}

fn split_digits(text: &str) -> Option<(&str, &str)> {
    text.find(|c: char| !c.is_ascii_digit()).filter(|&len| len > 0).map(|len| text.split_at(len))
}

fn split_sign<'a>(text: &'a str, signs: &[&str]) -> Option<(&'a str, &'a str)> {
    signs.iter().find_map(|sign| {
        text.split_at_checked(sign.len()).filter(|(start, _)| start.eq_ignore_ascii_case(sign))
    })
}

fn head(line: &str) -> Option<Head<'_>> {
    const LONGEST_LABEL: usize = 200;
    let starts = line
        .char_indices()
        .take(LONGEST_LABEL)
        .filter(|&(at, _)| !line[..at].ends_with(char::is_alphanumeric));
    starts.into_iter().find_map(|(at, _)| {
        let (width, after_width) = split_digits(&line[at..])?;
        let (height, rest) = after_width
            .strip_prefix(['x', 'X'])
            .and_then(split_digits)
            .unwrap_or((width, after_width));
        let rest = rest.strip_prefix(['c', 'r']).unwrap_or(rest);
        let (sign, fields) = split_sign(rest, &[":", "%3A", "#", "%23"])?;
        let hex = fields.bytes().take_while(u8::is_ascii_hexdigit).count();
        // A time of day, or a row with a label, can also begin with `3:`, so more evidence of an ID
        // is needed.
        let is_whole = width
            .parse::<u8>()
            .is_ok_and(|side| side > 1 && hex == usize::from(side).pow(4).div_ceil(4));
        let has_letters = fields[..hex].contains(char::is_alphabetic);
        let is_telling = rest.len() < after_width.len() && (at == 0 || hex > 8)
            || has_letters && hex > 8
            || is_whole && split_sign(&fields[hex..], &[",", "%2C"]).is_some();
        (hex > 0 && is_telling).then_some(Head { label: &line[..at], width, height, sign, fields })
    })
}

/// Whether a line contains what could be the hex fields of a damaged ID: more hex digits in a row
/// than the eight of a date, or hex digits on both sides of a comma.
fn has_fields(line: &str) -> bool {
    let mut runs = line.split(|symbol: char| !symbol.is_ascii_hexdigit() && symbol != ',');
    runs.any(|run| {
        run.len() > 8
            || run.len() > 5
                && run.trim_matches(',').contains(',')
                && run.contains(char::is_alphabetic)
    })
}

pub fn is_id(line: &str) -> bool {
    head(line.trim_start()).is_some()
}

/// Emits the puzzle of each game ID. Returns the unread end of the text, which the next scan starts
/// with.
pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> &'a str {
    let (mut title, mut unread, mut has_failed) = (None, source.text, false);
    for line in lines(source.text).map(str::trim).filter(|line| !line.is_empty() && !is_fence(line))
    {
        let is_hex =
            || line.bytes().all(|byte| byte.is_ascii_hexdigit() || matches!(byte, b',' | b':'));
        if source.onward(line).len() > unread.len() {
        } else if let Some(head) = head(line) {
            if head.label.contains(char::is_alphanumeric) {
                source.pass_over(say::the_label(), head.label);
            }
            unread = &source.onward(line)[line.len()..];
            let puzzle = game(&head, &mut unread, source);
            // An ID that is wrapped over several lines may not have fully arrived, so wait for more
            // text.
            if puzzle.is_err() && !source.is_last && !lines(unread).any(is_id) {
                return source.onward(title.unwrap_or(line));
            }
            has_failed = puzzle.is_err();
            emit(line, Entry { name: title.take().map(name), puzzle });
        } else if !is_hex() && has_fields(line) {
            let puzzle = Err(source.error(line, say::damaged_game_id()));
            emit(line, Entry { name: title.take().map(name), puzzle });
        } else if line.len() <= 2 || !is_hex() {
            source.pass_over(say::the_words(), line);
            title = Some(line);
        } else if !std::mem::replace(&mut has_failed, true) {
            let puzzle = Err(source.error(line, say::part_of_a_game_id()));
            emit(line, Entry { name: None, puzzle });
        }
    }
    title.filter(|_| !source.is_last).map_or("", |title| source.onward(title))
}

fn game<'a>(head: &Head<'a>, after: &mut &'a str, source: &Source<'a>) -> Result<Puzzle> {
    let setup = source.setup;
    let cause = say::flip_lists_its_buttons();
    setup.refuse(
        &[Setting::Rule, Setting::Wrap, Setting::LitSymbols, Setting::Symbols],
        cause.clone(),
    )?;
    setup.require_states(2, cause)?;
    let side =
        |digits: &str| digits.parse().map_err(|_| source.error(digits, say::size_past_limit()));
    let (rows, columns) = (side(head.height)?, side(head.width)?);
    let cells = limits::cells(rows, columns)?;
    limits::check_wired(cells, say::cells())?;
    setup.require_size(rows, columns)?;
    if matches!(head.sign, "#" | "%23") {
        return Err(source.error(head.sign, say::random_seed()));
    }
    let (matrix, rest) =
        read_hex(source.onward(head.fields), cells * cells, say::matrix(), source)?;
    let Some((_, rest)) = split_sign(rest.trim_start(), &[",", "%2C"]) else {
        return Err(source.error(rest, say::game_id_lacks_grid()));
    };
    let (dark, rest) = read_hex(rest, cells, say::grid(), source)?;
    let remark = rest.split(['\n', '\r', '"']).next().unwrap_or_default();
    if remark.contains(char::is_alphanumeric) {
        if remark.starts_with(char::is_alphanumeric) || is_id(remark) {
            return Err(source.error(rest, say::game_id_goes_on(quote(remark))));
        }
        source.pass_over(say::the_words(), remark);
    }
    *after = rest;
    limits::check_connections(matrix.count_ones())?;

    let (mut wiring, mut lights) = (Wiring::new(), vec![]);
    for button in 0..cells {
        lights
            .extend((0..cells as u32).filter(|&light| matrix.get(button * cells + light as usize)));
        wiring.push(&mut lights);
    }
    if setup.target.is_some() {
        source.note("flip", || Note::new(say::flip_target()));
    }
    let puzzle = setup.assemble(Board::from_bits(rows, columns, dark), Buttons::OnCells(wiring))?;
    Ok(Puzzle { is_inverted: true, ..puzzle })
}

/// Reads a hex field of `bits` bits, and returns it with the text after it. Line breaks inside the
/// field are skipped, as mail and chat programs add them.
fn read_hex<'a>(
    text: &'a str,
    bits: usize,
    name: Message,
    source: &Source<'a>,
) -> Result<(Bits, &'a str)> {
    let (mut read, mut digits, mut rest) = (Bits::default(), 0, text);
    let needed = bits.div_ceil(4);
    loop {
        let next = if digits < needed { rest.trim_start() } else { rest };
        let is_next_id = next.len() < rest.len()
            && is_id(next[..next.floor_char_boundary(256)].lines().next().unwrap_or_default());
        let Some(digit) =
            next.chars().next().and_then(|symbol| symbol.to_digit(16)).filter(|_| !is_next_id)
        else {
            break;
        };
        (0..4)
            .rev()
            .take(bits.saturating_sub(4 * digits))
            .for_each(|bit| read.push(digit >> bit & 1 == 1));
        (digits, rest) = (digits + 1, &next[1..]);
    }
    if digits != needed {
        let cause = say::game_id_length(name, digits, needed);
        return Err(source.error(text, cause));
    }
    Ok((read, rest))
}
