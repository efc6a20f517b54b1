//! Holds banrye against baselines on the same machine, and prints a Markdown table.
//!
//! `cargo bench -- WORD...` runs the workloads whose names hold one of the words.
//! To add one, write its function in the file of its family, and list it in that file's `WORKLOADS`.

mod folder;
mod measure;

mod memory;
mod overhead;
mod stress;
mod warm;

use folder::Folder;
use measure::{Samples, Target};

const FAMILIES: &[&[Workload]] =
    &[overhead::WORKLOADS, warm::WORKLOADS, memory::WORKLOADS, stress::WORKLOADS];

struct Workload {
    name: &'static str,
    /// What is measured, and against what.
    what: &'static str,
    target: Target,
    /// Lays the workload out in an empty folder, and measures it.
    run: fn(&Folder) -> Samples,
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

    println!("| name | workload | banrye | baseline | result (range) | target | |");
    println!("|---|---|---|---|---|---|---|");
    for Workload { name, what, target, run } in all().filter(|workload| is_chosen(workload.name)) {
        println!("| `{name}` | {what} | {} |", run(&Folder::new()).cells(*target).join(" | "));
    }
}
