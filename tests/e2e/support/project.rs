//! A user's folder, which is removed when the test ends.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::{Banrye, Run};

pub struct Project {
    /// Outside the repository, whose own manifest and settings must not apply.
    temp: TempDir,
    cache: PathBuf,
}

impl Project {
    /// Empty. Its build cache is shared by all tests and outlives them, so that reruns are quick.
    pub fn new() -> Self {
        let temp = tempfile::tempdir().unwrap();
        let project = Self { temp, cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache") };
        fs::create_dir(project.path("")).unwrap();
        project
    }

    /// With a `banrye.toml` that makes `.sh` files solvers, which need no toolchain.
    pub fn with_shell() -> Self {
        let project = Self::new();
        let settings = "[language.sh]\nextensions = ['sh']\nrun = ['sh', '{source}']\n";
        project.file("banrye.toml", settings);
        project
    }

    /// Starts from an empty build cache of its own.
    pub fn private_cache(self) -> Self {
        Self { cache: self.temp.path().join("cache"), ..self }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.temp.path().join("project").join(path)
    }

    pub fn file(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes `STEM.in` and `STEM.out`.
    pub fn case(&self, stem: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> &Self {
        self.file(&format!("{stem}.in"), input).file(&format!("{stem}.out"), output)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Every file and folder, sorted.
    pub fn tree(&self) -> Vec<PathBuf> {
        let walk = WalkDir::new(self.path("")).into_iter();
        let mut paths: Vec<_> = walk.map(|entry| entry.unwrap().into_path()).collect();
        paths.sort();
        paths
    }

    /// A command in this folder, to be adjusted before it runs.
    pub fn banrye(&self, args: &[&str]) -> Banrye {
        Banrye::new(env!("CARGO_BIN_EXE_banrye"), &self.path(""), &self.cache, args)
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.banrye(args).run()
    }

    /// Runs a script in which `banrye` is the binary under test.
    pub fn shell(&self, script: &str) -> Run {
        let binary = Path::new(env!("CARGO_BIN_EXE_banrye"));
        let path =
            format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
        Banrye::new("bash", &self.path(""), &self.cache, &["-c", script]).env("PATH", path).run()
    }

    /// Runs with `--format json`.
    pub fn judge(&self, args: &[&str]) -> Run {
        self.banrye(args).json().run()
    }
}
