//! A measure against the size, on two logarithmic scales. It is drawn in the terminal and on a page.

use std::time::Duration;

use super::Profile;
use crate::message::{Message, profile as say};
use crate::text::display::{bytes, long_duration, thousands};
use crate::worst::Point;

/// Only so many of the largest sizes are drawn. The smaller ones took no time.
pub const MOST_POINTS: usize = 10;
/// A shorter time is drawn as this one, since a logarithm has no zero.
const LEAST_SECONDS: f64 = 1e-4;

/// Every place is from 0 to 1, from the left and from the bottom.
pub struct Chart {
    pub title: Message,
    /// One for each solver.
    pub series: Vec<Vec<(f64, f64)>>,
    /// Where the first solver would be at the largest size, if that is far above the limit.
    pub estimate: Option<(f64, f64)>,
    /// The height of the limit, and how it reads.
    pub limit: (f64, String),
    /// How the ends of the axes read.
    pub bottom: String,
    pub sizes: [String; 2],
}

impl Profile {
    pub(super) fn charts(&self) -> [Chart; 2] {
        let seconds = |time: Duration| time.as_secs_f64().max(LEAST_SECONDS);
        let in_words = |seconds| long_duration(Duration::from_secs_f64(seconds));
        let mut time =
            self.chart(say::time(), seconds(self.limits.time), |it| seconds(it.cpu), in_words);
        let is_over = self.largest.cpu > self.limits.time;
        time.estimate = (is_over && self.largest.memory_kb.is_none()).then_some((1.0, 1.0));
        let of_point = |point: &Point| (point.memory_kb * 1024).max(1 << 20) as f64;
        [
            time,
            self.chart(say::memory(), self.limits.memory as f64, of_point, |it| bytes(it as u64)),
        ]
    }

    fn chart(
        &self,
        title: Message,
        limit: f64,
        measure: impl Fn(&Point) -> f64,
        in_words: impl Fn(f64) -> String,
    ) -> Chart {
        let shown =
            |points: &'_ [Point]| points[points.len().saturating_sub(MOST_POINTS)..].to_vec();
        let series: Vec<_> = self.series.iter().map(|it| shown(&it.points)).collect();
        let smallest = series.iter().flatten().map(|it| it.size).min().unwrap_or(1);
        let lowest = series.iter().flatten().map(&measure).fold(limit / 4.0, f64::min);
        // The limit lies a little below the top, so that there is room for what exceeds it.
        let highest = limit * (limit / lowest).powf(1.0 / 6.0);
        let along = |value: f64, low: f64, high: f64| {
            if high > low { ((value / low).ln() / (high / low).ln()).clamp(0.0, 1.0) } else { 1.0 }
        };
        let place = |point: &Point| {
            let x = along(point.size as f64, smallest as f64, self.largest.size as f64);
            (x, along(measure(point), lowest, highest))
        };
        Chart {
            title,
            series: series.iter().map(|points| points.iter().map(place).collect()).collect(),
            estimate: None,
            limit: (along(limit, lowest, highest), in_words(limit)),
            bottom: in_words(lowest),
            sizes: [smallest, self.largest.size].map(|size| thousands(size as u64)),
        }
    }
}
