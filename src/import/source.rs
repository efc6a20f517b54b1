//! What is to be imported.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use crate::message::Message;
use crate::sys;
use crate::text::decode;

pub struct Source {
    /// What messages call it.
    pub name: Message,
    /// It is set where the source is a folder, which has no bytes.
    pub folder: Option<PathBuf>,
    pub bytes: Vec<u8>,
    text: OnceCell<Result<String, Message>>,
}

impl Source {
    pub fn of_bytes(name: Message, bytes: Vec<u8>) -> Self {
        Self { name, folder: None, bytes, text: OnceCell::new() }
    }

    pub fn of_folder(path: &Path) -> Self {
        Self {
            folder: Some(path.into()),
            ..Self::of_bytes(Message::verbatim(sys::shown(path)), Vec::new())
        }
    }

    /// Gives the bytes as UTF-8 with LF, however they were saved.
    pub fn text(&self) -> Result<&str, Message> {
        let decoded = self.text.get_or_init(|| decode::decode(&self.bytes).map(Into::into));
        decoded.as_deref().map_err(Clone::clone)
    }
}
