use super::*;

fn the_first_dozen_expose_every_mistake<T: Task>() {
    let dozen: Vec<T> = suite(0).take(12).collect();
    let mistakes = T::mistakes();
    let missed: Vec<_> = mistakes
        .iter()
        .filter(|m| !dozen.iter().any(|input| m.is_exposed_by(input)))
        .map(|m| &m.cause)
        .collect();
    assert!(missed.is_empty(), "{}: {missed:#?}", T::PROBLEM);
    println!("{}: {} mistakes exposed", T::PROBLEM, mistakes.len());
}

#[test]
fn every_mistake_is_exposed_within_twelve_tests() {
    the_first_dozen_expose_every_mistake::<Channel>();
    the_first_dozen_expose_every_mistake::<Floors>();
    the_first_dozen_expose_every_mistake::<Bulbs>();
}

/// The texts of inputs from every source.
fn texts<T: Task>() -> Vec<String> {
    let sweep: Vec<T> = T::sweep().take(500).collect();
    assert!(sweep.is_sorted_by_key(T::size));
    let moves = random::<T>(1).take(50).chain(T::aimed()).flat_map(|input| input.moves());
    fixed()
        .chain(random(0).take(2000))
        .chain(sweep)
        .chain(moves)
        .map(|input| input.to_string())
        .collect()
}

fn numbers(text: &str) -> Vec<u32> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn inputs_are_canonical_and_within_the_statements_ranges() {
    for text in texts::<Channel>() {
        let [target, count, digits @ ..] = &numbers(&text)[..] else { panic!("{text}") };
        assert!(*target <= 500_000 && digits.len() == *count as usize, "{text}");
        assert!(
            digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|&digit| digit < 10),
            "{text}"
        );
        assert_eq!(text.matches('\n').count(), if *count == 0 { 2 } else { 3 });
    }
    for text in texts::<Floors>() {
        let [n, k, p, x] = numbers(&text)[..] else { panic!("{text}") };
        assert!(1 <= x && x <= n && n < 10_u32.pow(k) && k <= 6 && (1..=42).contains(&p), "{text}");
    }
    for text in texts::<Bulbs>() {
        assert_eq!(text.replace('O', "#"), "##########\n".repeat(10));
    }
}
