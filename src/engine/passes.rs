//! `--cached`: remembers the pairs that passed, for as long as nothing that they depend on changes.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::Court;
use crate::model::{Case, Limits, Problem, Source, Usage};
use crate::plan::Job;

/// A file that changed this recently may change again and keep its times, so it is always read.
const SETTLED: Duration = Duration::from_secs(2);

/// The start of a hash.
type Print = u64;

/// A case's contents, its CPU time in microseconds and its memory in KB.
type Pass = (Print, u64, u64);

#[derive(Default, PartialEq, Clone, Serialize, Deserialize)]
struct Note {
    /// For each case, in order: what `stat` said of its files, or 0, and their contents.
    cases: Vec<(Print, Print)>,
    /// By a solver's id: all that it depended on, and its passes.
    solvers: BTreeMap<String, (Print, Vec<Pass>)>,
}

/// Of one problem.
pub struct Passes {
    name: String,
    before: Note,
    now: Mutex<Note>,
}

/// What is known of one solver.
pub struct Recalled {
    pub print: Print,
    pub limits: Limits,
    /// For each of the job's cases.
    pub usages: Vec<Option<Usage>>,
}

impl Passes {
    pub fn load(court: &Court, problem: &Problem) -> Self {
        let name = format!("passes {:?}", crate::sys::place(&problem.dir));
        let before: Note = court.builder.recall(&name).unwrap_or_default();
        let known: HashMap<_, _> =
            before.cases.iter().copied().filter(|&(stamp, _)| stamp != 0).collect();
        let look = |case: &Case| {
            let stamp = stamp(case).unwrap_or(0);
            (stamp, known.get(&stamp).copied().or_else(|| contents(case)).unwrap_or(0))
        };
        let now = Note {
            cases: problem.cases.iter().map(look).collect(),
            solvers: before.solvers.clone(),
        };
        Self { name, before, now: Mutex::new(now) }
    }

    /// `None` for a solver of which banrye cannot know all that it depends on.
    pub fn recall(&self, court: &Court, job: &Job) -> Option<Recalled> {
        let (print, limits) = identify(court, job)?;
        let mut now = self.now.lock();
        let Note { cases, solvers } = &mut *now;
        let (then, passes) = solvers.entry(job.solver.id.to_string()).or_default();
        if std::mem::replace(then, print) != print {
            passes.clear();
        }
        passes.sort_unstable();
        let usage = |index: usize| {
            let &(_, cpu, memory_kb) = &passes
                [passes.binary_search_by_key(&cases[job.place(index)].1, |pass| pass.0).ok()?];
            Some(Usage { cpu: Duration::from_micros(cpu), wall: Duration::ZERO, memory_kb })
        };
        Some(Recalled { print, limits, usages: (0..job.len()).map(usage).collect() })
    }

    pub fn record(&self, job: &Job, index: usize, usage: Usage) {
        // What was judged must be what was looked at, though the files may have been saved since.
        let print = contents(job.case(index));
        let mut now = self.now.lock();
        let print = print.filter(|&print| print == now.cases[job.place(index)].1);
        if let Some((print, (_, passes))) = print.zip(now.solvers.get_mut(&*job.solver.id)) {
            passes.push((print, usage.cpu.as_micros() as u64, usage.memory_kb));
        }
    }

    pub fn save(self, court: &Court) {
        let now = self.now.into_inner();
        if now != self.before {
            court.builder.remember(&self.name, &now);
        }
    }
}

/// A hash of the solver, its toolchain, the checker and the limits, and those limits.
pub fn identify(court: &Court, job: &Job) -> Option<(Print, Limits)> {
    let Job { problem, solver, limits, .. } = job;
    let (settings, manner) = (&problem.settings, court.manner);
    if settings.package.as_ref().is_some_and(|package| package.obstacle(solver).is_some()) {
        return None;
    }
    let mut hasher = blake3::Hasher::new();
    let aides = settings.aides().map(|(_, file)| Source::File(problem.dir.join(file)));
    let mut allowances = Vec::new();
    for source in std::iter::once(solver.source.clone()).chain(aides) {
        allowances.push(court.builder.identify(
            &source,
            &problem.project,
            settings.platform,
            &mut hasher,
        )?);
    }
    let ways = (manner.cold, manner.sanitize, manner.no_sandbox, manner.repeat);
    hasher.update(
        format!(
            "{:?}",
            (
                limits,
                ways,
                settings.style,
                settings.platform,
                &settings.checker,
                &settings.interactor
            )
        )
        .as_bytes(),
    );
    Some((print(&hasher), allowances[0].apply(*limits)))
}

fn files(case: &Case) -> impl Iterator<Item = &Path> {
    [Some(&*case.input), case.expected.as_deref()].into_iter().flatten()
}

fn stamp(case: &Case) -> Option<Print> {
    let settled = SystemTime::now().duration_since(UNIX_EPOCH + SETTLED).ok()?.as_secs() as i64;
    let mut hasher = hasher_for(case);
    for file in files(case) {
        let facts = fs::metadata(file).ok().filter(|facts| facts.ctime() < settled)?;
        [facts.ino(), facts.len(), facts.ctime() as u64, facts.ctime_nsec() as u64]
            .iter()
            .for_each(|fact| _ = hasher.update(&fact.to_le_bytes()));
    }
    Some(print(&hasher))
}

fn contents(case: &Case) -> Option<Print> {
    let mut hasher = hasher_for(case);
    for file in files(case) {
        let len = fs::metadata(file).ok().filter(|facts| facts.is_file())?.len();
        hasher.update(&len.to_le_bytes()).update_reader(File::open(file).ok()?).ok()?;
    }
    Some(print(&hasher))
}

fn hasher_for(case: &Case) -> blake3::Hasher {
    let mut hasher = blake3::Hasher::new();
    if let Some(checker) = &case.checker {
        hasher.update(format!("{checker:?}").as_bytes());
    }
    hasher
}

fn print(hasher: &blake3::Hasher) -> Print {
    hasher.finalize().as_bytes()[..8].iter().fold(0, |print, &byte| print << 8 | u64::from(byte))
}
