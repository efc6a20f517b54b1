//! What is said of the operating system, and of how it ends a process.

use std::io::{self, ErrorKind};

use super::Message;

pub(super) fn of_io_error(error: &io::Error) -> Message {
    if let Some(message) = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
        return message.clone();
    }
    let words = error.to_string();
    match error.kind() {
        ErrorKind::NotFound => not_found(words),
        ErrorKind::PermissionDenied => permission_denied(words),
        ErrorKind::AlreadyExists => already_exists(words),
        ErrorKind::IsADirectory => is_a_folder(words),
        ErrorKind::NotADirectory => not_a_folder(words),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => disk_full(words),
        ErrorKind::ReadOnlyFilesystem => read_only(words),
        ErrorKind::AddrInUse => address_in_use(words),
        ErrorKind::BrokenPipe => broken_pipe(words),
        ErrorKind::InvalidFilename => bad_file_name(words),
        _ => other_error(words),
    }
}

messages! { "system":
    // In English, an error keeps the system's own words.
    not_found(words): "{words}", "파일이나 폴더가 없습니다";
    permission_denied(words): "{words}", "권한이 없습니다";
    already_exists(words): "{words}", "이미 있습니다";
    is_a_folder(words): "{words}", "파일이 아니라 폴더입니다";
    not_a_folder(words): "{words}", "폴더가 아닙니다";
    disk_full(words): "{words}", "디스크 공간이 부족합니다";
    read_only(words): "{words}", "읽기 전용 파일 시스템입니다";
    address_in_use(words): "{words}", "이미 쓰이고 있는 주소입니다";
    broken_pipe(words): "{words}", "출력을 받는 쪽이 닫혔습니다";
    bad_file_name(words): "{words}", "파일 이름이 너무 길거나 올바르지 않습니다";
    other_error(words): "{words}", "시스템 오류: {words}";

    segmentation_fault(name): "segmentation fault ({name})", "잘못된 메모리 접근 ({name})";
    bus_error(name): "bus error ({name})", "버스 오류 ({name})";
    bad_division(name): "division by zero or overflow in a division ({name})", "0으로 나누었거나 나눗셈에서 오버플로가 났습니다 ({name})";
    aborted(name): "aborted ({name})", "비정상 종료 ({name})";
    illegal_instruction(name): "illegal instruction ({name})", "잘못된 명령어 ({name})";
    trap(name): "trap ({name})", "트랩 ({name})";
    killed(name): "killed ({name})", "강제 종료됨 ({name})";
    terminated(name): "terminated ({name})", "종료 요청으로 끝남 ({name})";
    wrote_to_closed_pipe(name): "broken pipe ({name})", "닫힌 파이프에 출력했습니다 ({name})";
    other_signal(name): "ended by a signal ({name})", "시그널을 받아 종료됨 ({name})";
    access_violation(name): "access violation ({name})", "잘못된 메모리 접근 ({name})";
    stack_overflow(name): "stack overflow ({name})", "스택 오버플로 ({name})";
    heap_corruption(name): "damaged heap ({name})", "힙 손상 ({name})";
    missing_dll(name):
        "a DLL is missing or is of another version ({name}); put the compiler's folder first on the PATH",
        "DLL이 없거나 버전이 다릅니다 ({name}). 컴파일러 폴더를 PATH의 맨 앞에 두세요";
    other_exception(name): "ended by an exception ({name})", "예외로 종료됨 ({name})";

    no_temporary_folder(cause):
        "cannot make a temporary folder: {cause}; free some space, or set TMPDIR (TMP on Windows) to a folder that can be written",
        "임시 폴더를 만들 수 없습니다: {cause}. 공간을 확보하거나 TMPDIR(Windows에서는 TMP)에 쓸 수 있는 폴더를 지정하세요";
    supervisor_lost(cause):
        "the supervising process was lost ({cause}); run again",
        "풀이를 감시하던 프로세스가 사라졌습니다 ({cause}). 다시 실행하세요";
    cannot_start(program, cause): "cannot start {program}: {cause}", "{program} 프로그램을 실행할 수 없습니다: {cause}";
    no_clock():
        "the solver's CPU time cannot be read; run again",
        "풀이의 CPU 시간을 읽을 수 없습니다. 다시 실행하세요";
    sandbox_fails(words):
        "a contained process cannot run here: {words}",
        "이 환경에서는 격리된 프로세스를 실행할 수 없습니다: {words}";

    no_writing(): "no writing outside the solver's folder", "풀이의 폴더 밖에 쓰기 금지";
    no_reading(): "no reading of cases", "케이스 파일 읽기 금지";
    no_signals(): "no signals to other processes", "다른 프로세스에 시그널 보내기 금지";
    no_network(): "no network", "네트워크 사용 금지";
    no_environment(): "no reading of banrye's environment", "banrye의 환경 변수 읽기 금지";

    only_under_wine():
        "The Windows build was tested under Wine, which shows neither CPU time nor a job's memory limit.",
        "Windows 빌드는 Wine에서 테스트했습니다. Wine에서는 CPU 시간과 작업 개체의 메모리 제한을 확인할 수 없습니다.";
    only_compiled():
        "The build for this system was compiled, but has not been tested.",
        "이 시스템용 빌드는 컴파일만 했고, 실행해 보지는 못했습니다.";
    no_clipboard_reader():
        "no program can read it; install wl-clipboard or xclip",
        "클립보드를 읽을 프로그램이 없습니다. wl-clipboard나 xclip을 설치하세요";

    interrupted(): "interrupted", "중단되었습니다";
}
