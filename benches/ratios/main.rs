//! Compares banrye with baselines on the same machine, and prints a Markdown table.
//!
//! `cargo bench -- WORD...` runs the workloads whose names hold one of the words.
//! To add one, write its function in the file of its family, and list it in that file's `WORKLOADS`.

mod folder;
mod measure;

mod archive;
mod output;
mod overhead;
mod scale;
mod stress;
mod warm;

use folder::Folder;
use measure::{Contest, Target};

const FAMILIES: &[&[Workload]] = &[
    overhead::WORKLOADS,
    warm::WORKLOADS,
    archive::WORKLOADS,
    output::WORKLOADS,
    scale::WORKLOADS,
    stress::WORKLOADS,
];

struct Workload {
    name: &'static str,
    /// What is measured, and against what.
    what: &'static str,
    target: Target,
    /// Whether it is also run at ten times its size.
    grows: bool,
    /// Lays the workload out in an empty folder. `None` where its baseline is not installed.
    contest: fn(&Folder) -> Option<Contest<'_>>,
}

impl Workload {
    fn row(&self) -> String {
        let folder = Folder::new(1);
        let Some(mut contest) = (self.contest)(&folder) else { return "not installed".into() };
        let cells = contest.measure(self.target);
        let growth = self.grows.then(|| {
            let large = Folder::new(10);
            let ([time, memory], [more_time, more_memory]) =
                (contest.alone(), (self.contest)(&large)?.alone());
            Some(format!("{:.1} × the time; {memory:.0} → {more_memory:.0} MB", more_time / time))
        });
        format!("{} | {}", cells.join(" | "), growth.flatten().unwrap_or_default())
    }
}

fn main() {
    // `cargo test --all-targets` starts this too, without the flag and with a debug build.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let words: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_chosen = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    let all = || FAMILIES.iter().copied().flatten();
    if !all().any(|workload| is_chosen(workload.name)) {
        let names: Vec<_> = all().map(|workload| workload.name).collect();
        eprintln!("no workload matches; there are {}", names.join(", "));
        std::process::exit(2);
    }

    println!(
        "| name | workload | banrye | baseline | result (range) | target | | at ten times the size |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for workload in all().filter(|workload| is_chosen(workload.name)) {
        println!("| `{}` | {} | {} |", workload.name, workload.what, workload.row());
    }
}
