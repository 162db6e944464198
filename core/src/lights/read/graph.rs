//! Graphs. Each vertex is a light and a button, and a press reaches the vertex and its neighbours.

use std::collections::{HashMap, HashSet};

use super::{
    source::{Emit, Entry, Source, lines},
    symbol::{is_fence, is_number, is_quote, is_separator, unquoted},
};
use crate::{
    Note,
    error::{Error, Result, quote, refuse},
    lights::{Names, Puzzle, Setup, limits},
    message::say,
};

const COLUMN_NAMES: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["node1", "node2"]];

#[derive(Default)]
pub struct Graph {
    /// The name of each vertex. Empty if the vertices have no names.
    pub names: Vec<String>,
    pub neighbours: Vec<Vec<usize>>,
    places: HashMap<String, usize>,
}

impl Graph {
    pub fn unnamed(neighbours: Vec<Vec<usize>>) -> Self {
        Self { neighbours, ..Self::default() }
    }

    /// The index of the vertex with this name. The vertex is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<usize> {
        if let Some(&place) = self.places.get(name) {
            return Ok(place);
        }
        limits::check_wired(self.names.len() + 1, say::lights())?;
        self.places.insert(name.into(), self.names.len());
        self.names.push(name.into());
        self.neighbours.push(vec![]);
        Ok(self.names.len() - 1)
    }

    pub fn join(&mut self, one: &str, other: &str) -> Result<()> {
        let (one, other) = (self.vertex(one)?, self.vertex(other)?);
        self.neighbours[one].push(other);
        self.neighbours[other].push(one);
        Ok(())
    }

    /// Sorts the vertices numerically, if all their names are numbers. `lights` is the length of
    /// the input's list of lights, if it has one. A longer list adds vertices with no edges,
    /// provided that it is clear whether the numbers start at 0 or at 1.
    pub fn number(&mut self, lights: Option<usize>, source: &Source<'_>) -> Result<()> {
        let numbers = self
            .names
            .iter()
            .map(|name| name.parse::<usize>().ok().filter(|number| number.to_string() == *name));
        let Some(mut numbers) = numbers.collect::<Option<Vec<usize>>>() else {
            return lights.map_or(Ok(()), |_| Err(Error::new(say::vertices_have_no_order())));
        };
        numbers.sort_unstable();
        let (least, most) =
            (numbers.first().copied().unwrap_or(0), numbers.last().copied().unwrap_or(0));
        match lights.filter(|&lights| lights > numbers.len()) {
            Some(lights) if least == 0 && most < lights => numbers = (0..lights).collect(),
            Some(lights) if least > 0 && most == lights => numbers = (1..=lights).collect(),
            Some(_) => {
                refuse!(say::lone_vertices_unclear())
            }
            None if most - least >= numbers.len() && !numbers.is_empty() => {
                source.note("gaps", || Note::new(say::skipped_numbers()));
            }
            None => {}
        }
        let unsorted = std::mem::take(self);
        numbers.iter().try_for_each(|number| self.vertex(&number.to_string()).map(drop))?;
        for (name, neighbours) in unsorted.names.iter().zip(&unsorted.neighbours) {
            self.neighbours[self.places[name]] =
                neighbours.iter().map(|&other| self.places[&unsorted.names[other]]).collect();
        }
        Ok(())
    }

    /// Fails if an edge is listed at only one of its ends, because it might be meant as a directed
    /// edge.
    pub fn check_mutual(&mut self) -> Result<()> {
        self.neighbours.iter_mut().for_each(|neighbours| neighbours.sort_unstable());
        let name = |vertex: usize| self.names.get(vertex).map_or((vertex + 1).to_string(), quote);
        for (one, neighbours) in self.neighbours.iter().enumerate() {
            if let Some(&other) = neighbours
                .iter()
                .find(|&&other| self.neighbours[other].binary_search(&one).is_err())
            {
                let (one, other) = (name(one), name(other));
                refuse!(say::one_way_edge(other, one));
            }
        }
        Ok(())
    }

    pub fn puzzle(mut self, lights: &[u32], setup: &Setup) -> Result<Puzzle> {
        self.neighbours.iter_mut().enumerate().for_each(|(vertex, reached)| reached.push(vertex));
        let names = Names { lights: self.names.clone(), buttons: self.names, ..Names::default() };
        Ok(setup.wiring(lights, &self.neighbours)?.named(names))
    }

    pub fn all_lit(self, source: &Source<'_>) -> Result<Puzzle> {
        source.setup.refuse_drawing(say::graph_has_no_grid(), None)?;
        let lights = vec![1; self.neighbours.len()];
        self.puzzle(&lights, source.setup)
    }
}

/// Reads graphs with an edge on each line. In a pack, blank lines separate the graphs. Returns the
/// unread end of the text.
pub fn read_edges<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> &'a str {
    let mut edges: Vec<&str> = vec![];
    let end = source.is_last.then_some(None);
    for line in lines(source.text).map(|line| Some(line.trim_matches(is_separator))).chain(end) {
        match line {
            Some(line) if line.starts_with('#') => source.pass_over(say::the_comment(), line),
            Some(line) if is_fence(line) || line.is_empty() && !source.is_pack => {}
            Some(line) if !line.is_empty() => edges.push(line),
            _ if edges.is_empty() => {}
            _ => {
                emit(edges[0], Entry { name: None, puzzle: from_edges(&edges, source) });
                edges.clear();
            }
        }
    }
    edges.first().map_or("", |line| source.onward(line))
}

