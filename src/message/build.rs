//! What is said of toolchains, source files and builds.

messages! { "build":
    tool_not_found(tool): "{tool} was not found", "{tool} 명령을 찾을 수 없습니다";
    tool_does_not_work(tool): "{tool} does not work", "{tool} 명령이 동작하지 않습니다";
    cause_and_fix(cause, fix): "{cause}; {fix}", "{cause}. {fix}";
    install(name, debian, macos):
        "install {name} (Debian, Ubuntu: {debian}; macOS: {macos})",
        "{name} 설치가 필요합니다 (Debian, Ubuntu: {debian} / macOS: {macos})";
    install_jdk(debian, macos):
        "install a JDK (Debian, Ubuntu: {debian}; macOS: {macos})",
        "JDK를 설치하세요 (Debian, Ubuntu: {debian} / macOS: {macos})";
    install_with_winget(name, package):
        "install {name} with `winget install {package}`, and open a new terminal",
        "`winget install {package}` 명령으로 {name} 도구를 설치한 뒤 터미널을 새로 여세요";
    rust_needs_c_compiler(tool):
        "calling a Rust function needs `{tool}` for banrye's driver; install it",
        "Rust 함수를 호출하려면 banrye의 드라이버를 빌드할 `{tool}` 컴파일러가 필요합니다. 설치하세요";
    install_rust(): "install Rust with rustup", "rustup으로 Rust를 설치하세요";
    install_shell(): "install a POSIX shell", "POSIX 셸을 설치하세요";
    install_own_tool(tool):
        "install {tool}, or change banrye.toml",
        "{tool} 프로그램을 설치하거나 banrye.toml을 고치세요";
    old_jdk():
        "error: calling a function needs JDK 11 or newer",
        "오류: 함수를 호출하려면 JDK 11 이상이 필요합니다";
    old_go(needed, own):
        "this solver needs Go {needed} or newer, and the Go here is {own}; install a newer one from https://go.dev/dl",
        "이 풀이에는 Go {needed} 이상이 필요한데 설치된 Go는 {own}입니다. https://go.dev/dl 에서 새 버전을 설치하세요";
    install_csharp(debian, macos):
        "install the .NET SDK, or Mono (Debian, Ubuntu: {debian}; macOS: {macos})",
        ".NET SDK 또는 Mono를 설치하세요 (Debian, Ubuntu: {debian} / macOS: {macos})";
    old_csharp(feature):
        "this solver uses newer C# than Mono has, as in `{feature}`; install the .NET SDK",
        "이 풀이는 Mono가 지원하지 않는 새 C# 기능(`{feature}`)을 사용합니다. .NET SDK를 설치하세요";
    needs_leetcode_tool(tool):
        "this solver uses a feature of LeetCode's compiler that yours lacks; install `{tool}`",
        "이 풀이는 LeetCode의 컴파일러에만 있는 기능을 사용합니다. `{tool}` 컴파일러를 설치하세요";
    ruby_function():
        "banrye does not support functions in Ruby, only whole programs, so this says nothing of your solution",
        "banrye는 Ruby의 함수 풀이를 지원하지 않고 전체 프로그램만 채점합니다. 풀이의 잘못이 아닙니다";
    own_files_fail(tool, error):
        "{tool} cannot build banrye's own files; check the language's flags: {error}",
        "{tool} 컴파일러가 banrye의 파일을 빌드하지 못합니다. 이 언어의 flags 설정을 확인하세요: {error}";
    bad_class_path(error): "{error}; check the class path", "{error}. 클래스 경로를 확인하세요";
    compiler_stopped(limit):
        "the compiler was stopped at its limit of {limit}",
        "컴파일러가 제한({limit})을 넘어 중단되었습니다";

    empty_command(): "the command is empty", "명령이 비어 있습니다";
    not_executable(name):
        "{name} cannot be run; write it as ./{name}, and make it executable with chmod +x",
        "{name} 파일을 실행할 수 없습니다. ./{name} 형태로 적고 chmod +x로 실행 권한을 주세요";
    command_not_found(name):
        "{name} was not found; install it, or correct the command in problem.toml",
        "{name} 명령을 찾을 수 없습니다. 설치하거나 problem.toml의 명령을 고치세요";

    path_not_utf8(): "its path is not UTF-8", "경로가 UTF-8이 아닙니다";
    cache_disturbed(folder):
        "files in the build cache at {folder} were removed or changed while in use; run again, or set BANRYE_CACHE_DIR to a folder that nothing else cleans",
        "빌드 캐시({folder})의 파일이 사용 중에 지워지거나 바뀌었습니다. 다시 실행하거나, 다른 프로그램이 정리하지 않는 폴더를 BANRYE_CACHE_DIR에 지정하세요";
    cache_full(folder, cause):
        "cannot write to the build cache at {folder}: {cause}; free some space, or set BANRYE_CACHE_DIR to a folder that can be written",
        "빌드 캐시({folder})에 쓸 수 없습니다: {cause}. 공간을 확보하거나 BANRYE_CACHE_DIR에 쓸 수 있는 폴더를 지정하세요";
    cache_not_writable(folder, cause):
        "cannot write to the build cache at {folder}: {cause}; set BANRYE_CACHE_DIR to a folder that can be written",
        "빌드 캐시({folder})에 쓸 수 없습니다: {cause}. BANRYE_CACHE_DIR에 쓸 수 있는 폴더를 지정하세요";

    cannot_read(path, cause):
        "cannot read {path}: {cause}",
        "{path} 파일을 읽을 수 없습니다: {cause}";
    source_too_large(path, limit):
        "{path} is over the limit of {limit} for a source file",
        "{path} 파일이 소스 파일의 크기 제한({limit})을 넘습니다";
    too_many_files(path, most):
        "{path} needs more than {most} local files",
        "{path} 파일이 불러오는 로컬 파일이 {most}개를 넘습니다";
    unknown_extension(path):
        "no language has the extension of {path}; add one in banrye.toml",
        "{path} 파일의 확장자에 맞는 언어가 없습니다. banrye.toml에 언어를 추가하세요";
    folder_without_language(folder):
        "no file in {folder} is in a known language; add one in banrye.toml",
        "{folder} 폴더에 지원하는 언어의 파일이 없습니다. banrye.toml에 언어를 추가하세요";
    folder_mixes_languages(folder, one, other):
        "{folder} mixes {one} and {other}; keep to one language",
        "{folder} 폴더에 {one} 파일과 {other} 파일이 섞여 있습니다. 한 언어만 쓰세요";
    folder_without_start(folder):
        "error: it is not clear where {folder} starts; call that file main",
        "오류: {folder} 폴더의 시작 파일을 알 수 없습니다. 시작 파일의 이름을 main으로 바꾸세요";
    no_template(language, known):
        "there is no template for \"{language}\"; use one of: {known}",
        "\"{language}\" 언어의 템플릿은 없습니다. 다음 중에서 고르세요: {known}";
    programs_only(language):
        "{language} takes whole programs only; leave out --function",
        "{language} 언어는 함수 풀이를 지원하지 않습니다. --function 옵션을 빼세요";

    nothing_to_call(expected):
        "error: this problem calls a function, and the file has none to call; define {expected}, or set style = \"stdio\" in problem.toml",
        "오류: 함수를 호출하는 문제인데 파일에 호출할 함수가 없습니다. {expected} 정의를 추가하거나 problem.toml에 style = \"stdio\"를 적으세요";
    either(one, other): "{one} or {other}", "{one} 또는 {other}";
    java_entry():
        "a method `solution`, or `class Solution` with a public method",
        "`solution` 메서드 또는 public 메서드가 있는 `class Solution`";
    go_entry(): "`func solution(...)` or LeetCode's function", "`func solution(...)` 또는 LeetCode의 함수";
    python_entry():
        "`def solution(...)` or `class Solution` with a public method",
        "`def solution(...)` 또는 공개 메서드가 있는 `class Solution`";
    unnamed_parameter(parameter, function):
        "banrye cannot pass `{parameter}` to {function}",
        "{function} 함수의 `{parameter}` 매개변수에는 값을 넘길 수 없습니다";

    left_out(count, lines, file, reason):
        "banrye left out {count|line|lines} {lines} of {file}, as {reason}.",
        "{file} 파일에서 {count}줄({lines}행)을 빼고 실행했습니다: {reason}";
    left_out_trial(): "code that only tries the function out", "함수를 시험 삼아 호출하는 코드";
    left_out_test(): "JUnit tests", "JUnit 테스트";
    left_out_attempt():
        "a class that a later one of its name replaces",
        "뒤에 같은 이름으로 다시 정의된 클래스";
    left_out_import():
        "imports of the types that LeetCode provides",
        "LeetCode가 제공하는 타입의 import";
}
