//! Splits a plan into tests, each of which is a small run with the usual report.

use std::io::{self, Write};
use std::sync::Arc;

use libtest_mimic::{Failed, Trial};
use parking_lot::Mutex;

use crate::judge::{RunContext, RunOptions};
use crate::message::Locale;
use crate::model::{Expectation, Skip, Status};
use crate::plan::{Job, Plan};
use crate::report::{self, Format, Verbosity};
use crate::schedule;
use crate::sys::Cancel;
use crate::text::display::safe;

pub fn report_options(locale: Locale) -> report::Options {
    let verbosity = Verbosity::Quiet;
    report::Options {
        locale,
        verbosity,
        matrix: false,
        full: false,
        shows_warnings: true,
        width: 100,
    }
}

pub fn of(plan: &Plan, options: report::Options) -> Vec<Trial> {
    // The test runner has the threads. They share builds, and take turns to confirm a time.
    let run_options = RunOptions { threads: 1, repeat: 1, ..RunOptions::default() };
    let context = Arc::new(RunContext::new(run_options, Cancel::default()));
    let trial = |(name, job): (String, Job)| {
        let context = Arc::clone(&context);
        Trial::test(safe(&name), move || judge(job, &context, &options))
    };
    let skipped = plan.all_skips().into_iter().map(|skip| unjudged(&skip, options.locale));
    plan.jobs.iter().flat_map(split).map(trial).chain(skipped).collect()
}

/// The parts of `job` that pass or fail by themselves, with their names.
fn split(job: &Job) -> Vec<(String, Job)> {
    let name = format!("{}::{}", job.problem.id, job.solver.id);
    if job.solver.expectation != Expectation::Accepted {
        return vec![(name, job.clone())];
    }
    let part = |index| (format!("{name}::{}", job.case(index).id), job.only(index));
    (0..job.len()).map(part).collect()
}

fn judge(job: Job, context: &RunContext, options: &report::Options) -> Result<(), Failed> {
    let plan = Plan { jobs: vec![job], ..Plan::default() };
    // A test that has judged nothing must not pass, as when a toolchain is missing.
    let strict = schedule::Options { strict: true, ..schedule::Options::default() };
    let text = SharedText::default();
    let mut reporter = report::reporter(Format::Human, options, Box::new(text.clone()));
    let summary = schedule::judge(&plan, Vec::new(), &strict, &mut *reporter, context);
    drop(reporter);
    match summary.map_err(|error| safe(&error.render(options.locale)).into_owned())?.status {
        Status::Ok => Ok(()),
        _ => Err(anstream::adapter::strip_str(&String::from_utf8_lossy(&text.0.lock())).into()),
    }
}

fn unjudged(skip: &Skip, locale: Locale) -> Trial {
    let parts = [&*skip.problem, skip.solver.as_deref().unwrap_or_default()];
    let name = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("::");
    let reason = safe(&skip.reason.render(locale)).into_owned();
    Trial::test(safe(&name), || Err(reason.into())).with_ignored_flag(!schedule::is_ci())
}

/// A reporter owns its output, so the report is read back through a second handle.
#[derive(Clone, Default)]
struct SharedText(Arc<Mutex<Vec<u8>>>);

impl Write for SharedText {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
