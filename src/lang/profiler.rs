//! The form in which a language says where a solver's time goes. `docs/drivers.md` has the protocol.

use super::spec::{Ask, Instrument};
use super::traps::{Site, Trap};
use crate::message::Message;
use crate::model::Launch;

pub struct Profiler {
    /// Adds the sampler to a build.
    pub(super) instrument: Instrument,
    /// Reads what the sampler of the program that `Launch` starts has written.
    pub read: fn(text: &str, &Launch, Ask<'_>) -> Result<Vec<Sample>, Message>,
    /// The first that a line holds is the one to name.
    pub(super) traps: &'static [Trap],
}

impl Profiler {
    /// Why the line with this number in `source` may be slow, if it holds a well-known trap.
    pub fn hint(&self, source: &str, number: u32) -> Option<Message> {
        let site = Site::new(source, number)?;
        self.traps.iter().find(|trap| trap.is_at(&site)).map(|trap| (trap.hint)())
    }
}

/// A stack, and how much time it stands for beside the others of its run.
#[derive(Debug, PartialEq)]
pub struct Sample {
    pub weight: f64,
    /// The innermost comes first.
    pub frames: Vec<Frame>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    /// The path of a copy or of a library's file, or the last parts of that path.
    pub file: String,
    pub line: u32,
}

impl Frame {
    /// From `FILE:LINE`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (file, line) = text.rsplit_once(':')?;
        Some(Self { file: file.to_owned(), line: line.parse().ok()? })
    }
}

/// Leaves out a last line that the end of the process has cut short.
pub(super) fn whole_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'))
}

/// Reads lines that each have a weight and then frames, with tabs between them.
pub(super) fn read_stacks(text: &str) -> Vec<Sample> {
    let sample = |line: &str| {
        let mut fields = line.split('\t');
        let weight: f64 = fields.next()?.parse().ok()?;
        let frames = fields.filter_map(Frame::parse).collect();
        (weight.is_finite() && weight > 0.0).then_some(Sample { weight, frames })
    };
    whole_lines(text).filter_map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_lines_and_a_line_that_was_cut_short_are_passed_over() {
        let samples = read_stacks("2.5\ta:b.js:7\tc.js:?\nNaN\ta.js:1\n-1\ta.js:1\n\n1\ta.js:1");
        let frames = vec![Frame { file: "a:b.js".into(), line: 7 }];
        assert_eq!(samples, [Sample { weight: 2.5, frames }]);
    }
}
