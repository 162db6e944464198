//! A description of a problem's inputs, such as `n=1..1000; [n] -50..50`.
//!
//! One description serves as a validator, a generator, a shrinker and a list of bounds. Only the
//! validator has to be right: every input that is made or shrunk is written out and read back
//! before it is used.
//!
//! A description is a tree of *parts*. An *atom* is one number, letter or word, and a *row* is a
//! sequence of parts. A *slot* is a variable that holds the latest value of one range while an
//! input is read or made. A *size* is a list's length, or a number that a length depends on.
//!
//! ```text
//! lexer.rs, parser/   the description -> the parts of syntax.rs
//! layout.rs           the line ends or the brackets around each part
//! text.rs, read.rs    a Value -> an input; an input -> a Value, if it is valid
//! plan.rs, make/      which inputs to try, and in what order; making one
//! shrink.rs           smaller values
//! ```

mod demands;
mod formula;
mod layout;
mod lexer;
mod make;
mod mistake;
mod parser;
mod plan;
mod read;
mod scope;
mod shrink;
mod syntax;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashMap;

pub use self::layout::Layout;
use self::{
    mistake::Mistake,
    scope::Scope,
    syntax::{Part, Slot},
};
use crate::{Message, report::Bound, say};

/// An input has at most this many numbers, letters and words.
const MOST_VALUES: usize = 5_000_000;

#[derive(Debug)]
pub struct Description {
    source: String,
    layout: Layout,
    whole: Part,
    slots: Vec<Slot>,
}

impl Description {
    /// Parses a description. An error shows the mistake's line and column, and says how to mend it.
    pub fn parse(source: &str, layout: Layout) -> Result<Self, Message> {
        let parsed = || -> Result<Self, Mistake> {
            let (mut whole, slots) = parser::parse(source)?;
            layout.apply(&mut whole)?;
            let description = Self { source: source.into(), layout, whole, slots };
            if description.is_too_large() {
                let cause = say!("describe-too-large", most = MOST_VALUES);
                return Err(Mistake::new(description.whole.span.clone(), cause));
            }
            Ok(description)
        };
        parsed().map_err(|mistake| mistake.shown_in(source))
    }

    /// Why an input does not fit the description, or `None` if it fits.
    pub fn objection(&self, input: &str) -> Option<Message> {
        self.read(input).err()
    }

    /// For each number and length in the description, its bounds and its range in this input.
    pub fn bounds(&self, input: &str) -> Vec<Bound> {
        let Ok(value) = self.read(input) else { return vec![] };
        let (mut bounds, mut places) = (vec![], HashMap::new());
        self.scope().visit(&self.whole, &value, &mut |site| {
            let name = &self.slots[site.slot].name;
            let (low, high, value) = (*site.allowed.start(), *site.allowed.end(), site.value);
            if name.is_empty() {
                return;
            }
            let place = *places.entry(site.slot).or_insert_with(|| {
                bounds.push(Bound {
                    name: name.clone(),
                    low: Some(low),
                    high,
                    least: value,
                    most: value,
                });
                bounds.len() - 1
            });
            bounds[place].widen(Some(low), high, value..=value);
        });
        bounds
    }

    fn scope(&self) -> Scope<'_> {
        Scope::new(&self.slots)
    }

    /// Writes a value out as an input, or returns `None` if that input does not fit the
    /// description.
    fn checked(&self, value: &syntax::Value) -> Option<String> {
        Some(self.write(value)).filter(|input| self.read(input).is_ok())
    }

    /// Whether the input with every size at its highest has more than `MOST_VALUES` values. A
    /// condition on a product or a sum may rule that input out, so a description with such a
    /// condition is never too large. The limit is then only enforced while an input is made.
    fn is_too_large(&self) -> bool {
        !self.whole.limits_sizes_jointly()
            && self.scope().most_values(&self.whole) > MOST_VALUES as i128
    }
}
