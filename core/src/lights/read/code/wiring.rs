//! Reading wirings and graphs from objects. Their lights and buttons are numbered from 1, or have
//! names.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::{
    error::{Error, Result, quote},
    lights::{
        Board, Names, Puzzle, Target, limits,
        read::{
            graph::Graph,
            literal::{self, inside, is_object, items},
            machine::note_repeat,
            source::Source,
        },
    },
    message::{Message, say},
};

const FIELDS: [&str; 7] = ["lights", "buttons", "matrix", "edges", "adjacency", "states", "target"];
const EXAMPLE: &str =
    r#"{"states": 4, "lights": [0, 1, 3], "buttons": [[1, 2], [1, 2, 3], [2, 3]]}"#;

/// The values of a list or an object. `names` holds an object's keys, and is empty for a list.
struct Listed<'a> {
    names: Vec<String>,
    values: Vec<&'a str>,
}

struct File<'s, 'a> {
    source: &'s Source<'a>,
    fields: BTreeMap<String, &'a str>,
    states: u32,
}

pub fn read<'a>(
    object: &'a str,
    is_harmless: &dyn Fn(&'a str) -> bool,
    source: &Source<'a>,
) -> Result<Puzzle> {
    let mut file = File { source, fields: BTreeMap::new(), states: 2 };
    for (key, value) in
        inside(object).into_iter().flat_map(items).filter_map(|item| Some((item.key?, item.value)))
    {
        let name = literal::text(key);
        if !FIELDS.contains(&name.as_str()) && !is_harmless(key) {
            return Err(source.error(key, say::unknown_wiring_field(quote(name), EXAMPLE)));
        }
        if value != "null" && file.fields.insert(name, value).is_some() {
            return Err(source.error(key, say::field_twice()));
        }
    }
    let own_states = file
        .fields
        .get("states")
        .map(|states| file.number(states, 2..=256, say::a_number_of_states()))
        .transpose()?
        .map(|states| states as u32);
    source.setup.refuse_drawing(say::wiring_lists_its_lights(), own_states)?;
    file.states = source.setup.states.or(own_states).unwrap_or(2);

    let kinds: Vec<_> =
        FIELDS[1..5].iter().filter_map(|kind| Some((*kind, *file.fields.get(*kind)?))).collect();
    match (&kinds[..], file.fields.get("lights")) {
        (&[(kind @ ("edges" | "adjacency"), value)], _) => file.graph(kind, value),
        (&[(kind, value)], Some(lights)) => file.wiring(kind, value, lights),
        _ => Err(source.error(object, say::wiring_lacks_fields(EXAMPLE))),
    }
}

