//! Warns of a tolerance so large that it is most likely a slip, such as `1e6` for `1e-6`.

use std::path::Path;

use crate::config::PROJECT_FILE;
use crate::message::discover;
use crate::model::{Checker, Project, Warning};

const FLAGS: [&str; 3] =
    ["float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"];

/// Checks the `tolerance` key, which `problem_file` sets or else inherits from the project.
pub fn of_key(
    checker: &Checker,
    problem_file: Option<&Path>,
    project: &Project,
) -> Option<Warning> {
    let tolerance = checker.tolerance?;
    match problem_file {
        Some(file) if project.defaults.checker.tolerance != Some(tolerance) => {
            warning(tolerance, file)
        }
        _ => warning(tolerance, &project.dir.join(PROJECT_FILE)),
    }
}

/// For the flags of an ICPC validator, which `file` gives.
pub fn of_flags(flags: &[String], file: &Path) -> Option<Warning> {
    let mut pairs = flags.windows(2).filter(|pair| FLAGS.contains(&pair[0].as_str()));
    pairs.find_map(|pair| warning(pair[1].parse().ok()?, file))
}

fn warning(tolerance: f64, file: &Path) -> Option<Warning> {
    if tolerance < 1.0 || tolerance.is_nan() {
        return None;
    }
    let path = super::names::tidy(file);
    let given = if tolerance < 1e3 { tolerance.to_string() } else { format!("{tolerance:e}") };
    let message =
        discover::large_tolerance(&path, given, format!("1e-{}", likely_digits(tolerance)));
    Some(Warning { path, message })
}

/// `1e9` has lost its minus sign, and `9` counts digits. Otherwise the usual six are suggested.
fn likely_digits(tolerance: f64) -> f64 {
    let exponent = tolerance.log10();
    if exponent >= 2.0 && exponent.fract() == 0.0 {
        exponent
    } else if (2.0..=15.0).contains(&tolerance) && tolerance.fract() == 0.0 {
        tolerance
    } else {
        6.0
    }
}
