//! Takes the measurements of a profile.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::{HotLines, Largest, Profile, Series};
use crate::judge::{self, Gauge, JudgeError, Program, Reading, RunContext};
use crate::message::{Message, profile as say};
use crate::model::{Problem, Verdict};
use crate::run::Attempt;
use crate::space::{ChoiceTree, Design, Space};
use crate::stress::{Inputs, SolverMeter};
use crate::sys::Cancel;
use crate::worst::{self, Clues, Curve, Growth, Meter, Point, Search};

const SEARCH_TIME: Duration = Duration::from_millis(2000);
const CURVE_TIME: Duration = Duration::from_secs(4);
const TIME_FOR_OTHERS: Duration = Duration::from_secs(2);
const SAMPLING_TIME: Duration = Duration::from_millis(700);
/// The curve ends with a run that takes this long, and a run that takes thrice that is stopped.
const LONGEST_POINT: Duration = Duration::from_millis(250);
/// A run that is quicker than this is made twice, and the quicker counts.
const REPEATED_BELOW: Duration = Duration::from_millis(500);
/// A good fit that predicts so many times the limit is believed without a run.
const SURE_FACTOR: u32 = 4;
/// A solver that spends this share of its time on sorting grows at least as a sort does.
const SORTING_SHARE: f64 = 0.3;

/// A runtime that cannot fork has a JIT, whose warm-up hides the growth of short runs. So it is
/// measured for longer.
fn time_factor(program: &Program) -> u32 {
    if program.artifact.forks() { 1 } else { 2 }
}

pub struct Profiler<'a> {
    context: &'a RunContext,
    problem: &'a Problem,
    inputs: &'a Inputs<'a>,
    space: &'a Space,
    runs: AtomicU64,
}

/// Gives figures that can be compared from size to size.
struct SteadyMeter<'a> {
    profiler: &'a Profiler<'a>,
    gauge: Gauge<'a>,
    attempt: Attempt,
    deadline: Instant,
}

impl Meter for SteadyMeter<'_> {
    fn read(&mut self, tree: &ChoiceTree) -> Result<Option<Reading>, JudgeError> {
        let Profiler { inputs, space, runs, .. } = self.profiler;
        let input = inputs.render(space, tree);
        runs.fetch_add(1, Ordering::Relaxed);
        let first = self.gauge.read(&input, self.attempt)?;
        let is_noisy = (worst::NOISE..REPEATED_BELOW).contains(&first.cpu);
        // To start a runtime twice for each size would leave no time for the large ones.
        if first.fault.is_some() || !is_noisy || self.attempt == Attempt::Fresh {
            return Ok(Some(first));
        }
        let second = self.gauge.read(&input, self.attempt)?;
        Ok(Some(if second.cpu < first.cpu { second } else { first }))
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !Cancel::interrupted()
    }
}

impl<'a> Profiler<'a> {
    pub fn new(
        context: &'a RunContext,
        problem: &'a Problem,
        inputs: &'a Inputs<'a>,
        space: &'a Space,
    ) -> Self {
        Self { context, problem, inputs, space, runs: 0.into() }
    }

    /// How many sizes it has measured so far.
    pub fn runs(&self) -> u64 {
        self.runs.load(Ordering::Relaxed)
    }

    pub fn run(
        &self,
        solver: &Program,
        others: &mut dyn Iterator<Item = Program>,
    ) -> Result<Profile, Message> {
        let design = self.worst_design(solver)?;
        let mut meter = self.meter(solver, CURVE_TIME * time_factor(solver));
        let enough = LONGEST_POINT * time_factor(solver);
        let curve = worst::curve(self.space, &design, &mut meter, enough, usize::MAX)?;
        let Some(&last) = curve.points.last() else {
            let why = curve.fault.and_then(|(_, reading)| reading.fault);
            return Err(why.map_or_else(say::no_input_made, |it| say::nothing_ran(it.message)));
        };
        let clues = Clues { has_lists: self.space.has_lists(), sorts: false };
        let growth = Growth::fit(&curve.points, clues);
        let (tree, largest) = self.at_largest(solver, &design, &curve, growth)?;

        let mut points = curve.points;
        if let (Some(memory_kb), None) = (largest.memory_kb, &largest.fault) {
            points.retain(|point| point.size < largest.size);
            points.push(Point { size: largest.size, cpu: largest.cpu, memory_kb });
        }
        let hot = self.hot_lines(solver, &design, last, &largest)?;
        let sorting = hot.all().iter().filter(|line| line.sorts());
        let sorts = sorting.map(|line| line.share).sum::<f64>() >= SORTING_SHARE;
        let growth = Growth::fit(&points, Clues { sorts, ..clues });
        let mut series = vec![Series { solver: solver.solver.id.to_string(), points }];
        for other in others {
            series.push(self.series_of(&other, &design, &series[0].points)?);
        }
        Ok(Profile {
            problem: self.problem.id.to_string(),
            limits: solver.limits,
            series,
            growth,
            largest,
            input: self.inputs.render(self.space, &tree),
            description: self.space.describe(&tree),
            is_capped: self.space.is_capped(&design),
            doubts: self.inputs.guess().map(|it| it.reasons_to_doubt()).unwrap_or_default(),
            hot,
        })
    }

