//! `banrye profile`: says whether a solver will fit its limits, with no reference.
//!
//! [`Profiler::run`] finds the worst input, measures its growth, tries the largest size, and then
//! asks for the lines that take the time. The other files here each show the [`Profile`] in one way.

mod chart;
mod html;
mod human;
mod json;
mod profiler;
mod sentences;

use std::io::Write;
use std::time::Duration;

use profiler::Profiler;

use crate::discover;
use crate::judge::{HotLine, Input, Judge, Outcome, Program, RunContext, Solved};
use crate::message::{Message, cli, profile as say};
use crate::model::{Limits, Problem, Solver, Status, Style};
use crate::plan::Selection;
use crate::report::{self, LiveCount, style};
use crate::store::{CaseStore, Name, NewCase, Placed};
use crate::stress::{Inputs, is_same};
use crate::worst::{Growth, Point};

/// So many other solvers are drawn beside the one that is profiled.
const MOST_OTHERS: usize = 3;
const MOST_SHOWN_LINES: usize = 5;
/// A line with a smaller share of the time is not shown.
const LEAST_SHOWN_SHARE: f64 = 0.03;

#[derive(Clone, Copy)]
pub enum Format {
    Human,
    Json,
    Html,
}

pub struct Request<'a> {
    pub context: &'a RunContext,
    pub problem: &'a Problem,
    /// The solver's file or name, as the user typed it.
    pub solver: Option<&'a str>,
    /// Only the limits of the selection are used.
    pub selection: Selection,
    pub saves: bool,
    pub format: Format,
    pub display: report::Options,
    /// Tells the user something apart from the report.
    pub note: fn(&Message),
}

struct Profile {
    problem: String,
    limits: Limits,
    /// The profiled solver comes first.
    series: Vec<Series>,
    growth: Option<Growth>,
    largest: Largest,
    /// The worst input at its largest size, and what it holds.
    input: Input,
    description: Message,
    is_capped: bool,
    /// Why the input may be illegal.
    doubts: Vec<Message>,
    hot: HotLines,
}

/// The lines that take the time.
enum HotLines {
    Sampled(Vec<HotLine>),
    /// The message says why there are no samples.
    Unknown(Message),
}

impl HotLines {
    fn all(&self) -> &[HotLine] {
        match self {
            Self::Sampled(lines) => lines,
            Self::Unknown(_) => &[],
        }
    }

    /// The first few lines, as far as they take a noticeable share.
    fn shown(&self) -> &[HotLine] {
        let noticeable = self.all().iter().take_while(|line| line.share >= LEAST_SHOWN_SHARE);
        &self.all()[..noticeable.count().min(MOST_SHOWN_LINES)]
    }
}

struct Series {
    solver: String,
    points: Vec<Point>,
}

/// What the solver uses at the largest size, or at the first at which it crashes.
struct Largest {
    size: i64,
    cpu: Duration,
    /// `None` where the time is an extrapolation.
    memory_kb: Option<u64>,
    fault: Option<Outcome>,
}

impl Profile {
    fn is_ok(&self) -> bool {
        self.largest.fault.is_none() && self.largest.cpu <= self.limits.time
    }
}

pub fn run(request: &Request<'_>, mut out: &mut dyn Write) -> Result<Status, Message> {
    let &Request { context, problem, .. } = request;
    if problem.settings.interactor.is_some() {
        return Err(say::not_interactive());
    }
    let limits = request.selection.limits(problem);
    let solver = Program::required(
        context,
        problem,
        &discover::chosen_solver(problem, request.solver)?,
        limits,
    )?;
    let inputs = Inputs::of(context, problem, solver.artifact.style == Style::Function, true)?;
    let stage = inputs.stages.first().ok_or_else(|| say::needs_description(&problem.id))?;
    inputs.note(problem).iter().for_each(request.note);

    let is_other = |it: &&Solver| it.source.path().is_some() && !is_same(it, &solver.solver);
    let build = |it: &Solver| Program::of_solver(context, problem, it, limits, &|| {}).ok();
    let mut others = problem.solvers.iter().filter(is_other).filter_map(build).take(MOST_OTHERS);
    let profiler = Profiler::new(context, problem, &inputs, &stage.space);
    let count = LiveCount::new(None, style::line(&say::runs(), request.display.locale));
    let profile = count.during(|| profiler.runs(), || profiler.run(&solver, &mut others))?;

    match request.format {
        Format::Human => out.write_all(human::render(&profile, &request.display).as_bytes())?,
        Format::Json => report::write_json(&mut out, &json::render(&profile))?,
        Format::Html => out.write_all(html::render(&profile, request.display.locale).as_bytes())?,
    }
    out.flush()?;
    if request.saves {
        save(request, &solver, &profile.input)?;
    }
    Ok(if profile.is_ok() { Status::Ok } else { Status::Failed })
}

/// Stores the input as a case, with the answer of the problem's reference if that gives one.
fn save(request: &Request<'_>, solver: &Program, input: &Input) -> Result<(), Message> {
    let &Request { context, problem, .. } = request;
    let mut output = None;
    if let Some(reference) = discover::reference(problem)?.filter(|it| !is_same(it, &solver.solver))
    {
        let reference =
            Program::required(context, problem, &reference, request.selection.limits(problem))?;
        if let Solved::Answer(answer) = Judge::new(context, problem, &reference).solve(input)? {
            output = Some(answer);
        }
    }
    let has_output = output.is_some();
    let case =
        NewCase { name: Name::Numbered("worst-".into()), input: input.text.clone().into(), output };
    (request.note)(&match CaseStore::open(&problem.dir, false)?.add(&case)? {
        Placed::New(path) => cli::saved(path),
        placed => cli::saved_already(placed.path()),
    });
    if !has_output {
        (request.note)(&say::saved_without_output());
    }
    Ok(())
}
