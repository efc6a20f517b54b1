//! Decides what to judge after each save, and drops a run that a save has made out of date.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::Watcher;
use crate::judge::RunContext;
use crate::message::Message;
use crate::model::{Event, Warning};
use crate::plan::{Changes, History, Plan};
use crate::report::Reporter;
use crate::schedule;
use crate::sys::Cancel;

/// How soon the end of a run, or Ctrl-C, is noticed.
const TICK: Duration = Duration::from_millis(20);

pub struct Session {
    watcher: Watcher,
    /// The changes that no finished run has judged. `None` stands for everything.
    unjudged: Option<Changes>,
    was_saved_during_run: bool,
    history: History,
}

impl Session {
    pub fn new(paths: &[PathBuf], always_polls: bool) -> Result<Self, Message> {
        let mut watcher = Watcher::new(always_polls)?;
        watcher.watch_sources(paths, None)?;
        Ok(Self {
            watcher,
            unjudged: None,
            was_saved_during_run: false,
            history: History::default(),
        })
    }

    pub fn has_judged(&self) -> bool {
        self.unjudged.is_some()
    }

    /// Keeps what the changes affect, with the last failures first. Tells whether anything is left.
    pub fn narrow(&mut self, paths: &[PathBuf], plan: &mut Plan) -> Result<bool, Message> {
        self.watcher.watch_sources(paths, Some(plan))?;
        if let Some(changes) = &mut self.unjudged {
            plan.keep_affected(changes);
            plan.keep_changed_skips(changes);
            if plan.is_empty() && plan.skips.is_empty() {
                *changes = Changes::default();
                return Ok(false);
            }
        }
        plan.put_failures_first(&self.history);
        Ok(true)
    }

    /// Returns after Ctrl-C too, and at once if a file was saved during the last run.
    pub fn wait_for_save(&mut self) -> Result<(), Message> {
        let mut is_saved = std::mem::take(&mut self.was_saved_during_run);
        while !is_saved && !Cancel::interrupted() {
            is_saved = self
                .watcher
                .wait(TICK, self.unjudged.as_mut().unwrap_or(&mut Changes::default()))?;
        }
        Ok(())
    }

    /// Judges the plan, and cancels `context` if a save affects the plan meanwhile.
    pub fn judge(
        &mut self,
        plan: &Plan,
        warnings: Vec<Warning>,
        options: &schedule::Options,
        reporter: &mut dyn Reporter,
        context: &RunContext,
    ) -> Result<(), Message> {
        let record = self.history.follow(plan);
        let mut reporter = UntilCancelled { reporter, record, cancel: &context.cancel };
        let mut newer = Changes::default();
        std::thread::scope(|scope| {
            let run =
                scope.spawn(|| schedule::judge(plan, warnings, options, &mut reporter, context));
            let mut watched = Ok(false);
            while !run.is_finished() && watched.is_ok() {
                watched = self.watcher.wait(TICK / 4, &mut newer);
                let is_outdated = watched == Ok(true) && plan.is_affected_by(&newer);
                if is_outdated || watched.is_err() {
                    context.cancel.set();
                }
            }
            run.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            watched
        })?;
        self.watcher.watch_build_inputs(context);
        self.was_saved_during_run = !newer.is_empty();
        if !context.cancel.is_set() {
            self.unjudged = Some(newer);
        } else if let Some(unjudged) = &mut self.unjudged {
            unjudged.extend(newer);
        }
        Ok(())
    }
}

/// Records each event and passes it on, until its run is out of date.
struct UntilCancelled<'a, F> {
    reporter: &'a mut dyn Reporter,
    record: F,
    cancel: &'a Cancel,
}

impl<F: FnMut(&Event) + Send> Reporter for UntilCancelled<'_, F> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        if self.cancel.is_set() {
            return Ok(());
        }
        (self.record)(event);
        self.reporter.event(event)
    }
}
