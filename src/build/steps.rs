//! Runs the steps of a recipe.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::Path;

use super::compile_servers::{Served, ServerPool};
use super::{BuildError, COMPILER_LIMITS, bundle, cache};
use crate::lang::{Recipe, Report, Shortcut, fill_command, own_steps};
use crate::message::build as say;
use crate::sys::{self, Cancel, Tool, ToolError, ToolServer};
use crate::text::display;

/// A recipe whose files are in place.
#[derive(Clone, Copy)]
pub struct Steps<'a> {
    pub recipe: &'a Recipe,
    /// The build's own folder.
    pub dir: &'a Path,
    /// `{name}` in a step stands for the folder of that name.
    pub folders: &'a [(&'a str, &'a str)],
    /// The words that take the place of [`Shortcut::PLACE`].
    pub shortcut: &'a [String],
    pub servers: Option<&'a ServerPool>,
    pub cancel: &'a Cancel,
}

impl Steps<'_> {
    pub fn run(&self) -> Result<(), BuildError> {
        for step in &self.recipe.steps {
            let argv = self.filled(step);
            match do_own_step(&argv) {
                Some(done) => done.map_err(|error| cache::unusable(self.dir, &error))?,
                None => self.compile(argv)?,
            }
        }
        let bundled = self.recipe.bundle.as_ref().map_or(Ok(()), |it| bundle::add(it, self.dir));
        bundled.map_err(|error| BuildError::Machine(say::bad_class_path(error)))
    }

    fn filled(&self, command: &[String]) -> Vec<String> {
        fill_command(command, Shortcut::PLACE, self.shortcut, self.folders.iter().copied())
    }

    fn compile(&self, argv: Vec<String>) -> Result<(), BuildError> {
        // Hangul in file and class names needs a UTF-8 locale.
        let env = [&self.recipe.env[..], &[("LC_ALL".into(), "C.UTF-8".into())]].concat();
        let served = self.offer_to_server(&argv, &env);
        if served == Served::Succeeded {
            return Ok(());
        }
        self.run_command(argv, &env)?;
        if let (Served::Failed, Some(servers)) = (served, self.servers) {
            servers.give_up();
        }
        Ok(())
    }

    fn offer_to_server(&self, argv: &[String], env: &[(String, String)]) -> Served {
        let (Some(server), Some(servers)) = (&self.recipe.server, self.servers) else {
            return Served::Declined;
        };
        let Some(words) = argv.strip_prefix(&self.filled(&server.replaces)[..]) else {
            return Served::Declined;
        };
        let start = || ToolServer::start(self.filled(&server.command), env, &server.files);
        servers.offer(words, start, COMPILER_LIMITS, self.cancel)
    }

    fn run_command(
        &self,
        mut argv: Vec<String>,
        env: &[(String, String)],
    ) -> Result<(), BuildError> {
        let (dir, limits) = (self.dir, COMPILER_LIMITS);
        let report = Report::take_captured(&mut argv).map(|name| open_at_end(&dir.join(name)));
        let report = report.transpose().map_err(|error| cache::unusable(dir, &error))?;
        match (Tool { argv, env, dir, stdout: report.as_ref(), limits }).run(self.cancel) {
            Ok(_) => Ok(()),
            Err(ToolError::Failed(words)) if tells_of_full_disk(&words) => {
                Err(cache::unusable(dir, &io::ErrorKind::StorageFull.into()))
            }
            Err(ToolError::Failed(words)) => Err(BuildError::Compile { words, notes: Vec::new() }),
            Err(ToolError::TooLong) => Err(over_limit(&display::duration(limits.time))),
            Err(ToolError::TooLarge) => Err(over_limit(&display::bytes(limits.memory_kb * 1024))),
            Err(ToolError::Cancelled) => Err(BuildError::Cancelled),
            Err(ToolError::Io(error)) => Err(BuildError::Machine(error.into())),
        }
    }
}

/// `None` where the step is a program to start.
fn do_own_step(step: &[String]) -> Option<io::Result<()>> {
    let [name, from, to] = step else { return None };
    match name.as_str() {
        own_steps::COPY => Some(fs::copy(from, to).map(drop)),
        own_steps::COPY_WITH_LARGE_STACK => {
            Some(sys::copy_with_large_stack(from.as_ref(), to.as_ref()))
        }
        own_steps::PACK_JAR => Some(bundle::pack(from.as_ref(), to.as_ref())),
        _ => None,
    }
}

/// Some runtimes on Windows cannot write to a file that was opened only for appending.
fn open_at_end(path: &Path) -> io::Result<File> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.seek(SeekFrom::End(0)).map(|_| file)
}

/// Go writes these in lower case.
fn tells_of_full_disk(words: &str) -> bool {
    let words = words.to_lowercase();
    words.contains("no space left on device") || words.contains("disk quota exceeded")
}

fn over_limit(limit: &str) -> BuildError {
    BuildError::Refused(say::compiler_stopped(limit))
}
