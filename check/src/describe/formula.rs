//! The arithmetic of bounds and conditions. A condition is 1 if it holds, and 0 if not.

#[derive(Clone, Debug)]
pub enum Formula {
    Number(i128),
    /// A named value of the input: the latest value in the slot with this index.
    Name(usize),
    /// A running total, such as `sum(a)`, in the slot with this index. It is 0 before any value.
    Total(usize),
    Apply(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Operator {
    Or,
    And,
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
    Power,
    Min,
    Max,
    Distance,
}

impl Operator {
    pub fn compares(self) -> bool {
        (Self::Less..=Self::More).contains(&self)
    }

    /// The result of the operation, or `None` on an overflow or a division by zero.
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        match self {
            Self::Or => Some((a != 0 || b != 0).into()),
            Self::And => Some((a != 0 && b != 0).into()),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::More => Some((a > b).into()),
            Self::Plus => a.checked_add(b),
            Self::Minus => a.checked_sub(b),
            Self::Times => a.checked_mul(b),
            Self::Over => a.checked_div_euclid(b),
            Self::Remainder => a.checked_rem_euclid(b),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Distance => a.checked_sub(b)?.checked_abs(),
        }
    }

    pub fn of(self, left: Formula, right: Formula) -> Formula {
        Formula::Apply(self, Box::new([left, right]))
    }
}

impl Formula {
    /// Evaluates the formula. `None` if a name has no value yet, or the arithmetic fails.
    pub fn value(&self, slots: &[Option<i128>]) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(slot) => *slots.get(*slot)?,
            Self::Total(slot) => Some(slots.get(*slot)?.unwrap_or(0)),
            Self::Apply(operator, sides) => {
                operator.apply(sides[0].value(slots)?, sides[1].value(slots)?)
            }
        }
    }

    pub fn names(&self) -> Vec<usize> {
        match self {
            Self::Number(_) => vec![],
            Self::Name(slot) | Self::Total(slot) => vec![*slot],
            Self::Apply(_, sides) => sides.iter().flat_map(Self::names).collect(),
        }
    }

    pub fn is_condition(&self) -> bool {
        matches!(self, Self::Apply(operator, _) if *operator <= Operator::More)
    }

    /// Whether the formula contains a total such as `sum(a)`, or a product of two input values.
    pub fn combines_values(&self) -> bool {
        match self {
            Self::Number(_) | Self::Name(_) => false,
            Self::Total(_) => true,
            Self::Apply(Operator::Times, sides)
                if sides.iter().all(|side| !side.names().is_empty()) =>
            {
                true
            }
            Self::Apply(_, sides) => sides.iter().any(Self::combines_values),
        }
    }
}
