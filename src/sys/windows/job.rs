//! A job object: a program and all that it starts, which end when the job is closed.

use std::collections::HashMap;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    CreateJobObjectW, IsProcessInJob, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_JOB_TIME, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE, PROCESS_VM_READ,
    WaitForSingleObject,
};

use super::{check, owned};
use crate::sys::Bounds;

/// The system counts time in steps of 100 ns.
const STEPS_IN_A_SECOND: i64 = 10_000_000;
/// The memory of further processes is not watched, and only the job's own limit holds it.
const MOST_PROCESSES: usize = 1024;
/// A job's limit is on committed memory, of which runtimes take far more than they touch.
const UNTOUCHED_BYTES: u64 = 4 << 30;
/// How long killed processes may take to be gone.
const ENDING_TIME: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct Job {
    handle: OwnedHandle,
    /// The processes, by their ids. A handle keeps the figures of a process that has ended.
    members: HashMap<u32, OwnedHandle>,
    /// The highest peak among those that have been dropped from `members`.
    past_peak_kb: u64,
}

/// Working sets, which are what Linux calls resident. The job's own peak is of committed memory, and
/// would charge a solver with a large array that it never touches.
pub struct Memory {
    /// It is the sum over all processes.
    pub current_kb: u64,
    /// It is the peak of the largest process.
    pub peak_kb: u64,
    pub processes: usize,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Job {
    pub fn new(bounds: Option<Bounds>) -> io::Result<Self> {
        // SAFETY: both arguments are optional, and the handle is new.
        let handle = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let basic = &mut limits.BasicLimitInformation;
        basic.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(seconds) = bounds.and_then(|bounds| bounds.cpu_seconds) {
            basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_TIME;
            basic.PerJobUserTimeLimit = (seconds as i64).saturating_mul(STEPS_IN_A_SECOND);
        }
        if let Some(bounds) = bounds {
            basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            let bytes = bounds.resident_kb.saturating_mul(1024).saturating_add(UNTOUCHED_BYTES);
            limits.JobMemoryLimit = usize::try_from(bytes).unwrap_or(usize::MAX);
        }
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the record is of that class and size.
        check(unsafe {
            SetInformationJobObject(handle.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Self { handle, members: HashMap::new(), past_peak_kb: 0 })
    }

    pub fn raw(&self) -> HANDLE {
        self.handle.as_raw_handle()
    }

    /// Notes a process of the job, so that its peak is known however soon it ends.
    pub fn add_member(&mut self, id: u32, process: OwnedHandle) {
        self.members.insert(id, process);
    }

    /// The time of all its processes, including those that have ended.
    pub fn cpu_time(&self) -> Option<Duration> {
        let mut counted = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&counted) as u32);
        // SAFETY: the record is of that class and size.
        let result = unsafe {
            QueryInformationJobObject(
                self.raw(),
                class,
                (&raw mut counted).cast(),
                size,
                ptr::null_mut(),
            )
        };
        check(result).ok()?;
        Some(Duration::from_nanos((counted.TotalUserTime + counted.TotalKernelTime) as u64 * 100))
    }

    pub fn memory(&mut self) -> Memory {
        let running = self.process_ids();
        for &id in &running {
            if !self.members.contains_key(&id)
                && let Some(process) = self.open_member(id)
            {
                self.members.insert(id, process);
            }
        }
        let mut memory = Memory { current_kb: 0, peak_kb: self.past_peak_kb, processes: 0 };
        self.members.retain(|id, process| {
            let counters = memory_counters(process);
            memory.peak_kb = memory.peak_kb.max(counters.PeakWorkingSetSize as u64 / 1024);
            if running.contains(id) {
                memory.current_kb += counters.WorkingSetSize as u64 / 1024;
                memory.processes += 1;
            }
            // One that is still on its way out holds its files.
            !has_ended(process, Duration::ZERO)
        });
        self.past_peak_kb = memory.peak_kb;
        memory
    }

    /// Kills all its processes, waits until they are gone, and gives the peak of the largest.
    pub fn end(&mut self) -> u64 {
        // This look only notes the members, which cannot be listed once they are gone.
        self.memory();
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.raw(), 1) };
        // This second look finds a process that has started since the first. The job's count of
        // active processes is of no use, since it may include one whose handle is still held here.
        let peak_kb = self.memory().peak_kb;
        let start = Instant::now();
        for process in self.members.values() {
            has_ended(process, ENDING_TIME.saturating_sub(start.elapsed()));
        }
        peak_kb
    }

    fn process_ids(&self) -> Vec<u32> {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        let (class, size) = (JobObjectBasicProcessIdList, size_of_val(&list) as u32);
        // SAFETY: the record is of that class and size. Where there are more, it gets those that fit.
        unsafe {
            QueryInformationJobObject(
                self.raw(),
                class,
                (&raw mut list).cast(),
                size,
                ptr::null_mut(),
            )
        };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// `None` where it has ended meanwhile, so that its id may be another's.
    fn open_member(&self, id: u32) -> Option<OwnedHandle> {
        let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: the handle is new.
        let process = unsafe { owned(OpenProcess(rights, 0, id)) }.ok()?;
        let mut is_member = 0;
        // SAFETY: both handles are open.
        unsafe { IsProcessInJob(process.as_raw_handle(), self.raw(), &mut is_member) };
        (is_member != 0).then_some(process)
    }
}

/// They are 0 where they cannot be read.
fn memory_counters(process: &OwnedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the record has that size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// Waits up to `timeout` for the process to end.
pub fn has_ended(process: &OwnedHandle, timeout: Duration) -> bool {
    let milliseconds = u32::try_from(timeout.as_millis()).unwrap_or(u32::MAX);
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) == 0 }
}
