//! `--cached`: remembers the pairs that passed, for as long as nothing that they depend on changes.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::judge::RunContext;
use crate::model::{Case, Limits, Problem, Source, Usage};
use crate::plan::Job;
use crate::sys::FileStamp;

/// A file that changed this recently may change again and keep its times, so it is always read.
const SETTLED: Duration = Duration::from_secs(2);

/// The start of a hash.
type Fingerprint = u64;

/// A case's contents, its CPU time in microseconds and its memory in KB.
type Pass = (Fingerprint, u64, u64);

#[derive(Default, Serialize, Deserialize)]
struct Note {
    /// Each case has a hash of its files' stamps and one of their contents. Either is 0 if unknown.
    cases: Vec<(Fingerprint, Fingerprint)>,
    /// The key is the solver's id.
    solvers: BTreeMap<String, SolverNote>,
}

#[derive(Default, Serialize, Deserialize)]
struct SolverNote {
    /// This is what [`identify`] gave.
    fingerprint: Fingerprint,
    /// The ids of the records of what its builds, and those of the problem's programs, have read.
    records: BTreeSet<String>,
    passes: Vec<Pass>,
}

/// The remembered passes of one problem.
pub struct PassCache {
    name: String,
    note: Mutex<Note>,
    /// Whether a case or a solver differs from the stored note.
    is_outdated: AtomicBool,
    /// For each solver that has passed a case in this run, the paths of the programs that took part.
    programs: Mutex<HashMap<String, Vec<PathBuf>>>,
}

/// What is known of one solver.
pub struct Recalled {
    pub fingerprint: Fingerprint,
    pub limits: Limits,
    /// For each of the job's cases, what its remembered pass used.
    pub usages: Vec<Option<Usage>>,
}

impl PassCache {
    pub fn load(context: &RunContext, problem: &Problem) -> Self {
        let name = format!("passes {:?}", crate::sys::place(&problem.dir));
        let mut note: Note = context.builder.recall(&name).unwrap_or_default();
        let known: HashMap<_, _> =
            note.cases.iter().copied().filter(|&(stamp, _)| stamp != 0).collect();
        let settled = SystemTime::now() - SETTLED;
        let look = |case: &Case| {
            let stamp = stamp(case, settled).unwrap_or(0);
            (stamp, known.get(&stamp).copied().or_else(|| contents(case)).unwrap_or(0))
        };
        let cases: Vec<_> = problem.cases.iter().map(look).collect();
        let is_outdated = AtomicBool::new(cases != note.cases);
        note.cases = cases;
        Self { name, note: Mutex::new(note), is_outdated, programs: Mutex::default() }
    }

    /// Returns `None` for a solver of which banrye cannot know all that it depends on.
    pub fn recall(&self, context: &RunContext, job: &Job) -> Option<Recalled> {
        let (fingerprint, limits) = identify(context, job)?;
        let mut note = self.note.lock();
        let Note { cases, solvers } = &mut *note;
        let solver_note = solvers.entry(job.solver.id.to_string()).or_default();
        let is_current = solver_note.fingerprint == fingerprint
            && solver_note.records.iter().all(|id| context.builder.still_holds(id));
        if !is_current {
            *solver_note = SolverNote { fingerprint, ..SolverNote::default() };
            self.is_outdated.store(true, Ordering::Relaxed);
        }
        let passes = &mut solver_note.passes;
        passes.sort_unstable();
        let usage = |index: usize| {
            let (_, contents) = cases[job.place(index)];
            let found = passes.binary_search_by_key(&contents, |pass| pass.0).ok()?;
            let (_, cpu, memory_kb) = passes[found];
            Some(Usage { cpu: Duration::from_micros(cpu), wall: Duration::ZERO, memory_kb })
        };
        Some(Recalled { fingerprint, limits, usages: (0..job.len()).map(usage).collect() })
    }

    pub fn record(&self, job: &Job, index: usize, usage: Usage) {
        // What was judged must be what was looked at, though the files may have been saved since.
        let fingerprint = contents(job.case(index));
        let mut note = self.note.lock();
        let fingerprint =
            fingerprint.filter(|&fingerprint| fingerprint == note.cases[job.place(index)].1);
        if let Some((fingerprint, solver_note)) =
            fingerprint.zip(note.solvers.get_mut(&*job.solver.id))
        {
            solver_note.passes.push((fingerprint, usage.cpu.as_micros() as u64, usage.memory_kb));
            let paths = || programs(job).filter_map(|it| it.path().map(Path::to_owned)).collect();
            self.programs.lock().entry(job.solver.id.to_string()).or_insert_with(paths);
        }
    }

