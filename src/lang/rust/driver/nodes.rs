//! Nodes in an `Rc<RefCell<_>>`. Their types belong to the solver, which may add to them.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{c_int, c_void, CString};
use std::rc::Rc;

use crate::values::{misfit, peek, Answer, Argument};
use crate::wire::{self, Nodes};

type Shared<T> = Rc<RefCell<T>>;

pub trait SharedNode: Sized + 'static {
    /// These two are as in `banrye_nodes` of `wire.h`.
    const NAME: &'static str;
    const FIELDS: &'static str;

    fn blank() -> Self;
    fn field(&mut self, place: usize) -> &mut dyn Field<Self>;
}

/// A field of a node of the type `T`. It is asked only for what suits its kind.
pub trait Field<T> {
    fn read_value(&mut self) {}
    fn write_value(&self) {}
    fn attach(&mut self, _node: Option<Shared<T>>) {}
    fn count(&self) -> usize {
        0
    }
    fn linked(&self, _index: usize) -> Option<&Shared<T>> {
        None
    }
}

macro_rules! values {
    ($($type:ty),+) => {$(
        impl<T> Field<T> for $type {
            fn read_value(&mut self) {
                *self = Argument::read();
            }
            fn write_value(&self) {
                self.write();
            }
        }
    )+};
}

values!(i32, i64, u32, u64, usize, f64, bool, char, String);

impl<T> Field<T> for Option<Shared<T>> {
    fn attach(&mut self, node: Option<Shared<T>>) {
        *self = node;
    }
    fn linked(&self, _: usize) -> Option<&Shared<T>> {
        self.as_ref()
    }
}

impl<T> Field<T> for Vec<Shared<T>> {
    fn attach(&mut self, node: Option<Shared<T>>) {
        self.extend(node);
    }
    fn count(&self) -> usize {
        self.len()
    }
    fn linked(&self, index: usize) -> Option<&Shared<T>> {
        self.get(index)
    }
}

impl<T> Field<T> for Vec<Option<Shared<T>>> {
    fn attach(&mut self, node: Option<Shared<T>>) {
        self.push(node);
    }
    fn count(&self) -> usize {
        self.len()
    }
    fn linked(&self, index: usize) -> Option<&Shared<T>> {
        self.get(index)?.as_ref()
    }
}

thread_local! {
    /// Keeps each node alive for as long as a later argument may link to it.
    static GIVEN: RefCell<Vec<Rc<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// The solver may count on being a node's only owner.
pub(crate) fn release_given() {
    GIVEN.take();
}

impl<T: SharedNode> Argument for Shared<T> {
    fn read() -> Self {
        if peek() == b'n' {
            misfit(c"node");
        }
        // SAFETY: the table is for this type, and `GIVEN` keeps the nodes alive.
        let node = with_table::<T, _>(|table| unsafe { share(wire::banrye_read_node(table)) });
        node.unwrap_or_else(|| Rc::new(RefCell::new(T::blank())))
    }
}

impl<T: SharedNode> Answer for Shared<T> {
    fn write(&self) {
        // SAFETY: the table is for this type, and `self` keeps the nodes alive.
        with_table::<T, _>(|table| unsafe { wire::banrye_write_node(table, address(self)) });
    }
}

fn address<T>(node: &Shared<T>) -> *mut c_void {
    Rc::as_ptr(node).cast_mut().cast()
}

/// # Safety
/// `node` is null, or the address of a live node of this type.
unsafe fn share<T>(node: *mut c_void) -> Option<Shared<T>> {
    let node = node.cast::<RefCell<T>>();
    // SAFETY: the new owner is counted before it is made.
    (!node.is_null()).then(|| unsafe {
        Rc::increment_strong_count(node);
        Rc::from_raw(node)
    })
}

/// # Safety
/// `node` is the address of a live node of this type.
unsafe fn visit<T: SharedNode, R>(
    node: *mut c_void,
    place: c_int,
    act: impl FnOnce(&mut dyn Field<T>) -> R,
) -> R {
    // SAFETY: the caller says so.
    act(unsafe { &*node.cast::<RefCell<T>>() }.borrow_mut().field(place as usize))
}

/// The C driver knows a node by the address of its `RefCell`, and passes only those of live ones.
fn with_table<T: SharedNode, R>(act: impl FnOnce(&Nodes) -> R) -> R {
    extern "C" fn make<T: SharedNode>() -> *mut c_void {
        let node = Rc::new(RefCell::new(T::blank()));
        GIVEN.with_borrow_mut(|given| given.push(node.clone()));
        address(&node)
    }
    unsafe extern "C" fn read_value<T: SharedNode>(node: *mut c_void, place: c_int) {
        // SAFETY: see above.
        unsafe { visit::<T, _>(node, place, |field| field.read_value()) }
    }
    unsafe extern "C" fn write_value<T: SharedNode>(node: *mut c_void, place: c_int) {
        // SAFETY: see above.
        unsafe { visit::<T, _>(node, place, |field| field.write_value()) }
    }
    unsafe extern "C" fn attach<T: SharedNode>(node: *mut c_void, place: c_int, to: *mut c_void) {
        // SAFETY: see above.
        unsafe { visit::<T, _>(node, place, |field| field.attach(share(to))) }
    }
    unsafe extern "C" fn count<T: SharedNode>(node: *mut c_void, place: c_int) -> usize {
        // SAFETY: see above.
        unsafe { visit::<T, _>(node, place, |field| field.count()) }
    }
    unsafe extern "C" fn linked<T: SharedNode>(
        node: *mut c_void,
        place: c_int,
        index: usize,
    ) -> *mut c_void {
        // SAFETY: see above.
        let found = unsafe { visit::<T, _>(node, place, |field| field.linked(index).map(address)) };
        found.unwrap_or(std::ptr::null_mut())
    }
    let [name, fields] = [T::NAME, T::FIELDS].map(|text| CString::new(text).unwrap_or_default());
    act(&Nodes {
        name: name.as_ptr(),
        fields: fields.as_ptr(),
        make: make::<T>,
        read_value: read_value::<T>,
        write_value: write_value::<T>,
        attach: attach::<T>,
        count: count::<T>,
        linked: linked::<T>,
    })
}
