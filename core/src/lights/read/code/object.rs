//! Reading objects such as JSON's. An object may be a game level with its board in one field, a
//! wiring, a graph, or a pack.
//!
//! Every field is understood, or known to be harmless, or refused.

use super::{shape::Level, wiring};
use crate::{
    Fix, Setting,
    error::{Error, Result, quote},
    lights::{
        limits,
        read::{
            alphabet::Naming,
            grid::line::size,
            literal::{self, inside, is_object, items, quoted},
            source::{Emit, Entry},
        },
    },
    message::{Message, say},
};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Board,
    Name,
    States,
    Size,
    Height,
    Width,
    /// A field that makes the object a wiring or a graph.
    Wiring,
    /// A field that changes the game but is not read. The user must give this setting instead.
    Rule(Setting),
    Harmless,
}

/// The keys that have each role, separated by spaces. Keys are compared in lower case, without `_`
/// and `-`.
const ROLES: [(&str, Role); 12] = [
    (
        "board grid cells lights initialstate initial start state puzzle layout map pattern tiles data",
        Role::Board,
    ),
    ("name title id level", Role::Name),
    ("states statecount numstates colors colours modulus", Role::States),
    ("size gridsize boardsize side", Role::Size),
    ("rows height", Role::Height),
    ("columns cols width", Role::Width),
    ("buttons matrix edges adjacency", Role::Wiring),
    ("target goal targetstate goalstate", Role::Rule(Setting::Target)),
    ("wrap wraps wraparound torus toroidal", Role::Rule(Setting::Wrap)),
    ("rule stencil kernel neighborhood neighbourhood", Role::Rule(Setting::Rule)),
    ("locked lockedcells blocked disabled holes walls", Role::Rule(Setting::Locked)),
    (
        "author comment description note notes hint date created version source url tags number index difficulty \
         stars par best bestscore score moves minmoves optimal optimalmoves solution",
        Role::Harmless,
    ),
];

fn role(key: &str) -> Option<Role> {
    let key = quoted(key).unwrap_or(key).to_lowercase().replace(['_', '-'], "");
    ROLES
        .iter()
        .find(|(keys, _)| keys.split_ascii_whitespace().any(|known| known == key))
        .map(|(_, role)| *role)
}

/// Whether a variable of this name would change the game.
pub fn is_a_rule(variable: &str) -> bool {
    matches!(
        variable.rsplit(' ').next().and_then(role),
        Some(Role::States | Role::Rule(_) | Role::Wiring)
    ) && !variable.ends_with("matrix")
}

/// Emits the puzzles in a value, which may be an object, a list of puzzles or a single board.
pub fn read<'a>(value: &'a str, level: &Level<'_, 'a>, name: Option<String>, emit: Emit<'_, 'a>) {
    if is_object(value) {
        let mut name = name;
        if let Err(error) = read_object(value, level.clone(), &mut name, emit) {
            emit(value, Entry { name, puzzle: Err(error) });
        }
    } else if level.is_pack(value) {
        for item in inside(value).into_iter().flat_map(items) {
            read(item.value, level, item.key.map(literal::text), emit);
        }
    } else {
        emit(value, Entry { name, puzzle: level.board(value) });
    }
}

