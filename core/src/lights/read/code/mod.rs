//! Reading boards, wirings and graphs that are written as source code or JSON.
//!
//! ```text
//! input     = (title | statement)*
//! statement = [name "="] [call "("] value [", dtype=…"] [")"] [";" | ","]
//! ```
//!
//! Consecutive statements that each hold a single row are joined into one board.

mod object;
mod shape;
mod wiring;

use self::shape::Level;
use super::{
    alphabet::has_code,
    claims::claims_in,
    doubt,
    flip::is_id,
    grid::line::Line,
    literal::{self, first_line, skip_blanks},
    machine::is_machine,
    row::Row,
    source::{Emit, Entry, Source, lines},
    symbol::{is_fence, name},
};
use crate::{
    error::{Result, quote},
    message::{Message, say},
};

/// Functions such as NumPy's `array`, which may wrap a list without changing its contents.
const HARMLESS_CALLS: [&str; 7] =
    ["array", "asarray", "matrix", "tensor", "Matrix", "list", "logical"];

/// If a statement starts on this line, the byte offset at which its value starts.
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
    // Brackets that hold only a title, such as `[Level 1]`, are a title and not a list.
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

fn is_rule(line: &str) -> bool {
    is_fence(line) || line.chars().all(|symbol| matches!(symbol, '=' | '-'))
}

struct Statements<'s, 'e, 'a> {
    source: &'s Source<'a>,
    emit: Emit<'e, 'a>,
    title: Option<&'a str>,
    /// The single-row statements collected so far for one board. `first_row` is where they start.
    rows: Vec<Row<'a>>,
    first_row: Option<&'a str>,
    has_failed: bool,
}

/// Emits the puzzles in the text. Returns the unread end of the text, which the next scan starts
/// with.
pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> &'a str {
    let mut statements =
        Statements { source, emit, title: None, rows: vec![], first_row: None, has_failed: false };
    let mut rest = source.text;
    loop {
        let start =
            rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        if rest[..rest.len() - start.len()].matches('\n').count() > 1 {
            statements.close();
        }
        match Some(start).filter(|start| !start.is_empty()).and_then(|start| statements.take(start))
        {
            Some(after)
                if statements.has_failed
                    && !source.memory.is_form_sure.get()
                    && !after.is_empty() =>
            {
                return after;
            }
            Some(after) => rest = after,
            None if !source.is_last => {
                return source.onward(statements.title.or(statements.first_row).unwrap_or(start));
            }
            None => break,
        }
    }
    statements.close();
    statements.title.inspect(|words| source.pass_over(say::the_closing_words(), words));
    ""
}

