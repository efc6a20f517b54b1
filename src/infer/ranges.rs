//! Turns comparisons into the range of each value, and conditions for what no range can say.

use std::collections::HashMap;

use super::expr::{Comparison, Expr, Operator, Relation};
use super::rule::Findings;
use super::structure::{Id, LARGEST, Quantity, Structure};

type Formula = Expr<Quantity>;

/// This stands for a missing bound. It is far from overflowing, and far beyond any integer of `[input]`.
const UNBOUNDED: i128 = 1 << 100;
/// How often bounds are passed along a chain such as `1 <= a <= b <= c <= 9`.
const ROUNDS: usize = 6;

/// One side of a comparison, solved for the one quantity in it.
#[derive(Debug, Clone)]
struct Bound {
    of: Quantity,
    is_upper: bool,
    limit: Formula,
}

#[derive(Debug, Default)]
pub struct Ranges {
    intervals: HashMap<Quantity, (i128, i128)>,
    /// The bounds that are not constant, each with the value that is drawn later.
    bounds: Vec<Bound>,
    /// The modulus and the remainder that a number must have.
    steps: HashMap<Quantity, (i128, i128)>,
    /// The one value within its range that an item of a list may not have.
    exceptions: HashMap<Quantity, Formula>,
    /// Each condition, with the tuple that it belongs to.
    pub conditions: Vec<(Id, Comparison<Quantity>)>,
}

/// How `[input]` says a comparison.
enum Placement {
    Bounds(Vec<Bound>),
    Step(Quantity, i128, i128),
    Exception(Quantity, Formula),
    Condition(Id),
}

impl Ranges {
    pub fn of(structure: &Structure, findings: &Findings) -> Self {
        let mut ranges = Self::default();
        let comparisons: Vec<_> =
            findings.comparisons().filter_map(|it| structure.in_units(it)).collect();
        let derived = [implied(structure, &comparisons), passed_on(structure, &comparisons)];
        for comparison in comparisons.iter().chain(derived.iter().flatten()) {
            match place(structure, comparison) {
                Some(Placement::Bounds(bounds)) => ranges
                    .bounds
                    .extend(bounds.into_iter().filter(|it| !it.limit.vars().is_empty())),
                Some(Placement::Step(of, step, remainder)) => {
                    _ = ranges.steps.insert(of, (step, remainder))
                }
                Some(Placement::Exception(of, value)) => _ = ranges.exceptions.insert(of, value),
                Some(Placement::Condition(tuple)) => {
                    ranges.conditions.push((tuple, comparison.clone()))
                }
                None => {}
            }
        }
        let all: Vec<_> = comparisons.iter().flat_map(|it| solved(structure, it)).collect();
        for bound in std::iter::repeat_n(&all, ROUNDS).flatten() {
            let ((low, high), (least, most)) =
                (ranges.interval(bound.of), ranges.extremes(structure, &bound.limit));
            let narrowed =
                if bound.is_upper { (low, high.min(most)) } else { (low.max(least), high) };
            ranges.intervals.insert(bound.of, narrowed);
        }
        ranges
    }

    fn interval(&self, of: Quantity) -> (i128, i128) {
        self.intervals.get(&of).copied().unwrap_or((-UNBOUNDED, UNBOUNDED))
    }

    pub fn lowest(&self, of: Quantity) -> Option<i128> {
        Some(self.interval(of).0).filter(|low| *low > -UNBOUNDED / 2)
    }

    pub fn highest(&self, of: Quantity) -> Option<i128> {
        Some(self.interval(of).1).filter(|high| *high < UNBOUNDED / 2)
    }

    /// The least and the most that an expression can be.
    fn extremes(&self, structure: &Structure, formula: &Formula) -> (i128, i128) {
        let anything = (-UNBOUNDED, UNBOUNDED);
        match formula {
            Expr::Const(value) => (*value, *value),
            Expr::Var(Quantity::Position(item)) => {
                let length = structure[*item].parent.map(|list| structure.length(list));
                (1, length.map_or(UNBOUNDED, |length| self.extremes(structure, &length).1))
            }
            Expr::Var(var) => self.interval(canonical(structure, *var)),
            Expr::Binary(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.extremes(structure, side));
                let corners =
                    [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
                let corners = corners.map(|(left, right)| at_corner(*operator, left, right));
                corners
                    .into_iter()
                    .fold((UNBOUNDED, -UNBOUNDED), |(low, high), it| (low.min(it), high.max(it)))
            }
            Expr::Factorial(inner) => {
                let most = Expr::<Quantity>::Factorial(
                    Expr::Const(self.extremes(structure, inner).1.min(25)).into(),
                );
                (1, most.eval(&|_| None).unwrap_or(UNBOUNDED))
            }
            Expr::Real(_) | Expr::Abs(_) => anything,
        }
    }

