//! A guess at what one number of an input counts, such as the lines below it.

use std::{ops::Range, rc::Rc};

use super::{
    outline::Outline,
    page::{Page, Place},
};

/// A block of lines whose width, in words or in characters, is the counting number minus `short`.
#[derive(Clone)]
pub struct Extent {
    pub lines: Range<usize>,
    pub is_in_characters: bool,
    pub short: usize,
}

pub struct Dimension<'a> {
    pub page: &'a Page<'a>,
    pub outline: Rc<Outline>,
    pub counter: Place,
    pub count: usize,
    pub extents: Vec<Extent>,
}