fn read_object<'a>(
    object: &'a str,
    mut level: Level<'_, 'a>,
    name: &mut Option<String>,
    emit: Emit<'_, 'a>,
) -> Result<()> {
    let source = level.source;
    let (mut known, mut others) = (vec![], vec![]);
    for item in inside(object).into_iter().flat_map(items) {
        let key = item
            .key
            .ok_or_else(|| source.error(item.value, say::field_has_no_name(quote(item.value))))?;
        match (role(key), inside(item.value)) {
            (Some(Role::Height | Role::Name), Some(_)) => {
                known.push((Role::Board, key, item.value))
            }
            (Some(role), _) => known.push((role, key, item.value)),
            (None, _) => others.push((key, item.value)),
        }
    }
    let names = known
        .iter()
        .filter(|(role, ..)| *role == Role::Name)
        .filter_map(|&(.., value)| quoted(value).map(|_| literal::text(value)));
    *name = names.into_iter().next().or(name.take());
    if known.iter().any(|(role, ..)| *role == Role::Wiring) {
        let is_harmless = |key| matches!(role(key), Some(Role::Name | Role::Harmless));
        let puzzle = wiring::read(object, &is_harmless, source)?;
        emit(object, Entry { name: name.take(), puzzle: Ok(puzzle) });
        return Ok(());
    }

    let mut board = None;
    for &(role, key, value) in &known {
        let fault =
            |cause: Message| source.error(key, say::about_field(quote(literal::text(key)), cause));
        match role {
            Role::Board if inside(value).or(quoted(value)).is_none() => {
                return Err(fault(say::field_holds_no_board()));
            }
            Role::Board if board.replace(value).is_some() => {
                return Err(fault(say::field_holds_second_board()));
            }
            Role::Rule(setting) if !is_unset(value) && !source.setup.has(setting) => {
                return Err(fault(say::field_not_read())
                    .with_fix(Fix::new(say::remove_the_field(), &[setting])));
            }
            Role::Rule(_) | Role::Harmless => {
                source.heed(value);
                source.pass_over(say::the_field(), quoted(key).unwrap_or(key))
            }
            Role::States | Role::Size | Role::Height | Role::Width => {
                level.set(role, value).map_err(|error| source.locate(value, error))?
            }
            Role::Name => source.heed(value),
            Role::Board | Role::Wiring => {}
        }
    }
    // In an object with no board field, unknown keys are the names of puzzles if there are several
    // such keys, or if the only one holds an object or a list of puzzles.
    let holds_a_puzzle = |&&(_, value): &&(&str, &str)| inside(value).or(quoted(value)).is_some();
    let is_pack = board.is_none()
        && (others.len() > 1
            || others.iter().all(|(_, value)| is_object(value) || level.is_pack(value)));
    if let Some((key, _)) = others.iter().find(|other| !is_pack || !holds_a_puzzle(other)) {
        let cause = say::unknown_level_field(quote(literal::text(key)));
        return Err(source.error(key, cause));
    }
    match (board, others.is_empty()) {
        (Some(board), _) => read(board, &level, name.take(), emit),
        (None, true) => {
            return Err(source.error(object, say::object_has_no_board()));
        }
        (None, false) => others
            .iter()
            .for_each(|(key, value)| read(value, &level, Some(literal::text(key)), emit)),
    }
    Ok(())
}

fn is_unset(value: &str) -> bool {
    matches!(
        value,
        "false" | "null" | "None" | "False" | "0" | "[]" | "\"\"" | "\"off\"" | "\"cross\""
    )
}

impl Level<'_, '_> {
    fn set(&mut self, role: Role, value: &str) -> Result<()> {
        let text =
            inside(value).filter(|_| role == Role::Size).or(quoted(value)).unwrap_or(value).trim();
        let stated = size(text).filter(|[one, other]| {
            role == Role::Size || one == other && text.parse::<usize>().is_ok()
        });
        let Some([height, width]) = stated else {
            let fix = (role == Role::States)
                .then(|| Fix::new(say::give_states_as_a_number(), &[Setting::Symbols]));
            return Err(Error::new(say::not_a_whole_number(quote(value))).with_fix(fix));
        };
        if role == Role::States {
            let states = u32::try_from(height).unwrap_or(u32::MAX);
            limits::check_states(states)?;
            let cause = say::level_has_states(states);
            self.source.setup.require_states(states, cause.clone())?;
            if matches!(self.alphabet.naming, Naming::States(_)) && self.alphabet.states != states {
                return Err(Error::in_settings(
                    cause,
                    say::give_a_symbol_for_each(),
                    &[Setting::Symbols],
                ));
            }
            self.alphabet.to_mut().states = states;
            return Ok(());
        }
        limits::cells(height, width)?;
        let sides =
            [(&mut self.height, height, Role::Width), (&mut self.width, width, Role::Height)];
        for (side, stated, _) in sides.into_iter().filter(|(.., other)| *other != role) {
            if side.replace(stated).is_some_and(|earlier| earlier != stated) {
                return Err(Error::new(say::sizes_differ()));
            }
        }
        Ok(())
    }
}
