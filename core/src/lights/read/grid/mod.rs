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
    drawing::Drawing,
    legend,
    source::{Emit, Entry, Source, lines},
    symbol::name,
};
use crate::{error::Result, lights::Puzzle};

struct Boards<'s, 'e, 'a> {
    source: &'s Source<'a>,
    emit: Emit<'e, 'a>,
    title: Option<&'a str>,
    block: Block<'a>,
}

/// Returns the text that is left for when more has come.
pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> Result<&'a str> {
    let has_marks = || legend::anchor([source.text].into_iter()).is_some();
    if source.is_pack && source.memory.anchor.get().is_none() && has_marks() {
        let marked =
            lines(source.text).filter(|line| legend::anchor([*line].into_iter()).is_some());
        let rows = marked
            .filter(|line| matches!(Line::of(line, source), Line::Row(_) | Line::Board(None, _)));
        source.memory.anchor.set(legend::anchor(rows));
    }
    let mut boards = Boards { source, emit, title: None, block: Block::default() };
    for line in lines(source.text) {
        boards.take(line)?;
    }
    if !source.is_last {
        let first = boards
            .title
            .into_iter()
            .chain(boards.block.start())
            .min_by_key(|line| source.offset(line));
        return Ok(first.map_or("", |line| source.onward(line)));
    }
    boards.close(true);
    boards.title.inspect(|words| source.pass_over("the closing words", words));
    Ok("")
}

impl<'a> Boards<'_, '_, 'a> {
    fn take(&mut self, line: &'a str) -> Result<()> {
        let source = self.source;
        let kind = Line::of(line, source);
        if matches!(kind, Line::Break | Line::Rule) {
            source.pass_over("the rule", line);
        }
        match kind {
            Line::Blank if source.is_pack => self.close(false),
            Line::Blank => self.block.add_blank(),
            Line::Break => self.close(false),
            Line::Rule if self.block.ends_at_a_rule() => self.close(false),
            Line::Rule => self.block.add_rule(),
            Line::Title => {
                self.close(false);
                self.set_title(line);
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
                self.block.add_row(line, row)?;
                if source.is_pack && self.block.is_full(source) {
                    self.close(true);
                }
            }
        }
        Ok(())
    }

    fn set_title(&mut self, title: &'a str) {
        self.title.replace(title).inspect(|earlier| self.source.pass_over("the title", earlier));
    }

    /// A size that has no rows yet waits for them, unless nothing more can follow it.
    fn close(&mut self, is_final: bool) {
        let Some(start) =
            self.block.start().filter(|_| is_final || !self.block.is_only_sizes(self.source))
        else {
            return;
        };
        let puzzle = self.block.puzzle(self.source, self.title.is_some());
        self.block.clear();
        puzzle.into_iter().for_each(|puzzle| self.found(start, puzzle));
    }

    fn found(&mut self, start: &'a str, puzzle: Result<Puzzle>) {
        let title = self.title.take();
        title
            .filter(|_| !self.source.is_pack)
            .inspect(|title| self.source.pass_over("the title", title));
        (self.emit)(start, Entry { name: title.map(name), puzzle });
    }
}