    /// Both ends of a range. A constant is left out where another bound is always tighter.
    pub fn ends(&self, structure: &Structure, of: Quantity) -> [Formula; 2] {
        let (low, high) = self.interval(of);
        let (low, high) = (low.max(-LARGEST), high.min(LARGEST));
        let limits = |is_upper: bool| {
            let own = self.bounds.iter().filter(move |it| it.of == of && it.is_upper == is_upper);
            own.map(|bound| bound.limit.clone())
        };
        if let Some(exact) = limits(true).find(|limit| limits(false).any(|other| other == *limit)) {
            return [exact.clone(), exact];
        }
        [(false, low, Operator::Max), (true, high, Operator::Min)].map(
            |(is_upper, constant, tighter)| {
                let mut all: Vec<_> = limits(is_upper).collect();
                all.dedup();
                let is_implied =
                    all.iter().map(|limit| self.extremes(structure, limit)).any(|(least, most)| {
                        if is_upper { most <= constant } else { least >= constant }
                    });
                all.extend((!is_implied).then_some(Expr::Const(constant)));
                all.into_iter()
                    .reduce(|left, right| Expr::binary(tighter, left, right))
                    .unwrap_or(Expr::Const(constant))
            },
        )
    }

    pub fn step(&self, of: Quantity) -> Option<(i128, i128)> {
        self.steps.get(&of).copied()
    }

    pub fn exception(&self, of: Quantity) -> Option<&Formula> {
        self.exceptions.get(&of)
    }

    /// Whether the bounds of a list's items use their position.
    pub fn uses_position(&self, item: Id) -> bool {
        let limits = self.bounds.iter().map(|bound| &bound.limit).chain(self.exceptions.values());
        let limits = limits.flat_map(Expr::vars);
        let conditions = self.conditions.iter().flat_map(|(_, it)| it.vars());
        limits.chain(conditions).any(|var| *var == Quantity::Position(item))
    }
}

/// From `l <= r` and `r <= n` follows `l <= n`. Without it, an `l` could be drawn that leaves `r` no value.
fn implied(
    structure: &Structure,
    comparisons: &[Comparison<Quantity>],
) -> Vec<Comparison<Quantity>> {
    let mut all: Vec<_> = comparisons
        .iter()
        .filter(|it| it.relation.is_order())
        .filter(|it| !it.left.vars().is_empty() && !it.right.vars().is_empty())
        .cloned()
        .collect();
    let given = all.len();
    let joined = |first: &Comparison<Quantity>, second: &Comparison<Quantity>| {
        let middle = first.right.as_var().filter(|_| first.right == second.left)?;
        let gap = [first, second].iter().filter(|it| it.relation == Relation::Less).count() as i128;
        let ends = [first.left.vars(), second.right.vars()].concat();
        let is_drawn_last = ends.iter().all(|var| var.node() < middle.node());
        let by_upper =
            Comparison::new(first.left.clone(), Relation::AtMost, second.right.clone().plus(-gap));
        (is_drawn_last && matches!(place(structure, &by_upper), Some(Placement::Bounds(_))))
            .then_some(by_upper)
    };
    for _ in 0..ROUNDS {
        let pairs = all.iter().flat_map(|first| all.iter().map(move |second| (first, second)));
        let Some(new) =
            pairs.filter_map(|(first, second)| joined(first, second)).find(|it| !all.contains(it))
        else {
            break;
        };
        all.push(new);
    }
    all.split_off(given)
}

/// A value that equals another has no range of its own, so its other bounds must hold for that one.
fn passed_on(
    structure: &Structure,
    comparisons: &[Comparison<Quantity>],
) -> Vec<Comparison<Quantity>> {
    let mut passed = Vec::new();
    for (at, equality) in comparisons.iter().enumerate() {
        let Some(Placement::Bounds(bounds)) =
            place(structure, equality).filter(|_| equality.relation == Relation::Equal)
        else {
            continue;
        };
        let Bound { of, limit, .. } = &bounds[0];
        let is_on_it = |other: &Comparison<Quantity>| matches!(place(structure, other), Some(Placement::Bounds(it)) if it[0].of == *of);
        // Of two equalities, the first gives the value.
        let others = comparisons.iter().enumerate().filter(|(own, other)| {
            (*own > at || other.relation.is_order()) && other.vars().len() > 1 && is_on_it(other)
        });
        let mut replace = |var: &Quantity| if var == of { limit.clone() } else { Expr::Var(*var) };
        passed.extend(others.map(|(_, other)| other.substitute(&mut replace)));
    }
    passed.retain(|it| it.left != it.right && structure.obeys(it));
    passed
}

