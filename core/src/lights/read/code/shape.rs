//! What a literal is: a row, a board, or many boards.

use super::{
    level,
    literal::{Item, Value},
};
use crate::{
    error::{Error, quote},
    lights::read::{
        Found,
        alphabet::Alphabet,
        draft::{Draft, Drawing},
        flip,
        grid::inline,
        row::{Row, Split},
        source::Source,
        symbol::{is_one_symbol, plain},
    },
};

/// Functions that make a matrix of their argument as it is written. Others may reorder it.
const CONSTRUCTORS: [&str; 14] = [
    "array",
    "asarray",
    "matrix",
    "tensor",
    "dataframe",
    "logical",
    "grid",
    "matrixform",
    "vec!",
    "listof",
    "mutablelistof",
    "arrayof",
    "intarrayof",
    "booleanarrayof",
];

pub enum Shape<'a> {
    Row(Row<'a>),
    Boards(Vec<Found<'a>>),
}

pub struct Shaper<'s, 'a> {
    pub source: &'s Source<'a>,
    pub alphabet: &'s Alphabet,
}

impl<'a> Shaper<'_, 'a> {
    pub fn board(&self, rows: Vec<Row<'a>>) -> Option<Found<'a>> {
        let start = rows.first()?.text;
        Some(Found::Drawn(Draft {
            name: None,
            start,
            drawing: Ok(Drawing::new(rows, self.source)),
        }))
    }

    pub fn boards(&self, shape: Shape<'a>) -> Vec<Found<'a>> {
        match shape {
            Shape::Row(row) => self.board(vec![row]).into_iter().collect(),
            Shape::Boards(boards) => boards,
        }
    }

    fn one_board(&self, rows: Vec<Row<'a>>) -> Shape<'a> {
        Shape::Boards(self.board(rows).into_iter().collect())
    }

    pub fn fault(&self, at: &'a str, error: Error) -> Shape<'a> {
        Shape::Boards(vec![Found::Drawn(Draft {
            name: None,
            start: at,
            drawing: Err(self.source.locate(at, error)),
        })])
    }

    /// In an outermost list of cells, lines are rows. Within another list they are not.
    pub fn shape(&self, item: &Item<'a>, is_outermost: bool) -> Shape<'a> {
        let (call, items) = match &item.value {
            Value::Quoted(text) => return self.quoted(text),
            Value::Words => {
                return self.fault(
                    item.text,
                    Error::new(format!("{} stands between rows, and is in none", quote(item.text))),
                );
            }
            Value::List { call, items } => (*call, items.as_slice()),
        };
        let function = call.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        if !call.is_empty() && !CONSTRUCTORS.contains(&function.as_str()) {
            return self.fault(
                call,
                Error::new(format!("{} may change the board; give its cells alone", quote(call))),
            );
        }
        let is_option =
            |item: &Item<'_>| item.text.starts_with("dtype") || item.text.starts_with("np.");
        match items {
            [] => self.fault(item.text, Error::new("this list is empty; expected cells")),
            [only @ Item { value: Value::List { .. }, .. }, options @ ..]
                if !call.is_empty()
                    && options.first().map_or(!function.ends_with(['f', '!']), is_option) =>
            {
                self.shape(only, is_outermost)
            }
            _ if items.iter().any(|item| item.key.is_some()) => {
                Shape::Boards(level::read(item, items, self))
            }
            _ if items.iter().all(|item| self.is_cells(item)) => self.cells(items, is_outermost),
            _ => self.gather(items),
        }
    }

    fn is_cells(&self, item: &Item<'_>) -> bool {
        match item.value {
            Value::Words => true,
            Value::Quoted(text) => {
                text.is_empty() || is_one_symbol(plain(text)) || self.alphabet.is_word_cell(text)
            }
            Value::List { .. } => false,
        }
    }

    fn cells(&self, items: &[Item<'a>], is_outermost: bool) -> Shape<'a> {
        let row = |items: &[Item<'a>]| {
            let row = Row::split(
                self.source.span(items[0].text, items[items.len() - 1].text),
                Split::Items,
            );
            let cells_touch = row.width == 1
                && !self.alphabet.has_long_numbers()
                && !self.alphabet.is_word_cell(row.text)
                && plain(row.text) == row.text;
            if cells_touch { Row::new(row.text, self.alphabet) } else { row }.delimited()
        };
        let between = |above: &Item<'a>, below: &Item<'a>| {
            let onward = &self.source.onward(above.text)[above.text.len()..];
            &onward[..onward.len() - self.source.onward(below.text).len()]
        };
        let rows_at = |ends: &[char]| -> Vec<Row<'a>> {
            items.chunk_by(|a, b| !between(a, b).contains(ends)).map(row).collect()
        };
        let rows = if is_outermost { rows_at(&[';', '\n', '\r']) } else { rows_at(&[';']) };
        let whole = row(items);
        // A formatter may put each cell of one row on its own line, or wrap a board at any width.
        let is_listed = rows.iter().all(|row| row.width == 1) && whole.text.contains(',');
        let is_wrapped =
            self.source.setup.size.is_some_and(|(height, width)| {
                rows[0].width != width && whole.width == height * width
            });
        if rows.len() == 1 || is_listed || is_wrapped {
            Shape::Row(whole)
        } else {
            self.one_board(rows)
        }
    }

    /// A row, or a whole board with `/` or line ends in it.
    fn quoted(&self, text: &'a str) -> Shape<'a> {
        if flip::is_id(text) {
            return Shape::Boards(vec![flip::read_one(text, self.source).0]);
        }
        if text.contains("\\n") || text.contains('\n') {
            let lines =
                text.split("\\n").flat_map(str::lines).filter(|line| !line.trim().is_empty());
            return self
                .one_board(lines.map(|line| Row::new(line, self.alphabet).delimited()).collect());
        }
        match inline::parts(text, self.alphabet) {
            Some(rows) => self.one_board(rows),
            None => Shape::Row(Row::new(text, self.alphabet).delimited()),
        }
    }

    /// A list of rows is a board. Any other list is a pack.
    fn gather(&self, items: &[Item<'a>]) -> Shape<'a> {
        let shapes: Vec<Shape<'a>> = items.iter().map(|item| self.shape(item, false)).collect();
        let as_row =
            |shape: &Shape<'a>| if let Shape::Row(row) = shape { Some(*row) } else { None };
        let rows: Vec<Row<'a>> = shapes.iter().filter_map(as_row).collect();
        if rows.is_empty() {
            return Shape::Boards(
                shapes.into_iter().flat_map(|shape| self.boards(shape)).collect(),
            );
        }
        match shapes.into_iter().zip(items).find(|(shape, _)| as_row(shape).is_none()) {
            None => self.one_board(rows),
            Some((Shape::Boards(mut faults), _)) if faults.iter().any(Found::is_fault) => {
                faults.retain(Found::is_fault);
                faults.truncate(1);
                Shape::Boards(faults)
            }
            Some((_, item)) => self.fault(
                item.text,
                Error::new("this is more than a row, but the rest of its list is rows"),
            ),
        }
    }
}
