//! Boards that are drawn in lines of text.
//!
//! ```text
//! input = (title | break | board on one line | block)*
//! block = [count] [size] [column labels] ([row label] row)+, with rules or blank lines evenly between
//! ```

mod block;
mod labels;
pub mod line;
mod sheet;

use self::{block::Block, line::Line};
use super::{
    alphabet::Naming,
    doubt,
    drawing::Drawing,
    legend,
    source::{Emit, Entry, Source, lines},
    symbol::name,
};
use crate::{
    error::{Error, Result},
    lights::Puzzle,
    message::say,
};

struct Boards<'s, 'e, 'a> {
    source: &'s Source<'a>,
    emit: Emit<'e, 'a>,
    title: Option<&'a str>,
    block: Block<'a>,
    /// An error already found in the current block. It is reported in place of the block's puzzle.
    fault: Option<Error>,
    /// A board of one row that is not emitted yet, because the next board may show that both are
    /// rows of a single board.
    held: Option<Box<Held<'a>>>,
}

struct Held<'a> {
    title: Option<&'a str>,
    line: &'a str,
    width: usize,
    puzzle: Result<Puzzle>,
}

/// Emits the puzzles in the text. Returns the unread end of the text, which the next scan starts
/// with.
pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> Result<&'a str> {
    if source.is_pack && !find_anchor(source) && !source.is_last {
        return Ok(source.text);
    }
    let mut boards =
        Boards { source, emit, title: None, block: Block::default(), fault: None, held: None };
    for line in lines(source.text) {
        boards.take(line)?;
    }
    if !source.is_last {
        let held = boards.held.map(|held| held.title.unwrap_or(held.line));
        let starts = [held, boards.title, boards.block.start()].into_iter().flatten();
        return Ok(starts
            .min_by_key(|line| source.offset(line))
            .map_or("", |line| source.onward(line)));
    }
    boards.close(true);
    boards.release(None);
    boards.title.inspect(|words| source.pass_over(say::the_closing_words(), words));
    Ok("")
}

/// Finds and remembers the pack's first `O`, `o` or `.` cell, which decides whether a board of
/// nothing but `#` is dark or lit. Returns whether such a cell is known, or none is needed.
fn find_anchor(source: &Source<'_>) -> bool {
    let is_drawn = |line: &&str| match Line::of(line, source) {
        Line::Row(row) => row.is_valid(source.alphabet) && line::size(row.text).is_none(),
        line => matches!(line, Line::Board(None, _)),
    };
    let has = |[a, b, c]: [u8; 3], text: &str| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    let rows_with = |marks| {
        let text = if has(marks, source.text) { source.text } else { "" };
        lines(text).filter(move |line| has(marks, line)).filter(is_drawn)
    };
    let anchor = &source.memory.anchor;
    let is_digits = source.text.len() < 4096
        && source.text.bytes().fold(true, |all, byte| all & matches!(byte, b'0'..=b'9' | b'\n'));
    if anchor.get().is_none() && !is_digits && matches!(source.alphabet.naming, Naming::Unnamed) {
        anchor.set(legend::anchor(rows_with(*b"Oo.")));
        return anchor.get().is_some()
            || rows_with(*b"#Xx")
                .all(|line| line.contains(|symbol: char| symbol.is_ascii_digit()));
    }
    true
}

impl<'a> Boards<'_, '_, 'a> {
    fn take(&mut self, line: &'a str) -> Result<()> {
        let source = self.source;
        let kind = Line::of(line, source);
        if matches!(kind, Line::Break | Line::Rule) {
            source.pass_over(say::the_rule(), line);
        }
        match kind {
            Line::Blank if source.is_pack => self.close(false),
            Line::Blank => self.block.add_blank(),
            Line::Break => self.close(false),
            Line::Rule if self.block.ends_at_a_rule() => self.close(false),
            Line::Rule => self.block.add_rule(),
            Line::Comment(row, may_be_title)
                if !may_be_title
                    || !self.title.is_some_and(|title| title.starts_with('#'))
                        && self.block.open_row().is_some_and(|last| last.width == row.width) =>
            {
                if may_be_title && source.is_pack {
                    let cause = say::comment_or_name();
                    self.fault = Some(source.error(line, cause));
                }
                source.pass_over(say::the_comment(), line);
            }
            Line::Title | Line::Comment(..) => {
                match self.block.open_row().map(|row| doubt::check_title(line, row, source)) {
                    Some(Err(fault)) => self.fault = Some(fault),
                    _ => {
                        self.close(false);
                        self.set_title(line);
                    }
                }
            }
            Line::Board(name, rows) => {
                self.close(true);
                name.inspect(|name| self.set_title(name));
                self.found(line, Drawing::new(&rows, source).puzzle(source));
            }
            Line::Row(row) => {
                if self.block.ends_before(row, source) {
                    self.close(true);
                }
                let is_just_above = |title: &&str| {
                    lines(source.onward(title)).nth(1).map(str::as_ptr) == Some(line.as_ptr())
                };
                if let Some(title) =
                    self.title.filter(|_| self.block.start().is_none()).filter(is_just_above)
                {
                    self.fault = doubt::check_title(title, row, source).err();
                }
                self.block.add_row(line, row)?;
                if source.is_pack && self.block.is_full(source) {
                    self.close(true);
                }
            }
        }
        Ok(())
    }

    fn set_title(&mut self, title: &'a str) {
        self.release(None);
        self.source.heed(title);
        self.title
            .replace(title)
            .inspect(|earlier| self.source.pass_over(say::the_title(), earlier));
    }

    /// Ends the current block, and emits or holds its puzzle. A block that has only size lines
    /// stays open for its rows, unless `is_final` is set.
    fn close(&mut self, is_final: bool) {
        let Some(start) =
            self.block.start().filter(|_| is_final || !self.block.is_only_sizes(self.source))
        else {
            return;
        };
        let (source, lone) = (self.source, self.block.lone_row());
        let puzzle = match self.fault.take() {
            Some(fault) => Some(Err(fault)),
            None => self.block.puzzle(source, self.title),
        };
        self.block.clear();
        match (puzzle, lone.filter(|_| source.is_pack && source.setup.size.is_none())) {
            (Some(puzzle @ Ok(_)), Some(width)) => {
                self.release(Some(width));
                self.held =
                    Some(Box::new(Held { title: self.title.take(), line: start, width, puzzle }));
            }
            (Some(puzzle), _) => self.found(start, puzzle),
            (None, _) => {}
        }
    }

    /// Emits the one-row board that was held back, as an error if it is next to another single row
    /// of the same width. `next` is the width of the following board, if that is a single row too.
    fn release(&mut self, next: Option<usize>) {
        let Some(held) = self.held.take() else { return };
        let Held { title, line, width, puzzle } = *held;
        let is_followed = next == Some(width);
        let before = self.source.memory.lone_row.replace(is_followed.then_some(width));
        let puzzle = if is_followed || before.is_some() {
            Err(doubt::lone_row(line, width, self.source))
        } else {
            puzzle
        };
        (self.emit)(line, Entry { name: title.map(name), puzzle });
    }

    fn found(&mut self, start: &'a str, puzzle: Result<Puzzle>) {
        self.release(None);
        let title = self.title.take();
        title
            .filter(|_| !self.source.is_pack)
            .inspect(|title| self.source.pass_over(say::the_title(), title));
        (self.emit)(start, Entry { name: title.map(name), puzzle });
    }
}
