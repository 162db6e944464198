//! What a Java source must be called, and which of its classes to run.

use super::lexer::{Token, is_word, tokens};
use crate::language::Family;

pub struct Names {
    pub file: String,
    pub main_class: String,
    /// The class that has a method `solution`.
    pub function_class: String,
}

/// Works out a Java source's file name and classes. The file is named after the public top-level
/// class, and the class to run is the one with `void main`. If several have it, the choice is
/// `Main`, as on a judge, or else the public class, or else the first.
pub fn names(source: &str) -> Names {
    let tokens: Vec<&str> = tokens(source, Family::Java).filter_map(Token::code).collect();
    let (mut package, mut public, mut mains) = (String::new(), None, vec![]);
    // For each open brace, the class that it opens, if any.
    let mut scopes: Vec<Option<&str>> = vec![];
    let (mut declared, mut is_public, mut functions) = (None, false, vec![]);
    let class_in =
        |scopes: &[Option<&str>]| scopes.iter().flatten().copied().collect::<Vec<_>>().join("$");
    for (index, &token) in tokens.iter().enumerate() {
        let after = &tokens[index + 1..];
        match (token, after) {
            ("package", _) if scopes.is_empty() => {
                package =
                    after.iter().take_while(|&&token| token != ";").copied().chain(["."]).collect();
            }
            ("public", _) => is_public = scopes.is_empty(),
            ("class" | "interface" | "enum" | "record", &[name, ..])
                if name.starts_with(is_word) =>
            {
                declared = Some(name);
                public = public.or(declared.filter(|_| is_public));
            }
            ("void", ["main", "(", ..]) => mains.push(class_in(&scopes)),
            ("solution", ["(", ..]) if scopes.last().is_some_and(Option::is_some) => {
                functions.push(class_in(&scopes));
            }
            ("{", _) => {
                scopes.push(declared.take());
                is_public = false;
            }
            ("}", _) => drop(scopes.pop()),
            (";", _) => declared = None,
            _ => {}
        }
    }
    let public = public.unwrap_or("Main");
    let main = mains.into_iter().min_by_key(|class| (class != "Main", class != public));
    let main = main.filter(|class| !class.is_empty()).unwrap_or_else(|| public.to_owned());
    let function = functions.into_iter().min_by_key(|class| class != "Solution");
    let function_class = package.clone() + function.as_deref().unwrap_or("Solution");
    Names { file: format!("{public}.java"), main_class: package + &main, function_class }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_literals_and_nested_classes_do_not_mislead() {
        for (source, file, main_class) in [
            ("class Main { public static void main(String[] a) {} }", "Main.java", "Main"),
            (
                "// package no;\npackage a.b; /* public class X */ public final class 리모컨 { void main() {} }",
                "리모컨.java",
                "a.b.리모컨",
            ),
            (
                "class P { char c = '}'; String s = \"\\\"{\"; public static class Q {} } class S { void main(",
                "Main.java",
                "S",
            ),
            ("class H { void main() {} } class Main { void main() {} }", "Main.java", "Main"),
            ("public class A { Object o = A.class; static class B { void main(", "A.java", "A$B"),
        ] {
            let names = names(source);
            assert_eq!([names.file, names.main_class], [file, main_class]);
        }
    }
}