    /// The search stops at a design that crashes the solver, or that is clearly too slow.
    fn worst_design(&self, solver: &Program) -> Result<Design, Message> {
        let Self { context, problem, inputs, space, .. } = *self;
        let mut meter = SolverMeter::new(context, problem, solver, (inputs, space), SEARCH_TIME);
        let mut search = Search::new(space, &mut meter, solver.limits, 0);
        while let Some(suspect) = search.next_suspect()? {
            let is_too_slow =
                suspect.estimate.is_some_and(|it| it > solver.limits.time * SURE_FACTOR);
            if suspect.has_crashed || is_too_slow {
                return Ok(suspect.design);
            }
        }
        Ok(search.best().cloned().unwrap_or_else(|| space.costly_designs().swap_remove(0)))
    }

    fn meter(&'a self, program: &Program, time: Duration) -> SteadyMeter<'a> {
        let most_time = 3 * LONGEST_POINT * time_factor(program);
        SteadyMeter {
            profiler: self,
            gauge: Gauge::new(self.context, self.problem, program, most_time),
            // A runtime that earlier runs have warmed up is faster than the judge's will be.
            attempt: if program.artifact.forks() { Attempt::Quick } else { Attempt::Fresh },
            deadline: Instant::now() + time,
        }
    }

    /// Runs the largest input under the real limits, unless the growth leaves no doubt.
    fn at_largest(
        &self,
        solver: &Program,
        design: &Design,
        curve: &Curve,
        growth: Option<Growth>,
    ) -> Result<(ChoiceTree, Largest), Message> {
        let crash = curve.fault.as_ref().filter(|(_, it)| it.verdict() != Some(Verdict::Tle));
        let size = crash.map_or_else(|| self.space.largest_size(design), |(size, _)| *size);
        let tree = self.space.designed(design, size).ok_or_else(say::no_input_made)?;
        let measured = curve.points.last().map_or(0, |point| point.size);
        let can_extrapolate = crash.is_none() && self.space.grows_alike_beyond(design, measured);
        let estimate =
            growth.filter(|it| !it.is_poor && can_extrapolate).map(|it| it.time_at(size));
        if let Some(cpu) = estimate.filter(|&it| it > solver.limits.time * SURE_FACTOR) {
            return Ok((tree, Largest { size, cpu, memory_kb: None, fault: None }));
        }
        let mut gauge = Gauge::new(self.context, self.problem, solver, solver.limits.time);
        let Reading { cpu, memory_kb, fault } =
            gauge.read(&self.inputs.render(self.space, &tree), Attempt::Fresh)?;
        Ok((tree, Largest { size, cpu, memory_kb: Some(memory_kb), fault }))
    }

    /// They are sampled on an input that keeps the solver busy, and is no larger than that needs.
    fn hot_lines(
        &self,
        solver: &Program,
        design: &Design,
        last: Point,
        largest: &Largest,
    ) -> Result<HotLines, JudgeError> {
        let size = if last.cpu >= LONGEST_POINT / 2 { last.size } else { largest.size };
        let tree = self.space.designed(design, size).ok_or_else(say::no_input_made)?;
        let input = self.inputs.render(self.space, &tree);
        match judge::hot_lines(self.context, self.problem, solver, &input, SAMPLING_TIME) {
            Ok(Some(lines)) => Ok(HotLines::Sampled(lines)),
            Ok(None) => Ok(HotLines::Unknown(say::no_profiler())),
            Err(JudgeError::Failed(why)) => Ok(HotLines::Unknown(why)),
            Err(JudgeError::Cancelled) => Err(JudgeError::Cancelled),
        }
    }

    /// Another solver at the same sizes, as far as it gets.
    fn series_of(
        &self,
        other: &Program,
        design: &Design,
        like: &[Point],
    ) -> Result<Series, JudgeError> {
        let mut meter = self.meter(other, TIME_FOR_OTHERS / super::MOST_OTHERS as u32);
        let mut points = Vec::new();
        // The largest sizes say most, so where time is short only those are measured.
        for &Point { size, .. } in like.iter().rev().take(super::chart::MOST_POINTS) {
            let Some(tree) = self.space.designed(design, size).filter(|_| meter.has_time()) else {
                break;
            };
            if let Some(Reading { cpu, memory_kb, fault: None }) = meter.read(&tree)? {
                points.insert(0, Point { size, cpu, memory_kb });
            }
        }
        Ok(Series { solver: other.solver.id.to_string(), points })
    }
}
