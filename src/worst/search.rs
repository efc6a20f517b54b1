//! Compares designs at a size that is quick to run, and edits the costliest.

use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;

use super::curve::{Point, curve};
use super::growth::NOISE;
use super::{Clues, Growth, Meter};
use crate::judge::{JudgeError, Reading};
use crate::model::{Limits, Verdict};
use crate::space::{Design, Space};

/// Designs are compared at the size at which the costliest so far takes about this long.
const COMPARED_TIME: Duration = Duration::from_millis(12);
/// They are compared at a smaller size where an input has this many values, which take long to make.
const COMPARED_VALUES: usize = 60_000;
/// A design must cost so many times the best, twice over, to take its place. Less may be noise.
const GAIN: f64 = 1.3;
/// The search ends after so many edits in a row that gain nothing.
const MOST_FRUITLESS_EDITS: u32 = 40;
/// The search also ends once this many draws bring no edit that is new.
const MOST_DRAWS: u32 = 200;
/// A design is suspect where it would use this share of a limit at the largest size.
const SUSPECT_SHARE: f64 = 0.6;

/// An input that may break a limit or crash the solver. Only a real run can tell.
pub struct Suspect {
    pub design: Design,
    pub size: i64,
    /// The time that its growth suggests, where it may be too slow.
    pub estimate: Option<Duration>,
    /// Whether it has crashed at that size already, or run out of memory.
    pub has_crashed: bool,
}

pub struct Search<'a, M> {
    space: &'a Space,
    meter: &'a mut M,
    limits: Limits,
    rng: Rng,
    presets: VecDeque<Design>,
    tried: Vec<Design>,
    /// The costliest design, and its run at the size at which the others are compared with it.
    best: Option<(Design, Point)>,
    /// What a run costs on the smallest input.
    floor: Point,
    fruitless_edits: u32,
    /// A design that crashes is of interest only once, since the next would most likely do the same.
    has_crashed: bool,
}

impl<'a, M: Meter> Search<'a, M> {
    pub fn new(space: &'a Space, meter: &'a mut M, limits: Limits, seed: u64) -> Self {
        Self {
            space,
            meter,
            limits,
            rng: Rng::with_seed(seed),
            presets: space.costly_designs().into(),
            tried: Vec::new(),
            best: None,
            floor: Point { size: 0, cpu: Duration::ZERO, memory_kb: 0 },
            fruitless_edits: 0,
            has_crashed: false,
        }
    }

    /// The costliest design so far.
    pub fn best(&self) -> Option<&Design> {
        self.best.as_ref().map(|(design, _)| design)
    }

    /// `None` once time is up, or nothing costlier turns up.
    pub fn next_suspect(&mut self) -> Result<Option<Suspect>, JudgeError> {
        while self.meter.has_time()
            && let Some(design) = self.next_design()
        {
            if self.is_costlier(&design)?
                && let Some(suspect) = self.adopt(design)?
            {
                return Ok(Some(suspect));
            }
        }
        Ok(None)
    }

    fn next_design(&mut self) -> Option<Design> {
        let design = self.presets.pop_front().or_else(|| self.untried_edit())?;
        self.tried.push(design.clone());
        Some(design)
    }

    fn untried_edit(&mut self) -> Option<Design> {
        let (best, point) = self.best.as_ref()?;
        // Where even the costliest preset takes no time, an edit could not be told from it.
        if point.cpu < self.floor.cpu + NOISE || self.fruitless_edits >= MOST_FRUITLESS_EDITS {
            return None;
        }
        self.fruitless_edits += 1;
        let mut edits = (0..MOST_DRAWS).map(|_| best.edited(&mut self.rng));
        edits.find(|edit| !self.tried.contains(edit))
    }

    fn is_costlier(&mut self, design: &Design) -> Result<bool, JudgeError> {
        let Some((_, best)) = self.best else { return Ok(true) };
        let Some(tree) = self.space.designed(design, best.size) else { return Ok(false) };
        let to_beat = self.share(best.cpu + NOISE / 2, best.memory_kb) * GAIN;
        for _ in 0..2 {
            match self.meter.read(&tree)? {
                None => return Ok(false),
                Some(reading) if reading.verdict() == Some(Verdict::Tle) => return Ok(true),
                Some(Reading { fault: Some(_), .. }) => return Ok(!self.has_crashed),
                Some(reading) if self.share(reading.cpu, reading.memory_kb) <= to_beat => {
                    return Ok(false);
                }
                Some(_) => {}
            }
        }
        Ok(true)
    }

    /// The larger of the shares that a run has of the two limits, above the floor.
    fn share(&self, cpu: Duration, memory_kb: u64) -> f64 {
        let memory = memory_kb.saturating_sub(self.floor.memory_kb) as f64 * 1024.0;
        let time = cpu.saturating_sub(self.floor.cpu).div_duration_f64(self.limits.time);
        time.max(memory / self.limits.memory as f64)
    }

    /// A pause of the runtime can make any design look costly twice. Its curve then shows otherwise.
    fn is_clearly_cheaper(&self, point: &Point) -> bool {
        let share = |it: &Point| self.share(it.cpu, it.memory_kb);
        self.best
            .as_ref()
            .is_some_and(|(_, best)| point.size >= best.size && 2.0 * share(point) < share(best))
    }

    /// Makes it the design to beat, unless it crashes, and tells whether it is suspect.
    fn adopt(&mut self, design: Design) -> Result<Option<Suspect>, JudgeError> {
        let curve = curve(self.space, &design, self.meter, COMPARED_TIME, COMPARED_VALUES)?;
        let largest = self.space.largest_size(&design);
        let crash = curve.fault.as_ref().filter(|(_, it)| it.verdict() != Some(Verdict::Tle));
        let ends = curve.points.first().zip(curve.points.last());
        if curve.fault.is_none() && ends.is_some_and(|(_, last)| self.is_clearly_cheaper(last)) {
            return Ok(None);
        }
        if let Some((&first, &last)) = ends.filter(|_| crash.is_none() || self.best.is_none()) {
            let quickest = curve.points.iter().map(|it| it.cpu).min().unwrap_or_default();
            (self.floor, self.fruitless_edits) = (Point { cpu: quickest, ..first }, 0);
            self.best = Some((design.clone(), last));
        }
        if let Some(&(size, _)) = crash {
            let is_first = !std::mem::replace(&mut self.has_crashed, true);
            return Ok(is_first.then_some(Suspect {
                design,
                size,
                estimate: None,
                has_crashed: true,
            }));
        }
        let clues = Clues { has_lists: self.space.has_lists(), sorts: false };
        let estimate = Growth::fit(&curve.points, clues).map(|growth| growth.time_at(largest));
        let is_slow = estimate.is_some_and(|it| it >= self.limits.time.mul_f64(SUSPECT_SHARE));
        // Memory is taken to grow in step with the size.
        let is_too_large = ends.is_some_and(|(_, last)| {
            self.share(Duration::ZERO, last.memory_kb) * (largest / last.size) as f64
                >= SUSPECT_SHARE
        });
        let is_suspect = is_slow || is_too_large || curve.fault.is_some();
        Ok(is_suspect.then_some(Suspect {
            design,
            size: largest,
            estimate: estimate.filter(|_| is_slow),
            has_crashed: false,
        }))
    }
}
