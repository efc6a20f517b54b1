//! `cases/joystick` and `cases/joystick-no-wrap`: the fewest presses that spell a name.

use super::arguments;
use crate::message::{Message, solvers};
use crate::text::value::Value;

pub fn solve(given: &[Value]) -> Result<Value, Message> {
    Ok(Value::from(presses(name(given)?, true) as i64))
}

pub fn solve_no_wrap(given: &[Value]) -> Result<Value, Message> {
    Ok(Value::from(presses(name(given)?, false) as i64))
}

fn name(given: &[Value]) -> Result<&[u8], Message> {
    let [name] = arguments(given, ["name"])?;
    let legal =
        |name: &&[u8]| (1..=20).contains(&name.len()) && name.iter().all(u8::is_ascii_uppercase);
    let name = name.as_str().map(str::as_bytes).filter(legal);
    name.ok_or_else(solvers::joystick_name)
}

/// The cursor leaves out one run of A's: it goes `right` places one way and `left` the other,
/// and walks the first of these twice. Going left first needs the wrap to come back.
fn presses(name: &[u8], wraps_right: bool) -> usize {
    let turns = name.iter().map(|&letter| usize::from((letter - b'A').min(b'Z' + 1 - letter)));
    let moves = (0..name.len()).map(|right| {
        let left = name[right + 1..].iter().skip_while(|&&letter| letter == b'A').count();
        right + left + if wraps_right || left == 0 { right.min(left) } else { right }
    });
    turns.sum::<usize>() + moves.min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// A breadth-first search over the cursor's place and the B's that are still to be set.
    fn search(len: usize, bs: usize, wraps_right: bool) -> usize {
        let mut seen = vec![false; len << len];
        let mut queue = VecDeque::from([(0, bs, 0)]);
        loop {
            let (at, unset, presses) = queue.pop_front().unwrap();
            let presses = presses + (unset >> at & 1);
            let unset = unset & !(1 << at);
            if unset == 0 {
                return presses;
            }
            if !std::mem::replace(&mut seen[unset * len + at], true) {
                queue.push_back(((at + len - 1) % len, unset, presses + 1));
                if wraps_right || at + 1 < len {
                    queue.push_back(((at + 1) % len, unset, presses + 1));
                }
            }
        }
    }

    #[test]
    fn agrees_with_a_search_on_all_names_of_a_and_b_up_to_twelve_letters() {
        let mut differences = 0;
        for len in 1..=12 {
            for bs in 0..1 << len {
                let name: Vec<_> = (0..len).map(|at| b"AB"[bs >> at & 1]).collect();
                let ours = [true, false].map(|wraps| presses(&name, wraps));
                assert_eq!(ours, [true, false].map(|wraps| search(len, bs, wraps)), "{name:?}");
                differences += usize::from(ours[0] != ours[1]);
            }
        }
        assert_eq!(differences, 752);
    }

    #[test]
    fn letters_turn_the_shorter_way() {
        assert_eq!(
            [b"A", b"M", b"N", b"O", b"Z"].map(|name| presses(name, true)),
            [0, 12, 13, 12, 1]
        );
    }
}
