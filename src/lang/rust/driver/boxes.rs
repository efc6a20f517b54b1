//! Lists whose nodes each own the next. They move, so none keeps its id in a result.

use std::cell::RefCell;
use std::ffi::CString;

use crate::values::{misfit, peek, Answer, Argument};
use crate::wire;

pub trait BoxedList: Sized {
    const NAME: &'static str;

    fn join(value: i32, next: Option<Box<Self>>) -> Self;
    fn split(&self) -> (i32, Option<&Self>);
}

thread_local! {
    /// The value and the link of each node, by its id.
    static ROWS: RefCell<Vec<(i32, Option<usize>)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn forget_rows() {
    ROWS.take();
}

/// The values of the next list. It has none where it does not fit.
fn read_values(rows: &mut Vec<(i32, Option<usize>)>) -> Vec<i32> {
    if peek() != b'[' {
        misfit(c"node");
        return Vec::new();
    }
    let count = wire::banrye_read_array();
    let head = usize::read();
    for _ in 1..count {
        let (id, value, next): (usize, _, _) = Argument::read();
        rows.resize(rows.len().max(id + 1), (0, None));
        rows[id] = (value, next);
    }
    let linked = std::iter::successors(rows.get(head), |row| rows.get(row.1?));
    let values: Vec<_> = linked.take(rows.len() + 1).map(|row| row.0).collect();
    if values.len() > rows.len() {
        // SAFETY: it ends with a zero byte.
        unsafe { wire::banrye_reject(c"boxed-cycle".as_ptr()) }
    }
    values
}

impl<T: BoxedList> Argument for Box<T> {
    fn read() -> Self {
        let values = ROWS.with_borrow_mut(read_values).into_iter().rev();
        let head = values.fold(None, |next, value| Some(Box::new(T::join(value, next))));
        head.unwrap_or_else(|| Box::new(T::join(0, None)))
    }
}

impl<T: BoxedList> Answer for Box<T> {
    fn write(&self) {
        let name = CString::new(T::NAME).unwrap_or_default();
        // SAFETY: it ends with a zero byte.
        unsafe { wire::banrye_open_rows(name.as_ptr()) };
        let nodes = std::iter::successors(Some(self.split()), |(_, next)| next.map(T::split));
        for ((value, next), number) in nodes.zip(1_i64..) {
            (-number, value, next.map(|_| -number - 1)).write();
        }
        wire::banrye_close_rows();
    }
}
