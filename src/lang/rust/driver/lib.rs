//! Calls a Rust function or class. It is built once, as a library, on top of the C driver.

mod boxes;
mod classes;
mod leetcode;
mod nodes;
mod values;
mod wire;

use std::ffi::CString;
use std::io::Write;
use std::sync::OnceLock;

pub use boxes::BoxedList;
pub use classes::{is_call, run_class, Step};
pub use nodes::{Field, SharedNode};
pub use values::{peek, Answer, Argument};

static CALL: OnceLock<fn()> = OnceLock::new();

/// Runs `call` for each line of standard input, each time on fresh global state.
pub fn each_call(call: fn()) {
    extern "C" fn run() {
        let ending = CALL.get().map(|call| std::panic::catch_unwind(call));
        // What was printed is only shown, so losing it is no error.
        let _ = std::io::stdout().flush();
        if !matches!(ending, Some(Ok(()))) {
            std::process::exit(101);
        }
    }
    CALL.get_or_init(|| call);
    wire::banrye_each_call(run);
}

/// Whether the call has `count` arguments.
pub fn takes(count: usize) -> bool {
    wire::banrye_takes(count, 0) != 0
}

/// Reads the next argument. `name` is its type, for messages.
pub fn argument<T: Argument>(name: &str) -> T {
    let name = CString::new(name).unwrap_or_default();
    // SAFETY: the name is used only while this argument is read.
    unsafe { wire::banrye_argument(name.as_ptr()) };
    T::read()
}

/// Whether all arguments have fitted. From here on, time and memory are the solver's.
pub fn start_call() -> bool {
    boxes::forget_rows();
    nodes::release_given();
    wire::banrye_start_call() != 0
}

/// The result is never dropped, which for a long list would recurse deeply.
pub fn answer<T: Answer>(result: T) {
    wire::banrye_end_call(std::ptr::from_ref(&result).cast());
    result.write();
    std::mem::forget(result);
}
