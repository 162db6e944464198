//! Parsing bounds and conditions.

use super::{Parsed, Parser};
use crate::{
    describe::{
        formula::{Formula, Operator},
        lexer::Token,
        mistake::Mistake,
        syntax::{Span, Total},
    },
    say,
};

/// The binary operators: how each is written, and its precedence. A higher number binds tighter.
const OPERATORS: [(&str, Operator, u8); 14] = [
    ("or", Operator::Or, 1),
    ("and", Operator::And, 2),
    ("<", Operator::Less, COMPARING),
    ("<=", Operator::AtMost, COMPARING),
    ("=", Operator::Equal, COMPARING),
    ("!=", Operator::Unequal, COMPARING),
    (">=", Operator::AtLeast, COMPARING),
    (">", Operator::More, COMPARING),
    ("+", Operator::Plus, ADDING),
    ("-", Operator::Minus, ADDING),
    ("*", Operator::Times, 5),
    ("/", Operator::Over, 5),
    ("%", Operator::Remainder, 5),
    ("^", Operator::Power, RAISING),
];
const COMPARING: u8 = 3;
const ADDING: u8 = 4;
const RAISING: u8 = 6;
const TOTALS: [(&str, Total); 4] = [
    ("len", Total::Count),
    ("sum", Total::Fold(Operator::Plus)),
    ("min", Total::Fold(Operator::Min)),
    ("max", Total::Fold(Operator::Max)),
];

impl Parser<'_> {
    pub(super) fn number(&mut self) -> Parsed<Formula> {
        self.formula(ADDING, true)
    }

    pub(super) fn conditions(&mut self) -> Parsed<Vec<(Formula, Span)>> {
        let mut conditions = vec![];
        while conditions.is_empty() || self.takes(",") {
            let (first, condition) = (self.at, self.formula(0, false)?);
            if !condition.is_condition() {
                return Err(Mistake::new(self.since(first), say!("describe-no-condition")));
            }
            conditions.push((condition, self.since(first)));
        }
        Ok(conditions)
    }

    /// Parses a formula whose operators have a precedence of at least `loosest`. Where another
    /// value may follow, as in `1..n -5..5`, a minus with a space before it and none after it
    /// starts that value, and is not a subtraction.
    fn formula(&mut self, loosest: u8, may_be_followed: bool) -> Parsed<Formula> {
        let (mut left, mut compared) = (self.operand()?, None);
        loop {
            let is_a_sign = self.next() == Token::Sign("-")
                && self.ahead(0).follows_a_blank
                && !self.ahead(1).follows_a_blank;
            let mut allowed = OPERATORS
                .into_iter()
                .filter(|&(.., binding)| binding >= loosest && !(is_a_sign && may_be_followed));
            let Some((_, operator, binding)) = allowed.find(|(sign, ..)| self.takes(sign)) else {
                return Ok(left);
            };
            let tighter = if operator == Operator::Power { binding } else { binding + 1 };
            let right = self.deeper(|parser| parser.formula(tighter, may_be_followed))?;
            // `a < b < c` means `a < b and b < c`.
            let middle =
                std::mem::replace(&mut compared, operator.compares().then(|| right.clone()));
            left = match middle.filter(|_| operator.compares()) {
                Some(middle) => Operator::And.of(left, operator.of(middle, right)),
                None => operator.of(left, right),
            };
        }
    }

    fn operand(&mut self) -> Parsed<Formula> {
        let span = self.ahead(0).span.clone();
        let is_call = self.ahead(1).token == Token::Sign("(") && !self.ahead(1).follows_a_blank;
        match self.next() {
            _ if self.takes("-") => {
                Ok(match self.deeper(|parser| parser.formula(RAISING, false))? {
                    Formula::Number(number) => Formula::Number(-number),
                    other => Operator::Minus.of(Formula::Number(0), other),
                })
            }
            _ if self.takes("(") => self.enclosed(")", |parser| parser.formula(0, false)),
            Token::Number(number) => {
                self.at += 1;
                Ok(Formula::Number(number))
            }
            Token::Name(name) if is_call => {
                self.at += 2;
                self.enclosed(")", |parser| parser.call(&name.to_lowercase(), span))
            }
            Token::Name(name) => {
                self.at += 1;
                self.names.single(name, span)
            }
            _ => self.refuse(say!("describe-unexpected")),
        }
    }

    /// Parses the arguments of a call such as `sum(a)`, `min(n, m)` or `abs(x - y)`.
    fn call(&mut self, function: &str, span: Span) -> Parsed<Formula> {
        let total = TOTALS.into_iter().find(|(name, _)| *name == function).map(|(_, how)| how);
        if let (Some(how), Token::Name(name), Token::Sign(")")) =
            (total, self.next(), self.ahead(1).token)
        {
            self.at += 1;
            return self.names.total(name, self.since(self.at - 1), how);
        }
        let first = self.formula(ADDING, false)?;
        match function {
            "abs" => Ok(Operator::Distance.of(first, Formula::Number(0))),
            "min" if self.takes(",") => Ok(Operator::Min.of(first, self.formula(ADDING, false)?)),
            "max" if self.takes(",") => Ok(Operator::Max.of(first, self.formula(ADDING, false)?)),
            _ => Err(Mistake::new(span, say!("describe-function"))),
        }
    }
}
