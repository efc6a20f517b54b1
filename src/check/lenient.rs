//! Finds the setting that would accept a wrong answer, where one would.

use crate::model::{Checker, Mode};

/// Each checker that is laxer than `checker` in one way, with the hint to give if it passes.
/// Within each way the strictest comes first.
pub fn laxer(checker: &Checker, usual_tolerance: f64) -> Vec<(Checker, String)> {
    let hint = |what: &str, setting: &str| {
        format!("Only {what} differs. If the judge allows that, set {setting}.")
    };
    let mut all = Vec::new();
    if !checker.ignore_case {
        all.push((
            Checker { ignore_case: true, ..checker.clone() },
            hint("the letter case", "ignore_case = true"),
        ));
    }
    for tolerance in [1e-9, 1e-6, 1e-4, 1e-2]
        .into_iter()
        .filter(|&it| it > checker.tolerance.unwrap_or(usual_tolerance))
    {
        let setting = format!("tolerance = {tolerance:e}");
        all.push((
            Checker { tolerance: Some(tolerance), ..checker.clone() },
            hint("the rounding", &setting),
        ));
    }
    let orders = [(Mode::Unordered, "\"unordered\""), (Mode::UnorderedDeep, "\"unordered-deep\"")];
    for (mode, name) in orders
        .into_iter()
        .skip(orders.iter().position(|it| it.0 == checker.mode).map_or(0, |at| at + 1))
    {
        all.push((
            Checker { mode, ..checker.clone() },
            hint("the order", &format!("checker = {name}")),
        ));
    }
    all
}
