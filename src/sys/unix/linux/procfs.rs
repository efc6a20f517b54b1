//! Running processes, as `/proc` shows them. One that ends meanwhile is left out.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use crate::sys::Sample;
use crate::sys::peak::KnownPeak;

pub fn children(parent: u32) -> Vec<u32> {
    static LISTED: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if *LISTED {
        return threads(parent)
            .flat_map(|thread| numbers(&thread.join("children")))
            .map(|pid| pid as u32)
            .collect();
    }
    let all = fs::read_dir("/proc").into_iter().flatten().flatten();
    all.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(|&pid| Stat::read(pid).is_some_and(|stat| stat.parent == parent))
        .collect()
}

/// Sums over everything below `supervisor`.
pub fn sample(supervisor: u32) -> Option<Sample> {
    let span =
        |ticks| Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    let (mut cpu, mut pages, mut processes) = (span(Stat::read(supervisor)?.children_ticks), 0, 0);
    for pid in descendants(supervisor) {
        let Some(stat) = Stat::read(pid) else { continue };
        cpu += cpu_time(pid).unwrap_or(span(stat.own_ticks)) + span(stat.children_ticks);
        pages += stat.resident_pages;
        processes += 1;
    }
    Some(Sample { cpu, resident_kb: pages * rustix::param::page_size() as u64 / 1024, processes })
}

/// The exact CPU time of all threads of `pid`, those that have ended too.
pub fn cpu_time(pid: u32) -> Option<Duration> {
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: both pointers are to live values of the right types.
    let is_read = unsafe {
        libc::clock_getcpuclockid(pid as libc::pid_t, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

/// The memory below `supervisor` with shared pages counted once. Far slower than [`sample`].
pub fn proportional_kb(supervisor: u32) -> Option<u64> {
    descendants(supervisor)
        .into_iter()
        .filter_map(|pid| kilobytes(pid, "smaps_rollup", "Pss:"))
        .reduce(|a, b| a + b)
}

/// The longest that a thread below `supervisor` has been ready to run with no core to run on.
pub fn starved(supervisor: u32) -> Duration {
    let all = descendants(supervisor).into_iter().flat_map(threads);
    let longest = all.filter_map(|thread| numbers(&thread.join("schedstat")).get(1).copied()).max();
    Duration::from_nanos(longest.unwrap_or(0))
}

/// The most memory that `pid` has held since the last call.
pub fn take_peak_kb(pid: u32, known: &KnownPeak) -> Option<u64> {
    let peak = kilobytes(pid, "status", "VmHWM:")?;
    match fs::write(format!("/proc/{pid}/clear_refs"), "5") {
        Ok(()) => Some(peak),
        Err(_) => Some(known.take(peak, kilobytes(pid, "status", "VmRSS:")?)),
    }
}

/// Whether what is below `supervisor` waits for input: a thread of it waits on a pipe, and none
/// runs or sleeps.
pub fn is_reading(supervisor: u32) -> bool {
    let all = descendants(supervisor).into_iter().flat_map(threads);
    let waits: Vec<String> =
        all.filter_map(|thread| fs::read_to_string(thread.join("wchan")).ok()).collect();
    let is_input = |wait: &String| {
        ["pipe_read", "pipe_wait", "ep_poll", "epoll_wait"].iter().any(|name| wait.contains(name))
    };
    waits.iter().any(is_input)
        && !waits.iter().any(|wait| wait == "0" || wait.contains("nanosleep"))
}

pub fn descendants(root: u32) -> Vec<u32> {
    let mut found = children(root);
    let mut next = 0;
    while let Some(&pid) = found.get(next) {
        found.extend(children(pid));
        next += 1;
    }
    found
}

fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn numbers(file: &Path) -> Vec<u64> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_ascii_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn kilobytes(pid: u32, file: &str, label: &str) -> Option<u64> {
    let text = fs::read(format!("/proc/{pid}/{file}")).ok()?;
    let text = String::from_utf8_lossy(&text);
    text.lines()
        .find_map(|line| line.strip_prefix(label))?
        .split_ascii_whitespace()
        .next()?
        .parse()
        .ok()
}

struct Stat {
    parent: u32,
    own_ticks: u64,
    /// Of the children that it has waited for.
    children_ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn read(pid: u32) -> Option<Self> {
        let bytes = fs::read(format!("/proc/{pid}/stat")).ok()?;
        // The second field is a name that the process chooses, and may hold anything.
        let rest = str::from_utf8(&bytes[memchr::memrchr(b')', &bytes)? + 1..]).ok()?;
        let fields: Vec<&str> = rest.split_ascii_whitespace().collect();
        // Numbered as in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            parent: field(4)? as u32,
            own_ticks: field(14)? + field(15)?,
            children_ticks: field(16)? + field(17)?,
            resident_pages: field(24)?,
        })
    }
}