impl<'a> File<'_, 'a> {
    fn number(
        &self,
        value: &str,
        range: std::ops::RangeInclusive<i64>,
        what: Message,
    ) -> Result<i64> {
        let truth = crate::lights::read::symbol::truth(value).map(i64::from);
        value.parse().ok().or(truth).filter(|number| range.contains(number)).ok_or_else(|| {
            let range = if *range.start() < 0 {
                say::nothing()
            } else {
                say::range(range.start(), range.end())
            };
            self.source.error(value, say::expected_in_range(what, range, quote(value)))
        })
    }

    fn listed(&self, value: &'a str) -> Result<Listed<'a>> {
        let text =
            inside(value).ok_or_else(|| self.source.error(value, say::not_a_list(quote(value))))?;
        let (mut listed, mut seen, is_named) =
            (Listed { names: vec![], values: vec![] }, HashSet::new(), is_object(value));
        for item in items(text) {
            let name = item.key.map(literal::text);
            if name.is_some() != is_named
                || name.as_ref().is_some_and(|name| !seen.insert(name.clone()))
                || item.value.is_empty()
            {
                return Err(self
                    .source
                    .error(item.key.unwrap_or(item.value), say::item_needs_a_value()));
            }
            listed.names.extend(name);
            listed.values.push(item.value);
        }
        Ok(listed)
    }

    /// Reads a state for each of `count` lights, from a list or from an object whose keys are the
    /// lights' `names`. Lights that an object leaves out get the state `usual`, or are an error if
    /// that is `None`.
    fn states_of(
        &self,
        value: &'a str,
        names: &[String],
        count: usize,
        usual: Option<u32>,
    ) -> Result<Vec<u32>> {
        let given = self.listed(value)?;
        let state = |value: &&str| {
            Ok(self.number(
                value,
                0..=i64::from(self.states) - 1,
                if self.source.setup.is_counting() { say::a_count() } else { say::a_state() },
            )? as u32)
        };
        let states = given.values.iter().map(state).collect::<Result<Vec<_>>>()?;
        let mut by_name: HashMap<&String, u32> =
            given.names.iter().zip(states.iter().copied()).collect();
        let ordered = match given.names.is_empty() {
            true => Some(states),
            false => names.iter().map(|name| by_name.remove(name).or(usual)).collect(),
        };
        let cause = || match by_name.keys().min() {
            Some(name) => say::not_a_light(quote(name)),
            None => say::states_and_lights_differ(given.values.len(), count),
        };
        ordered
            .filter(|states| states.len() == count && by_name.is_empty())
            .ok_or_else(|| self.source.error(value, cause()))
    }

    /// The settings, with this file's states and target.
    fn setup(&self, names: &[String], count: usize) -> Result<crate::lights::Setup> {
        let target = match self.fields.get("target") {
            None => Target::Off,
            Some(word) if inside(word).is_none() => self
                .source
                .setup
                .target_named(&literal::text(word))
                .map_err(|error| self.source.locate(word, error))?,
            Some(states) => Target::Board(Board::from_values(
                1,
                count,
                self.states_of(states, names, count, None)?,
            )),
        };
        let mut setup = self.source.setup.clone().states(self.states);
        setup.target.get_or_insert(target);
        Ok(setup)
    }

    fn wiring(&self, kind: &str, value: &'a str, lights: &'a str) -> Result<Puzzle> {
        let (Listed { names, values }, buttons) = (self.listed(lights)?, self.listed(value)?);
        limits::check_wired(values.len(), say::lights())?;
        let (start, setup) = (
            self.states_of(lights, &names, values.len(), None)?,
            self.setup(&names, values.len())?,
        );
        let lists = buttons.values.iter().map(|button| {
            let list = self.listed(button)?;
            if list.names.is_empty() {
                Ok(list.values)
            } else {
                Err(self.source.error(button, say::not_lights_or_gains()))
            }
        });
        let puzzle = if kind == "matrix" {
            let gains = |row: Result<Vec<&str>>| {
                row?.iter()
                    .map(|gain| self.number(gain, i64::MIN..=i64::MAX, say::a_whole_number()))
                    .collect()
            };
            setup.matrix(&start, &lists.map(gains).collect::<Result<Vec<_>>>()?)?
        } else {
            let places: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
            let light = |light: &str| match names.is_empty() {
                true => light
                    .parse::<usize>()
                    .ok()
                    .and_then(|number| number.checked_sub(1))
                    .filter(|&at| at < start.len()),
                false => places.get(literal::text(light).as_str()).copied(),
            };
            let reached = |(button, list): (usize, Result<Vec<&str>>)| {
                list?
                    .iter()
                    .map(|own| {
                        light(own).ok_or_else(|| {
                            self.unknown_light(button, own, names.is_empty().then_some(start.len()))
                        })
                    })
                    .collect()
            };
            let reached = (1..).zip(lists).map(reached).collect::<Result<Vec<Vec<usize>>>>()?;
            let has_repeat = |lights: &Vec<usize>| {
                !lights.is_sorted_by(|a, b| a < b)
                    && lights.iter().collect::<HashSet<_>>().len() < lights.len()
            };
            reached.iter().position(has_repeat).inspect(|at| note_repeat(at + 1, self.source));
            setup.wiring(&start, &reached)?
        };
        Ok(puzzle.named(Names { lights: names, buttons: buttons.names, ..Names::default() }))
    }

    fn unknown_light(&self, button: usize, light: &str, count: Option<usize>) -> Error {
        let lights = count.map_or(say::no_light_of_that_name(), say::lights_count_from_one);
        let advice =
            if matches!(light, "0" | "1") { say::rows_go_under_matrix() } else { say::nothing() };
        self.source.error(
            light,
            say::button_names_no_light(button, literal::text(light).escape_debug(), lights, advice),
        )
    }

    fn graph(&self, kind: &str, value: &'a str) -> Result<Puzzle> {
        let (source, Listed { names, values }) = (self.source, self.listed(value)?);
        let rows =
            values.iter().map(|row| Ok(self.listed(row)?.values)).collect::<Result<Vec<_>>>()?;
        let lights = self.fields.get("lights").map(|lights| self.listed(lights)).transpose()?;
        let mut graph = Graph::default();
        if kind == "edges" {
            for (edge, ends) in values.iter().zip(&rows) {
                let [one, other] = ends[..] else {
                    return Err(source.error(edge, say::not_an_edge()));
                };
                graph
                    .join(&literal::text(one), &literal::text(other))
                    .map_err(|error| source.locate(edge, error))?;
            }
            let listed = lights
                .as_ref()
                .filter(|lights| lights.names.is_empty())
                .map(|lights| lights.values.len());
            graph.number(listed, source).map_err(|error| source.locate(value, error))?;
        } else if names.is_empty() {
            let neighbours = |(row, gains): (&&str, &Vec<&str>)| {
                if gains.len() != rows.len() {
                    return Err(source.error(row, say::matrix_not_square(gains.len(), rows.len())));
                }
                let entries = gains
                    .iter()
                    .map(|entry| self.number(entry, 0..=1, say::an_entry()))
                    .collect::<Result<Vec<_>>>()?;
                Ok((0..rows.len()).filter(|&other| entries[other] == 1).collect())
            };
            graph.neighbours = values.iter().zip(&rows).map(neighbours).collect::<Result<_>>()?;
        } else {
            names.iter().try_for_each(|name| graph.vertex(name).map(drop))?;
            for (vertex, row) in rows.iter().enumerate() {
                graph.neighbours[vertex] = row
                    .iter()
                    .map(|name| graph.vertex(&literal::text(name)))
                    .collect::<Result<_>>()?;
            }
        }
        graph.check_mutual().map_err(|error| source.locate(value, error))?;
        // If `lights` names more vertices than the graph has, the extra names are vertices with no
        // edges.
        if let Some(lights) = lights
            .filter(|lights| !graph.names.is_empty() && lights.names.len() > graph.names.len())
        {
            lights.names.iter().try_for_each(|name| graph.vertex(name).map(drop))?;
        }
        let count = graph.neighbours.len();
        let start = self.fields.get("lights").map_or(Ok(vec![1; count]), |lights| {
            self.states_of(lights, &graph.names, count, Some(1))
        })?;
        let setup = self.setup(&graph.names, count)?;
        graph.puzzle(&start, &setup)
    }
}
