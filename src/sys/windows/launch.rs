//! Starts a process inside a job, with exactly the files that it is meant to have.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::Console::GetConsoleCP;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CREATE_UNICODE_ENVIRONMENT, CreateProcessW,
    DeleteProcThreadAttributeList, EXTENDED_STARTUPINFO_PRESENT, InitializeProcThreadAttributeList,
    PROC_THREAD_ATTRIBUTE_HANDLE_LIST, PROC_THREAD_ATTRIBUTE_JOB_LIST, PROCESS_INFORMATION,
    STARTF_USESTDHANDLES, STARTUPINFOEXW, UpdateProcThreadAttribute,
};

use super::job::Job;
use super::stream::{HANDLE_SUFFIX, Handle, Kind};
use super::{batch_file, check, once_released, owned, wide};
use crate::sys::{Spawn, Streams, command_line, place};

/// Every start has these flags. Finding them also turns off the error dialogs, which children inherit.
static FLAGS: LazyLock<u32> = LazyLock::new(|| {
    // SAFETY: neither call takes a pointer.
    let has_console = unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
        GetConsoleCP() != 0
    };
    // In a group of its own, a program does not get Ctrl-C, which would look like its own crash.
    let flags =
        CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    if has_console { flags } else { flags | CREATE_NO_WINDOW }
});

/// Gives the process and its id. It is in the job from its first moment.
pub fn start(spawn: &Spawn, streams: &Streams<'_>, job: &Job) -> io::Result<(OwnedHandle, u32)> {
    let mut files = vec![streams.stdin, streams.stdout, streams.stderr];
    files.extend(streams.channels.iter().map(|&(_, handle)| handle));
    let copies = files.iter().map(inheritable).collect::<io::Result<Vec<_>>>()?;
    let handles = Vec::from_iter(copies.iter().map(OwnedHandle::as_raw_handle));
    let mut variables = spawn.env.clone();
    for (number, (name, _)) in (3..).zip(&streams.channels) {
        variables.push((name.into(), number.to_string().into()));
        let value = (handles[number] as usize).to_string();
        variables.push((format!("{name}{HANDLE_SUFFIX}").into(), value.into()));
    }

    let jobs = [job.raw()];
    let mut attributes = Attributes::new(&handles, &jobs)?;
    let mut descriptors = descriptor_table(&files, &handles);
    let mut startup = STARTUPINFOEXW { lpAttributeList: attributes.raw(), ..Default::default() };
    let basic = &mut startup.StartupInfo;
    (basic.cb, basic.dwFlags) = (size_of::<STARTUPINFOEXW>() as u32, STARTF_USESTDHANDLES);
    (basic.hStdInput, basic.hStdOutput, basic.hStdError) = (handles[0], handles[1], handles[2]);
    (basic.cbReserved2, basic.lpReserved2) = (descriptors.len() as u16, descriptors.as_mut_ptr());

    let dir = place(spawn.dir.as_ref());
    let (program, line) = program_and_line(&spawn.argv, &dir)?;
    let (program, mut line, dir) = (wide(program), wide(line), wide(dir));
    let environment = environment_block(&variables);
    let mut started = PROCESS_INFORMATION::default();
    once_released(|| {
        // SAFETY: each text ends in a zero, and all that `startup` points at is alive.
        check(unsafe {
            CreateProcessW(
                program.as_ptr(),
                line.as_mut_ptr(),
                ptr::null(),
                ptr::null(),
                1,
                *FLAGS,
                environment.as_ptr().cast(),
                dir.as_ptr(),
                (&raw const startup).cast(),
                &mut started,
            )
        })
    })?;
    // SAFETY: both handles are new.
    let (process, _thread) = unsafe { (owned(started.hProcess)?, owned(started.hThread)?) };
    Ok((process, started.dwProcessId))
}

