//! What the user calls the parts of a puzzle, so that an answer can use those names.

/// A list is empty where the input has no names for it. All of this is the user's own text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// One for each light of a wiring or a graph.
    pub lights: Vec<String>,
    /// One for each of its buttons.
    pub buttons: Vec<String>,
    /// One for each state of a grid.
    pub symbols: Vec<String>,
    /// If the reader chose which of two letters is lit, that one and the other.
    pub lit_and_dark: Option<[char; 2]>,
}
