//! Reading a game ID of Simon Tatham's Flip: `WxH:MATRIX,GRID`.
//!
//! Both fields are hex, most significant bit first, padded at the end. With `N` cells counted row
//! by row, matrix bit `i·N + j` says that pressing `i` flips `j`. A grid bit of 1 is lit.

use crate::{
    algebra::Bits,
    error::{Error, Result, quote},
    lights::{Board, limits, wiring::Wiring},
};

pub fn is_id(line: &str) -> bool {
    split_size(line).is_some()
}

/// The width, the height, and the rest from the `:` or `#` on.
fn split_size(id: &str) -> Option<(&str, &str, &str)> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let (width, rest) = id.split_at(id.find(|symbol| !is_digit(symbol))?);
    let rest = rest.strip_prefix(['x', 'X'])?;
    let (height, rest) = rest.split_at(rest.find(|symbol| !is_digit(symbol))?);
    let rest = rest.strip_prefix(['c', 'r']).unwrap_or(rest);
    let has_fields =
        rest.strip_prefix([':', '#'])?.starts_with(|symbol: char| symbol.is_ascii_hexdigit());
    (has_fields && !width.is_empty() && !height.is_empty()).then_some((width, height, rest))
}

/// `id` is the end of `text`, from the game ID on.
pub fn read(text: &str, id: &str) -> Result<(Board, Wiring)> {
    let error = |part: &str, message: &str| Error::new(message).within(text, part);
    let (width, height, rest) =
        split_size(id).ok_or_else(|| error(id, "expected WxH:MATRIX,GRID"))?;
    let side =
        |digits: &str| digits.parse().map_err(|_| error(digits, "this size is past the limit"));
    let (rows, columns) = (side(height)?, side(width)?);
    let cells = limits::cells(rows, columns)?;
    limits::check_wired(cells, "cells")?;
    let Some(fields) = rest.strip_prefix(':') else {
        return Err(error(
            rest,
            "this is a random seed; in Flip, copy the Game ID (Game, then Specific) instead",
        ));
    };
    let Some((matrix, grid)) = fields.split_once(',') else {
        return Err(error(
            &fields[fields.trim_end().len()..],
            "expected a comma and then the grid; copy the whole game ID",
        ));
    };
    let matrix = read_hex(text, matrix, cells * cells, "matrix")?;
    let lit = read_hex(text, grid, cells, "grid")?;
    limits::check_connections(matrix.count_ones())?;

    let (mut wiring, mut lights) = (Wiring::new(), vec![]);
    for button in 0..cells {
        lights
            .extend((0..cells as u32).filter(|&light| matrix.get(button * cells + light as usize)));
        wiring.push(&mut lights);
    }
    Ok((Board::from_bits(rows, columns, lit), wiring))
}

/// Line breaks inside a field are passed over, as mail and chat programs add them.
fn read_hex(text: &str, field: &str, bits: usize, name: &str) -> Result<Bits> {
    let (mut read, mut digits) = (Bits::default(), 0);
    for (at, symbol) in field.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
        let Some(digit) = symbol.to_digit(16) else {
            let message = format!(
                "expected a hex digit of the {name}, found {}; a file holds one game ID",
                quote(symbol)
            );
            return Err(Error::new(message).within(text, &field[at..]));
        };
        (0..4)
            .rev()
            .take(bits.saturating_sub(4 * digits))
            .for_each(|bit| read.push(digit >> bit & 1 == 1));
        digits += 1;
    }
    if digits != bits.div_ceil(4) {
        let message = format!(
            "the {name} has {digits} hex digits, but this size needs {}; copy the whole game ID",
            bits.div_ceil(4)
        );
        return Err(Error::new(message).within(text, field));
    }
    Ok(read)
}