fn inheritable(file: &Handle<'_>) -> io::Result<OwnedHandle> {
    let copy = file.raw.try_clone_to_owned()?;
    // SAFETY: the handle is open.
    check(unsafe {
        SetHandleInformation(copy.as_raw_handle(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)
    })?;
    Ok(copy)
}

/// The table from which a C runtime takes its inherited descriptors: their count, a byte of flags
/// for each, and then their handles. It is the only way to hand Node.js a further file.
fn descriptor_table(files: &[Handle<'_>], handles: &[HANDLE]) -> Vec<u8> {
    const OPEN: u8 = 0x01;
    const PIPE: u8 = 0x08;
    const TEXT: u8 = 0x80;
    let mut table = (files.len() as u32).to_le_bytes().to_vec();
    for (number, file) in files.iter().enumerate() {
        // The standard streams are text in any program that is started in the usual way.
        let mode = if number < 3 { OPEN | TEXT } else { OPEN };
        table.push(if file.kind == Kind::File { mode } else { mode | PIPE });
    }
    table.extend(handles.iter().flat_map(|&handle| (handle as usize).to_le_bytes()));
    table
}

/// Names are sorted, and letter case does not count in them. The last of a name wins.
fn environment_block(variables: &[(OsString, OsString)]) -> Vec<u16> {
    let by_name = BTreeMap::from_iter(variables.iter().map(|it| (it.0.to_ascii_uppercase(), it)));
    let mut block = Vec::new();
    for (name, value) in by_name.into_values() {
        block.extend(name.encode_wide().chain([b'='.into()]).chain(wide(value)));
    }
    block.extend([0, 0]);
    block
}

fn program_and_line(argv: &[String], dir: &Path) -> io::Result<(PathBuf, String)> {
    let name = argv.first().filter(|_| argv.iter().all(|word| !word.contains('\0')));
    let name = Path::new(name.ok_or(io::ErrorKind::InvalidInput)?);
    let program = match name {
        _ if name.is_absolute() && name.extension().is_some() => name.to_owned(),
        _ => which::which_in(name, env::var_os("PATH"), dir)
            .map_err(|_| io::Error::from(io::ErrorKind::NotFound))?,
    };
    // `cmd.exe` would take a `/` in the path for the start of an option.
    let program = PathBuf::from_iter(program.components());
    let words = [&[program.display().to_string()], &argv[1..]].concat();
    let extension = program.extension().map(OsStr::to_ascii_lowercase).unwrap_or_default();
    if extension == "bat" || extension == "cmd" {
        let root = env::var_os("SystemRoot").unwrap_or_else(|| r"C:\Windows".into());
        return Ok((Path::new(&root).join(r"System32\cmd.exe"), batch_file::command_line(&words)?));
    }
    Ok((program, command_line(&words)))
}

/// The list that names the handles to inherit and the job to start in.
struct Attributes<'a> {
    /// Words, so that the list is aligned.
    buffer: Vec<usize>,
    /// The list points at these.
    _values: [&'a [HANDLE]; 2],
}

impl<'a> Attributes<'a> {
    fn new(handles: &'a [HANDLE], jobs: &'a [HANDLE]) -> io::Result<Self> {
        let mut size = 0;
        // SAFETY: with no list, it only gives the size.
        unsafe { InitializeProcThreadAttributeList(ptr::null_mut(), 2, 0, &mut size) };
        let mut buffer = vec![0_usize; size.div_ceil(size_of::<usize>())];
        // SAFETY: the buffer has that size.
        check(unsafe {
            InitializeProcThreadAttributeList(buffer.as_mut_ptr().cast(), 2, 0, &mut size)
        })?;
        let mut list = Self { buffer, _values: [handles, jobs] };
        for (name, values) in
            [(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles), (PROC_THREAD_ATTRIBUTE_JOB_LIST, jobs)]
        {
            let (start, size) = (values.as_ptr().cast(), size_of_val(values));
            // SAFETY: the values outlive the list.
            check(unsafe {
                UpdateProcThreadAttribute(
                    list.raw(),
                    0,
                    name as usize,
                    start,
                    size,
                    ptr::null_mut(),
                    ptr::null(),
                )
            })?;
        }
        Ok(list)
    }

    fn raw(&mut self) -> *mut std::ffi::c_void {
        self.buffer.as_mut_ptr().cast()
    }
}

impl Drop for Attributes<'_> {
    fn drop(&mut self) {
        // SAFETY: the list was initialized.
        unsafe { DeleteProcThreadAttributeList(self.raw()) };
    }
}
