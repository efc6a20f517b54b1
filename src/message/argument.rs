//! What can be put into a message.

use std::borrow::Cow;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::{Locale, Message};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Argument {
    /// The same in every language: a name, a path, a number or a piece of the user's text.
    Text(String),
    Message(Message),
}

impl Argument {
    pub(super) fn render(&self, locale: Locale) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Message(message) => message.render(locale).into(),
        }
    }
}

/// It is not implemented for all that displays, since an error's English text must not slip in.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! as_displayed {
    ($($type:ty),*) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                Argument::Text(self.to_string())
            }
        }
    )*};
}

as_displayed!(
    str,
    String,
    Cow<'_, str>,
    Arc<str>,
    char,
    i32,
    i64,
    i128,
    u8,
    u16,
    u32,
    u64,
    u128,
    usize,
    f64
);

impl ToArgument for Path {
    fn to_argument(&self) -> Argument {
        // BaekjoonHub writes this for a space. Shown as an escape, the path could not be pasted back.
        Argument::Text(self.to_string_lossy().replace(MAIN_SEPARATOR, "/").replace('\u{2005}', " "))
    }
}

impl ToArgument for PathBuf {
    fn to_argument(&self) -> Argument {
        self.as_path().to_argument()
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

impl ToArgument for std::io::Error {
    fn to_argument(&self) -> Argument {
        Argument::Message(super::system::of_io_error(self))
    }
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}
