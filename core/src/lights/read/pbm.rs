//! Reading a PBM picture, plain (`P1`) or raw (`P4`). Black, which is 1, is lit.

use crate::{
    Setting,
    algebra::{Bits, Vector},
    error::{Error, Result, refuse},
    lights::{Board, Format, Puzzle, Setup, limits},
    message::{Message, say},
};

pub fn is_picture(setup: &Setup, bytes: &[u8]) -> bool {
    setup.format.is_none_or(|format| format == Format::Pbm)
        && matches!(bytes, [b'P', b'1' | b'4', next, ..] if next.is_ascii_whitespace() || *next == b'#')
}

pub fn puzzle(setup: &Setup, bytes: &[u8]) -> Result<Puzzle> {
    setup.refuse(&[Setting::LitSymbols, Setting::Symbols], say::black_is_lit())?;
    let board = read(bytes)?;
    setup.require_size(board.rows(), board.columns())?;
    setup.puzzle(board)
}

fn read(bytes: &[u8]) -> Result<Board> {
    let (magic, rest) = bytes.trim_ascii_start().split_at(2);
    let mut cursor = Cursor { all: bytes, rest };
    let columns = cursor.number(say::width())?;
    let rows = cursor.number(say::height())?;
    let cells = limits::cells(rows, columns)?;
    limits::check_memory(cells.min(8 * bytes.len()) as u64 / 8)?;
    let lit = if magic == b"P4" {
        cursor.raw_pixels(rows, columns)?
    } else {
        cursor.plain_pixels(cells)?
    };
    if lit.len() != cells {
        refuse!(say::pixels_differ(columns, rows, cells, lit.len()));
    }
    Ok(Board::from_bits(rows, columns, lit))
}

struct Cursor<'a> {
    all: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.iter().take_while(|&&byte| wanted(byte)).count());
        taken
    }

    fn skip_comment(&mut self) -> bool {
        self.rest.starts_with(b"#")
            && !self.take_while(|byte| !matches!(byte, b'\n' | b'\r')).is_empty()
    }

    fn skip_blanks(&mut self) {
        while !self.take_while(|byte| byte.is_ascii_whitespace()).is_empty() || self.skip_comment()
        {
        }
    }

    fn error(&self, message: Message) -> Error {
        let before = String::from_utf8_lossy(&self.all[..self.all.len() - self.rest.len()]);
        Error::new(message).within(&before, &before[before.len()..])
    }

    fn number(&mut self, name: Message) -> Result<usize> {
        self.skip_blanks();
        let missing = self.error(say::pbm_header(name));
        String::from_utf8_lossy(self.take_while(|byte| byte.is_ascii_digit()))
            .parse()
            .map_err(|_| missing)
    }

    /// Reads the pixels of a `P1` picture. Text after the last pixel and white space is ignored,
    /// unless it is more pixels or a second picture, which must not be dropped silently.
    fn plain_pixels(&mut self, cells: usize) -> Result<Bits> {
        let mut lit = Bits::default();
        loop {
            let is_apart = self.rest.first().is_some_and(u8::is_ascii_whitespace);
            self.skip_blanks();
            let is_more = matches!(self.rest, [b'0' | b'1', ..] | [b'P', b'1' | b'4', ..]);
            if self.rest.is_empty() || lit.len() == cells && is_apart && !is_more {
                return Ok(lit);
            }
            let run = self.take_while(|byte| matches!(byte, b'0' | b'1'));
            if run.is_empty() {
                return Err(self.error(say::not_a_pixel()));
            }
            run.iter().for_each(|&pixel| lit.push(pixel == b'1'));
        }
    }

    /// Reads the pixels of a `P4` picture, which start after one byte of white space. Each row is
    /// padded to whole bytes, with the leftmost pixel in the highest bit.
    fn raw_pixels(&mut self, rows: usize, columns: usize) -> Result<Bits> {
        self.skip_comment();
        let (row_bytes, data) = (columns.div_ceil(8), self.rest.get(1..).unwrap_or_default());
        let expected = rows * row_bytes;
        // Extra white space after the pixels is allowed, unless the header ends in CR LF. The LF
        // may then come from converted line endings, and would shift all the pixels by a byte.
        let is_padded = |(_, after): (_, &[u8])| {
            after.trim_ascii().is_empty() && !self.rest.starts_with(b"\r\n")
        };
        if data.len() != expected && !data.split_at_checked(expected).is_some_and(is_padded) {
            refuse!(say::bytes_differ(columns, rows, expected, data.len()));
        }
        let mut lit = Bits::with_capacity(rows * columns);
        let mut words = vec![0; columns.div_ceil(64)];
        for row in data[..expected].chunks_exact(row_bytes) {
            for (word, bytes) in words.iter_mut().zip(row.chunks(8)) {
                *word = bytes
                    .iter()
                    .rev()
                    .fold(0, |word, byte| word << 8 | u64::from(byte.reverse_bits()));
            }
            lit.append(&words, columns);
        }
        Ok(lit)
    }
}
