//! The ways in which the system ends a process.

use serde::{Deserialize, Serialize};
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND,
    STATUS_FLOAT_DIVIDE_BY_ZERO, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW,
};

use crate::message::{Message, system as say};
use crate::sys::Exit;

/// Here it is the code of an exception that nothing has handled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash(i32);

impl Crash {
    pub const BAD_ACCESS: Self = Self(STATUS_ACCESS_VIOLATION);

    pub fn numbered(number: i32) -> Self {
        Self(number)
    }

    pub fn describe(self) -> Message {
        let name = format!("{:#010X}", self.0);
        match self.0 {
            STATUS_ACCESS_VIOLATION => say::access_violation(name),
            STATUS_STACK_OVERFLOW => say::stack_overflow(name),
            STATUS_INTEGER_DIVIDE_BY_ZERO
            | STATUS_INTEGER_OVERFLOW
            | STATUS_FLOAT_DIVIDE_BY_ZERO => say::bad_division(name),
            STATUS_HEAP_CORRUPTION => say::heap_corruption(name),
            // Despite its name, this is how `abort` ends a program.
            STATUS_STACK_BUFFER_OVERRUN => say::aborted(name),
            STATUS_ILLEGAL_INSTRUCTION => say::illegal_instruction(name),
            STATUS_BREAKPOINT => say::trap(name),
            STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND => say::missing_dll(name),
            _ => say::other_exception(name),
        }
    }
}

/// A crash leaves its status as the exit code. The system's errors start with the digit C, which
/// tells them from a program's own `return -1`.
pub(super) fn exit_of(code: u32) -> Exit {
    let is_crash = code >> 28 == 0xC || code as i32 == STATUS_BREAKPOINT;
    if is_crash { Exit::Crash(Crash(code as i32)) } else { Exit::Code(code as i32) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_told_from_a_negative_exit_code() {
        assert_eq!(exit_of(u32::MAX), Exit::Code(-1));
        let Exit::Crash(crash) = exit_of(0xC000_00FD) else { panic!("it is a crash") };
        assert_eq!(crash.describe().to_string(), "stack overflow (0xC00000FD)");
    }
}
