//! A guess at what one number of an input counts, such as the lines below it.

use std::{ops::Range, rc::Rc};

use super::{
    outline::Outline,
    page::{Page, Place},
};

/// A section whose lines are as long as the number says.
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
