//! Fits a class of growth to the times at several sizes.

use std::time::Duration;

use super::Point;

/// A time that exceeds the quickest by less than this is mostly noise.
pub const NOISE: Duration = Duration::from_millis(2);
/// Only the largest sizes are fitted, since lower terms and saturated lengths bend the curve's start.
const FITTED_POINTS: usize = 5;
/// A time counts only within this factor of the last, since a short run is mostly a JIT's warm-up.
const FITTED_RANGE: f64 = 10.0;
/// The fit is poor where the times are off by more than this on average, as a logarithm.
const POOR_ERROR: f64 = 0.2;
/// Caches make a linear time grow a little faster than its size, as a logarithm would.
const LINEAR_EXPONENT: f64 = 1.06;
/// An exponential that takes long enough to be measured has a slope of 10 or more.
const EXPONENTIAL_EXPONENT: f64 = 4.6;

/// What is known beside the times. A JIT's warm-up and the caches bend those too much to tell the
/// lowest classes apart.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clues {
    /// Whether the size is the length of something that the solver reads.
    pub has_lists: bool,
    /// Whether much of its time goes into sorting, a heap or a binary search.
    pub sorts: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    SquareRoot,
    Linear,
    Linearithmic,
    LinearTimesRoot,
    Quadratic,
    Cubic,
    Quartic,
    Exponential,
}

#[derive(Debug, Clone, Copy)]
pub struct Growth {
    pub class: Class,
    /// The slope of the time against the size, both as logarithms.
    pub exponent: f64,
    pub is_poor: bool,
    /// For an exponential, the slope of the time's logarithm against the size itself.
    rate: f64,
    /// The largest size that was measured, and its time in seconds above `start`.
    last: (f64, f64),
    start: Duration,
}

impl Class {
    pub fn label(self) -> &'static str {
        match self {
            Self::SquareRoot => "sqrt(n)",
            Self::Linear => "n",
            Self::Linearithmic => "n log n",
            Self::LinearTimesRoot => "n sqrt(n)",
            Self::Quadratic => "n^2",
            Self::Cubic => "n^3",
            Self::Quartic => "n^4",
            Self::Exponential => "exponential",
        }
    }

    /// The rarer classes get the narrower ranges.
    fn of_exponent(exponent: f64, Clues { has_lists, sorts }: Clues) -> Self {
        match exponent {
            ..0.7 if !has_lists => Self::SquareRoot,
            ..1.62 if sorts => Self::Linearithmic,
            ..LINEAR_EXPONENT => Self::Linear,
            ..1.4 => Self::Linearithmic,
            ..1.62 => Self::LinearTimesRoot,
            ..2.5 => Self::Quadratic,
            ..3.7 => Self::Cubic,
            ..EXPONENTIAL_EXPONENT => Self::Quartic,
            _ => Self::Exponential,
        }
    }

    /// The logarithm of its value at `size`, for all but an exponential.
    fn ln_at(self, size: f64) -> f64 {
        let ln = size.max(2.0).ln();
        match self {
            Self::SquareRoot => ln / 2.0,
            Self::Linear => ln,
            Self::Linearithmic => ln + ln.ln(),
            Self::LinearTimesRoot => 1.5 * ln,
            Self::Quadratic => 2.0 * ln,
            Self::Cubic => 3.0 * ln,
            Self::Quartic | Self::Exponential => 4.0 * ln,
        }
    }
}

impl Growth {
    /// `points` rise in size. `None` where fewer than two took long enough to tell.
    pub fn fit(points: &[Point], clues: Clues) -> Option<Self> {
        // What the quickest run took is the runtime's start, which does not grow.
        let start = points.iter().map(|point| point.cpu).min()?;
        let telling = points.iter().filter(|point| point.cpu >= start + NOISE.max(start / 2));
        let telling: Vec<_> =
            telling.map(|it| (it.size as f64, (it.cpu - start).as_secs_f64())).collect();
        let least_time = telling.last()?.1 / FITTED_RANGE;
        let count = telling.iter().rev().take_while(|(_, time)| *time >= least_time).count();
        let fitted = &telling[telling.len().saturating_sub(count.clamp(3, FITTED_POINTS))..];
        let [_, .., last] = *fitted else { return None };

        let (exponent, _) = line(fitted.iter().map(|(size, time)| (size.ln(), time.ln())));
        let (rate, exponential_error) = line(fitted.iter().map(|(size, time)| (*size, time.ln())));
        let class = Class::of_exponent(exponent, clues);
        let offsets: Vec<_> =
            fitted.iter().map(|(size, time)| time.ln() - class.ln_at(*size)).collect();
        let error =
            if class == Class::Exponential { exponential_error } else { deviation(&offsets) };
        let is_poor = fitted.len() < 3 || error > POOR_ERROR;
        Some(Self { class, exponent, is_poor, rate, last, start })
    }

    pub fn time_at(&self, size: i64) -> Duration {
        let ((last_size, last_time), size) = (self.last, size as f64);
        let ln_factor = match self.class {
            Class::Exponential => self.rate * (size - last_size),
            class => class.ln_at(size) - class.ln_at(last_size),
        };
        let time =
            Duration::try_from_secs_f64(last_time * ln_factor.exp()).unwrap_or(Duration::MAX);
        time.saturating_add(self.start)
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn deviation(values: &[f64]) -> f64 {
    let centre = mean(values.iter().copied());
    mean(values.iter().map(|value| (value - centre).powi(2))).sqrt()
}

/// The slope of the least-squares line, and how far the points lie from it.
fn line(points: impl Iterator<Item = (f64, f64)>) -> (f64, f64) {
    let (xs, ys): (Vec<_>, Vec<_>) = points.unzip();
    let (x_mean, y_mean) = (mean(xs.iter().copied()), mean(ys.iter().copied()));
    let covariance = mean(xs.iter().zip(&ys).map(|(x, y)| (x - x_mean) * (y - y_mean)));
    let slope = covariance / deviation(&xs).powi(2);
    let residuals: Vec<_> = xs.iter().zip(&ys).map(|(x, y)| y - slope * x).collect();
    (slope, deviation(&residuals))
}
