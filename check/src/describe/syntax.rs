//! The parts of a description, and the values that they describe.

use super::formula::{Formula, Operator};

/// A range of bytes in the description's text.
pub type Span = std::ops::Range<usize>;

#[derive(Debug)]
pub struct Part {
    pub kind: Kind,
    pub span: Span,
    /// The text that an input has before and after this part, such as brackets or a line end.
    pub marks: [&'static str; 2],
}

#[derive(Debug)]
pub enum Kind {
    Atom(Range, Spelling),
    List(Box<List>),
    Row(Row),
    Choice(Vec<Part>),
}

/// An inclusive range of numbers. `slot` is the index of the variable that holds its latest value.
#[derive(Debug)]
pub struct Range {
    pub low: Formula,
    pub high: Formula,
    pub slot: usize,
}

/// How an atom is written. The value of a letter or a word is its index in the sorted list.
#[derive(Debug)]
pub enum Spelling {
    Digits,
    Letters(Vec<char>),
    Words(Vec<String>),
}

#[derive(Debug)]
pub struct List {
    pub length: Range,
    pub element: Part,
    /// Whether the element names this list's own length, as in `[n=1..9] 1..n`.
    pub do_items_use_the_length: bool,
    pub demands: Demands,
}

/// What the keywords after a list, such as `distinct` or `sorted`, require of the list.
#[derive(Debug, Default)]
pub struct Demands {
    pub is_distinct: bool,
    pub order: Option<Order>,
    /// Whether the list stays on one line, although each item would otherwise have its own line.
    pub is_inline: bool,
    /// The letters or words that must occur exactly once in the list.
    pub once: Vec<i64>,
    pub graph: Option<Graph>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Ascending,
    Descending,
}

/// The demands on a list of edges. The first two numbers of each item are the ends of an edge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Graph {
    /// No loop, and no edge twice.
    pub is_simple: bool,
    /// An edge and its reverse are different edges.
    pub is_directed: bool,
    /// Every vertex can be reached from every other, if the edges' directions are ignored.
    pub is_connected: bool,
    /// There is no directed cycle.
    pub is_acyclic: bool,
    pub is_tree: bool,
}

/// The values of one line, or the lines between parentheses.
#[derive(Debug, Default)]
pub struct Row {
    pub parts: Vec<Part>,
    pub holds_lines: bool,
    pub conditions: Vec<(Formula, Span)>,
    /// The slots of the names and totals that are local to the row. They are emptied at its start.
    pub own_slots: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct Slot {
    /// What a report calls the value. It is empty for a letter, a word and a fixed length.
    pub name: String,
    /// Whether it is a named length, as in `[m=1..9]`. Such a length is chosen once, and stays the
    /// same each time that its list is repeated.
    pub is_chosen_once: bool,
    /// Whether any formula that has been parsed so far uses this slot's name.
    pub is_used: bool,
    /// Whether the value is a list's length, or a length or a graph's vertex count depends on it.
    pub is_size: bool,
    /// The running totals of this slot's values, such as `sum(a)`: each total's slot and its kind.
    pub totals: Vec<(usize, Total)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Total {
    Count,
    Fold(Operator),
}

/// A parsed input, or a piece of one. `List` holds the items of a list or the parts of a row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Atom(i64),
    List(Vec<Value>),
    Chosen(usize, Box<Value>),
}

impl Part {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span, marks: ["", ""] }
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.kind, Kind::Atom(_, Spelling::Letters(_)))
    }

    pub fn children(&self) -> &[Self] {
        match &self.kind {
            Kind::Atom(..) => &[],
            Kind::List(list) => std::slice::from_ref(&list.element),
            Kind::Row(Row { parts, .. }) | Kind::Choice(parts) => parts,
        }
    }

    pub fn children_mut(&mut self) -> &mut [Self] {
        match &mut self.kind {
            Kind::Atom(..) => &mut [],
            Kind::List(list) => std::slice::from_mut(&mut list.element),
            Kind::Row(Row { parts, .. }) | Kind::Choice(parts) => parts,
        }
    }

    /// Whether some condition is on a product or a sum, as `n*m <= 1000` is.
    pub fn limits_sizes_jointly(&self) -> bool {
        let is_joint =
            |row: &Row| row.conditions.iter().any(|(formula, _)| formula.combines_values());
        matches!(&self.kind, Kind::Row(row) if is_joint(row))
            || self.children().iter().any(Self::limits_sizes_jointly)
    }
}

impl Value {
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Atom(_) => &[],
            Self::List(items) => items,
            Self::Chosen(_, value) => std::slice::from_ref(value),
        }
    }
}

impl Spelling {
    /// How many letters or words there are.
    pub fn count(&self) -> usize {
        match self {
            Self::Digits => 0,
            Self::Letters(letters) => letters.len(),
            Self::Words(words) => words.len(),
        }
    }

    /// The indices in this spelling of the letters or words of `other`. `None` if any is missing.
    pub fn places_of(&self, other: &Self) -> Option<Vec<i64>> {
        fn places<T: PartialEq>(all: &[T], some: &[T]) -> Option<Vec<i64>> {
            some.iter().map(|one| Some(all.iter().position(|own| own == one)? as i64)).collect()
        }
        match (self, other) {
            (Self::Letters(all), Self::Letters(some)) => places(all, some),
            (Self::Words(all), Self::Words(some)) => places(all, some),
            _ => None,
        }
    }
}

/// The atoms of a list, or of a list of lists.
pub fn atoms_of(items: &mut [Value]) -> Vec<&mut i64> {
    let mut atoms = vec![];
    for item in items {
        match item {
            Value::Atom(value) => atoms.push(value),
            Value::List(inner) => atoms.extend(atoms_of(inner)),
            Value::Chosen(..) => {}
        }
    }
    atoms
}
