//! The peak memory of banrye's own process. It is read from `/proc`, so this needs Linux.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::Workload;
use crate::folder::Folder;
use crate::measure::{Samples, Target};

pub const WORKLOADS: &[Workload] = &[Workload {
    name: "output-memory",
    what: "peak memory with 50 MB of output, against one line",
    target: Target::Extra(20.0),
    run: large_output,
}];

/// Prints that many lines of 16 bytes. Asked for none, it waits a moment.
const LINES: &str = r#"#include <cstdio>
#include <unistd.h>
int main() {
    int n = 0;
    if (std::scanf("%d", &n) != 1 || n == 0) usleep(100000);
    for (int i = 0; i < n; i++) std::printf("%015d\n", i);
}"#;

fn large_output(folder: &Folder) -> Samples {
    for (problem, lines) in [("large", (50 << 20) / 16), ("small", 1)] {
        let output: String = (0..lines).map(|n| format!("{n:015}\n")).collect();
        folder.file(&format!("{problem}/lines.cpp"), LINES);
        folder.case(&format!("{problem}/1"), &format!("{lines}\n"), &output);
        // Keeps banrye alive after the first case, so that its peak is sure to be read.
        folder.case(&format!("{problem}/2"), "0\n", "");
    }
    let peak = |problem| peak_mb(&mut folder.banrye(&[problem, "-j", "1"]));
    Samples::take(5, "MB", || peak("large"), || peak("small"))
}

/// `wait4` will not do, as it counts the process's children too.
pub fn peak_mb(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak_kb = None;
    while child.try_wait().unwrap().is_none() {
        peak_kb = high_water_kb(child.id()).or(peak_kb);
        thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    peak_kb.expect("/proc tells the peak") / 1024.0
}

fn high_water_kb(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
