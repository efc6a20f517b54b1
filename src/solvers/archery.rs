//! `cases/archery`: the shots that beat the first player by the most points.

use super::arguments;
use crate::message::{Message, solvers};
use crate::text::value::Value;

/// Arrows on the rings 10, 9, ..., 0.
type Shots = [i64; 11];

pub fn solve(given: &[Value]) -> Result<Value, Message> {
    let [n, info] = arguments(given, ["n", "info"])?;
    let n = n
        .as_i64()
        .filter(|n| (1..=10).contains(n))
        .ok_or_else(|| solvers::integer_range("n", 1, 10))?;
    let info = info.as_list().filter(|l| l.len() == 11).ok_or_else(solvers::archery_counts)?;
    let mut first = Shots::default();
    for (ring, count) in info.iter().enumerate() {
        let count = count.as_i64().filter(|count| (0..=n).contains(count));
        first[ring] = count.ok_or_else(|| solvers::integer_range(format!("info[{ring}]"), 0, n))?;
    }
    let sum: i64 = first.iter().sum();
    if sum != n {
        return Err(solvers::archery_sum(n, sum));
    }
    Ok(best_shots(n, &first).map_or(vec![-1], Vec::from).into())
}

/// Tries each set of rings to take. A ring costs one arrow more than the first player put there,
/// and the tie-break wants all spare arrows on ring 0.
fn best_shots(n: i64, first: &Shots) -> Option<Shots> {
    let plan = |taken: u32| {
        let (mut shots, mut gap, mut spare) = (Shots::default(), 0, n);
        for (ring, points) in (1..=10).rev().enumerate() {
            if (taken >> ring) & 1 == 1 {
                shots[ring] = first[ring] + 1;
                spare -= shots[ring];
                gap += points;
            } else if first[ring] > 0 {
                gap -= points;
            }
            if spare < 0 {
                return None;
            }
        }
        shots[10] = spare;
        (gap > 0).then_some((gap, shots))
    };
    let best = (0..1 << 10).filter_map(plan).max_by(|(gap, shots), (other_gap, other)| {
        gap.cmp(other_gap).then_with(|| shots.iter().rev().cmp(other.iter().rev()))
    });
    best.map(|(_, shots)| shots)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way to shoot `left` arrows at the first `rings` rings, with its gap against `first`.
    /// Those with more arrows on lower rings come later.
    fn each_way(
        first: &Shots,
        (rings, left, gap): (usize, i64, i64),
        shots: &mut Shots,
        visit: &mut impl FnMut(&Shots, i64),
    ) {
        if rings == 0 {
            return visit(shots, gap);
        }
        let (ring, points) = (rings - 1, 11 - rings as i64);
        let mut count = if ring == 0 { left } else { 0 };
        while count <= left {
            shots[ring] = count;
            let gain = match (count, first[ring]) {
                (0, 0) => 0,
                (second, first) if second > first => points,
                _ => -points,
            };
            each_way(first, (ring, left - count, gap + gain), shots, visit);
            count += 1;
        }
    }

    fn check(n: i64, first: &Shots) {
        let (mut widest, mut best) = (1, None);
        each_way(first, (11, n, 0), &mut [0; 11], &mut |shots, gap| {
            if gap >= widest {
                (widest, best) = (gap, Some(*shots));
            }
        });
        assert_eq!(best_shots(n, first), best, "{first:?}");
    }

    #[test]
    fn agrees_with_brute_force_on_all_inputs_up_to_five_arrows() {
        let mut inputs = 0;
        for n in 1..=5 {
            each_way(&[0; 11], (11, n, 0), &mut [0; 11], &mut |first, _| {
                check(n, first);
                inputs += 1;
            });
        }
        assert_eq!(inputs, 4367);
    }

    #[test]
    fn agrees_with_brute_force_on_a_seeded_sample_above() {
        for n in 6..=10 {
            for seed in 0..20 {
                let mut first = [0; 11];
                for byte in &blake3::hash(&[n, seed]).as_bytes()[..n.into()] {
                    first[usize::from(byte % 11)] += 1;
                }
                check(n.into(), &first);
            }
        }
    }
}
