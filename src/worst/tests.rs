//! The solvers here count their steps, and a step stands for 10 ns.

use std::time::Duration;

use super::{Class, Clues, Growth, Meter, Search, curve};
use crate::judge::{JudgeError, Outcome, Reading};
use crate::message::Message;
use crate::model::{InputLines, Limits, Verdict};
use crate::space::{ChoiceTree, Space};

const START: Duration = Duration::from_millis(3);
const STOP: Duration = Duration::from_millis(400);

struct Counter<F> {
    steps: F,
    runs: u32,
    /// Each time is off by up to this share.
    noise: f64,
    rng: fastrand::Rng,
}

impl<F: Fn(&[Vec<i64>]) -> f64> Meter for Counter<F> {
    fn read(&mut self, tree: &ChoiceTree) -> Result<Option<Reading>, JudgeError> {
        let list = |it: &ChoiceTree| it.iter().map(ChoiceTree::int).collect();
        let steps = (self.steps)(&Vec::from_iter(tree.iter().map(list)));
        let seconds = steps * 1e-8 * (1.0 + self.noise * self.rng.f64());
        let cpu = START + Duration::from_secs_f64(seconds.min(1e6));
        let fault = (cpu > STOP).then(|| Outcome::failed(Verdict::Tle, Message::default()));
        self.runs += 1;
        Ok(Some(Reading { cpu: cpu.min(STOP), memory_kb: 900, fault }))
    }

    fn has_time(&self) -> bool {
        self.runs < 400
    }
}

fn counter<F: Fn(&[Vec<i64>]) -> f64>(steps: F, noise: f64) -> Counter<F> {
    Counter { steps, runs: 0, noise, rng: fastrand::Rng::with_seed(1) }
}

fn lists(kinds: &[&str]) -> Space {
    let arguments =
        ["a", "b"].into_iter().zip(kinds).map(|(name, kind)| (name.into(), (*kind).into()));
    Space::parse(&InputLines {
        arguments: arguments.collect(),
        layout: None,
        conditions: Vec::new(),
    })
    .unwrap()
}

/// The description of the first suspect.
fn suspect(space: &Space, steps: impl Fn(&[Vec<i64>]) -> f64) -> Option<String> {
    let (mut meter, limits) =
        (counter(steps, 0.05), Limits { time: Duration::from_secs(1), ..Limits::default() });
    let suspect = Search::new(space, &mut meter, limits, 1).next_suspect().unwrap()?;
    Some(space.describe(&space.designed(&suspect.design, suspect.size)?).to_string())
}

#[test]
fn each_class_of_growth_is_told_from_the_others_through_some_noise() {
    type Steps = fn(f64) -> f64;
    let classes: [(Class, Steps); 5] = [
        (Class::Linear, |n| 400.0 * n),
        (Class::Linearithmic, |n| 30.0 * n * n.log2()),
        (Class::Quadratic, |n| n * n / 2.0 + 50.0 * n),
        (Class::Cubic, |n| n * n * n / 6.0),
        (Class::Exponential, |n| 2_f64.powf(n)),
    ];
    let space = lists(&["list(int(0..9), len=1..50000)"]);
    for (class, steps) in classes {
        let mut meter = counter(|input| steps(input[0].len() as f64), 0.03);
        let curve =
            curve(&space, &space.costly_designs()[0], &mut meter, STOP / 2, usize::MAX).unwrap();
        let growth = Growth::fit(&curve.points, Clues::default()).unwrap();
        assert_eq!((growth.class, growth.is_poor), (class, false), "{:?}", curve.points);
        let size = if class == Class::Exponential { 35 } else { 1_000_000 };
        let ratio = growth.time_at(size).as_secs_f64() / (steps(size as f64) * 1e-8);
        assert!((0.7..1.4).contains(&ratio), "{class:?}: {ratio}");
    }
}

#[test]
fn times_that_follow_no_class_are_a_poor_fit_and_quick_ones_have_no_growth() {
    let point = |(size, ms)| super::Point { size, cpu: Duration::from_millis(ms), memory_kb: 0 };
    let erratic = [(10, 1), (100, 40), (200, 35), (400, 300), (800, 90)].map(point);
    assert!(Growth::fit(&erratic, Clues::default()).unwrap().is_poor);
    assert!(
        Growth::fit(&[(10, 1), (1000, 1), (100_000, 2)].map(point), Clues::default()).is_none()
    );
}

#[test]
fn under_a_warm_up_the_input_and_the_hot_lines_tell_the_lowest_classes_apart() {
    let point = |(size, ms)| super::Point { size, cpu: Duration::from_millis(ms), memory_kb: 0 };
    let points = [(2, 0), (50_000, 38), (150_000, 45), (600_000, 80), (1_000_000, 130)].map(point);
    let class = |has_lists, sorts| Growth::fit(&points, Clues { has_lists, sorts }).unwrap().class;
    assert_eq!(class(false, false), Class::SquareRoot);
    assert_eq!(class(true, false), Class::Linear);
    assert_eq!(class(true, true), Class::Linearithmic);
}

#[test]
fn a_solver_that_is_slow_only_on_equal_values_is_suspect_on_those() {
    let pairs = |input: &[Vec<i64>]| {
        let runs = input[0].chunk_by(|left, right| left == right);
        runs.map(|run| (run.len() as f64).powi(2) + 100.0).sum()
    };
    let space = lists(&["list(int(0..16), len=1..50000)"]);
    assert_eq!(suspect(&space, pairs).as_deref(), Some("a: 50,000 values, all 8"));
    assert_eq!(suspect(&space, |input| 100.0 * input[0].len() as f64), None);
}

#[test]
fn edits_combine_what_no_preset_has() {
    // It costs where the whole first list rises, where the second falls, and most where both do.
    let steps = |input: &[Vec<i64>]| {
        let cost = |list: &[i64], goes_on: fn(&i64, &i64) -> bool| {
            300.0 + if list.is_sorted_by(goes_on) { list.len() as f64 } else { 0.0 }
        };
        cost(&input[0], i64::lt) * cost(&input[1], i64::gt) + 100.0 * input[0].len() as f64
    };
    let space = lists(&["list(int(0..10^9), len=1..20000)"; 2]);
    let expected = "a: 20,000 values, ascending; b: 20,000 values, descending";
    assert_eq!(suspect(&space, steps).as_deref(), Some(expected));
}

#[test]
fn a_cheap_design_does_not_win_by_two_slow_runs() {
    let pauses = std::cell::Cell::new(0);
    let steps = |input: &[Vec<i64>]| match input[0].len() {
        1 if pauses.replace(pauses.get() + 1) < 2 => 2e7,
        len => 100.0 * len as f64,
    };
    let (space, mut meter) = (lists(&["list(int(0..9), len=1..50000)"]), counter(steps, 0.0));
    let mut search = Search::new(&space, &mut meter, Limits::default(), 1);
    assert!(search.next_suspect().unwrap().is_none() && pauses.get() >= 2);
    assert_eq!(space.designed(search.best().unwrap(), 1000).unwrap().item(0).len(), 1000);
}
