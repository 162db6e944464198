//! Random graphs and wirings, written in each of their forms.

use fewest_core::lights::{Format, Puzzle, Setup};
use proptest::{collection::vec, prelude::*};
use serde_json::{Map, Value, json};

/// For each button's name, the names of its lights. Those without names count from 0.
fn reach(puzzle: &Puzzle) -> Vec<(String, Vec<String>)> {
    let name = |names: &[String], at: usize| {
        names.get(at).cloned().unwrap_or(at.to_string()).replace('v', "")
    };
    let of = |button| {
        let mut lights: Vec<_> = puzzle
            .lights_of(button)
            .into_iter()
            .map(|light| name(&puzzle.names().lights, light))
            .collect();
        lights.sort();
        (name(&puzzle.names().buttons, button), lights)
    };
    let mut all: Vec<_> = (0..puzzle.buttons()).map(of).collect();
    all.sort();
    all
}

fn graph6(is_joined: &dyn Fn(usize, usize) -> bool, order: usize) -> String {
    let bits: Vec<bool> = (0..order).flat_map(|b| (0..b).map(move |a| is_joined(a, b))).collect();
    let digit = |bits: &[bool]| {
        (0..6).map(|at| u8::from(bits.get(at) == Some(&true)) << (5 - at)).sum::<u8>()
    };
    let size = if order < 63 {
        vec![order as u8]
    } else {
        vec![63, 0, (order >> 6) as u8, order as u8 & 63]
    };
    size.into_iter().chain(bits.chunks(6).map(digit)).map(|digit| char::from(digit + 63)).collect()
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_form_of_a_graph_is_one_puzzle(order in prop_oneof![2..9_usize, 62..66_usize], coins in vec(any::<bool>(), 66 * 66)) {
        // A path joins all the vertices, as a list of edges cannot hold a lone one.
        let is_joined = |a: usize, b: usize| a.abs_diff(b) == 1 || a != b && coins[a.min(b) * 66 + a.max(b)];
        let neighbours = |a: usize| (0..order).filter(move |&b| is_joined(a, b));
        let edges: Vec<[usize; 2]> = (0..order).flat_map(|a| neighbours(a).filter(move |&b| b > a).map(move |b| [a, b])).collect();
        let matrix: Vec<Vec<u8>> = (0..order).map(|a| (0..order).map(|b| is_joined(a, b).into()).collect()).collect();
        let by_name: Map<_, _> = (0..order).map(|a| (format!("v{a}"), neighbours(a).map(|b| format!("v{b}")).collect())).collect();
        let closed: Vec<Vec<usize>> = (0..order).map(|a| neighbours(a).chain([a]).collect()).collect();
        let expected = reach(&Setup::new().wiring(&vec![1; order], &closed).unwrap());
        for (format, text) in [
            (Format::Code, json!({ "edges": edges }).to_string()),
            (Format::Code, format!("{:#}", json!({ "adjacency": matrix }))),
            (Format::Code, json!({ "adjacency": by_name }).to_string()),
            (Format::Edges, edges.iter().fold("Source,Target\r\n".into(), |text: String, [a, b]| text + &format!("v{b},v{a}\r\n"))),
            (Format::Graph6, graph6(&is_joined, order)),
        ] {
            let puzzle = Setup::new().format(format).read(text.as_bytes()).unwrap();
            prop_assert_eq!(puzzle.board().sum(), order as u64);
            prop_assert_eq!(&reach(&puzzle), &expected, "{}", text);
        }
    }

    #[test]
    fn names_change_nothing_in_a_wiring(lights in vec(0..3_u32, 1..6), buttons in vec(vec(0..5_usize, 0..4), 1..6)) {
        let buttons: Vec<Vec<usize>> = buttons.iter().map(|reached| reached.iter().map(|light| light % lights.len()).collect()).collect();
        let named = |values: Vec<Value>| values.into_iter().enumerate().map(|(at, value)| (format!("v{at}"), value)).collect::<Map<_, _>>();
        let reached = buttons.iter().map(|lights| lights.iter().map(|light| format!("v{light}")).collect()).collect();
        let text = json!({ "states": 3, "lights": named(lights.iter().map(|&state| state.into()).collect()), "buttons": named(reached) });
        let (read, made) = (Setup::new().read(text.to_string().as_bytes()).unwrap(), Setup::new().states(3).wiring(&lights, &buttons).unwrap());
        prop_assert_eq!((reach(&read), read.board()), (reach(&made), made.board()));
    }

    #[test]
    fn a_hex_board_needs_no_indents_where_its_rows_differ_by_one(steps in vec(any::<bool>(), 1..6)) {
        let widths: Vec<usize> = steps.iter().scan(6, |width, &grows| { *width = if grows { *width + 1 } else { *width - 1 }; Some(*width) }).collect();
        let widths = [&[6], &widths[..]].concat();
        let drawn = |is_indented: bool| widths.iter().map(|&width| " ".repeat(usize::from(is_indented) * (12 - width)) + &"1 ".repeat(width) + "\n").collect::<String>();
        let setup = Setup::new().rule("hex".parse().unwrap());
        prop_assert_eq!(setup.read(drawn(false).as_bytes()).unwrap(), setup.read(drawn(true).as_bytes()).unwrap());
    }
}