    pub fn save(self, context: &RunContext) {
        let (mut note, passed) = (self.note.into_inner(), self.programs.into_inner());
        if passed.is_empty() && !self.is_outdated.into_inner() {
            return;
        }
        for (solver, programs) in passed {
            let records: Vec<_> =
                programs.iter().flat_map(|path| context.builder.inputs_of(path)).collect();
            if records.iter().any(|record| record.inputs.is_incomplete()) {
                note.solvers.remove(&solver);
            } else if let Some(solver_note) = note.solvers.get_mut(&solver) {
                for record in records {
                    context.builder.keep_record(&record);
                    solver_note.records.insert(record.id.clone());
                }
            }
        }
        context.builder.remember(&self.name, &note);
    }
}

/// A hash of the solver, its toolchain, the checker and the limits, and those limits.
pub fn identify(context: &RunContext, job: &Job) -> Option<(Fingerprint, Limits)> {
    let Job { problem, solver, limits, .. } = job;
    let (settings, run_options) = (&problem.settings, context.run_options);
    if settings.package.as_ref().is_some_and(|package| package.why_not_judged(solver).is_some()) {
        return None;
    }
    let mut hasher = blake3::Hasher::new();
    let mut allowances = Vec::new();
    for source in programs(job) {
        allowances.push(context.builder.identify(&source, problem, &mut hasher)?);
    }
    let running =
        (run_options.cold, run_options.sanitize, run_options.no_sandbox, run_options.repeat);
    let files = (&settings.input_file, &settings.output_file);
    let results =
        (settings.returns_length, settings.returns_copy, settings.node, &settings.also_accepted);
    let calling = (settings.style, &settings.parameters, results, files);
    let checking = (&settings.checker, &settings.interactor, settings.quotes_optional);
    let limiting = (limits, settings.platform, settings.no_allowances);
    hasher.update(format!("{:?}", (running, calling, checking, limiting)).as_bytes());
    Some((fingerprint(hasher.finalize()), allowances[0].apply(*limits)))
}

/// The solver, and then the problem's own programs.
fn programs(Job { problem, solver, .. }: &Job) -> impl Iterator<Item = Source> {
    let helpers = problem.settings.helpers().map(|(_, file)| Source::File(problem.dir.join(file)));
    std::iter::once(solver.source.clone()).chain(helpers)
}

fn files(case: &Case) -> impl Iterator<Item = &Path> {
    [Some(&*case.input), case.expected.as_deref()].into_iter().flatten()
}

/// Returns `None` where a file of the case has changed since `settled`.
fn stamp(case: &Case, settled: SystemTime) -> Option<Fingerprint> {
    let mut bytes = own_checker(case).into_bytes();
    bytes.reserve(2 * size_of::<FileStamp>());
    for file in files(case) {
        let stamp = FileStamp::of(file).filter(|stamp| !stamp.may_have_changed_since(settled))?;
        bytes.extend(stamp.to_bytes());
    }
    Some(fingerprint(blake3::hash(&bytes)))
}

fn contents(case: &Case) -> Option<Fingerprint> {
    let mut hasher = blake3::Hasher::new();
    hasher.update(own_checker(case).as_bytes());
    for file in files(case) {
        let len = fs::metadata(file).ok().filter(|facts| facts.is_file())?.len();
        hasher.update(&len.to_le_bytes()).update_reader(File::open(file).ok()?).ok()?;
    }
    Some(fingerprint(hasher.finalize()))
}

/// Describes the case's own checker, and is empty where it uses the problem's.
fn own_checker(case: &Case) -> String {
    case.checker.as_ref().map(|checker| format!("{checker:?}")).unwrap_or_default()
}

fn fingerprint(hash: blake3::Hash) -> Fingerprint {
    Fingerprint::from_be_bytes(*hash.as_bytes().first_chunk().expect("it has 32 bytes"))
}
