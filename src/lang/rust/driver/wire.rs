//! The declarations of `wire.h`.

use std::ffi::{c_char, c_int, c_void};

#[repr(C)]
pub struct Nodes {
    pub name: *const c_char,
    pub fields: *const c_char,
    pub make: extern "C" fn() -> *mut c_void,
    pub read_value: unsafe extern "C" fn(*mut c_void, c_int),
    pub write_value: unsafe extern "C" fn(*mut c_void, c_int),
    pub attach: unsafe extern "C" fn(*mut c_void, c_int, *mut c_void),
    pub count: unsafe extern "C" fn(*mut c_void, c_int) -> usize,
    pub linked: unsafe extern "C" fn(*mut c_void, c_int, usize) -> *mut c_void,
}

unsafe extern "C" {
    pub safe fn banrye_each_call(call: extern "C" fn());
    pub safe fn banrye_takes(count: usize, extra: usize) -> c_int;
    pub fn banrye_is_call(name: *const c_char, count: usize) -> c_int;
    pub fn banrye_reject(why: *const c_char);
    pub fn banrye_argument(name: *const c_char);
    pub safe fn banrye_start_call() -> c_int;
    pub safe fn banrye_end_call(result: *const c_void);
    pub fn banrye_misfit(wanted: *const c_char);
    pub safe fn banrye_peek() -> *const c_char;

    pub safe fn banrye_read_signed(bits: c_int) -> i64;
    pub safe fn banrye_read_unsigned(bits: c_int) -> u64;
    pub safe fn banrye_read_float() -> f64;
    pub safe fn banrye_read_bool() -> c_int;
    pub safe fn banrye_read_char(wide: c_int) -> u32;
    pub safe fn banrye_read_string(size: &mut usize) -> *mut u8;
    pub safe fn banrye_read_null() -> c_int;
    pub safe fn banrye_read_array() -> usize;
    pub safe fn banrye_read_tuple(count: usize);
    pub fn banrye_read_node(nodes: &Nodes) -> *mut c_void;

    pub safe fn banrye_write_signed(value: i64);
    pub safe fn banrye_write_unsigned(value: u64);
    pub safe fn banrye_write_float(value: f64, is_single: c_int);
    pub fn banrye_write_string(bytes: *const u8, size: usize);
    pub fn banrye_write_word(word: *const c_char);
    pub safe fn banrye_open_array();
    pub safe fn banrye_close_array();
    pub fn banrye_write_node(nodes: &Nodes, node: *mut c_void);
    pub fn banrye_open_rows(name: *const c_char);
    pub safe fn banrye_close_rows();
    pub fn banrye_refuse(why: *const c_char);

    pub fn free(block: *mut c_void);
}