impl<'a> Statements<'_, '_, 'a> {
    /// Reads a statement, or a line of prose such as `Level 3`, and returns the text after it.
    /// `None` if the rest of the statement has not arrived yet.
    fn take(&mut self, text: &'a str) -> Option<&'a str> {
        let (source, line) = (self.source, first_line(text));
        let is_comment = skip_blanks(text).len() < text.len();
        let Some(start) = value_start(line, source).filter(|_| !is_comment) else {
            let comment = text.starts_with("/*").then(|| text.find("*/").map(|end| end + 2));
            let len = comment
                .map_or(Some(line.len()), |len| len.or(source.is_last.then_some(text.len())))?;
            if let Some(cause) = self.objection(line).filter(|_| !is_comment) {
                return self.fail(text, line, cause);
            } else if !is_comment || self.rows.is_empty() {
                self.close();
                self.take_words(&text[..len]);
            } else {
                source.pass_over(say::the_comment(), &text[..len]);
            }
            return Some(&text[len..]);
        };
        // In JSON Lines, each line is parsed alone, so that a bad line does not swallow the next.
        let next = text[line.len()..].trim_start_matches(['\n', '\r']);
        let is_one_line = line.starts_with("{\"")
            && next.starts_with("{\"")
            && !line.trim_end().ends_with([',', '[', ':']);
        let value = skip_blanks(&(if is_one_line { line } else { text })[start..]);
        let (value, after) = match literal::extent(value) {
            Ok((len, comments)) => {
                comments.iter().for_each(|comment| source.pass_over(say::the_comment(), comment));
                (&value[..len], source.onward(&value[len..]))
            }
            Err((_, "")) if !source.is_last && !is_one_line => return None,
            Err((cause, at)) => {
                return self.fail(text, if at.is_empty() { value } else { at }, cause);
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
            source.pass_over(say::the_comment(), remark);
        }
        let has_more = remark.starts_with(['[', '{']) && value_start(remark, source).is_some();
        if !is_comment && !has_more {
            return self.fail(text, remark, say::could_change_the_board(quote(remark)));
        }
        self.take_value(line[..start].split_once('=').map(|(name, _)| name.trim()), value);
        Some(if has_more { tail } else { &tail[remark.len()..] })
    }

    /// For a line that starts no statement, the reason why it cannot be skipped as a title, if any.
    /// A call or an assignment is refused if it comes after a board, and so is any assignment that
    /// sets a rule of the game. A stray bracket or field shows a damaged statement.
    fn objection(&self, line: &str) -> Option<Message> {
        let (source, words) = (self.source, line.trim());
        let has_begun = source.memory.puzzles.get() > 0 || !self.rows.is_empty();
        let is_call =
            line.match_indices('(').any(|(at, _)| line[..at].ends_with(char::is_alphanumeric));
        let assigned =
            line.split_once('=').map(|(name, _)| name.trim()).filter(|name| !name.is_empty());
        let could_change = has_begun && (is_call || assigned.is_some())
            || assigned.is_some_and(|name| object::is_a_rule(name) || line.contains(['[', '{']));
        let is_broken = has_code(words);
        if is_rule(line) || !is_broken && !claims_in(line).is_empty() {
            None
        } else if could_change {
            Some(say::could_change_the_board(quote(line)))
        } else {
            let is_title = !is_broken && (assigned.is_some() || source.alphabet.is_title(words));
            (!is_title).then(|| say::not_a_list_or_title(quote(line)))
        }
    }

    fn take_words(&mut self, words: &'a str) {
        if !is_rule(words) {
            self.source.heed(words);
            self.title
                .replace(words)
                .inspect(|earlier| self.source.pass_over(say::the_title(), earlier));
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
            let cause = say::could_change_the_game(quote(variable.unwrap_or_default()));
            return self.found(value, Err(source.error(value, cause)));
        }
        variable.inspect(|variable| source.pass_over(say::the_name(), variable));
        let title = self.take_title();
        object::read(value, &Level::new(source), title, self.emit);
    }

    fn take_title(&mut self) -> Option<String> {
        let title = self.title.take()?;
        if !self.source.is_pack {
            self.source.pass_over(say::the_title(), title);
        }
        Some(name(title))
    }

    fn close(&mut self) {
        if let Some(first) = self.first_row.take() {
            let rows = std::mem::take(&mut self.rows);
            let puzzle = doubt::check_lines(&rows, self.source)
                .and_then(|()| Level::new(self.source).puzzle(&rows));
            self.found(first, puzzle);
        }
    }

    /// Emits an error for the statement that `text` starts with, and discards the single rows just
    /// above it. Returns the text from the next puzzle on, or `None` if that puzzle has not arrived
    /// yet.
    fn fail(&mut self, text: &'a str, at: &'a str, cause: Message) -> Option<&'a str> {
        let source = self.source;
        let next = lines(text).skip(1).find(|line| source.is_pack && self.starts_afresh(line));
        let rest =
            next.map(|line| source.onward(line)).or(source.is_last.then(|| &text[text.len()..]))?;
        (self.rows, self.first_row, self.has_failed) = (vec![], None, true);
        self.found(at, Err(source.error(at, cause)));
        Some(rest)
    }

    /// Whether a line cannot be a continuation of the statement above it, so that reading can
    /// resume there after an error.
    fn starts_afresh(&self, line: &str) -> bool {
        let source = self.source;
        let is_other =
            || is_machine(line) || is_id(line) || matches!(Line::of(line, source), Line::Board(..));
        if !source.memory.is_form_sure.get() && is_other() {
            return true;
        }
        let Some(start) = value_start(line, source) else {
            return line.trim().is_empty()
                || !line.contains(['"', '\''])
                    && source.alphabet.is_title(line)
                    && self.objection(line).is_none();
        };
        let value = literal::extent(&line[start..]).map(|(len, _)| &line[start..start + len]);
        let row = value.ok().and_then(|value| shape::row(value, source.alphabet));
        let cells = source.setup.size.map(|(height, width)| height * width);
        !line.starts_with([' ', '\t'])
            && (start > 0 || row.is_none_or(|row| Some(row.width) == cells))
    }

    fn found(&mut self, start: &'a str, puzzle: Result<crate::lights::Puzzle>) {
        let name = self.take_title();
        (self.emit)(start, Entry { name, puzzle });
    }
}
