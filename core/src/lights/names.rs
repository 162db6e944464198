//! What the user calls the parts of a puzzle, so that an answer can use those names.

/// The names that the input gives to lights, buttons and states. A list is empty if the input has
/// no such names. All the names are the user's own text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// The name of each light of a wiring or a graph.
    pub lights: Vec<String>,
    /// The name of each button of a wiring or a graph.
    pub buttons: Vec<String>,
    /// The symbol for each state of a grid.
    pub symbols: Vec<String>,
    /// The lit letter and the dark letter, if the board is drawn in two letters and the reader
    /// chose which of them is lit.
    pub lit_and_dark: Option<[char; 2]>,
}