/// Splits a text into the vertex name that it starts with, and the rest after any separators. Only
/// a quoted name may contain separators, brackets, `:` or `#`.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let ends = |symbol| {
        is_separator(symbol) || is_quote(symbol) && symbol != '\'' || "()[]{}:#".contains(symbol)
    };
    let mut quotations =
        text.char_indices().skip(1).filter(|&(_, symbol)| is_quote(symbol)).take(4);
    let quoted = quotations.find_map(|(at, quote)| {
        let (name, rest) = text.split_at(at + quote.len_utf8());
        Some((unquoted(name)?, rest))
    });
    let (name, rest) =
        quoted.unwrap_or_else(|| text.split_at(text.find(ends).unwrap_or(text.len())));
    let is_name = name.contains(|symbol| !"-<>=".contains(symbol));
    is_name.then(|| (name, rest.trim_start_matches(is_separator)))
}

/// Whether a text is a number as Python prints one, such as `3`, `-0.5` or `1e-05`.
fn is_a_weight(text: &str) -> bool {
    let parts = text.split(['.', 'e']).map(|part| part.strip_prefix(['-', '+']).unwrap_or(part));
    parts.clone().count() <= 3 && parts.into_iter().all(is_number)
}

/// The ends of an edge, and its weight if it has one.
///
/// ```text
/// edge = ["("] name [":" | "--"] name [weight | "{" data "}"] [")"] ["#" comment]
/// ```
fn edge<'a>(line: &'a str, source: &Source<'a>) -> Option<([String; 2], Option<&'a str>)> {
    let opened = line.strip_prefix('(');
    let (one, rest) = split_name(opened.unwrap_or(line).trim_start())?;
    let link = [": ", "-- "].iter().find_map(|link| rest.strip_prefix(link));
    let (other, rest) = split_name(link.unwrap_or(rest).trim_start())?;
    let (rest, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let rest = rest.trim_end_matches(is_separator);
    let rest = if opened.is_some() { rest.strip_suffix(')')? } else { rest };
    let is_data = rest.starts_with('{') && rest.ends_with('}') && rest.matches('{').count() == 1;
    let weight = unquoted(rest).or(Some(rest)).filter(|rest| link.is_none() && is_a_weight(rest));
    if !comment.is_empty() {
        source.pass_over(say::the_comment(), comment);
    }
    if weight.is_some() || is_data && rest != "{}" {
        source.pass_over(say::the_weight(), rest);
    }
    (rest.is_empty() || is_data || weight.is_some()).then(|| ([one.into(), other.into()], weight))
}

/// The names of the columns, if the line is a header such as `Source,Target` or `from to weight`.
fn header(line: &str) -> Option<Vec<&str>> {
    let words = line.split('#').next()?.split(|symbol: char| !symbol.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let lower: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let is_known =
        |[one, other]: [&str; 2]| lower == [one, other] || lower == [one, other, "weight"];
    COLUMN_NAMES.into_iter().any(is_known).then_some(words)
}

fn from_edges<'a>(lines: &[&'a str], source: &Source<'a>) -> Result<Puzzle> {
    let read = |&line: &&'a str| {
        let cause = || say::not_an_edge_line(quote(line));
        edge(line, source).ok_or_else(|| source.error(line, cause()))
    };
    let (top, header) = (lines[0], header(lines[0]));
    let lines = &lines[usize::from(header.is_some())..];
    let (edges, weights): (Vec<_>, Vec<_>) = lines.iter().map(read).collect::<Result<_>>()?;
    let is_whole = |weight: &&str| is_number(weight);
    let names: HashSet<&str> = edges.as_flattened().iter().map(String::as_str).collect();
    let header_names_weights = header.as_ref().is_some_and(|columns| columns.len() == 3);
    let may_be_names = weights.contains(&None)
        || !header_names_weights
            && (weights.iter().flatten().all(|weight| names.contains(weight)) || lines.len() == 1);
    if let Some(third) = weights.iter().flatten().copied().find(is_whole).filter(|_| may_be_names) {
        let cause = say::weight_or_neighbour();
        return Err(source.error(third, cause));
    }
    if let Some(columns) = header {
        if columns[..2].iter().any(|column| names.contains(column)) {
            return Err(source.error(top, say::edge_or_title()));
        }
        source.pass_over(say::the_column_labels(), top);
    } else if let [first, rest @ ..] = &edges[..]
        && !rest.is_empty()
    {
        // The first line may only look like an edge: it could be a title of two words, or the
        // counts of vertices and edges.
        let number = |name: &String| name.parse::<usize>().ok();
        let most =
            rest.as_flattened().iter().try_fold(0, |most, name| Some(number(name)?.max(most)));
        let is_counts = number(&first[1]) == Some(rest.len())
            && most.is_some_and(|most| number(&first[0]) >= Some(most));
        if is_counts
            || !rest.as_flattened().iter().any(|name| first.contains(name))
                && first
                    .iter()
                    .any(|name| number(name).is_none() && (name.len() > 2 || most.is_some()))
        {
            let cause = say::edge_or_title();
            return Err(source.error(lines[0], cause));
        }
    }
    let mut graph = Graph::default();
    edges.iter().try_for_each(|[one, other]| graph.join(one, other))?;
    graph.number(None, source)?;
    graph.all_lit(source)
}
