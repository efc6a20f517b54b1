//! Runs a compiler or a like tool to its end.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::{
    AsHandle, Cancel, CapturedStream, Exit, Monitor, NULL_DEVICE, Spawn, Streams, Supervisor,
    TEMPORARY_VARIABLES, readable, text_of_tool,
};

/// The most that is kept of each end of a tool's output.
const KEEP: usize = 16 << 10;

/// A command that runs in the user's environment, under a supervisor.
pub struct Tool<'a> {
    pub argv: Vec<String>,
    /// Added to the user's.
    pub env: &'a [(String, String)],
    pub dir: &'a Path,
    /// A file that takes its standard output.
    pub stdout: Option<&'a File>,
    pub timeout: Duration,
    pub memory_kb: u64,
}

#[derive(Debug)]
pub enum ToolError {
    /// It ended badly, having written this.
    Failed(String),
    TooLong,
    TooLarge,
    Cancelled,
    Io(io::Error),
}

impl From<io::Error> for ToolError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Tool<'_> {
    /// Returns what it wrote to both streams.
    pub fn run(self, cancel: &Cancel) -> Result<String, ToolError> {
        let mut supervisor = Supervisor::start()?;
        let mut output = CapturedStream::new(KEEP)?;
        let mut env: Vec<_> = std::env::vars_os().collect();
        env.extend(self.env.iter().map(|(name, value)| (name.into(), value.into())));
        // What a killed compiler leaves behind goes with the supervisor's folder.
        env.extend(
            TEMPORARY_VARIABLES.iter().map(|name| (name.into(), supervisor.folder().into())),
        );
        let spawn = Spawn { argv: self.argv, env, dir: self.dir.into(), ..Spawn::default() };
        let nothing = File::open(NULL_DEVICE)?;
        let (stdout, stderr) = (self.stdout.map_or(output.writer(), File::handle), output.writer());
        supervisor.spawn(
            spawn,
            &Streams { stdin: nothing.handle(), stdout, stderr, channels: Vec::new() },
        )?;

        let start = Instant::now();
        loop {
            match readable([supervisor.handle(), output.reader()], Duration::from_millis(30))? {
                [true, _] => break,
                _ if cancel.is_set() => return Err(ToolError::Cancelled),
                _ if start.elapsed() > self.timeout => return Err(ToolError::TooLong),
                [_, true] => _ = output.pump(),
                _ if supervisor
                    .process()
                    .sample()
                    .is_some_and(|now| now.resident_kb > self.memory_kb) =>
                {
                    return Err(ToolError::TooLarge);
                }
                _ => {}
            }
        }
        let exit = supervisor.wait()?.exit;
        let ends = output.take();
        let text = text_of_tool(&[ends.head, ends.tail].concat());
        if exit == Exit::Code(0) { Ok(text) } else { Err(ToolError::Failed(text)) }
    }
}
