//! Parsing a list, and the demands that follow it, such as `distinct` or `sorted`.

use super::{Parsed, Parser};
use crate::{
    describe::{
        demands::ends_of_an_edge,
        mistake::Mistake,
        syntax::{Demands, Kind, List, Order, Part, Span},
    },
    say,
};

impl<'s> Parser<'s> {
    /// Parses a list whose `[` has been consumed: its length, its element and its demands.
    pub(super) fn list(
        &mut self,
        name: Option<(&'s str, Span)>,
        is_in_a_list: bool,
    ) -> Parsed<Kind> {
        let first = self.at - 1;
        let (own_name, length) =
            self.enclosed("]", |parser| Ok((parser.name(), parser.range()?)))?;
        let written = &self.source[self.since(first)];
        let slot = &mut self.names.slots[length.slot];
        slot.is_chosen_once = own_name.is_some();
        if !slot.name.is_empty() {
            slot.name = written.into();
        }
        own_name.map_or(Ok(()), |name| self.names.define(name, length.slot, false))?;
        self.names
            .mark_as_sizes([vec![length.slot], length.low.names(), length.high.names()].concat());

        let element = self.deeper(|parser| parser.part(name, true))?;
        let do_items_use_the_length = self.names.slots[length.slot].is_used;
        let mut list =
            List { length, element, do_items_use_the_length, demands: Demands::default() };
        // A string inside a list takes no demands of its own, so `distinct` after it applies to the
        // list of strings, and not to the letters.
        if !(is_in_a_list && list.element.is_letter()) {
            while self.demand(&mut list, is_in_a_list)? {}
        }
        Ok(Kind::List(Box::new(list)))
    }

    pub(super) fn single(&mut self, letter: Part) -> Part {
        let (span, length) = (letter.span.clone(), self.fixed_range(1, 1));
        let list = List {
            length,
            element: letter,
            do_items_use_the_length: false,
            demands: Demands::default(),
        };
        Part::new(Kind::List(Box::new(list)), span)
    }

    /// Parses one demand, such as `sorted`, and returns whether there was one for this list. In
    /// nested lists, `inline` and `once` are left for the outermost list.
    fn demand(
        &mut self,
        List { element, demands, .. }: &mut List,
        is_in_a_list: bool,
    ) -> Parsed<bool> {
        let first = self.at;
        match () {
            () if self.takes("distinct") => demands.is_distinct = true,
            () if self.takes("sorted") => demands.order = Some(Order::Ascending),
            () if self.takes("descending") => demands.order = Some(Order::Descending),
            () if !is_in_a_list && self.takes("inline") => demands.is_inline = true,
            () if !is_in_a_list && self.takes("once") => demands.once = self.places_in(element)?,
            () => {
                let mut graph = demands.graph.unwrap_or_default();
                let words = [
                    ("simple", &mut graph.is_simple),
                    ("directed", &mut graph.is_directed),
                    ("connected", &mut graph.is_connected),
                    ("acyclic", &mut graph.is_acyclic),
                    ("tree", &mut graph.is_tree),
                ];
                let Some((_, flag)) = words.into_iter().find(|(word, _)| self.takes(word)) else {
                    return Ok(false);
                };
                *flag = true;
                let no_edges = || Mistake::new(self.since(first), say!("describe-no-edges"));
                let [lowest, highest] = ends_of_an_edge(element).ok_or_else(no_edges)?;
                self.names.mark_as_sizes([lowest.names(), highest.names()].concat());
                demands.graph = Some(graph);
            }
        }
        Ok(true)
    }

    /// Parses the letters or words after `once`, and returns their indices among those that the
    /// innermost list allows.
    fn places_in(&mut self, mut element: &Part) -> Parsed<Vec<i64>> {
        while let Kind::List(inner) = &element.kind {
            element = &inner.element;
        }
        let (first, wanted) = (self.at, self.spelling()?);
        let places = match &element.kind {
            Kind::Atom(_, spelling) if spelling.count() > wanted.count() => {
                spelling.places_of(&wanted)
            }
            _ => None,
        };
        places.ok_or_else(|| Mistake::new(self.since(first), say!("describe-once")))
    }
}
