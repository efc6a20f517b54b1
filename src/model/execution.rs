//! The facts of one run of a program. No verdict is drawn here.

use std::time::Duration;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}
