//! A count that goes up on standard error, where that is a terminal.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

pub struct LiveCount {
    bar: ProgressBar,
    label: String,
}

impl LiveCount {
    pub fn new(total: Option<u64>, label: String) -> Self {
        let template = match total {
            Some(_) => "{bar:24} {human_pos}/{human_len} {msg} {elapsed}",
            None => "{spinner} {human_pos} {msg} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        Self { bar: bar.with_style(style.progress_chars("=> ")).with_message(label.clone()), label }
    }

    /// Shows this after the label, in place of what was said before.
    pub fn say(&self, more: &str) {
        self.bar.set_message(format!("{}, {more}", self.label));
    }

    /// Shows `count` while `work` runs, and then nothing.
    pub fn during<T>(&self, count: impl Fn() -> u64 + Send, work: impl FnOnce() -> T) -> T {
        let (stop, stopped) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while stopped.recv_timeout(Duration::from_millis(100))
                    == Err(RecvTimeoutError::Timeout)
                {
                    self.bar.set_position(count());
                }
                self.bar.finish_and_clear();
            });
            let result = work();
            drop(stop);
            result
        })
    }
}
