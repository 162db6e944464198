//! Every form of puzzle, alone and in packs: whatever is read must be solved and read back.
#![no_main]

use std::num::NonZeroUsize;

use fewest_core::{
    ErrorKind,
    lights::{Entry, Format, Pack, Progress, Puzzle, Setup},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let two = Setup::new;
    let setups = [
        two(),
        two().states(6),
        two().states(256),
        two().lit_symbols("#é"),
        two().symbols("YRG"),
        two().counters(),
        two().format(Format::Edges),
        two().format(Format::Graph6),
        two().size(2, 3),
        two().rule("hex".parse().expect("hex is a rule")),
    ];
    for setup in setups {
        setup.read(bytes).iter().for_each(solve_and_read_back);
        let Ok(mut pack) = Pack::new(&setup) else { continue };
        let (start, end) = bytes.split_at(bytes.len() / 2);
        let found = &mut |entry: Entry| entry.puzzle.iter().for_each(solve_and_read_back);
        let _ = pack.read(start, false, found).and_then(|()| pack.read(end, true, found));
    }
});

fn solve_and_read_back(puzzle: &Puzzle) {
    let answer = puzzle.solve_with(NonZeroUsize::MIN, &|_: &Progress| false);
    assert!(!answer.is_err_and(|error| error.kind() == ErrorKind::Internal));
    let board = puzzle.board();
    let printed = format!("{}x{}\n{board:#}", board.rows(), board.columns());
    let setup = if puzzle.is_counting() {
        Setup::new().counters()
    } else {
        Setup::new().states(puzzle.states())
    };
    let again = setup.reader().board(printed.as_bytes());
    assert_eq!(again.as_ref(), Ok(board));
}
