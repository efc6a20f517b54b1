//! Peak memory between two moments, on a system whose peak cannot be reset.

use std::sync::atomic::{AtomicU64, Ordering};

/// The peak since a program's start, as it was when it was last taken.
#[derive(Debug, Default)]
pub struct KnownPeak(AtomicU64);

impl KnownPeak {
    /// Call it when another program starts.
    pub fn forget(&self) {
        self.0.store(0, Ordering::Relaxed);
    }

    /// The most memory that is known to have been held since the last call. A peak that has not
    /// risen is an earlier one, and is never charged again.
    // The build for a system that cannot watch a running program never calls this.
    #[cfg_attr(not(any(windows, target_os = "macos")), allow(dead_code))]
    pub fn take(&self, peak_kb: u64, current_kb: u64) -> u64 {
        let has_risen = self.0.fetch_max(peak_kb, Ordering::Relaxed) < peak_kb;
        if has_risen { peak_kb } else { current_kb }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_peak_is_not_charged_again() {
        let known = KnownPeak::default();
        assert_eq!([known.take(90, 10), known.take(90, 20), known.take(95, 20)], [90, 20, 95]);
        known.forget();
        assert_eq!(known.take(30, 10), 30);
    }
}
