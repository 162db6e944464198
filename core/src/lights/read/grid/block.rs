//! A *block*: the lines of one board, with up to two lines above it that give its size or the
//! number of boards in the pack.

use super::{
    labels,
    line::{is_times, size},
    sheet,
};
use crate::{
    Fix, Setting,
    error::{Result, quote},
    lights::{
        Puzzle, limits,
        read::{
            alphabet::Naming,
            doubt,
            drawing::{Drawing, size_fix},
            row::{Row, Split},
            source::{Source, several_puzzles},
            symbol::{is_bar, is_number, is_quote, symbols},
        },
    },
    message::say,
};

/// What comes between a row and the one above it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Gap {
    blanks: u32,
    is_ruled: bool,
}

#[derive(Default)]
pub struct Block<'a> {
    rows: Vec<Row<'a>>,
    /// For each row, its whole line and the gap above it.
    lines: Vec<(&'a str, Gap)>,
    gap: Gap,
}

fn describes([one, other]: [usize; 2], rows: usize, columns: usize) -> bool {
    [one, other] == [rows, columns] || [other, one] == [rows, columns]
}

/// Whether a line of numbers could be a row of a board whose rows are this wide.
fn could_be_a_row(row: Row<'_>, width: usize, source: &Source<'_>) -> bool {
    !row.text.contains(is_times) && (row.width == width || source.setup.is_hex())
}

