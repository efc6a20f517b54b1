//! Warns of a failure that a judge may not see, since `long` has only 32 bits on Windows.

use std::ffi::c_long;

use crate::message::{Message, judge as say};
use crate::model::{Artifact, MB};
use crate::text::{decode, pattern};

pub fn hint(artifact: &Artifact) -> Option<Message> {
    // Only C and C++ have sanitizers.
    let (copy, _) =
        artifact.aliases.first().filter(|_| c_long::BITS < 64 && artifact.can_sanitize)?;
    uses_plain_long(&decode::read(copy.as_ref(), MB).ok()?).then(say::hint_narrow_long)
}

fn uses_plain_long(source: &str) -> bool {
    let mut types = pattern!(r"//.*|\blong\b(?:\s+(?:long|double)\b)?").find_iter(source);
    types.any(|found| found.as_str() == "long")
}

#[cfg(test)]
mod tests {
    use super::uses_plain_long;

    #[test]
    fn only_a_long_that_stands_alone_counts() {
        assert!(uses_plain_long("long long a; vector<long> b;"));
        assert!(!uses_plain_long("long long longest; long double b; // too long"));
    }
}
