//! What containment can keep a solver from.

use crate::message::{Message, system as say};

pub struct Protection {
    pub id: &'static str,
    pub promise: fn() -> Message,
    /// What a system must have for it.
    pub needs: &'static str,
}

pub(super) static PROTECTIONS: [Protection; 5] = [
    Protection { id: "write", promise: say::no_writing, needs: "Landlock (Linux 5.13)" },
    Protection { id: "read", promise: say::no_reading, needs: "Landlock (Linux 5.13)" },
    Protection { id: "signal", promise: say::no_signals, needs: "Landlock (Linux 6.12)" },
    Protection { id: "network", promise: say::no_network, needs: "seccomp (Linux)" },
    Protection { id: "environment", promise: say::no_environment, needs: "Landlock (Linux 5.13)" },
];
