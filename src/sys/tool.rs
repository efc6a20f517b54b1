//! Runs a compiler or a like tool, to its end or as a server.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{
    AsHandle, Cancel, CapturedStream, Exit, Handle, Monitor, NULL_DEVICE, Spawn, Streams,
    Supervisor, TEMPORARY_VARIABLES, pipe_from_program, pipe_to_program, readable, text_of_tool,
};

/// The most that is kept of each end of a tool's output.
const KEEP: usize = 16 << 10;

/// A request of this size fits into a pipe, so that writing it never waits for the server.
const MOST_REQUEST_BYTES: usize = 16 << 10;

/// A command that runs in the user's environment, under a supervisor.
pub struct Tool<'a> {
    pub argv: Vec<String>,
    /// Added to the user's.
    pub env: &'a [(String, String)],
    pub dir: &'a Path,
    /// A file that takes its standard output.
    pub stdout: Option<&'a File>,
    pub limits: ToolLimits,
}

#[derive(Clone, Copy)]
pub struct ToolLimits {
    pub time: Duration,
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
        let spawn = command(self.argv, self.env, self.dir, &supervisor);
        let nothing = File::open(NULL_DEVICE)?;
        let (stdout, stderr) = (self.stdout.map_or(output.writer(), File::handle), output.writer());
        supervisor.spawn(
            spawn,
            &Streams { stdin: nothing.handle(), stdout, stderr, channels: Vec::new() },
        )?;
        wait(supervisor.handle(), &supervisor, &mut output, self.limits, cancel)?;
        let exit = supervisor.wait()?.exit;
        let ends = output.take();
        let text = text_of_tool(&[ends.head, ends.tail].concat());
        if exit == Exit::Code(0) { Ok(text) } else { Err(ToolError::Failed(text)) }
    }
}

/// A tool that stays running, and does one job after another. `docs/drivers.md` has the protocol.
/// Dropping it ends the tool.
pub struct ToolServer {
    supervisor: Supervisor,
    requests: PipeWriter,
    replies: PipeReader,
    /// Nobody reads these words, but a full pipe would stop the tool.
    stderr: CapturedStream,
}

impl ToolServer {
    /// It runs in a temporary folder that holds `files`, each with its name and its text.
    pub fn start(
        argv: Vec<String>,
        env: &[(String, String)],
        files: &[(String, String)],
    ) -> io::Result<Self> {
        let mut supervisor = Supervisor::start()?;
        for (name, text) in files {
            std::fs::write(supervisor.folder().join(name), text)?;
        }
        let (their_requests, requests) = pipe_to_program()?;
        let (replies, their_replies) = pipe_from_program()?;
        let stderr = CapturedStream::new(0)?;
        let streams = Streams {
            stdin: their_requests.handle(),
            stdout: their_replies.handle(),
            stderr: stderr.writer(),
            channels: Vec::new(),
        };
        supervisor.spawn(command(argv, env, supervisor.folder(), &supervisor), &streams)?;
        Ok(Self { supervisor, requests, replies, stderr })
    }

    /// Whether a job of these words can be sent.
    pub fn can_take(words: &[String]) -> bool {
        let bytes: usize = words.iter().map(|word| word.len() + 1).sum();
        bytes < MOST_REQUEST_BYTES && !words.iter().any(|word| word.contains(['\n', '\r']))
    }

    /// Has it do one job, and tells whether that succeeded. After an error, drop the server.
    pub fn ask(
        &mut self,
        words: &[String],
        limits: ToolLimits,
        cancel: &Cancel,
    ) -> Result<bool, ToolError> {
        let lines: String = words.iter().map(|word| format!("{word}\n")).collect();
        self.requests.write_all(format!("{}\n{lines}", words.len()).as_bytes())?;
        wait(self.replies.handle(), &self.supervisor, &mut self.stderr, limits, cancel)?;
        // The server writes its line at once, so one read takes it.
        let mut reply = [0; 64];
        let length = self.replies.read(&mut reply)?;
        match reply[..length].trim_ascii_end() {
            b"ok" => Ok(true),
            b"failed" => Ok(false),
            _ => Err(ToolError::Io(io::ErrorKind::InvalidData.into())),
        }
    }
}

fn command(
    argv: Vec<String>,
    added: &[(String, String)],
    dir: &Path,
    supervisor: &Supervisor,
) -> Spawn {
    let mut env: Vec<_> = std::env::vars_os().collect();
    env.extend(added.iter().map(|(name, value)| (name.into(), value.into())));
    // What a killed compiler leaves behind goes with the supervisor's folder.
    env.extend(TEMPORARY_VARIABLES.iter().map(|name| (name.into(), supervisor.folder().into())));
    Spawn { argv, env, dir: dir.into(), ..Spawn::default() }
}

/// Waits until `end` can be read. Meanwhile it collects `output`, and holds the tool to `limits`.
fn wait(
    end: Handle<'_>,
    supervisor: &Supervisor,
    output: &mut CapturedStream,
    limits: ToolLimits,
    cancel: &Cancel,
) -> Result<(), ToolError> {
    let start = Instant::now();
    let is_too_large =
        || supervisor.process().sample().is_some_and(|now| now.resident_kb > limits.memory_kb);
    loop {
        match readable([end, output.reader()], Duration::from_millis(30))? {
            [true, _] => return Ok(()),
            _ if cancel.is_set() => return Err(ToolError::Cancelled),
            _ if start.elapsed() > limits.time => return Err(ToolError::TooLong),
            [_, true] => _ = output.pump(),
            _ if is_too_large() => return Err(ToolError::TooLarge),
            _ => {}
        }
    }
}
