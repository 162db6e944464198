use std::collections::VecDeque;

use fewest_core::remote::{Direction, Remote};
use proptest::{collection::vec, option, prelude::*};

#[derive(Debug)]
struct Television {
    channels: Vec<u64>,
    broken: Vec<bool>,
    up: bool,
    down: bool,
    wrap: bool,
    confirm: bool,
    width: Option<usize>,
}

/// Presses, whether a channel is typed, steps, and the channel typed: the order of ties.
type Cost = (u64, bool, u64, u64);

impl Television {
    /// Finds the steps from every channel by breadth-first search, and tries every start.
    fn best(&self, target: usize, current: Option<usize>) -> Option<Cost> {
        let count = self.channels.len();
        let mut steps = vec![None; count];
        let mut queue = VecDeque::from([(target, 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            if steps[at].is_none() {
                steps[at] = Some(distance);
                queue.extend(
                    (self.up && (at > 0 || self.wrap))
                        .then_some(((at + count - 1) % count, distance + 1)),
                );
                queue.extend(
                    (self.down && (at + 1 < count || self.wrap))
                        .then_some(((at + 1) % count, distance + 1)),
                );
            }
        }
        let typed = self.channels.iter().zip(&steps).filter_map(|(&channel, &steps)| {
            let digits = format!("{channel:0width$}", width = self.width.unwrap_or(0));
            let works = digits.bytes().all(|digit| !self.broken[usize::from(digit - b'0')]);
            let keys = digits.len() as u64 + u64::from(self.confirm);
            (works && self.width.is_none_or(|width| digits.len() == width)).then_some((
                keys + steps?,
                true,
                steps?,
                channel,
            ))
        });
        typed.chain(current.and_then(|at| steps[at]).map(|steps| (steps, false, steps, 0))).min()
    }
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn routes_agree_with_breadth_first_search(
        runs in vec((prop_oneof![0..20_u64, 0..1300_u64], prop_oneof![0..3_u64, 0..1200_u64]), 1..5),
        lineup in 0..3,
        broken in prop_oneof![vec(any::<bool>(), 10), vec(proptest::bool::weighted(0.85), 10)],
        (up, down) in (proptest::bool::weighted(0.8), proptest::bool::weighted(0.8)),
        (wrap, confirm, width) in (any::<bool>(), any::<bool>(), option::weighted(0.3, 1..=5_usize)),
        (target, current) in (0..2000_usize, option::of(0..2000_usize)),
    ) {
        let (low, high) = (runs[0].0, runs[0].0 + runs[0].1);
        let list: Vec<_> = runs.iter().map(|(low, extra)| format!("{low}-{}", low + extra)).collect();
        let (mut remote, mut channels): (_, Vec<u64>) = match lineup {
            0 => (Remote::new().min(low.into()), (low..=if up && down { 10_000 } else { 99_999 }).collect()),
            1 => (Remote::new().min(low.into()).max(high.into()), (low..=high).collect()),
            _ => (Remote::new().channels(list.join(",").parse().unwrap()), runs.iter().flat_map(|&(low, n)| low..=low + n).collect()),
        };
        // The endless line-up is searched up to a channel that no best route passes.
        let (wrap, width) = if lineup == 0 { (false, width.map(|width| width.min(4))) } else { (wrap, width) };
        channels.sort_unstable();
        channels.dedup();
        let (target, current) = (target % channels.len(), current.map(|at| at % channels.len()));
        let mut keys: String = (0..10).filter(|&digit| broken[digit]).map(|digit| format!("{digit},")).collect();
        keys += &[if up { "" } else { "up," }, if down { "" } else { "-" }].concat();
        remote = remote.broken(keys.parse().unwrap()).wrap(wrap).confirm(confirm);
        remote = current.into_iter().fold(remote, |remote, at| remote.current(channels[at].into()));
        remote = width.into_iter().fold(remote, Remote::width);

        let route = remote.route(&channels[target].into()).unwrap().into_route();
        let television = Television { channels, broken, up, down, wrap, confirm, width };
        let cost = route.as_ref().map(|route| {
            let typed = route.digits().map(|digits| digits.parse().unwrap());
            (route.presses().to_u64().unwrap(), typed.is_some(), route.steps().to_u64().unwrap(), typed.unwrap_or(0))
        });
        prop_assert_eq!(cost, television.best(target, current));
        if let (Some(route), Some((_, is_typed, steps, typed))) = (route, cost) {
            let count = television.channels.len();
            let start = if is_typed { television.channels.binary_search(&typed).unwrap() } else { current.unwrap() };
            let moved = if route.direction() == Some(Direction::Up) { steps as usize } else { count - steps as usize };
            prop_assert_eq!((start + moved) % count, target);
        }
    }
}

#[test]
fn a_long_channel_is_not_scanned() {
    let target = "5".repeat(3000).parse().unwrap();
    let route =
        Remote::new().broken("5".parse().unwrap()).route(&target).unwrap().into_route().unwrap();
    assert_eq!(route.digits(), Some(format!("6{}", "0".repeat(2999)).as_str()));
    assert_eq!(route.steps().to_string(), format!("{}5", "4".repeat(2998)));
}
