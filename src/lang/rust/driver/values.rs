//! Reads and writes Rust values.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::ffi::{CStr, CString};

use crate::wire::*;

#[diagnostic::on_unimplemented(message = "banrye cannot pass an argument of type `{Self}`")]
pub trait Argument: Sized {
    fn read() -> Self;
}

#[diagnostic::on_unimplemented(message = "banrye cannot judge a result of type `{Self}`")]
pub trait Answer {
    fn write(&self);
}

/// The first byte of the next value, or zero after a misfit.
pub fn peek() -> u8 {
    // SAFETY: the text ends with a zero byte.
    unsafe { *banrye_peek().cast() }
}

/// Says that the next value is not `wanted`.
pub(crate) fn misfit(wanted: &CStr) {
    // SAFETY: it ends with a zero byte.
    unsafe { banrye_misfit(wanted.as_ptr()) }
}

fn write_word(word: &CStr) {
    // SAFETY: it ends with a zero byte.
    unsafe { banrye_write_word(word.as_ptr()) }
}

fn write_all<'a, T: Answer + 'a>(items: impl IntoIterator<Item = &'a T>) {
    banrye_open_array();
    items.into_iter().for_each(T::write);
    banrye_close_array();
}

macro_rules! scalars {
    ($($($type:ty),+ => $read:expr, |$value:ident| $write:expr;)+) => {$($(
        impl Argument for $type {
            fn read() -> Self {
                $read as Self
            }
        }

        impl Answer for $type {
            fn write(&self) {
                let $value = *self;
                $write
            }
        }
    )+)+};
}

scalars! {
    i8, i16, i32, i64, isize => banrye_read_signed(Self::BITS as _), |n| banrye_write_signed(n as _);
    u8, u16, u32, u64, usize =>
        banrye_read_unsigned(Self::BITS as _), |n| banrye_write_unsigned(n as _);
    i128 => banrye_read_signed(64), |n| write_word(&CString::new(n.to_string()).unwrap_or_default());
    u128 =>
        banrye_read_unsigned(64), |n| write_word(&CString::new(n.to_string()).unwrap_or_default());
    f32 => banrye_read_float(), |x| banrye_write_float(x.into(), 1);
    f64 => banrye_read_float(), |x| banrye_write_float(x, 0);
    bool => banrye_read_bool() != 0, |yes| write_word(if yes { c"true" } else { c"false" });
    char => char::from_u32(banrye_read_char(1)).unwrap_or_default(),
        |letter| letter.encode_utf8(&mut [0; 4]).write();
}

impl Argument for String {
    fn read() -> Self {
        let mut size = 0;
        let bytes = banrye_read_string(&mut size);
        // SAFETY: `bytes` is a block from `malloc` that holds `size` bytes, and is ours.
        unsafe {
            let text = String::from_utf8_lossy(std::slice::from_raw_parts(bytes, size)).into();
            free(bytes.cast());
            text
        }
    }
}

impl Answer for str {
    fn write(&self) {
        // SAFETY: the pointer and the length are those of one string.
        unsafe { banrye_write_string(self.as_ptr(), self.len()) }
    }
}

impl Answer for String {
    fn write(&self) {
        self.as_str().write();
    }
}

impl Answer for () {
    fn write(&self) {
        write_word(c"null");
    }
}

impl<T: Argument> Argument for Option<T> {
    fn read() -> Self {
        (banrye_read_null() == 0).then(T::read)
    }
}

impl<T: Answer> Answer for Option<T> {
    fn write(&self) {
        self.as_ref().map_or_else(|| write_word(c"null"), T::write);
    }
}

macro_rules! sequences {
    ($($type:ident),+) => {$(
        impl<T: Argument> Argument for $type<T> {
            fn read() -> Self {
                (0..banrye_read_array()).map(|_| T::read()).collect()
            }
        }

        impl<T: Answer> Answer for $type<T> {
            fn write(&self) {
                write_all(self);
            }
        }
    )+};
}

sequences!(Vec, VecDeque, LinkedList);

impl<T: Answer> Answer for [T] {
    fn write(&self) {
        write_all(self);
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn read() -> Self {
        banrye_read_tuple(N);
        std::array::from_fn(|_| T::read())
    }
}

impl<T: Answer, const N: usize> Answer for [T; N] {
    fn write(&self) {
        write_all(self);
    }
}

macro_rules! tuples {
    ($($count:literal: $($type:ident $field:tt),+;)+) => {$(
        impl<$($type: Argument),+> Argument for ($($type,)+) {
            fn read() -> Self {
                banrye_read_tuple($count);
                ($($type::read(),)+)
            }
        }

        impl<$($type: Answer),+> Answer for ($($type,)+) {
            fn write(&self) {
                banrye_open_array();
                $(self.$field.write();)+
                banrye_close_array();
            }
        }
    )+};
}

tuples! {
    2: A 0, B 1;
    3: A 0, B 1, C 2;
    4: A 0, B 1, C 2, D 3;
    5: A 0, B 1, C 2, D 3, E 4;
}

/// What a reference points at is leaked. It goes with the rest of the call's state.
macro_rules! references {
    ($([$($generics:tt)*] $reference:ty => $leak:expr;)+) => {$(
        impl<$($generics)*> Argument for $reference {
            fn read() -> Self {
                $leak(Argument::read())
            }
        }
    )+};
}

references! {
    [] &str => String::leak;
    [T: Argument] &[T] => Vec::leak;
    [T: Argument] &mut [T] => Vec::leak;
    [T: Argument] &T => |value: T| Box::leak(Box::new(value));
    [T: Argument] &mut T => |value: T| Box::leak(Box::new(value));
}

impl<T: Answer + ?Sized> Answer for &T {
    fn write(&self) {
        T::write(self);
    }
}

impl<T: Answer + ?Sized> Answer for &mut T {
    fn write(&self) {
        T::write(self);
    }
}

macro_rules! not_values {
    ($($type:ident<$($generic:ident),+>),+) => {$(
        impl<$($generic),+> Answer for $type<$($generic),+> {
            fn write(&self) {
                let why = c"set\tVec";
                // SAFETY: it ends with a zero byte.
                unsafe { banrye_refuse(why.as_ptr()) }
            }
        }
    )+};
}

not_values!(HashSet<T, S>, BTreeSet<T>, HashMap<K, V, S>, BTreeMap<K, V>);
