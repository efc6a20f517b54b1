//! Running processes, as macOS's libproc shows them. One that ends meanwhile is left out.

use std::ffi::{c_int, c_void};
use std::sync::LazyLock;
use std::time::Duration;

use libc::{pid_t, rusage_info_v4};

use crate::message::{Message, system as say};
use crate::sys::Sample;
use crate::sys::peak::KnownPeak;

pub const CAN_WATCH: bool = true;
pub const CAVEAT: Option<fn() -> Message> = Some(say::only_compiled);

/// More than a user may have on most Macs.
const MOST_PROCESSES: usize = 4096;

#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(timebase: *mut Timebase) -> c_int;
}

pub fn children(parent: u32) -> Vec<u32> {
    listed(libc::proc_listchildpids, parent)
}

/// An orphan gets another parent here, so it is found by its group. Each child of `root` leads one.
pub fn descendants(root: u32) -> Vec<u32> {
    let leaders = children(root);
    let mut pending = leaders.clone();
    pending.extend(leaders.iter().flat_map(|&leader| listed(libc::proc_listpgrppids, leader)));
    let mut found = Vec::new();
    while let Some(pid) = pending.pop() {
        if !found.contains(&pid) {
            found.push(pid);
            pending.extend(children(pid));
        }
    }
    found
}

/// Sums over everything below `supervisor`.
pub fn sample(supervisor: u32) -> Option<Sample> {
    let mut sum = Sample { cpu: time_of_children(&usage(supervisor)?), ..Sample::default() };
    for used in descendants(supervisor).into_iter().filter_map(usage) {
        sum.cpu += own_time(&used) + time_of_children(&used);
        sum.resident_kb += used.ri_resident_size / 1024;
        sum.processes += 1;
    }
    Some(sum)
}

pub fn cpu_time(pid: u32) -> Option<Duration> {
    usage(pid).as_ref().map(own_time)
}

/// A footprint leaves out the pages that a process shares with its parent or reads from a library.
pub fn proportional_kb(supervisor: u32) -> Option<u64> {
    let all = descendants(supervisor).into_iter().filter_map(usage);
    all.map(|used| used.ri_phys_footprint / 1024).reduce(|a, b| a + b)
}

/// The time that a process was runnable includes the time that it ran.
pub fn starved(supervisor: u32) -> Duration {
    let all = descendants(supervisor).into_iter().filter_map(usage);
    let waited = all.map(|used| span(used.ri_runnable_time).saturating_sub(own_time(&used)));
    waited.max().unwrap_or_default()
}

pub fn take_peak_kb(pid: u32, known: &KnownPeak) -> Option<u64> {
    let used = usage(pid)?;
    Some(known.take(used.ri_lifetime_max_phys_footprint / 1024, used.ri_phys_footprint / 1024))
}

/// `list` takes the size of its buffer in bytes, and returns the number of processes.
fn listed(list: unsafe extern "C" fn(pid_t, *mut c_void, c_int) -> c_int, of: u32) -> Vec<u32> {
    let mut pids: [pid_t; MOST_PROCESSES] = [0; MOST_PROCESSES];
    // SAFETY: the buffer has the size that is given.
    let count = unsafe { list(of as pid_t, pids.as_mut_ptr().cast(), size_of_val(&pids) as c_int) };
    let found = pids.into_iter().take(count.max(0) as usize);
    found.filter(|&pid| pid > 1).map(|pid| pid as u32).collect()
}

fn usage(pid: u32) -> Option<rusage_info_v4> {
    // SAFETY: it is plain numbers.
    let mut used: rusage_info_v4 = unsafe { std::mem::zeroed() };
    // SAFETY: the record is of the version that is asked for. Despite the declared type, the
    // function takes the record's own address.
    let failure = unsafe {
        libc::proc_pid_rusage(pid as c_int, libc::RUSAGE_INFO_V4, (&raw mut used).cast())
    };
    (failure == 0).then_some(used)
}

fn own_time(used: &rusage_info_v4) -> Duration {
    span(used.ri_user_time + used.ri_system_time)
}

/// Of the children that it has waited for.
fn time_of_children(used: &rusage_info_v4) -> Duration {
    span(used.ri_child_user_time + used.ri_child_system_time)
}

/// Times come in Mach's ticks, which are nanoseconds only on Intel's processors.
fn span(ticks: u64) -> Duration {
    static TIMEBASE: LazyLock<Timebase> = LazyLock::new(|| {
        let mut timebase = Timebase { numerator: 1, denominator: 1 };
        // SAFETY: the pointer is to a live value of the right type.
        unsafe { mach_timebase_info(&mut timebase) };
        timebase
    });
    Duration::from_nanos(ticks) * TIMEBASE.numerator / TIMEBASE.denominator
}
