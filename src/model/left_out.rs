//! The parts of a solver's file that are not built or run.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::message::{Message, build as say, calls};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    /// They count from 1.
    pub lines: RangeInclusive<usize>,
    pub why: Omission,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Omission {
    Trial,
    Test,
    EarlierAttempt,
    Import,
    Unmarked,
}

impl LeftOut {
    /// A sentence for each reason for which `parts` of `file` were left out.
    pub fn notes(parts: &[Self], file: &str) -> Vec<Message> {
        let note = |parts: &[Self]| {
            let ranges = merged(parts);
            let count: usize = ranges.iter().map(|(first, last)| last - first + 1).sum();
            let shown = ranges.iter().map(|&(first, last)| match first == last {
                true => first.to_string(),
                false => format!("{first}-{last}"),
            });
            let reason = match parts[0].why {
                Omission::Trial => say::left_out_trial(),
                Omission::Test => say::left_out_test(),
                Omission::EarlierAttempt => say::left_out_attempt(),
                Omission::Import => say::left_out_import(),
                Omission::Unmarked => calls::left_out_unmarked(),
            };
            say::left_out(count, Message::join(shown, ", "), file, reason)
        };
        parts.chunk_by(|a, b| a.why == b.why).map(note).collect()
    }
}

/// The first and the last line of each run of parts that follow one another.
fn merged(parts: &[LeftOut]) -> Vec<(usize, usize)> {
    let mut ranges: Vec<(usize, usize)> = Vec::new();
    for (first, last) in parts.iter().map(|part| part.lines.clone().into_inner()) {
        match ranges.last_mut() {
            Some((start, end)) if (*start..=*end + 1).contains(&first) => *end = last,
            _ => ranges.push((first, last)),
        }
    }
    ranges
}
