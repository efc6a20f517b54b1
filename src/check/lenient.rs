//! Finds the setting that would accept a wrong answer, where one would.
//!
//! Each of these settings also lets wrong code pass on some problems, so each hint says on which.

use crate::message::{Message, check};
use crate::model::{Checker, Mode};

/// Each checker that is laxer than `checker` in one way, with the hint to give if it passes.
/// Within each way the strictest comes first.
pub fn laxer(checker: &Checker, usual_tolerance: f64) -> Vec<(Checker, Message)> {
    let mut all = Vec::new();
    if !checker.ignore_case {
        all.push((Checker { ignore_case: true, ..checker.clone() }, check::hint_case()));
    }

    let current = checker.tolerance.unwrap_or(usual_tolerance);
    for tolerance in [1e-9, 1e-6, 1e-4, 1e-2].into_iter().filter(|&it| it > current) {
        let hint = check::hint_rounding(format!("{tolerance:e}"));
        all.push((Checker { tolerance: Some(tolerance), ..checker.clone() }, hint));
    }

    if !checker.mode.is_unordered() {
        all.push((Checker { mode: Mode::Unordered, ..checker.clone() }, check::hint_order()));
    }
    if checker.mode != Mode::UnorderedDeep {
        all.push((
            Checker { mode: Mode::UnorderedDeep, ..checker.clone() },
            check::hint_deep_order(),
        ));
    }
    all
}
