//! Calls a class. All arguments are read first, so that reading is no part of the solver's time.

use std::ffi::CString;

use crate::values::{misfit, Answer};
use crate::wire;

/// Makes one call, and writes its result.
pub type Step<T> = Box<dyn FnOnce(&mut T)>;

/// Whether the next call is to this method, with `count` arguments. It is then entered.
pub fn is_call(name: &str, count: usize) -> bool {
    let name = CString::new(name).unwrap_or_default();
    // SAFETY: it ends with a zero byte.
    unsafe { wire::banrye_is_call(name.as_ptr(), count) != 0 }
}

/// Each of the two functions reads the arguments of one call, and gives what makes that call.
pub fn run_class<T, New: FnOnce() -> T>(
    read_constructor: impl FnOnce() -> New,
    read_method: impl Fn() -> Option<Step<T>>,
) {
    let count = wire::banrye_read_array() - 1;
    wire::banrye_read_array();
    let construct = read_constructor();
    let steps: Vec<_> = (0..count).map_while(|_| read_method()).collect();
    if steps.len() < count {
        misfit(c"other");
    }
    if !crate::start_call() {
        return;
    }
    let mut object = construct();
    wire::banrye_open_array();
    ().write();
    steps.into_iter().for_each(|step| step(&mut object));
    wire::banrye_close_array();
    wire::banrye_end_call(std::ptr::from_ref(&object).cast());
    // Dropping a long list would recurse deeply.
    std::mem::forget(object);
}
