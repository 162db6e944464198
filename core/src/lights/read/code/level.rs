//! Objects: a wiring, a level with its board in one field, or a pack whose fields are levels.

use super::{
    literal::{Item, Value},
    shape::{Shape, Shaper},
};
use crate::{
    Setting,
    error::{Error, quote},
    lights::read::{Found, draft::Draft, wiring},
};

// Keys are compared in lower case, without `_` and `-`. Earlier ones win.
const BOARDS: [&str; 16] = [
    "board",
    "grid",
    "cells",
    "lights",
    "initialstate",
    "initial",
    "start",
    "state",
    "puzzle",
    "layout",
    "map",
    "pattern",
    "tiles",
    "rows",
    "matrix",
    "data",
];
const NAMES: [&str; 4] = ["name", "title", "id", "level"];
const STATES: [&str; 6] = ["states", "statecount", "numstates", "colors", "colours", "modulus"];
const SIDES: [&str; 4] = ["size", "gridsize", "boardsize", "side"];
const HEIGHTS: [&str; 2] = ["rows", "height"];
const WIDTHS: [&str; 3] = ["columns", "cols", "width"];
/// Fields that change the game in ways that only the user can spell out.
const RULES: [(&[&str], Setting); 4] = [
    (&["target", "goal", "targetstate", "goalstate"], Setting::Target),
    (&["wrap", "wraps", "wraparound", "torus", "toroidal"], Setting::Wrap),
    (&["rule", "stencil", "kernel", "neighborhood", "neighbourhood"], Setting::Rule),
    (&["locked", "lockedcells", "blocked", "disabled", "holes", "walls"], Setting::Locked),
];

struct Fields<'f, 'a>(Vec<(String, &'f Item<'a>)>);

impl<'f, 'a> Fields<'f, 'a> {
    fn all(&self, keys: &[&str]) -> impl Iterator<Item = &'f Item<'a>> {
        keys.iter()
            .flat_map(|key| self.0.iter().filter(move |field| field.0 == *key).map(|field| field.1))
    }

    fn number<T: std::str::FromStr>(&self, keys: &[&str]) -> Option<T> {
        self.all(keys).find_map(|item| item.text.parse().ok())
    }

    fn name(&self) -> Option<String> {
        self.all(&NAMES).find_map(|item| match item.value {
            Value::Quoted(name) => {
                Some(serde_json::from_str(item.text).unwrap_or_else(|_| name.to_owned()))
            }
            _ => None,
        })
    }

    fn size(&self) -> Option<(usize, usize)> {
        let sides = self.number(&HEIGHTS).zip(self.number(&WIDTHS));
        let size = sides.or_else(|| self.number(&SIDES).map(|side| (side, side)));
        size.filter(|&(rows, columns)| crate::lights::limits::cells(rows, columns).is_ok())
    }
}

fn is_list(item: &Item<'_>) -> bool {
    matches!(&item.value, Value::List { items, .. } if !items.is_empty())
}

fn is_flat(item: &Item<'_>) -> bool {
    matches!(&item.value, Value::List { items, .. } if items.iter().all(|item| matches!(item.value, Value::Words)))
}

pub fn read<'a>(object: &Item<'a>, items: &[Item<'a>], shaper: &Shaper<'_, 'a>) -> Vec<Found<'a>> {
    let source = shaper.source;
    let fault = |item: &Item<'a>, error| shaper.boards(shaper.fault(item.text, error));
    if let Some(stray) = items.iter().find(|item| item.key.is_none()) {
        return fault(
            stray,
            Error::new(format!("{} has no name, but the rest of its list has", quote(stray.text))),
        );
    }
    let key = |item: &Item<'_>| item.key.unwrap_or_default().to_lowercase().replace(['_', '-'], "");
    let fields = Fields(items.iter().map(|item| (key(item), item)).collect());
    let has_board = |item: &&Item<'a>| {
        is_list(item)
            || matches!(item.value, Value::Quoted(text) if text.len() > 1 && !shaper.alphabet.has_word(&text.replace("\\n", " ").replace('/', " ")))
    };
    let board = fields.all(&BOARDS).find(has_board);
    let lists = || items.iter().filter(|item| is_list(item));
    let is_wiring = fields.all(&["buttons"]).any(is_list)
        || fields.all(&["lights"]).any(is_flat)
            && fields.size().is_none()
            && source.setup.size.is_none();
    if is_wiring
        || board.is_none() && lists().next().is_none() && !items.iter().all(|item| has_board(&item))
    {
        return vec![Found::Made {
            name: fields.name(),
            start: object.text,
            puzzle: wiring::read(object.text, source),
        }];
    }
    let is_unset = |item: &Item<'_>| {
        matches!(
            item.text,
            "false" | "null" | "None" | "False" | "0" | "[]" | "\"\"" | "\"off\"" | "\"cross\""
        )
    };
    for (keys, setting) in RULES.into_iter().filter(|&(_, setting)| !source.setup.has(setting)) {
        if let Some(item) = fields.all(keys).find(|item| !is_unset(item)) {
            let cause = format!(
                "the field {} may change the game, and is not read",
                quote(item.key.unwrap_or_default())
            );
            let error = Error::new(cause)
                .with_fix(crate::Fix::new("remove it, or give its meaning", &[setting]));
            return fault(item, error);
        }
    }

    let is_read = |item: &Item<'a>| {
        board.map_or(is_list(item) || lists().next().is_none(), |board| std::ptr::eq(board, item))
    };
    let is_used = |item: &Item<'a>| {
        [&NAMES[..], &STATES, &SIDES, &HEIGHTS, &WIDTHS].concat().contains(&key(item).as_str())
    };
    for item in items.iter().filter(|item| !is_read(item) && !is_used(item)) {
        source.pass_over("the field", item.key.unwrap_or(item.text));
    }
    let read: Vec<&Item<'a>> = items.iter().filter(|item| is_read(item)).collect();
    let mut found = vec![];
    for item in &read {
        let shape = shaper.shape(item, true);
        let is_one = !matches!(&shape, Shape::Boards(boards) if boards.len() > 1);
        let name = if read.len() == 1 { fields.name() } else { item.key.map(str::to_owned) };
        found.extend(
            shaper
                .boards(shape)
                .into_iter()
                .map(|board| board.named(name.clone().filter(|_| is_one))),
        );
    }
    for board in &mut found {
        if let Found::Drawn(Draft { drawing: Ok(drawing), .. }) = board {
            drawing.states = drawing.states.or(fields.number(&STATES));
            drawing.size = drawing.size.or(fields.size().filter(|&(rows, columns)| {
                drawing.rows.iter().map(|row| row.width).sum::<usize>() == rows * columns
                    && (drawing.rows.len() == 1 || drawing.rows[0].width == rows * columns)
            }));
        }
    }
    found
}
