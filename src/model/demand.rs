//! What a package asks of a submission, where no plain verdict folder says the same.

use serde::{Deserialize, Serialize};

use super::Verdict;

/// A set of the verdicts that a run can end in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Verdicts(u16);

impl Verdicts {
    const EACH: [Verdict; 7] = {
        use Verdict::{Ac, Mle, Ole, Pe, Re, Tle, Wa};
        [Ac, Wa, Pe, Tle, Mle, Ole, Re]
    };
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::of(&Self::EACH);
    pub const RIGHT: Self = Self::of(&[Verdict::Ac]);
    pub const WRONG: Self = Self::of(&[Verdict::Wa, Verdict::Pe]);
    pub const SLOW: Self = Self::of(&[Verdict::Tle]);
    /// The ICPC format counts too much memory or output as a run-time error.
    pub const CRASH: Self = Self::of(&[Verdict::Re, Verdict::Mle, Verdict::Ole]);

    pub const fn of(verdicts: &[Verdict]) -> Self {
        match verdicts {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u16).or(Self::of(rest)),
        }
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn has(self, verdict: Verdict) -> bool {
        self.and(Self::of(&[verdict])) != Self::NONE
    }

    /// Collects the verdicts for which `test` holds.
    pub fn such_that(test: impl Fn(Verdict) -> bool) -> Self {
        Self::of(&Self::EACH.into_iter().filter(|&verdict| test(verdict)).collect::<Vec<_>>())
    }

    fn codes(self) -> String {
        let own = Self::EACH.into_iter().filter(|&verdict| self.has(verdict));
        own.map(Verdict::code).collect::<Vec<_>>().join(",")
    }
}

/// In JSON it is one string: `required=TLE permitted=AC,WA,PE,TLE`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Demand {
    /// Some case must end in one of these failures, if there are any.
    pub required: Verdicts,
    /// Every case must end in one of these.
    pub permitted: Verdicts,
}

impl From<Demand> for String {
    fn from(demand: Demand) -> Self {
        format!("required={} permitted={}", demand.required.codes(), demand.permitted.codes())
    }
}

impl TryFrom<String> for Demand {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let lists = text.strip_prefix("required=").and_then(|rest| rest.split_once(" permitted="));
        let (required, permitted) = lists.ok_or_else(|| format!("{text:?} is no expectation"))?;
        let set = |list: &str| Verdicts::such_that(|it| list.split(',').any(|c| c == it.code()));
        Ok(Self { required: set(required), permitted: set(permitted) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Expectation;

    #[test]
    fn every_expectation_is_one_string_that_reads_back() {
        let demand = |permitted| Demand { required: Verdicts::SLOW, permitted };
        let strict = Verdicts::RIGHT.or(Verdicts::SLOW);
        for (expectation, text) in [
            (demand(strict).into(), "time_limit_exceeded"),
            (demand(strict.or(Verdicts::WRONG)).into(), "required=TLE permitted=AC,WA,PE,TLE"),
            (Expectation::BruteForce, "brute_force"),
        ] {
            assert_eq!(serde_json::to_value(expectation).unwrap(), text);
            assert_eq!(serde_json::from_value::<Expectation>(text.into()).unwrap(), expectation);
        }
    }
}
