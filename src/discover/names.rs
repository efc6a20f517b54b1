//! File names as text, their order, and paths that can be compared.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::config::{PROBLEM_FILE, PROJECT_FILE};
use crate::model::Expectation;

pub const ICPC_FILE: &str = "problem.yaml";
pub const POLYGON_FILE: &str = "problem.xml";
/// A folder that has one of these is a problem or a project, whatever its name.
pub const SETTINGS_FILES: [&str; 4] = [PROBLEM_FILE, PROJECT_FILE, ICPC_FILE, POLYGON_FILE];

const TEST_FOLDERS: [&str; 10] =
    ["test", "tests", "data", "sample", "samples", "secret", "in", "out", "input", "output"];

pub fn is_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(name))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_test_folder(name: &str) -> bool {
    is_any(name, &TEST_FOLDERS)
}

pub fn is_solver_folder(name: &str) -> bool {
    is_any(name, &["solutions", "submissions"]) || verdict_folder(name).is_some()
}

pub fn verdict_folder(name: &str) -> Option<Expectation> {
    Expectation::ALL.into_iter().find(|verdict| verdict.folder().eq_ignore_ascii_case(name))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// A name as text. Archives from Korean Windows unpack to names in CP949.
pub fn text(name: &OsStr) -> Cow<'_, str> {
    let bytes = name.as_encoded_bytes();
    name.to_str()
        .map(Cow::Borrowed)
        .or_else(|| encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| bytes.escape_ascii().to_string().into())
}

pub fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// What is left of a name when letter case and composition do not count.
pub fn loose(text: &str) -> String {
    nfc(text).to_lowercase()
}

/// A path as an id: with `/`, in NFC.
pub fn id(path: &Path) -> String {
    nfc(&text(path.as_os_str())).replace(std::path::MAIN_SEPARATOR, "/")
}

/// A file's name without its extension, in NFC.
pub fn stem(path: &Path) -> String {
    id(path.file_stem().unwrap_or_default().as_ref())
}

/// The name of a folder, also of one that is spelled `.` or `..`.
pub fn folder_name(dir: &Path) -> String {
    match dir.file_name() {
        Some(name) => id(name.as_ref()),
        None => id(crate::sys::identity(dir).file_name().map_or(dir, Path::new)),
    }
}

/// The way from the folder `from` to `to`, going by their spelling alone.
pub fn relative(from: &Path, to: &Path) -> PathBuf {
    let (from, to) = (crate::sys::place(from), crate::sys::place(to));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    from.iter().skip(shared).map(|_| OsStr::new("..")).chain(to.iter().skip(shared)).collect()
}

/// `path` without a leading `./`, unless it would then read as a flag or as nothing.
pub fn tidy(path: &Path) -> PathBuf {
    let short = path.strip_prefix(".").ok();
    let short = short.filter(|p| !matches!(p.as_os_str().as_encoded_bytes(), [] | [b'-', ..]));
    short.unwrap_or(path).components().collect()
}

/// 2 before 10, `a/b` before `a-b`, and letter case only as the last resort.
pub fn natural(a: &str, b: &str) -> Ordering {
    let rank = |byte: u8| if byte == b'/' { 0 } else { byte.to_ascii_lowercase() };
    let (mut left, mut right) = (a.as_bytes(), b.as_bytes());
    while let (Some(&x), Some(&y)) = (left.first(), right.first()) {
        let order = if x.is_ascii_digit() && y.is_ascii_digit() {
            take_number(&mut left).cmp(&take_number(&mut right))
        } else {
            (left, right) = (&left[1..], &right[1..]);
            rank(x).cmp(&rank(y))
        };
        if order.is_ne() {
            return order;
        }
    }
    left.len().cmp(&right.len()).then_with(|| a.cmp(b))
}

/// Takes the leading digits, as something that compares like their number at any length.
fn take_number<'a>(text: &mut &'a [u8]) -> (usize, &'a [u8]) {
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    *text = rest;
    let digits = &digits[digits.iter().take_while(|&&b| b == b'0').count()..];
    (digits.len(), digits)
}

/// Numbers the ids that repeat: `a`, `a (2)`.
pub fn make_unique<'a>(ids: impl Iterator<Item = &'a mut Arc<str>>) {
    let mut taken = HashSet::new();
    for id in ids {
        let (plain, mut number) = (id.clone(), 1);
        while !taken.insert(id.clone()) {
            number += 1;
            *id = format!("{plain} ({number})").into();
        }
    }
}