/// An operation on the ends of two intervals. An end that is missing stays so.
fn at_corner(operator: Operator, left: i128, right: i128) -> i128 {
    let overflow =
        if operator == Operator::Pow || (left < 0) == (right < 0) { UNBOUNDED } else { -UNBOUNDED };
    let is_missing = left.abs() >= UNBOUNDED / 2 && operator == Operator::Div;
    let result = operator.apply(left, right).filter(|_| !is_missing);
    result
        .unwrap_or(if operator == Operator::Pow && right < 0 { 0 } else { overflow })
        .clamp(-UNBOUNDED, UNBOUNDED)
}

/// The width of a grid has the range of the length of its rows.
pub fn canonical(structure: &Structure, of: Quantity) -> Quantity {
    match (of, structure.list(of.node())) {
        (Quantity::Width(_), Some(list)) => Quantity::Length(list.item),
        _ => of,
    }
}

/// Each bound that follows from a comparison.
fn solved(structure: &Structure, comparison: &Comparison<Quantity>) -> Vec<Bound> {
    let gap = i128::from(comparison.relation == Relation::Less);
    let (left, right) = (&comparison.left, &comparison.right);
    let mut orders = vec![(left, right, true), (right, left, false)];
    match comparison.relation {
        Relation::Unequal => orders.clear(),
        Relation::Equal => orders.extend([(left, right, false), (right, left, true)]),
        _ => {}
    }
    let solve = |(side, other, is_upper): (&Formula, &Formula, bool)| {
        let (&of, times, plus) =
            side.as_linear().filter(|(of, ..)| !matches!(of, Quantity::Position(_)))?;
        // Division rounds down, so a lower bound is first raised by what it would lose.
        let shift = if is_upper { -gap } else { gap + times - 1 }.checked_sub(plus)?;
        let limit = Expr::binary(Operator::Div, other.clone().plus(shift), Expr::Const(times));
        (!other.vars().contains(&&of)).then_some(Bound {
            of: canonical(structure, of),
            is_upper,
            limit,
        })
    };
    orders.into_iter().filter_map(solve).collect()
}

/// Whether `[input]` can say a comparison.
pub fn can_state(structure: &Structure, comparison: &Comparison<Quantity>) -> bool {
    structure.in_units(comparison).is_some_and(|it| place(structure, &it).is_some())
}

fn place(structure: &Structure, comparison: &Comparison<Quantity>) -> Option<Placement> {
    let vars = comparison.vars();
    if let (Expr::Binary(Operator::Rem, sides), Relation::Equal, Expr::Const(remainder)) =
        (&comparison.left, comparison.relation, &comparison.right)
        && let [Expr::Var(of @ Quantity::Value(_)), Expr::Const(step @ 1..)] = &**sides
    {
        return Some(Placement::Step(*of, *step, *remainder));
    }
    let has_range = |of: Quantity| match of {
        Quantity::Sum { list, of } => structure.list_of(of) == Some(list) && structure.is_int(of),
        _ => !structure.is_format(of.node()),
    };
    // A bound may use what is drawn before its value. Failing that, an item may use a later value.
    let uses = |bound: &Bound, may_be_later: bool| {
        let own = bound.of.node();
        let is_usable = |var: &&Quantity| match **var {
            Quantity::Position(item) => structure.contains(item, own),
            Quantity::Sum { .. } | Quantity::Width(_)
                if structure.contains(var.node(), own) && var.node() == own =>
            {
                false
            }
            _ => {
                let is_earlier = var.node() < own
                    || (may_be_later && structure.tuple_of(own).is_none() && var.node() != own);
                structure.tuple_of(var.node()).is_some()
                    && structure.sees(own, var.node())
                    && is_earlier
            }
        };
        has_range(bound.of) && bound.limit.vars().iter().all(is_usable)
    };
    if comparison.relation == Relation::Unequal {
        for (side, limit) in
            [(&comparison.left, &comparison.right), (&comparison.right, &comparison.left)]
        {
            if let Some(&of @ Quantity::Value(item)) = side.as_var()
                && structure.is_int(item)
                && structure.list_of(item).is_some()
                && uses(&Bound { of, is_upper: true, limit: limit.clone() }, true)
            {
                return Some(Placement::Exception(of, limit.clone()));
            }
        }
    }
    let all = solved(structure, comparison);
    for may_be_later in [false, true] {
        if let Some(target) =
            all.iter().find(|bound| uses(bound, may_be_later)).map(|bound| bound.of)
        {
            return Some(Placement::Bounds(
                all.into_iter().filter(|bound| bound.of == target).collect(),
            ));
        }
    }
    let tuples = vars
        .iter()
        .filter(|var| !matches!(var, Quantity::Position(_)))
        .map(|var| structure.tuple_of(var.node()));
    let innermost = tuples.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    vars.iter()
        .all(|var| structure.sees(innermost, var.node()))
        .then_some(Placement::Condition(innermost))
}
