//! A judge's words, and which of them a solver is expected to get.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Pe,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    Je,
    Na,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Ac => "AC",
            Self::Wa => "WA",
            Self::Pe => "PE",
            Self::Tle => "TLE",
            Self::Mle => "MLE",
            Self::Ole => "OLE",
            Self::Re => "RE",
            Self::Ce => "CE",
            Self::Je => "JE",
            Self::Na => "NA",
        }
    }
}

/// What the folder of a solver says of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expectation {
    #[default]
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RunTimeError,
    Rejected,
}

impl Expectation {
    pub const ALL: [Self; 6] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimitExceeded,
        Self::MemoryLimitExceeded,
        Self::RunTimeError,
        Self::Rejected,
    ];

    /// The name of the verdict folder.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimitExceeded => "time_limit_exceeded",
            Self::MemoryLimitExceeded => "memory_limit_exceeded",
            Self::RunTimeError => "run_time_error",
            Self::Rejected => "rejected",
        }
    }

    /// Whether `verdict` is the failure that this folder promises.
    pub fn is_met_by(self, verdict: Verdict) -> bool {
        use Verdict::{Mle, Ole, Pe, Re, Tle, Wa};
        match self {
            Self::Accepted => false,
            Self::WrongAnswer => matches!(verdict, Wa | Pe),
            Self::TimeLimitExceeded => verdict == Tle,
            Self::MemoryLimitExceeded => verdict == Mle,
            Self::RunTimeError => verdict == Re,
            Self::Rejected => matches!(verdict, Wa | Pe | Tle | Mle | Ole | Re),
        }
    }

    /// Whether a single case may end in `verdict`.
    pub fn allows(self, verdict: Verdict) -> bool {
        verdict == Verdict::Ac || self.is_met_by(verdict)
    }
}
