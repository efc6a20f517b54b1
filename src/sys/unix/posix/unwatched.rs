//! Stands in for watching where the system offers nothing that banrye knows.
//!
//! `RLIMIT_CPU` and the wall clock stop a solver, its memory is judged once it has ended, and only
//! its process group is killed.

use std::time::Duration;

use crate::message::{Message, system as say};
use crate::sys::Sample;
use crate::sys::peak::KnownPeak;

pub const CAN_WATCH: bool = false;
pub const CAVEAT: Option<fn() -> Message> = Some(say::only_compiled);

pub fn descendants(_root: u32) -> Vec<u32> {
    Vec::new()
}

pub fn children(_parent: u32) -> Vec<u32> {
    Vec::new()
}

pub fn sample(_supervisor: u32) -> Option<Sample> {
    None
}

pub fn cpu_time(_pid: u32) -> Option<Duration> {
    None
}

pub fn proportional_kb(_supervisor: u32) -> Option<u64> {
    None
}

pub fn starved(_supervisor: u32) -> Duration {
    Duration::ZERO
}

pub fn take_peak_kb(_pid: u32, _known: &KnownPeak) -> Option<u64> {
    None
}
