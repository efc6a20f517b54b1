//! Finds the values of one name at which a condition may start or stop to hold.

use super::condition::{Relation, Test};
use super::expr::{Expr, Numbers};
use super::term::Operator;

/// A very long condition gets no more points than this.
const MOST_POINTS: usize = 64;
/// Divisors are found by trying the numbers up to this one.
const LAST_TRIAL_DIVISOR: i128 = 200;

/// Values for `slot` that are worth a try: its present one, the ends of `range`, and those at which
/// the two sides of a comparison cross. The other names keep their values.
pub fn turning_points(
    tests: &[&Test],
    numbers: &mut Numbers,
    slot: usize,
    range: (i64, i64),
) -> Vec<i128> {
    let now = numbers[slot];
    let (low, high) = (range.0.into(), range.1.into());
    let mut search = Search { numbers, slot, points: vec![low, now.clamp(low, high), high] };
    let comparisons = tests.iter().flat_map(|test| test.comparisons());
    let sides: Vec<_> = comparisons
        .filter_map(|test| match test {
            Test::Numbers(relation, left, right) if test.uses(slot) => {
                Some((*relation, left, right))
            }
            _ => None,
        })
        .collect();
    for &(_, left, right) in &sides {
        search.add_crossings(left, right);
    }
    for &(_, left, right) in sides.iter().filter(|(relation, ..)| *relation == Relation::Equal) {
        search.add_remainders(left, right);
        search.add_remainders(right, left);
    }
    search.numbers[slot] = now;
    search.points
}

struct Search<'a> {
    numbers: &'a mut Numbers,
    slot: usize,
    points: Vec<i128>,
}

impl Search<'_> {
    fn eval(&mut self, expr: &Expr, point: i128) -> Option<i128> {
        self.numbers[self.slot] = point;
        expr.eval(self.numbers)
    }

    /// Adds the bends of `min`, `max` and `abs`, between which an expression is taken to be monotone.
    fn add_bends(&mut self, expr: &Expr) {
        match expr {
            Expr::Binary(Operator::Min | Operator::Max | Operator::Distance, sides)
                if expr.uses(self.slot) =>
            {
                self.add_crossings(&sides[0], &sides[1]);
            }
            Expr::Binary(_, sides) => sides.iter().for_each(|side| self.add_bends(side)),
            _ => {}
        }
    }

    /// Bisects between each two neighbouring points at which the sides compare differently.
    fn add_crossings(&mut self, left: &Expr, right: &Expr) {
        self.add_bends(left);
        self.add_bends(right);
        self.points.sort_unstable();
        self.points.dedup();
        let order = |search: &mut Self, point| {
            search.eval(left, point).zip(search.eval(right, point)).map(|(a, b)| a.cmp(&b))
        };
        for at in 1..self.points.len() {
            let (mut below, mut above) = (self.points[at - 1], self.points[at]);
            let start = order(self, below);
            if self.points.len() >= MOST_POINTS || order(self, above) == start {
                continue;
            }
            while above - below > 1 {
                let middle = below.midpoint(above);
                *(if order(self, middle) == start { &mut below } else { &mut above }) = middle;
            }
            self.points.push(above);
        }
    }

    /// For `a % m == wanted`, adds the nearest points with that remainder, or else the divisors.
    fn add_remainders(&mut self, expr: &Expr, wanted: &Expr) {
        let Expr::Binary(Operator::Remainder, sides) = expr else { return };
        let [dividend, divisor] = &**sides;
        for point in self.points.clone().into_iter().take(MOST_POINTS) {
            let values = [dividend, divisor, wanted].map(|expr| self.eval(expr, point));
            let [Some(value), Some(modulus @ 1..), Some(wanted)] = values else { continue };
            let Some(excess) = value.checked_sub(wanted) else { continue };
            if !dividend.uses(self.slot) {
                let divisors = (1..=LAST_TRIAL_DIVISOR).filter(|it| excess % it == 0);
                return self.points.extend(divisors.flat_map(|it| [it, excess / it]));
            }
            let down = excess.rem_euclid(modulus);
            let moves = [-down, modulus - down, down, down - modulus];
            self.points.extend(moves.map(|by| point.saturating_add(by)));
        }
    }
}
