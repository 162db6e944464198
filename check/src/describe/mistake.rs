//! A mistake in a description, and its place.

use super::syntax::Span;
use crate::{Message, say};

pub struct Mistake {
    span: Span,
    /// What is wrong, and how to mend it.
    cause: Message,
}

impl Mistake {
    pub fn new(span: Span, cause: Message) -> Self {
        Self { span, cause }
    }

    /// The full message: the cause, and the faulty line of `source` with carets under the mistake.
    pub fn shown_in(self, source: &str) -> Message {
        let (before, rest) = source.split_at(self.span.start);
        let (start, wrong) = (before.rsplit('\n').next().unwrap_or_default(), &source[self.span]);
        let [wrong, rest] = [wrong, rest].map(|text| text.lines().next().unwrap_or_default());
        let marks = " ".repeat(start.chars().count()) + &"^".repeat(wrong.chars().count().max(1));
        let picture = format!("\n  {start}{rest}\n  {marks}").replace('\t', " ");
        let (line, column) = (before.matches('\n').count() + 1, start.chars().count() + 1);
        say!(
            "describe-mistake",
            line = line,
            column = column,
            cause = self.cause.with("found", wrong),
            picture = picture
        )
    }
}
