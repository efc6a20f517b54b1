//! What an ICPC or Polygon package says beyond a problem's usual settings.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Case, Solver};
use crate::message::{Message, package as say};

#[derive(Debug, Clone, Default)]
pub struct Package {
    /// Why no solver can be judged on it.
    pub refusal: Option<Message>,
    /// The submissions that cannot be judged, by their paths, each with the reason.
    pub unfit: HashMap<PathBuf, Message>,
    /// Whether it lists cases that are not there.
    pub lacks_cases: bool,
    /// Whether the cases that have no expected output are left out, since none was generated yet.
    pub lacks_answers: bool,
    /// Whether the checker's points are a percentage of what a case is worth.
    pub points_are_percent: bool,
    pub validators: Vec<InputValidator>,
    /// For each input validator that cannot be run, a message that names it and says why.
    pub unusable_validators: Vec<Message>,
    /// `Some` where it gives no time limit.
    pub timing: Option<Timing>,
}

impl Package {
    /// Why `solver` cannot be judged.
    pub fn why_not_judged(&self, solver: &Solver) -> Option<&Message> {
        let own = || self.unfit.get(solver.source.path()?);
        self.refusal.as_ref().or_else(own)
    }
}

#[derive(Debug, Clone)]
pub struct InputValidator {
    /// The path starts at the problem's folder.
    pub program: PathBuf,
    /// The exit code for a valid input.
    pub valid: i32,
    /// The validator's arguments for each case that has any, by the case's id.
    pub arguments: HashMap<Arc<str>, Vec<String>>,
}

/// How a time limit is derived. It has its own solvers and cases, since a run may leave them out.
#[derive(Debug, Clone)]
pub struct Timing {
    pub factor: f64,
    /// The limit is a multiple of this.
    pub resolution: Duration,
    pub solvers: Vec<Solver>,
    pub cases: Vec<Case>,
}

impl Timing {
    pub fn limit(&self, slowest: Duration) -> Duration {
        let steps = (slowest.div_duration_f64(self.resolution) * self.factor).ceil();
        self.resolution.saturating_mul(steps.max(1.0) as u32)
    }
}

/// The flags of the ICPC format's default output validator.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ValidatorFlags {
    pub case_sensitive: bool,
    pub space_change_sensitive: bool,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl ValidatorFlags {
    pub fn parse(words: &[String]) -> Result<Self, Message> {
        let (mut flags, mut words) = (Self::default(), words.iter());
        while let Some(flag) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|word| word.parse().ok());
                let number = number.filter(|x: &f64| x.is_finite() && *x >= 0.0);
                number.map(Some).ok_or_else(|| say::flag_needs_a_number(flag))
            };
            match flag.as_str() {
                "case_sensitive" => flags.case_sensitive = true,
                "space_change_sensitive" => flags.space_change_sensitive = true,
                "float_absolute_tolerance" => flags.absolute = number()?,
                "float_relative_tolerance" => flags.relative = number()?,
                "float_tolerance" => {
                    flags.absolute = number()?;
                    flags.relative = flags.absolute;
                }
                _ => return Err(say::unknown_validator_flag(format!("{flag:.60}"))),
            }
        }
        Ok(flags)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_derived_limit_is_rounded_up_to_at_least_one_step() {
        let limit = |factor, step, slowest| {
            let resolution = Duration::from_millis(step);
            let timing = Timing { factor, resolution, solvers: Vec::new(), cases: Vec::new() };
            timing.limit(Duration::from_millis(slowest)).as_millis()
        };
        assert_eq!([0, 200, 201].map(|slowest| limit(5.0, 1000, slowest)), [1000, 1000, 2000]);
        assert_eq!(limit(2.0, 250, 300), 750);
    }
}
