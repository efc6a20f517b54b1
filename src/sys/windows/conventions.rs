//! How programs are named, started and spoken to here.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, io, ptr};

use windows_sys::Win32::Globalization::{CP_ACP, GetUserDefaultUILanguage, MultiByteToWideChar};

use super::image;
use crate::message::{Message, system as say};
use crate::sys::protection::PROTECTIONS;
use crate::sys::{Protection, Shell};

pub const CAN_WATCH: bool = true;
pub const CAN_CONTAIN: bool = false;
pub const CAVEAT: Option<fn() -> Message> = Some(say::only_under_wine);
pub const CAN_FORK: bool = false;
pub const ENDS_LINES_WITH_CRLF: bool = true;
pub const CAN_OPEN_STANDARD_INPUT: bool = false;
pub const STACK_IS_IN_PROGRAM: bool = true;
pub const HAS_POSIX_LIBRARIES: bool = false;

pub const SHELL: Shell = Shell::PowerShell;
pub const END_OF_INPUT: &str = "Ctrl-Z, Enter";
pub const END_OF_INPUT_LEAVES_ENTER: bool = true;
pub const HAS_WINGET: bool = true;
pub const USUAL_EDITOR: &str = "notepad";
pub const LIST_SEPARATOR: &str = ";";
/// `python` is that of an active environment, if there is one. The Microsoft Store's stub of that
/// name fails when it is asked for its version, and is passed over.
pub const PYTHON: &[&str] = &["python", "py", "python3"];
pub const PYTHON_IN_ENVIRONMENT: &str = r"Scripts\python.exe";

/// Python finds what `pip install --user` has installed through `APPDATA`.
pub const NEEDED_VARIABLES: &[&str] = &[
    "PATH",
    "PATHEXT",
    "SystemRoot",
    "SystemDrive",
    "windir",
    "ComSpec",
    "USERPROFILE",
    "APPDATA",
    "JAVA_HOME",
];
pub const TEMPORARY_VARIABLES: &[&str] = &["TEMP", "TMP", "TMPDIR"];

/// Where installers put toolchains without adding them to the `PATH`, each below a variable.
const USUAL_FOLDERS: [(&str, &str); 12] = [
    ("JAVA_HOME", "bin"),
    ("LOCALAPPDATA", r"Programs\Python\Launcher"),
    ("SystemDrive", r"\msys64\ucrt64\bin"),
    ("SystemDrive", r"\msys64\mingw64\bin"),
    ("SystemDrive", r"\msys64\clang64\bin"),
    ("SystemDrive", r"\mingw64\bin"),
    ("SystemDrive", r"\TDM-GCC-64\bin"),
    ("SystemDrive", r"\MinGW\bin"),
    ("ProgramFiles", r"CodeBlocks\MinGW\bin"),
    ("ProgramFiles(x86)", r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin"),
    ("ProgramFiles", r"LLVM\bin"),
    ("ProgramFiles", "nodejs"),
];

pub fn own_program() -> io::Result<PathBuf> {
    env::current_exe()
}

pub fn most_stack() -> u64 {
    image::LARGE_STACK
}

/// A 32-bit program has only 2 GB of addresses, and each of its threads reserves as much.
pub fn stack_flag(machine: impl FnOnce() -> String) -> Option<String> {
    let machine = machine();
    let bytes = if machine.contains("64") { image::LARGE_STACK } else { 256 << 20 };
    let option = if machine.contains("msvc") { "/STACK:" } else { "--stack," };
    Some(format!("-Wl,{option}{bytes}"))
}

/// The main thread has only 1 or 2 MB here. Memory that is not touched costs nothing.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name("main".into()).stack_size(256 << 20);
        let thread = thread.spawn_scoped(scope, work).expect("a thread can be started");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Adds the usual folders to the end of the `PATH`, where a compiler also finds its own libraries.
pub fn find_installed_toolchains() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let below = |(name, folder)| Some(Path::new(&env::var_os(name)?).join(folder));
        let installed = USUAL_FOLDERS.into_iter().filter_map(below).filter(|dir| dir.is_dir());
        let known = env::var_os("PATH").unwrap_or_default();
        if let Ok(path) = env::join_paths(env::split_paths(&known).chain(installed)) {
            // SAFETY: on Windows this is safe beside other threads.
            unsafe { env::set_var("PATH", path) };
        }
    });
}

pub fn speaks_korean() -> bool {
    const PRIMARY_LANGUAGE: u16 = 0x3ff;
    const KOREAN: u16 = 0x12;
    // SAFETY: it takes nothing.
    let language = unsafe { GetUserDefaultUILanguage() };
    language & PRIMARY_LANGUAGE == KOREAN
}

/// A compiler writes paths in the system's code page and quotes the source in UTF-8, so each line is
/// decoded by itself.
pub fn text_of_tool(bytes: &[u8]) -> String {
    let line =
        |line: &[u8]| str::from_utf8(line).map_or_else(|_| from_code_page(line), String::from);
    String::from_iter(bytes.split_inclusive(|&byte| byte == b'\n').map(line)).replace("\r\n", "\n")
}

fn from_code_page(bytes: &[u8]) -> String {
    let size = bytes.len().min(i32::MAX as usize) as i32;
    // SAFETY: with no buffer, it only counts.
    let count = unsafe { MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), size, ptr::null_mut(), 0) };
    let mut units = vec![0; count.max(0) as usize];
    // SAFETY: both buffers have the sizes that are given.
    unsafe { MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), size, units.as_mut_ptr(), count) };
    String::from_utf16_lossy(&units)
}

/// No protection holds on Windows.
pub fn protections() -> io::Result<Vec<(&'static Protection, bool)>> {
    Ok(PROTECTIONS.iter().map(|protection| (protection, false)).collect())
}

pub fn do_job(_job: &str, _subject: &OsStr) -> Option<io::Result<()>> {
    None
}
