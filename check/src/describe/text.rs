//! Writing a value as an input.

use super::{
    Description, Layout,
    syntax::{Kind, Part, Spelling, Value},
};

struct Writer {
    layout: Layout,
    text: String,
    /// Whether the next value needs a separator before it.
    follows_a_value: bool,
}

impl Description {
    pub(super) fn write(&self, value: &Value) -> String {
        let mut writer =
            Writer { layout: self.layout, text: String::new(), follows_a_value: false };
        writer.part(&self.whole, value);
        writer.text + if self.layout == Layout::Arguments { "\n" } else { "" }
    }
}

impl Part {
    /// Whether the separator between values is written before this part itself. It is not for a
    /// letter within a string, nor for a part without brackets, whose first item handles it.
    pub fn is_led_by_a_gap(&self) -> bool {
        match &self.kind {
            Kind::Atom(..) => !self.is_letter(),
            Kind::List(list) if list.element.is_letter() => true,
            _ => !self.marks[0].is_empty(),
        }
    }

    /// Whether the value after this part needs a separator, given whether it would have needed one
    /// just before this part's closing mark.
    pub fn is_followed_by_a_gap(&self, before_the_mark: bool) -> bool {
        self.marks[1] != "\n" && (before_the_mark || self.is_led_by_a_gap())
    }
}

impl Writer {
    fn part(&mut self, part: &Part, value: &Value) {
        if part.is_led_by_a_gap() && std::mem::take(&mut self.follows_a_value) {
            self.text += self.layout.gap();
        }
        self.text += part.marks[0];
        match (&part.kind, value) {
            (Kind::Atom(_, spelling), &Value::Atom(value)) => self.atom(spelling, value),
            (Kind::Choice(parts), Value::Chosen(index, value)) => self.part(&parts[*index], value),
            _ => part
                .children()
                .iter()
                .cycle()
                .zip(value.items())
                .for_each(|(part, item)| self.part(part, item)),
        }
        self.text += part.marks[1];
        self.follows_a_value = part.is_followed_by_a_gap(self.follows_a_value);
    }

    fn atom(&mut self, spelling: &Spelling, value: i64) {
        match spelling {
            Spelling::Digits => self.text += &value.to_string(),
            Spelling::Words(words) => self.text += &words[value as usize],
            Spelling::Letters(letters) => {
                let letter = letters[value as usize];
                let needs_escape = self.layout == Layout::Arguments && matches!(letter, '"' | '\\');
                self.text.extend(needs_escape.then_some('\\').into_iter().chain([letter]));
            }
        }
    }
}
