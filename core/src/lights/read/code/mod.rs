//! Boards, wirings and graphs as code has them.
//!
//! ```text
//! input     = (title | statement)*
//! statement = [name "="] [call "("] value [", dtype=…"] [")"] [";" | ","]
//! ```
//!
//! Statements that are single rows, one below the other, are one board.

mod object;
mod shape;
mod wiring;

use self::shape::Level;
use super::{
    literal::{self, first_line, skip_blanks},
    row::Row,
    source::{Emit, Entry, Source},
    symbol::{is_fence, name},
};
use crate::error::{Result, quote};

/// Calls that leave their list as it is.
const HARMLESS_CALLS: [&str; 7] =
    ["array", "asarray", "matrix", "tensor", "Matrix", "list", "logical"];

/// Where the value starts, if a statement starts on this line.
pub fn value_start(line: &str, source: &Source<'_>) -> Option<usize> {
    let after_name = line
        .split_once('=')
        .filter(|(name, _)| {
            !name.is_empty() && !name.contains(['"', '\'', '{', '(']) && !name.starts_with('[')
        })
        .map(|(_, rest)| rest);
    let rest = after_name.unwrap_or(line).trim_start();
    let is_harmless =
        |call: &str| call.rsplit('.').next().is_some_and(|call| HARMLESS_CALLS.contains(&call));
    let rest = rest
        .split_once('(')
        .filter(|(call, _)| is_harmless(call))
        .map_or(rest, |(_, list)| list.trim_start());
    let rest =
        rest.strip_prefix("new ").and_then(|rest| Some(&rest[rest.find('{')?..])).unwrap_or(rest);
    // A bracket that holds only a title, as `[Level 1]` does, is one.
    let is_title = || {
        rest.starts_with('[')
            && !rest[1..].contains(['[', '{', '"', '\'', ','])
            && source.alphabet.is_title(rest)
    };
    let opens = rest.starts_with(['[', '{'])
        || rest.starts_with("((")
        || rest.is_empty() && line.trim_end().ends_with('=') && line.contains(char::is_alphabetic);
    (opens && !is_title() && !source.alphabet.names(rest.get(..1).unwrap_or_default()))
        .then(|| line.len() - rest.len())
}

struct Statements<'s, 'e, 'a> {
    source: &'s Source<'a>,
    emit: Emit<'e, 'a>,
    title: Option<&'a str>,
    /// The single rows so far, and where they start.
    rows: Vec<Row<'a>>,
    first_row: Option<&'a str>,
}

/// Returns the text that is left for when more has come.
pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> &'a str {
    let mut statements = Statements { source, emit, title: None, rows: vec![], first_row: None };
    let mut rest = source.text;
    loop {
        let start =
            rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        if rest[..rest.len() - start.len()].matches('\n').count() > 1 {
            statements.close();
        }
        match Some(start).filter(|start| !start.is_empty()).and_then(|start| statements.take(start))
        {
            Some(after) => rest = after,
            None if !source.is_last => {
                return source.onward(statements.title.or(statements.first_row).unwrap_or(start));
            }
            None => break,
        }
    }
    statements.close();
    statements.title.inspect(|words| source.pass_over("the closing words", words));
    ""
}

