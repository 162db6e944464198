//! A board that has been found in the text, before its cells are read. The size cuts or folds it.

use super::{
    row::{Row, Split},
    source::Source,
    symbol::is_separator,
};
use crate::{Fix, Note, Setting, error::Result};

pub struct Draft<'a> {
    pub name: Option<String>,
    pub start: &'a str,
    pub drawing: Result<Drawing<'a>>,
}

pub struct Drawing<'a> {
    /// One or more.
    pub rows: Vec<Row<'a>>,
    /// The rows and columns, if the user or the file gives them.
    pub size: Option<(usize, usize)>,
    /// The number of states, if the file gives it.
    pub states: Option<u32>,
}

impl<'a> Drawing<'a> {
    pub fn new(rows: Vec<Row<'a>>, source: &Source<'_>) -> Self {
        Self { rows, size: source.setup.size, states: None }
    }

    /// A drawing for each board. One row that is a whole board stays unfolded.
    fn cut(self, source: &Source<'a>, is_alone: bool) -> Result<Vec<Self>> {
        let Some((height, width)) = self.size else {
            return self.question_rows(source, is_alone).map(|()| vec![self]);
        };
        let board = |rows| Self { rows, ..self };
        let most_have = |width: usize| {
            2 * self.rows.iter().filter(|row| row.width == width).count() > self.rows.len()
        };
        // `010 111 010` is a board once its size is known.
        let groups = |row: &Row<'a>| -> Option<Vec<Row<'a>>> {
            let groups = row.text.split(is_separator).filter(|group| !group.is_empty());
            groups
                .map(|group| {
                    Some(Row::split(group, Split::Touching))
                        .filter(|row| row.width == width && width > 1)
                })
                .collect()
        };
        if self.rows[0].split == Split::Separated
            && self.rows.len() != height
            && let Some(boards) = self
                .rows
                .iter()
                .map(|row| groups(row).filter(|rows| rows.len() == height).map(board))
                .collect()
        {
            return Ok(boards);
        }
        let rows_each = if source.setup.is_hex()
            || most_have(width)
            || self.rows.len() == height && !most_have(height * width)
        {
            height
        } else if most_have(height * width) {
            1
        } else {
            0
        };
        if rows_each == 0 || !self.rows.len().is_multiple_of(rows_each) {
            let (rows, columns) = (self.rows.len(), self.rows[0].width);
            let cause = format!(
                "this is {rows}×{columns}, which makes no whole boards of {height}×{width}"
            );
            return Err(source.error(self.rows[0].text, cause).with_fix(size_fix()));
        }
        Ok(self.rows.chunks(rows_each).map(|rows| board(rows.to_vec())).collect())
    }

    /// Says so if rows that were given no size may each be a whole board.
    fn question_rows(&self, source: &Source<'a>, is_alone: bool) -> Result<()> {
        const SIDES: std::ops::RangeInclusive<usize> = 3..=12;
        let (rows, width) = (self.rows.len(), self.rows[0].width);
        let side = Some(width.isqrt()).filter(|side| side * side == width && SIDES.contains(side));
        let fix = |advice: &str| match side {
            Some(side) => Fix::set(advice, Setting::Size, format_args!("{side}x{side}")),
            None => Fix::new(advice, &[Setting::Size]),
        };
        if rows == 1 && width > 3 && !source.setup.wrap {
            source.note("one row", || {
                Note::new(format!("read {width} cells as one row"))
                    .with_fix(fix("to fold them into a board, give its size"))
            });
        } else if source.is_pack
            && is_alone
            && rows != width
            && (side.is_some() && width > 9 || rows > width && rows.is_multiple_of(width))
        {
            let cause = format!("nothing divides these {rows} rows of {width} into boards");
            let fix = if side.is_some() && width > 9 {
                fix("give the size of one")
            } else {
                Fix::new("give the size of one", &[Setting::Size])
            };
            return Err(source.error(self.rows[0].text, cause).with_fix(fix));
        } else if rows != width && side.is_some() && width > 9 {
            let fix = Fix::new(
                "if each row is a board, give its size and solve each",
                &[Setting::Size, Setting::Each],
            );
            source.note("long rows", || {
                Note::new(format!("read {rows} rows of {width} as one board")).with_fix(fix)
            });
        }
        Ok(())
    }
}

pub fn size_fix() -> Fix {
    Fix::new("give the size as rows and then columns", &[Setting::Size])
}

impl<'a> Draft<'a> {
    /// One draft for each board. `is_alone` says that the input has no other.
    pub fn cut(self, source: &Source<'a>, is_alone: bool) -> Vec<Self> {
        let Self { name, start, drawing } = self;
        match drawing.and_then(|drawing| drawing.cut(source, is_alone)) {
            Err(error) => vec![Self { name, start, drawing: Err(error) }],
            Ok(parts) => parts
                .into_iter()
                .map(|part| Self {
                    name: name.clone(),
                    start: part.rows[0].text,
                    drawing: Ok(part),
                })
                .collect(),
        }
    }
}
