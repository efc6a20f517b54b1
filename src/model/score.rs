//! Groups of cases, and the points that they are worth.

use serde::{Deserialize, Serialize};

/// A `[[group]]` table, or a package's test group.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Group {
    pub name: String,
    /// Patterns for the ids of its cases. Without any, it has the cases that no other group has.
    pub cases: Vec<String>,
    pub points: f64,
    pub scoring: Scoring,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// All the points if every case passes, and else none.
    #[default]
    All,
    /// An equal share for each case that passes.
    Sum,
}

/// How a solver did in one group.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GroupScore {
    pub name: String,
    pub points: f64,
    pub scoring: Scoring,
    pub cases: usize,
    pub passed: usize,
}

impl GroupScore {
    pub fn earned(&self) -> f64 {
        match self.scoring {
            _ if self.passed == self.cases => self.points,
            Scoring::All => 0.0,
            Scoring::Sum => self.points * self.passed as f64 / self.cases as f64,
        }
    }

    /// The points earned, and those there are. `None` without groups.
    pub fn total(groups: &[Self]) -> Option<(f64, f64)> {
        groups
            .iter()
            .map(|group| (group.earned(), group.points))
            .reduce(|a, b| (a.0 + b.0, a.1 + b.1))
    }
}