impl<'a> Statements<'_, '_, 'a> {
    /// Reads a statement or a title, and gives the text after it. `None` if it is not whole yet.
    fn take(&mut self, text: &'a str) -> Option<&'a str> {
        let (source, line) = (self.source, first_line(text));
        let is_comment = skip_blanks(text).len() < text.len();
        let Some(start) = value_start(line, source).filter(|_| !is_comment) else {
            let comment = text.starts_with("/*").then(|| text.find("*/").map(|end| end + 2));
            let len = comment
                .map_or(Some(line.len()), |len| len.or(source.is_last.then_some(text.len())))?;
            if !is_comment || self.rows.is_empty() {
                self.close();
                self.take_words(&text[..len], is_comment);
            } else {
                source.pass_over("the comment", &text[..len]);
            }
            return Some(&text[len..]);
        };
        // In JSON Lines, a bad line hides no other.
        let next = text[line.len()..].trim_start_matches(['\n', '\r']);
        let is_one_line = line.starts_with("{\"")
            && next.starts_with("{\"")
            && !line.trim_end().ends_with([',', '[', ':']);
        let value = skip_blanks(&(if is_one_line { line } else { text })[start..]);
        let (value, after) = match literal::extent(value) {
            Ok((len, comments)) => {
                comments.iter().for_each(|comment| source.pass_over("the comment", comment));
                (&value[..len], source.onward(&value[len..]))
            }
            Err((_, "")) if !source.is_last && !is_one_line => return None,
            Err((cause, at)) => {
                self.close();
                self.fail(if at.is_empty() { value } else { at }, cause.into());
                return Some(if is_one_line { next } else { &text[text.len()..] });
            }
        };
        let tail = after.trim_start_matches([' ', '\t']);
        let tail = tail
            .strip_prefix(',')
            .filter(|rest| rest.trim_start().starts_with("dtype"))
            .map_or(tail, |rest| &rest[rest.find(')').unwrap_or(0)..]);
        let tail = tail.trim_start_matches([')', ';', ',', ' ', '\t']);
        let remark = first_line(tail);
        let is_comment = skip_blanks(remark).is_empty();
        if is_comment && !remark.is_empty() {
            source.pass_over("the comment", remark);
        }
        if !is_comment && !remark.starts_with(['[', '{']) {
            self.close();
            self.fail(remark, format!("{} could change the board, and is not read", quote(remark)));
        } else {
            self.take_value(line[..start].split_once('=').map(|(name, _)| name.trim()), value);
        }
        Some(if remark.starts_with(['[', '{']) { tail } else { &tail[remark.len()..] })
    }

    /// Words are a title. Code is refused if it comes after a board, or sets a rule of the game.
    fn take_words(&mut self, line: &'a str, is_comment: bool) {
        let (source, has_begun) = (self.source, self.source.memory.puzzles.get() > 0);
        let is_call =
            line.match_indices('(').any(|(at, _)| line[..at].ends_with(char::is_alphanumeric));
        let assigned =
            line.split_once('=').map(|(name, _)| name.trim()).filter(|name| !name.is_empty());
        let could_change = has_begun && (is_call || assigned.is_some())
            || assigned.is_some_and(|name| object::is_a_rule(name) || line.contains(['[', '{']));
        if is_fence(line) || line.chars().all(|symbol| matches!(symbol, '=' | '-')) {
        } else if !is_comment && could_change {
            self.fail(line, format!("{} could change the board, and is not read", quote(line)));
        } else if is_comment || assigned.is_some() || source.alphabet.is_title(line.trim()) {
            self.title.replace(line).inspect(|earlier| source.pass_over("the title", earlier));
        } else {
            self.fail(
                line,
                format!("expected a list, an object or a title, found {}", quote(line)),
            );
        }
    }

    fn take_value(&mut self, variable: Option<&'a str>, value: &'a str) {
        let source = self.source;
        let row = shape::row(value, source.alphabet)
            .filter(|_| variable.is_none() && value.len() == first_line(value).len());
        if let Some(row) = row {
            self.rows.push(row);
            self.first_row.get_or_insert(value);
            if source.setup.size.is_some_and(|(height, width)| {
                self.rows.len() == height || row.width == height * width
            }) {
                self.close();
            }
            return;
        }
        self.close();
        if variable.is_some_and(object::is_a_rule) {
            return self.fail(
                value,
                format!(
                    "{} could change the game, and is not read",
                    quote(variable.unwrap_or_default())
                ),
            );
        }
        variable.inspect(|variable| source.pass_over("the name", variable));
        let title = self.take_title();
        object::read(value, &Level::new(source), title, self.emit);
    }

    fn take_title(&mut self) -> Option<String> {
        let title = self.title.take()?;
        if !self.source.is_pack {
            self.source.pass_over("the title", title);
        }
        Some(name(title))
    }

    fn close(&mut self) {
        if let Some(first) = self.first_row.take() {
            let rows = std::mem::take(&mut self.rows);
            self.found(first, Level::new(self.source).puzzle(&rows));
        }
    }

    fn fail(&mut self, at: &'a str, cause: String) {
        self.found(at, Err(self.source.error(at, cause)));
    }

    fn found(&mut self, start: &'a str, puzzle: Result<crate::lights::Puzzle>) {
        let name = self.take_title();
        (self.emit)(start, Entry { name, puzzle });
    }
}
