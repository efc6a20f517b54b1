//! Looks for the input that costs a solver most, and measures how that cost grows.
//!
//! Nothing here runs a program or reads a clock. A [`Meter`] does both, so the tests count steps.

mod curve;
mod growth;
mod search;
#[cfg(test)]
mod tests;

pub use curve::{Curve, Point, curve};
pub use growth::{Class, Clues, Growth, NOISE};
pub use search::{Search, Suspect};

use crate::judge::{JudgeError, Reading};
use crate::space::ChoiceTree;

/// Runs one solver on inputs. It stops a run that takes long, which then reads as a TLE.
pub trait Meter {
    /// `None` where the input turns out to be illegal.
    fn read(&mut self, tree: &ChoiceTree) -> Result<Option<Reading>, JudgeError>;

    fn has_time(&self) -> bool;
}
