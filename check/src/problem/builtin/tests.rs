use super::*;
use crate::Locale;

/// Asserts that a solver gives the right answers. The wrong solvers are built from such a solver,
/// which must be right so that each of them has only its intended mistake.
pub fn assert_right<T: Input>(model: impl Fn(&T) -> i64) {
    for input in fixed::<T>().chain(random(2).take(300)) {
        let text = input.to_string();
        assert_eq!(
            model(&input).to_string(),
            T::PROBLEM.answer(text.as_bytes()).unwrap(),
            "{text}"
        );
    }
}

fn the_first_dozen_expose_every_mistake<T: Input>() {
    let dozen: Vec<T> = fixed().take(12).collect();
    let mistakes = T::mistakes();
    let missed: Vec<_> = mistakes
        .iter()
        .filter(|m| !dozen.iter().any(|input| m.is_exposed_by(input)))
        .map(|m| m.cause.id())
        .collect();
    assert!(missed.is_empty(), "{}: {missed:#?}", T::PROBLEM);
    let causes = mistakes.into_iter().map(|mistake| mistake.cause);
    for message in causes.chain(dozen.iter().map(T::why)).chain([T::TOO_SLOW.into()]) {
        assert_ne!(message.text(Locale::English), message.text(Locale::Korean));
    }
}

#[test]
fn every_mistake_is_exposed_within_twelve_tests() {
    the_first_dozen_expose_every_mistake::<Channel>();
    the_first_dozen_expose_every_mistake::<Floors>();
    the_first_dozen_expose_every_mistake::<Bulbs>();
}

/// The texts of a sample of fixed, random, small and shrunk inputs.
fn texts<T: Input>() -> Vec<String> {
    let sweep: Vec<T> = T::sweep().take(500).collect();
    assert!(sweep.is_sorted_by_key(T::size));
    let moves = random::<T>(1).take(50).chain(T::aimed()).flat_map(|input| input.moves());
    fixed()
        .chain(random(0).take(2000))
        .chain(sweep)
        .chain(moves)
        .inspect(|input| {
            assert_eq!(T::parse(&input.to_string()).unwrap().to_string(), input.to_string())
        })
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
        assert_eq!((0..10).filter(|digit| digits.contains(digit)).count(), digits.len(), "{text}");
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

#[test]
fn aimed_tests_list_the_broken_digits_in_any_order() {
    assert!(Channel::aimed().iter().any(|input| !numbers(&input.to_string())[2..].is_sorted()));
}
