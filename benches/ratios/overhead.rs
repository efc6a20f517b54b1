//! What banrye costs where the solver costs next to nothing, and how well it shares the cores.

use std::process::Command;

use crate::Workload;
use crate::folder::{Folder, bare_loop};
use crate::measure::{Contest, Target, succeed};

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "tiny-cases",
        what: "1,000 tiny C++ cases, against a bare loop",
        target: Target::Times(0.15),
        grows: true,
        contest: |folder| Some(against_bare_loop(folder, 1000, 9)),
    },
    Workload {
        name: "peer-oj",
        what: "the same, against `oj test`",
        target: Target::Faster(10.0),
        grows: false,
        contest: against_oj,
    },
    Workload {
        name: "peer-bt",
        what: "the same, against `bt run`",
        target: Target::Faster(10.0),
        grows: false,
        contest: against_bt,
    },
    Workload {
        name: "one-case",
        what: "one cached C++ case, against the solver alone",
        target: Target::Extra(5.0),
        grows: false,
        contest: |folder| Some(against_bare_loop(folder, 1, 101)),
    },
    Workload {
        name: "two-cores",
        what: "CPU-bound cases with one long one, `-j2` against `-j1`",
        target: Target::Faster(1.9),
        grows: false,
        contest: |folder| Some(two_cores(folder)),
    },
];

pub const NEXT: &str = include_str!("programs/next.cpp");

fn against_bare_loop(folder: &Folder, cases: usize, rounds: usize) -> Contest<'_> {
    let inputs = folder.numbered_cases("cases/next", cases * folder.scale);
    let solver = folder.plain_gxx(&folder.file("cases/next/next.cpp", NEXT));
    Contest::new(
        rounds,
        || folder.banrye(&[]),
        move || bare_loop(&inputs, || Command::new(&solver)),
    )
}

fn threads() -> String {
    rayon::current_num_threads().to_string()
}

fn against_oj(folder: &Folder) -> Option<Contest<'_>> {
    let oj = which::which("oj").ok()?;
    folder.numbered_cases("cases/next/test", 1000);
    let solver = folder.plain_gxx(&folder.file("cases/next/next.cpp", NEXT));
    // oj asks the network for a newer version unless it has just done so.
    let asked = r#"{"time": 99999999999, "version": "0"}"#;
    let versions =
        format!(r#"{{"online-judge-tools": {asked}, "online-judge-api-client": {asked}}}"#);
    folder.file("home/online-judge-tools/pypi.json", versions);
    let test = move || {
        let mut command = Command::new(&oj);
        command.env("XDG_CACHE_HOME", folder.path("home")).current_dir(folder.path("cases/next"));
        succeed(command.args(["test", "-j", &threads(), "-c"]).arg(&solver));
    };
    Some(Contest::new(3, || folder.banrye(&[]), test))
}

fn against_bt(folder: &Folder) -> Option<Contest<'_>> {
    let bt = which::which("bt").ok()?;
    folder.numbered_cases("cases/next", 1000);
    folder.file("cases/next/next.cpp", NEXT);
    for n in 0..1000 {
        folder.file(&format!("next/data/secret/{n}.in"), format!("{n}\n"));
        folder.file(&format!("next/data/secret/{n}.ans"), format!("{}\n", n + 1));
    }
    let settings = "problem_format_version: 2025-09\nname: {en: Next}\nuuid: 8ee7605a-0000-4000-8000-000000000000\nlimits: {time_limit: 1}\n";
    folder.file("next/problem.yaml", settings);
    folder.file("next/statement/problem.en.tex", "\\problemname{Next}\n");
    folder.file("next/submissions/accepted/next.cpp", NEXT);
    let run = move || {
        let mut command = Command::new(&bt);
        command
            .env("TMPDIR", folder.path(""))
            .env("XDG_CONFIG_HOME", folder.path(""))
            .current_dir(folder.path("next"));
        succeed(command.args(["run", "--no-generate", "--no-bar", "-j", &threads()]));
    };
    Some(Contest::new(3, || folder.banrye(&[]), run))
}

/// The long case comes last, and takes a third of the whole. Started last, it would give 1.5.
fn two_cores(folder: &Folder) -> Contest<'_> {
    let spin = include_str!("programs/spin.cpp");
    folder.file("cases/spin/spin.cpp", spin);
    for (name, work) in (0..32).map(|n| (n, 50)).chain([(99, 800)]) {
        folder.case(&format!("cases/spin/{name}"), &format!("{work:03}\n"), "ok\n");
    }
    Contest::new(3, || folder.banrye(&["-j2"]), || succeed(&mut folder.banrye(&["-j1"])))
}
