//! The temporary folder of one workload, with a build cache of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use tempfile::TempDir;

use crate::measure::succeed;

pub struct Folder {
    temp: TempDir,
    /// How many times its usual size the workload is to have.
    pub scale: usize,
}

impl Folder {
    pub fn new(scale: usize) -> Self {
        Self { temp: tempfile::tempdir().unwrap(), scale }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.temp.path().join(path)
    }

    /// Cases of adding one, in the folder `problem`. Gives their inputs.
    pub fn numbered_cases(&self, problem: &str, count: usize) -> Vec<PathBuf> {
        (0..count)
            .map(|n| {
                self.case(&format!("{problem}/{n}"), &format!("{n}\n"), &format!("{}\n", n + 1))
            })
            .collect()
    }

    pub fn file(&self, path: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes `STEM.in` and `STEM.out`, and gives the first.
    pub fn case(&self, stem: &str, input: &str, output: &str) -> PathBuf {
        self.file(&format!("{stem}.out"), output);
        self.file(&format!("{stem}.in"), input)
    }

    pub fn banrye(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command
            .args(args)
            .current_dir(&self.temp)
            .env("BANRYE_CACHE_DIR", self.temp.path().join("cache"));
        command
    }

    /// Builds `source` as a user would by hand, and gives the program.
    pub fn plain_gxx(&self, source: &Path) -> PathBuf {
        let program = self.temp.path().join("plain");
        succeed(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&program));
        program
    }
}

/// Starts a process for each input, on as many threads as banrye uses, and checks nothing.
pub fn bare_loop(inputs: &[PathBuf], solver: impl Fn() -> Command + Sync) {
    inputs.par_iter().for_each(|input| succeed(solver().stdin(File::open(input).unwrap())));
}
