//! Boards that are drawn in lines of text.
//!
//! Each line is given a [`Kind`], first by itself and then among its neighbours. Runs of rows are
//! the boards.

pub mod border;
mod heading;
pub mod inline;
pub mod labels;
mod layout;
mod numbers;
mod sheet;

pub use self::sheet::{size_fix, writes_dark};
use super::{
    alphabet::Alphabet,
    draft::{Draft, Drawing},
    row::Row,
    source::Source,
    symbol::{is_mark, is_number, is_quote, is_separator, plain, symbols},
};
use crate::{error::Result, lights::limits};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    whole: &'a str,
    /// The line as cells, whatever its kind.
    row: Row<'a>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Row,
    /// A whole board.
    Inline,
    /// A rule, a code fence, or the top or bottom of a frame.
    Border,
    /// A title, a name or a remark.
    Words,
    /// A size, or a pack's closing zero.
    Numbers,
}

impl<'a> Line<'a> {
    fn new(whole: &'a str, alphabet: &Alphabet) -> Self {
        let text = whole.trim_matches(is_separator);
        if let Some(row) = Row::plain(text, alphabet) {
            return Self { whole, row, kind: Kind::Row };
        }
        let row = Row::new(whole, alphabet);
        let kind = if text.is_empty() {
            Kind::Blank
        } else if inline::read(text, alphabet).is_some() {
            Kind::Inline
        } else if border::is_border(text) && alphabet.strangers(row.text).next().is_some()
            || border::is_fence(text)
        {
            Kind::Border
        } else if is_row(row, alphabet) {
            Kind::Row
        } else {
            Kind::Words
        };
        Self { whole, row, kind }
    }

    fn text(&self) -> &'a str {
        self.whole.trim_matches(is_separator)
    }
}

/// Whether a line is a row by itself. It need not be a valid one.
pub fn is_row(row: Row<'_>, alphabet: &Alphabet) -> bool {
    let is_all = |is_cell: fn(&str) -> bool| {
        alphabet.tokens(row.text).flat_map(symbols).all(|symbol| is_cell(plain(symbol)))
    };
    !alphabet.has_word(row.text)
        || is_all(is_number)
        || is_all(is_mark)
        || !alphabet.has_word(labels::without_label(row, alphabet).text)
}

pub fn read<'a>(source: &Source<'a>, alphabet: &Alphabet) -> Result<Vec<Draft<'a>>> {
    let mut lines = vec![];
    for whole in source.lines() {
        if lines.len() == lines.capacity() {
            limits::check_memory(4 * lines.len() as u64 * size_of::<Line<'_>>() as u64)?;
        }
        lines.push(Line::new(whole, alphabet));
    }
    border::settle(&mut lines, alphabet);
    heading::settle(&mut lines, source, alphabet);
    if source.setup.is_hex() {
        // A hex board's rows may be as short as a size or a count.
        return Ok(divide(&lines, source, alphabet));
    }
    numbers::settle(&mut lines, source, alphabet)?;
    sheet::settle(&mut lines, source, alphabet)?;
    let count = numbers::take_count(&mut lines, source, alphabet);
    let mut drafts = divide(&lines, source, alphabet);
    if let (Some(count), [Draft { drawing: Ok(drawing), .. }]) = (count, drafts.as_mut_slice()) {
        drawing.size = drawing.size.or(Some((drawing.rows.len() / count, drawing.rows[0].width)));
    }
    Ok(drafts)
}

/// The boards, each named by the words just above it.
fn divide<'a>(lines: &[Line<'a>], source: &Source<'a>, alphabet: &Alphabet) -> Vec<Draft<'a>> {
    let mut drafts = vec![];
    let mut title = None;
    let take_name = |title: &mut Option<&'a str>| {
        let title = title.take()?;
        if !source.is_pack {
            source.pass_over("the title", title);
        }
        Some(name(title))
    };
    for section in sections(lines) {
        let text = section[0].text();
        match section[0].kind {
            Kind::Words => title
                .replace(text)
                .into_iter()
                .for_each(|words| source.pass_over("the title", words)),
            Kind::Numbers => source.pass_over("the size", text),
            Kind::Inline => {
                let (label, rows) = inline::read(text, alphabet).unwrap_or_default();
                if let Some(words) = label.and_then(|label| title.replace(label)) {
                    source.pass_over("the title", words);
                }
                drafts.push(Draft {
                    name: take_name(&mut title),
                    start: text,
                    drawing: Ok(Drawing::new(rows, source)),
                });
            }
            Kind::Row | Kind::Blank | Kind::Border => {
                border::note(section, source);
                for block in blocks(section, source, alphabet) {
                    let drawing = layout::drawing(block, source, alphabet);
                    drafts.push(Draft {
                        name: take_name(&mut title),
                        start: block[0].row.text,
                        drawing,
                    });
                }
            }
        }
    }
    title.into_iter().for_each(|words| source.pass_over("the closing words", words));
    drafts
}

/// Runs of rows with what spaces them out, and all other lines singly.
fn sections<'l, 'a>(lines: &'l [Line<'a>]) -> impl Iterator<Item = &'l [Line<'a>]> {
    let is_drawn = |line: &Line<'_>| matches!(line.kind, Kind::Row | Kind::Blank | Kind::Border);
    lines.chunk_by(move |above, below| is_drawn(above) && is_drawn(below))
}

/// The lines of each board of a section, from its first row to its last. A board's rows may be
/// spaced out, but evenly, so a wider gap divides two boards.
fn blocks<'l, 'a>(
    section: &'l [Line<'a>],
    source: &Source<'_>,
    alphabet: &Alphabet,
) -> Vec<&'l [Line<'a>]> {
    let rows: Vec<usize> = (0..section.len()).filter(|&at| section[at].kind == Kind::Row).collect();
    let (Some(&first), Some(&last)) = (rows.first(), rows.last()) else { return vec![] };
    let spacing = rows.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
    let is_header = |at: usize| labels::is_clear_header(&section[at].row, alphabet);
    let (mut blocks, mut start) = (vec![], first);
    for pair in rows.windows(2) {
        let (above, below) = (pair[0], pair[1]);
        let has_blank = section[above..below].iter().any(|line| line.kind == Kind::Blank);
        let is_wide =
            below - above > spacing || has_blank && source.is_pack && source.setup.size.is_none();
        let is_under_header =
            || above == start && (is_header(above) || !has_blank && below - above == spacing + 1);
        if is_wide && !is_under_header() && !(below == last && is_header(below)) {
            blocks.push(&section[start..=above]);
            start = below;
        }
    }
    blocks.push(&section[start..=last]);
    blocks
}

/// A title without its decoration.
pub fn name(title: &str) -> String {
    let is_decoration = |c| is_separator(c) || is_quote(c) || "#/*=-:".contains(c);
    let bare = title.trim_matches(is_decoration);
    let inside = bare.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(bare);
    if inside.is_empty() { title } else { inside }.to_owned()
}
