//! The progress bar on standard error.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Reporter;
use super::style::name;
use crate::message::{Locale, report};
use crate::model::{Event, Progress};
use crate::sys;

/// A run that is over before the first tick never shows a bar.
const TICK: Duration = Duration::from_millis(100);

/// `inner`, under a progress bar where standard error is a terminal.
pub fn progress(inner: Box<dyn Reporter>, locale: Locale) -> Box<dyn Reporter> {
    if !io::stderr().is_terminal() {
        return inner;
    }
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed} {wide_msg}")
        .expect("the template is valid");
    let bar = ProgressBar::hidden().with_style(style.progress_chars("=> "));
    Box::new(WithBar { inner, locale, bar, ticker: None, building: false })
}

struct WithBar {
    inner: Box<dyn Reporter>,
    locale: Locale,
    bar: ProgressBar,
    /// Dropping the sender stops the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
    building: bool,
}

impl WithBar {
    fn start(&mut self, cases: usize) {
        self.bar.set_length(cases as u64);
        let (stop, stopped) = mpsc::channel();
        let bar = self.bar.clone();
        let ticking = thread::Builder::new().spawn(move || {
            let tick = || stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout);
            if tick() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
                while tick() {
                    bar.tick();
                }
            }
        });
        // Without a thread there is no bar, and the run goes on.
        self.ticker = ticking.ok().map(|thread| (stop, thread));
    }

    fn stop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            _ = thread.join();
            self.bar.finish_and_clear();
            self.bar.set_draw_target(ProgressDrawTarget::hidden());
        }
    }
}

impl Reporter for WithBar {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Started { cases, .. } => self.start(*cases),
            Event::Progress(Progress::Building(path)) => {
                let path = name(&sys::shown(path));
                self.bar.set_message(report::building(path).render(self.locale));
                self.building = true;
            }
            Event::Progress(Progress::Advanced(pairs)) => {
                if std::mem::take(&mut self.building) {
                    self.bar.set_message("");
                }
                self.bar.inc(*pairs as u64);
            }
            Event::Finished(_) => self.stop(),
            _ => {}
        }
        match self.inner.writes_on(event) {
            true => self.bar.suspend(|| self.inner.event(event)),
            false => self.inner.event(event),
        }
    }
}

impl Drop for WithBar {
    fn drop(&mut self) {
        self.stop();
    }
}
