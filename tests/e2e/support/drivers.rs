//! Checks that the tests of several drivers make.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::{Project, Run};

impl Project {
    /// A copy of a folder under `tests/fixtures`.
    pub fn from_fixture(name: &str) -> Self {
        let project = Self::new();
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
        for file in
            WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.path().is_file())
        {
            let path = file.path().strip_prefix(&root).unwrap();
            project.file(path.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        project
    }

    /// A problem `name` with one solver, whose cases are numbered from 1.
    pub fn problem(&self, name: &str, solver: (&str, &str), cases: &[(&str, &str)]) -> &Self {
        for (number, (input, output)) in (1..).zip(cases) {
            self.case(&format!("cases/{name}/{number}"), input, output);
        }
        self.file(&format!("cases/{name}/{}", solver.0), solver.1)
    }

    /// Judges on one thread, warm and with `--cold`. Both must give these verdicts, in order.
    #[track_caller]
    pub fn judges_alike(&self, verdicts: &[&str]) -> Run {
        let [_, warm] = [&["-j1", "--cold"][..], &["-j1"]].map(|flags| {
            let run = self.judge(flags);
            assert_eq!(run.column("verdict"), verdicts, "{flags:?}\n{run}");
            run
        });
        warm
    }
}
