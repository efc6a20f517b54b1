//! Measures one design at growing sizes.

use std::time::Duration;

use super::Meter;
use super::growth::NOISE;
use crate::judge::{JudgeError, Reading};
use crate::model::Verdict;
use crate::space::{Design, Space};

/// While the time is still noise, each size is so many times the one before.
const QUICK_STEP: i64 = 4;
const FIRST_SIZE: i64 = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub size: i64,
    pub cpu: Duration,
    pub memory_kb: u64,
}

#[derive(Default)]
pub struct Curve {
    /// The runs that ended well, by rising size.
    pub points: Vec<Point>,
    /// The smallest size whose run was stopped, or crashed.
    pub fault: Option<(i64, Reading)>,
}

/// Goes on up to the largest size, or until a run takes `enough` above the quickest, or an input has
/// `most_values`. Each size is chosen to take about twice as long as the one before.
pub fn curve(
    space: &Space,
    design: &Design,
    meter: &mut impl Meter,
    enough: Duration,
    most_values: usize,
) -> Result<Curve, JudgeError> {
    let largest = space.largest_size(design);
    let (mut curve, mut size) = (Curve::default(), FIRST_SIZE.min(largest));
    // Every size up to this one is done with, also where it gave no legal input.
    let mut done = 0;
    while size > done && (meter.has_time() || curve.points.is_empty()) {
        let tree = space.designed(design, size);
        let reading = match &tree {
            Some(tree) => meter.read(tree)?,
            None => None,
        };
        match reading {
            Some(reading @ Reading { fault: Some(_), .. }) => curve.fault = Some((size, reading)),
            Some(Reading { cpu, memory_kb, .. }) => {
                curve.points.push(Point { size, cpu, memory_kb });
                done = size;
            }
            None => done = size,
        }
        let is_large = done == size && tree.is_some_and(|tree| tree.size() >= most_values);
        let has_crashed =
            curve.fault.as_ref().is_some_and(|(_, it)| it.verdict() != Some(Verdict::Tle));
        if is_large || has_crashed || curve.latest_cost() >= enough {
            break;
        }
        size = match &curve.fault {
            Some((stopped, _)) => curve.next_size(done).min(geometric_mean(done, *stopped)),
            None => curve.next_size(done).min(largest),
        };
    }
    Ok(curve)
}

fn geometric_mean(low: i64, high: i64) -> i64 {
    ((low as f64 * high as f64).sqrt().round() as i64).max(low + 1).min(high - 1)
}

impl Curve {
    fn cost(&self, point: &Point) -> Duration {
        point.cpu - self.points.iter().map(|it| it.cpu).min().unwrap_or_default()
    }

    /// What the largest size took above the quickest.
    pub fn latest_cost(&self) -> Duration {
        self.points.last().map_or(Duration::ZERO, |last| self.cost(last))
    }

    fn next_size(&self, done: i64) -> i64 {
        let factor = match &self.points[..] {
            [.., before, last] if self.cost(last) >= NOISE => {
                let time_ratio = self.cost(last).div_duration_f64(self.cost(before).max(NOISE / 4));
                let exponent = time_ratio.ln() / (last.size as f64 / before.size as f64).ln();
                2_f64.powf(1.0 / exponent.max(0.5))
            }
            _ => QUICK_STEP as f64,
        };
        // An exponential time leaves the noise within a few small sizes.
        let factor = if done < 32 { factor.min(1.5) } else { factor };
        ((done as f64 * factor) as i64).max(done.saturating_add(1))
    }
}
