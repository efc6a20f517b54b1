//! Checks that the tests of several drivers make.

use super::{Project, Run};

impl Project {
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
            assert_eq!(run.table("results", ["verdict"]).concat(), verdicts, "{flags:?}\n{run}");
            run
        });
        warm
    }
}
