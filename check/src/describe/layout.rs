//! Where an input has line ends, brackets and quotes.

use super::{
    mistake::Mistake,
    syntax::{Kind, Part, Spelling},
};
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// The lines of a program's standard input.
    Lines,
    /// One JSON array, with an item for each of a function's arguments.
    Arguments,
}

impl Layout {
    /// What stands between two values of one line or one array.
    pub(super) fn gap(self) -> &'static str {
        match self {
            Self::Lines => " ",
            Self::Arguments => ", ",
        }
    }

    /// Sets the `marks` of every part: the line ends, brackets or quotes that surround it.
    pub(super) fn apply(self, whole: &mut Part) -> Result<(), Mistake> {
        if self == Self::Lines {
            // Without brackets, nothing shows for sure where such a list ends.
            if let Some(list) = using_its_own_length(whole) {
                return Err(Mistake::new(list.span.clone(), say!("describe-own-length")));
            }
            return give_lines(whole);
        }
        // Two values on a line may be meant as two arguments, or as one list.
        if let Some(second) = whole.children().iter().find_map(|line| line.children().get(1)) {
            return Err(Mistake::new(second.span.clone(), say!("describe-two-arguments")));
        }
        give_brackets(whole);
        whole.marks = ["[", "]"];
        Ok(())
    }
}

/// The first list, this part or one inside it, whose items depend on the list's own length.
fn using_its_own_length(part: &Part) -> Option<&Part> {
    match &part.kind {
        Kind::List(list) if list.do_items_use_the_length => Some(part),
        _ => part.children().iter().find_map(using_its_own_length),
    }
}

fn give_brackets(part: &mut Part) {
    match &mut part.kind {
        Kind::Atom(_, Spelling::Words(words)) => {
            for word in words {
                let is_truth = ["true", "false", "True", "False"].contains(&word.as_str());
                if is_truth {
                    word.make_ascii_lowercase();
                } else if !word.parse::<i64>().is_ok_and(|number| number.to_string() == *word) {
                    *word = serde_json::Value::from(word.as_str()).to_string();
                }
            }
        }
        Kind::List(list) if list.element.is_letter() => part.marks = ["\"", "\""],
        Kind::Row(row) if row.parts.len() == 1 => {}
        Kind::List(_) | Kind::Row(_) => part.marks = ["[", "]"],
        Kind::Atom(..) | Kind::Choice(_) => {}
    }
    part.children_mut().iter_mut().for_each(give_brackets);
}

/// Decides where the lines end within a part. The part must start a line and end one.
fn give_lines(part: &mut Part) -> Result<(), Mistake> {
    let Some(tall) = tall_in(part) else {
        part.marks = ["", "\n"];
        return Ok(());
    };
    let is_one_line = match &part.kind {
        Kind::Row(row) => !row.holds_lines && row.parts.len() > 1,
        Kind::List(list) => list.demands.is_inline,
        Kind::Atom(..) | Kind::Choice(_) => false,
    };
    if is_one_line {
        return Err(Mistake::new(tall.span.clone(), say!("describe-needs-lines")));
    }
    part.children_mut().iter_mut().try_for_each(give_lines)
}

/// The first part, this one or one inside it, that puts each of its items on a line of its own.
fn tall_in(part: &Part) -> Option<&Part> {
    let is_tall = match &part.kind {
        Kind::List(list) => !list.demands.is_inline && !matches!(list.element.kind, Kind::Atom(..)),
        Kind::Row(row) => row.holds_lines,
        Kind::Atom(..) | Kind::Choice(_) => false,
    };
    if is_tall { Some(part) } else { part.children().iter().find_map(tall_in) }
}
