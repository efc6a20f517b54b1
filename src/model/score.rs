//! Groups of cases, and the points that they are worth.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A `[[group]]` table, or a package's test group.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Group {
    pub name: String,
    /// Patterns for the ids of its cases. Without any, it has the cases that no other group has.
    pub cases: Vec<String>,
    pub points: f64,
    /// Whether no highest score is known, so that `points` says nothing.
    pub is_unbounded: bool,
    pub scoring: Scoring,
    pub awards: AwardPolicy,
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

/// The score that a checker gives one case.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    Points(f64),
    /// A part of what the case is worth, from 0 to 1.
    Share(f64),
}

/// What a group makes of a checker's awards.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum AwardPolicy {
    /// A case of a summed group is worth its share. Any other group gets its lowest award.
    #[default]
    Plain,
    /// The group is passed or failed, so an award is a judge error.
    Refused,
    /// The package sets the rule. The patterns name the cases that score; the group's others only
    /// have to pass. Without any, all of them score.
    Custom(AwardRule, Vec<String>),
}

/// How the scores of a group's cases make up its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct AwardRule {
    /// What an accepted case scores without an award. `None` where it must have one.
    pub worth: Option<f64>,
    /// Whether an award above `worth` is a judge error.
    pub is_capped: bool,
    pub combine: Combine,
    /// Each case's score is multiplied by this, which makes a sum an average.
    pub weight: f64,
}

impl AwardRule {
    pub fn capped(worth: f64, combine: Combine) -> Self {
        Self { worth: Some(worth), is_capped: true, combine, weight: 1.0 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Combine {
    Sum,
    Min,
    Max,
}

/// The scores of a group's cases so far. Those of several shards add up to that of the whole run.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub combine: Combine,
    /// `None` until a case has scored.
    pub value: Option<f64>,
    /// The cases that did not pass, and got points all the same.
    pub partial: usize,
    /// Whether a checker gave any of the scores.
    pub has_awards: bool,
}

impl Tally {
    pub fn new(combine: Combine) -> Self {
        Self { combine, value: None, partial: 0, has_awards: false }
    }

    pub fn add(&mut self, score: f64) {
        self.value = Some(match (self.value, self.combine) {
            (None, _) => score,
            (Some(value), Combine::Sum) => value + score,
            (Some(value), Combine::Min) => value.min(score),
            (Some(value), Combine::Max) => value.max(score),
        });
    }
}

/// How a solver did in one group.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GroupScore {
    pub name: String,
    pub points: f64,
    #[serde(default)]
    pub unbounded: bool,
    pub scoring: Scoring,
    pub cases: usize,
    pub passed: usize,
    /// `None` in a group that takes no awards.
    #[serde(default)]
    pub tally: Option<Tally>,
}

impl GroupScore {
    pub fn score(&self) -> Score {
        Score { earned: self.earned(), most: (!self.unbounded).then_some(self.points) }
    }

    fn earned(&self) -> f64 {
        if let Some(tally) = self.tally.filter(|tally| tally.has_awards || self.unbounded) {
            let counts = self.scoring == Scoring::Sum
                || self.passed.saturating_add(tally.partial) == self.cases;
            return tally.value.filter(|_| counts).unwrap_or(0.0);
        }
        match self.scoring {
            _ if self.passed == self.cases => self.points,
            Scoring::All => 0.0,
            Scoring::Sum => self.points * self.passed as f64 / self.cases as f64,
        }
    }

    /// Adds what another shard found of the same group.
    pub fn merge(&mut self, other: &Self) {
        self.passed = self.passed.saturating_add(other.passed);
        if let (Some(tally), Some(other)) = (&mut self.tally, other.tally) {
            if let Some(value) = other.value {
                tally.add(value);
            }
            tally.partial = tally.partial.saturating_add(other.partial);
            tally.has_awards |= other.has_awards;
        }
    }

    /// `None` without groups.
    pub fn total(groups: &[Self]) -> Option<Score> {
        groups.iter().map(Self::score).reduce(|a, b| Score {
            earned: a.earned + b.earned,
            most: a.most.zip(b.most).map(|(a, b)| a + b),
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    pub earned: f64,
    /// `None` where no highest score is known.
    pub most: Option<f64>,
}

impl Score {
    /// Checkers print their points with few digits, so a tiny difference does not count.
    pub fn is_full(self) -> bool {
        self.most.is_some_and(|most| (self.earned - most).abs() <= 1e-6 * most.abs())
    }

    /// Rounds to two decimals.
    pub fn rounded(self) -> Self {
        let round = |points: f64| (points * 100.0).round() / 100.0;
        Self { earned: round(self.earned), most: self.most.map(round) }
    }
}

/// "58.33 / 100", or "58.33" where it is unbounded.
impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rounded() {
            Self { earned, most: Some(most) } => write!(out, "{earned} / {most}"),
            Self { earned, most: None } => write!(out, "{earned}"),
        }
    }
}
