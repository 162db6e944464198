//! Graphs. Each vertex is a light and a button, and a press reaches the vertex and its neighbours.

use std::collections::HashMap;

use super::{
    source::{Emit, Entry, Source, lines},
    symbol::{is_fence, is_separator, unquoted},
};
use crate::{
    Note,
    error::{Error, Result, quote, refuse},
    lights::{Names, Puzzle, Setup, limits},
};

const CAUSE: &str = "a graph has no grid of symbols";
const COLUMN_NAMES: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["node1", "node2"]];

#[derive(Default)]
pub struct Graph {
    /// Empty if the vertices have none.
    pub names: Vec<String>,
    pub neighbours: Vec<Vec<usize>>,
    places: HashMap<String, usize>,
}

impl Graph {
    /// The place of the vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<usize> {
        if let Some(&place) = self.places.get(name) {
            return Ok(place);
        }
        limits::check_wired(self.names.len() + 1, "lights")?;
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

    /// Puts vertices that are all numbers in their order. A list of so many `lights` may add some
    /// that have no edges, if it is plain whether they count from 0 or from 1.
    pub fn number(&mut self, lights: Option<usize>, source: &Source<'_>) -> Result<()> {
        let numbers = self
            .names
            .iter()
            .map(|name| name.parse::<usize>().ok().filter(|number| number.to_string() == *name));
        let Some(mut numbers) = numbers.collect::<Option<Vec<usize>>>() else {
            return lights.map_or(Ok(()), |_| {
                Err(Error::new("named vertices have no order; give \"lights\" by name"))
            });
        };
        numbers.sort_unstable();
        let (least, most) =
            (numbers.first().copied().unwrap_or(0), numbers.last().copied().unwrap_or(0));
        match lights.filter(|&lights| lights > numbers.len()) {
            Some(lights) if least == 0 && most < lights => numbers = (0..lights).collect(),
            Some(lights) if least > 0 && most == lights => numbers = (1..=lights).collect(),
            Some(_) => {
                refuse!("it is not plain which vertices have no edges; give \"lights\" by name")
            }
            None if most - least >= numbers.len() && !numbers.is_empty() => {
                source.note("gaps", || Note::new("a number that is in no edge is no vertex"));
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

    /// An edge that is listed at one end only might be meant to work one way.
    pub fn check_mutual(&mut self) -> Result<()> {
        self.neighbours.iter_mut().for_each(|neighbours| neighbours.sort_unstable());
        let name = |vertex: usize| self.names.get(vertex).map_or((vertex + 1).to_string(), quote);
        for (one, neighbours) in self.neighbours.iter().enumerate() {
            if let Some(&other) = neighbours
                .iter()
                .find(|&&other| self.neighbours[other].binary_search(&one).is_err())
            {
                let (one, other) = (name(one), name(other));
                refuse!(
                    "{other} is a neighbour of {one}, but not the other way round; list both, or write a wiring's \"buttons\""
                );
            }
        }
        Ok(())
    }

    pub fn puzzle(mut self, lights: &[u32], setup: &Setup) -> Result<Puzzle> {
        self.neighbours.iter_mut().enumerate().for_each(|(vertex, reached)| reached.push(vertex));
        let names = Names { lights: self.names.clone(), buttons: self.names, ..Names::default() };
        Ok(setup.wiring(lights, &self.neighbours)?.named(names))
    }

    fn all_lit(self, source: &Source<'_>) -> Result<Puzzle> {
        source.setup.refuse_drawing(CAUSE, None)?;
        let lights = vec![1; self.neighbours.len()];
        self.puzzle(&lights, source.setup)
    }
}

/// An edge on each line. In a pack, blank lines divide the graphs. Returns the text that is left.
pub fn read_edges<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) -> &'a str {
    let mut edges: Vec<&str> = vec![];
    let end = source.is_last.then_some(None);
    for line in lines(source.text).map(|line| Some(line.trim_matches(is_separator))).chain(end) {
        match line {
            Some(line)
                if line.starts_with('#')
                    || is_fence(line)
                    || line.is_empty() && !source.is_pack => {}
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

fn from_edges(lines: &[&str], source: &Source<'_>) -> Result<Puzzle> {
    let ends = |line: &&'_ str| {
        let names = line
            .split(is_separator)
            .filter(|name| !name.is_empty())
            .map(|name| unquoted(name).unwrap_or(name).to_owned());
        <[String; 2]>::try_from(names.collect::<Vec<_>>()).map_err(|_| {
            source.error(
                line,
                format!(
                    "expected an edge as two names, found {}; a comment starts with `#`",
                    quote(line)
                ),
            )
        })
    };
    let mut edges = lines.iter().map(ends).collect::<Result<Vec<_>>>()?;
    if COLUMN_NAMES.iter().any(|names| *names == edges[0].clone().map(|name| name.to_lowercase())) {
        source.pass_over("the column labels", lines[0]);
        edges.remove(0);
    } else if let [first, rest @ ..] = &edges[..]
        && !rest.is_empty()
    {
        // A title of two words, and the counts of vertices and edges, look like edges too.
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
            let cause = "this could be an edge, or a title or counts; start it with `#`, or if it is an edge, move it down";
            return Err(source.error(lines[0], cause));
        }
    }
    let mut graph = Graph::default();
    edges.iter().try_for_each(|[one, other]| graph.join(one, other))?;
    graph.number(None, source)?;
    graph.all_lit(source)
}

/// A graph on each line, as nauty writes them.
pub fn read_graph6<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) {
    for line in lines(source.text)
        .map(|line| line.trim().trim_start_matches(">>graph6<<"))
        .filter(|line| !line.is_empty())
    {
        let puzzle = graph6(line, source)
            .and_then(|neighbours| Graph { neighbours, ..Graph::default() }.all_lit(source));
        emit(line, Entry { name: None, puzzle });
    }
}

/// Each character holds six bits, above 63. They give the number of vertices, and then the upper
/// triangle of the adjacency matrix, column by column.
fn graph6(line: &str, source: &Source<'_>) -> Result<Vec<Vec<usize>>> {
    if let Some(at) = line.find(|symbol| !('?'..='~').contains(&symbol)) {
        return Err(
            source.error(&line[at..], "this is not graph6, whose characters run from `?` to `~`")
        );
    }
    let (order, bits) = match line.as_bytes() {
        [b'~', a, b, c, bits @ ..] => {
            ([a, b, c].iter().fold(0, |order, &&digit| order << 6 | usize::from(digit - 63)), bits)
        }
        bytes => (usize::from(bytes[0] - 63), &bytes[1..]),
    };
    limits::check_wired(order, "lights").map_err(|error| source.locate(line, error))?;
    let pairs = order * (order - 1) / 2;
    let is_set = |at: usize| (bits[at / 6] - 63) >> (5 - at % 6) & 1 == 1;
    if bits.len() != pairs.div_ceil(6) || (pairs..6 * bits.len()).any(is_set) {
        return Err(source.error(line, format!("a graph6 line for {order} vertices has {} characters after its size, padded with zeros", pairs.div_ceil(6))));
    }
    limits::check_connections(
        2 * bits.iter().map(|digit| u64::from((digit - 63).count_ones())).sum::<u64>(),
    )?;
    let mut neighbours = vec![vec![]; order];
    for (_, (one, other)) in (0..)
        .zip((1..order).flat_map(|other| (0..other).map(move |one| (one, other))))
        .filter(|(at, _)| is_set(*at))
    {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    Ok(neighbours)
}
