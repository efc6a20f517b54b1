//! The examples of a problem's page.

use super::{Found, Source};

pub(super) fn read(source: &Source) -> Found {
    source.text()?;
    Ok(None)
}
