//! Text as people save it, values, and text that is safe to show.

pub mod contents;
pub mod decode;
pub mod display;
pub mod value;