impl<'a> Block<'a> {
    pub fn start(&self) -> Option<&'a str> {
        self.lines.first().map(|(line, _)| *line)
    }

    /// The last row, unless a blank line has come after it.
    pub fn open_row(&self) -> Option<Row<'a>> {
        self.rows.last().copied().filter(|_| self.gap.blanks == 0)
    }

    pub fn lone_row(&self) -> Option<usize> {
        if let [row] = &self.rows[..] { Some(row.width).filter(|&width| width > 1) } else { None }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.lines.clear();
    }

    pub fn add_blank(&mut self) {
        self.gap.blanks = self.gap.blanks.saturating_add(1);
    }

    pub fn add_rule(&mut self) {
        self.gap.is_ruled = true;
    }

    pub fn add_row(&mut self, line: &'a str, row: Row<'a>) -> Result<()> {
        if self.rows.len() == self.rows.capacity() {
            limits::check_memory(256 * self.rows.len() as u64)?;
            self.rows.reserve(8);
            self.lines.reserve(8);
        }
        self.rows.push(row);
        self.lines.push((line, std::mem::take(&mut self.gap)));
        Ok(())
    }

    /// Whether a ruled line that comes next, such as `+---+`, ends the board. It does not if it is
    /// directly under the first row, or if the last row has one above it too. Two in a row always
    /// end the board.
    pub fn ends_at_a_rule(&self) -> bool {
        self.gap.is_ruled
            || self.lines.len() > 1 && self.lines.last().is_some_and(|(_, gap)| !gap.is_ruled)
    }

    pub fn is_only_sizes(&self, source: &Source<'_>) -> bool {
        let is_size = |row: &Row<'_>| {
            size(row.text).is_some()
                && (row.text.contains(is_times)
                    || !row.is_valid(source.alphabet)
                    || source.setup.lit_symbols.is_some() && row.width == 1)
        };
        self.rows.len() <= 2 && self.rows.iter().all(is_size)
    }

    /// Whether `next` is the size line of a new board. It is if this board already has as many rows
    /// as its own size line says, or if `next` is clearly a size, such as `4x5`.
    pub fn ends_before(&self, next: Row<'_>, source: &Source<'_>) -> bool {
        let Some(last) = self.rows.last() else { return false };
        // The quick, common case: rows of only 0s and 1s, all of one width, include no size line.
        let is_plain = |row: &Row<'_>| {
            row.width == last.width && row.text.bytes().all(|byte| matches!(byte, b'0' | b'1'))
        };
        if matches!(source.alphabet.naming, Naming::Unnamed)
            && next.width == last.width
            && last.width < 64
            && self.rows.iter().take(2).all(is_plain)
        {
            return false;
        }
        let is_complete = |(at, row): (usize, &Row<'_>)| {
            // A line of 1s above a single digit is more likely a spreadsheet's cells than the size
            // 1×1.
            let stated = size(row.text).filter(|&stated| stated != [1, 1] || !is_number(last.text));
            stated.is_some_and(|stated| describes(stated, self.rows.len() - at - 1, last.width))
                && (!could_be_a_row(*row, last.width, source) || !row.is_valid(source.alphabet))
        };
        let is_plainly_a_size = || {
            next.width != last.width && next.text.contains(is_times) && !self.is_only_sizes(source)
        };
        (is_plainly_a_size() || self.rows.iter().take(2).enumerate().any(is_complete))
            && size(next.text).is_some()
    }

    /// Whether the rows, apart from any count or size lines at the top, make one whole board of the
    /// size that the user gave.
    pub fn is_full(&self, source: &Source<'_>) -> bool {
        let (Some((height, width)), Some(last)) = (source.setup.size, self.rows.last()) else {
            return false;
        };
        let wanted = if last.width == height * width { 1 } else { height };
        let Some(sizes @ 0..=2) = self.rows.len().checked_sub(wanted) else { return false };
        let (sizes, rows) = self.rows.split_at(sizes);
        let is_row = |row: &Row<'_>| {
            row.width == last.width && (size(row.text).is_none() || row.is_valid(source.alphabet))
        };
        (wanted == 1 && last.width == height * width || last.width == width)
            && rows.iter().all(is_row)
            && !labels::are_counted(rows[0].cells(), source.alphabet)
            && sizes.iter().all(|row| size(row.text).is_some())
    }

    /// The puzzle that the block's lines draw. `None` if they are only a spreadsheet's blank rows,
    /// or the size 0 that marks the end of a pack.
    pub fn puzzle(&mut self, source: &Source<'a>, title: Option<&str>) -> Option<Result<Puzzle>> {
        let first = self.rows.iter().position(|row| row.width > 0);
        if source.memory.has_sizes.get()
            && self.rows.len() == 1
            && size(self.rows[0].text) == Some([0, 0])
        {
            source.pass_over(say::the_closing_zero(), self.rows[0].text);
            return None;
        }
        let lines: Vec<&str> = if source.setup.size.is_some()
            || first != Some(0)
            || self.rows[0].split != Split::Touching
            || self.rows[0].width == 1
        {
            self.lines.iter().map(|(line, _)| *line).collect()
        } else {
            vec![]
        };
        match sheet::read(&self.rows, &lines, source) {
            Ok(Some(rows)) => {
                Some(Drawing { is_sheet: true, ..Drawing::new(&rows, source) }.puzzle(source))
            }
            Ok(None) => first.map(|first| self.plain_puzzle(first, source, title)),
            Err(error) => first.map(|_| Err(error)),
        }
    }

    fn plain_puzzle(
        &mut self,
        mut first: usize,
        source: &Source<'a>,
        title: Option<&str>,
    ) -> Result<Puzzle> {
        let mut end = self.rows.iter().rposition(|row| row.width > 0).map_or(0, |last| last + 1);
        // If `+` and `-` are cells, a frame's top and bottom were read as rows. They are recognised
        // by their `+` corners, and by the bar that starts the line under the top.
        let starts_with =
            |at: usize, start: fn(char) -> bool| self.lines[at].0.trim_start().starts_with(start);
        if end - first > 2
            && [first, end - 1].iter().all(|&at| starts_with(at, |corner| corner == '+'))
            && starts_with(first + 1, is_bar)
        {
            source.pass_over(say::the_rule(), self.rows[first].text);
            (first, end) = (first + 1, end - 1);
        }
        let sizes = first;
        while first < sizes + 2 && self.is_size(first, end, source)? {
            first += 1;
            if self.rows[first - 1].text.contains(is_times) {
                break;
            }
        }
        let sizes = sizes..first;
        source.memory.has_sizes.set(!sizes.is_empty());
        let is_ruled = self.lines.get(first + 1).is_some_and(|(_, gap)| gap.is_ruled);
        let (has_header, has_labels) =
            labels::remove(&mut self.rows[first..end], is_ruled, source)?;
        first += usize::from(has_header);
        self.check_spacing(first..end, has_labels, source)?;

        let rows = &self.rows[first..end];
        let (height, width) = (rows.len(), rows[0].width);
        let is_undivided = source.is_last
            && source.memory.puzzles.get() == 0
            && sizes.is_empty()
            && title.is_none()
            && source
                .onward(rows[height - 1].text)
                .lines()
                .skip(1)
                .all(|line| line.trim().is_empty());
        let may_be_many = height > width && height.is_multiple_of(width)
            || height > 1 && height != width && width > 9 && width.isqrt().pow(2) == width;
        if source.is_pack && source.setup.size.is_none() && may_be_many && is_undivided {
            return Err(source
                .error(rows[0].text, say::boards_not_divided(height, width))
                .with_fix(size_fix()));
        }
        let puzzle = Drawing::new(rows, source).puzzle(source)?;
        if let Some(title) = title.filter(|_| source.setup.size.is_none()) {
            doubt::check_underline(title, rows, source)?;
        }
        let (height, width) = (puzzle.board.rows(), puzzle.board.columns());
        for (at, Row { text, .. }) in self.rows[sizes].iter().enumerate() {
            let stated = size(text).unwrap_or_default();
            if describes(stated, height, width) {
                source.pass_over(say::the_size(), text);
            } else if at == 0
                && source.is_pack
                && source.memory.puzzles.get() == 0
                && text.parse::<usize>().is_ok()
            {
                source.memory.count.set(Some(stated[0]));
                source.pass_over(say::the_count(), text);
            } else {
                let cause = say::neither_row_nor_size(quote(text), height, width);
                return Err(source.error(text, cause).with_fix((!source.is_pack).then(size_fix)));
            }
        }
        Ok(puzzle)
    }

    /// Whether line `at` gives a size or a number of boards, and is not a row or the column labels.
    fn is_size(&self, at: usize, end: usize, source: &Source<'_>) -> Result<bool> {
        let (row, below, width) = (self.rows[at], end - at - 1, self.rows[end - 1].width);
        let Some(stated) = size(row.text).filter(|_| below > 0) else { return Ok(false) };
        let is_right = describes(stated, below, width);
        if !could_be_a_row(row, width, source) {
            let is_in_order = matches!(stated, [0, 1] | [1, 2])
                && row.split == Split::Separated
                && !row.text.contains(is_times);
            return Ok(is_right || !is_in_order);
        }
        if is_right && source.memory.has_sizes.get() {
            return Ok(true);
        }
        if is_right && stated != [1, 1] && row.is_valid(source.alphabet) && !source.setup.is_hex() {
            let cause = say::size_or_row(stated[0], stated[1]);
            return if source.before(row.text).ends_with(is_quote)
                || source.setup.size == Some((below + 1, width))
            {
                Ok(false)
            } else {
                Err(source.error(row.text, cause))
            };
        }
        Ok(is_right && !row.is_valid(source.alphabet))
    }

    /// Fails unless the rows have equal numbers of blank lines between them, and all start in the
    /// same column. Rows that start with a label, a bar or a quote may start anywhere.
    fn check_spacing(
        &self,
        rows: std::ops::Range<usize>,
        has_labels: bool,
        source: &Source<'a>,
    ) -> Result<()> {
        let (lines, rows) = (&self.lines[rows.clone()], &self.rows[rows]);
        let least = lines.iter().skip(1).map(|(_, gap)| gap.blanks).min();
        if let Some((line, _)) = lines.iter().skip(1).find(|(_, gap)| Some(gap.blanks) > least) {
            return Err(several_puzzles(&|cause| source.error(line, cause)));
        }
        let indent = |at: usize| {
            let before = &lines[at].0[..source.offset(rows[at].text) - source.offset(lines[at].0)];
            (!before.contains(|symbol| is_bar(symbol) || is_quote(symbol)))
                .then(|| symbols(before).count())
        };
        let is_free = has_labels || source.setup.is_hex() || source.alphabet.states > 10;
        let is_moved = |&at: &usize| {
            !is_free
                && [at, 0].iter().any(|&at| lines[at].0.len() > rows[at].text.len())
                && rows[at].width == rows[0].width
                && rows[at].text.len() == rows[0].text.len()
                && indent(at).zip(indent(0)).is_some_and(|(own, first)| own != first)
        };
        (1..rows.len()).find(is_moved).map_or(Ok(()), |at| {
            let fix = Fix::new(say::line_the_rows_up(), &[Setting::Rule]);
            Err(source.error(rows[at].text, say::row_starts_elsewhere()).with_fix(fix))
        })
    }
}
