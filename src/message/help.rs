//! What `--help` says, and what is said of a command line that cannot be read.

messages! { "help":
    about(): "Runs solvers on their cases, as an online judge would", "온라인 저지처럼 풀이를 케이스로 채점합니다";
    overview():
"Examples:
  banrye                                 Judge every problem under ./cases
  banrye cases/archery --solver mine.py  Judge one file on one problem
  banrye stress cases/joystick --solver mine.py
                                         Find the smallest input that breaks it
  banrye import cases/new -              Make cases from pasted examples
  banrye --report report.html            Also write a report to look through
  banrye list                            Show what would run, and why

Exit status: 0 all is as expected, 1 a verdict is not, 2 an error or nothing judged, 130 interrupted.",
"예시:
  banrye                                 ./cases 아래의 모든 문제를 채점합니다
  banrye cases/archery --solver mine.py  한 문제를 파일 하나로 채점합니다
  banrye stress cases/joystick --solver mine.py
                                         가장 작은 반례를 찾습니다
  banrye import cases/new -              붙여 넣은 예제로 케이스를 만듭니다
  banrye --report report.html            HTML 보고서도 만듭니다
  banrye list                            무엇이 왜 실행될지 보여 줍니다

종료 코드: 0 모두 예상대로, 1 예상과 다른 결과, 2 오류 또는 채점한 것 없음, 130 중단됨";
    examples(): "Examples:", "예시:";
    usage(): "Usage:", "사용법:";
    commands_heading(): "Commands", "명령";
    arguments_heading(): "Arguments", "인자";
    options_heading(): "Options", "옵션";
    reports_heading(): "Reports", "보고서";
    display_heading(): "Display", "표시";
    print_help(): "Print help", "도움말을 출력합니다";
    print_version(): "Print version", "버전을 출력합니다";
    help_command():
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 지정한 명령의 도움말을 출력합니다";
    default_value(value): "[default: {value}]", "[기본값: {value}]";
    possible_values(values): "[possible values: {values}]", "[가능한 값: {values}]";

    unknown_argument(word): "unexpected argument '{word}' found", "'{word}' 인자는 여기에 쓸 수 없습니다";
    unknown_command(word): "unrecognized subcommand '{word}'", "'{word}' 명령은 없습니다";
    invalid_value(value, flag): "invalid value '{value}' for '{flag}'", "'{flag}' 옵션에 '{value}' 값을 쓸 수 없습니다";
    missing_value(flag): "a value is required for '{flag}'", "'{flag}' 자리에 값이 필요합니다";
    missing_arguments(names): "these arguments are required: {names}", "다음 인자가 필요합니다: {names}";
    repeated(flag): "'{flag}' cannot be used multiple times", "'{flag}' 옵션은 한 번만 쓸 수 있습니다";
    conflict(first, second):
        "'{first}' cannot be used with '{second}'",
        "'{first}', '{second}' 인자는 함께 쓸 수 없습니다";
    unreadable(words): "the command line cannot be read: {words}", "명령줄을 읽을 수 없습니다: {words}";
    similar(word): "did you mean '{word}'?", "혹시 '{word}' 아닌가요?";
    see_help(): "For more information, try '--help'.", "자세한 내용은 '--help'로 확인하세요.";
    number_from(least): "write a whole number from {least} up", "{least} 이상의 정수를 쓰세요";
    number_between(least, most): "write a whole number from {least} to {most}", "{least} 이상 {most} 이하의 정수를 쓰세요";
    bad_shard(): "write it as 2/4, with I from 1 to N", "2/4처럼 쓰세요. I는 1 이상 N 이하입니다";

    run(): "Judge solvers on their cases (the default)", "풀이를 케이스로 채점합니다 (기본 명령)";
    list():
        "Show what would run, and why each solver matched",
        "무엇이 실행될지, 각 풀이가 왜 선택됐는지 보여 줍니다";
    stress():
        "Find the smallest input on which a solver is wrong",
        "풀이가 틀리는 가장 작은 입력(반례)을 찾습니다";
    merge():
        "Join JSON reports, such as those of shards, into one in any format",
        "샤드 등의 JSON 보고서를 원하는 형식의 보고서 하나로 합칩니다";
    watch(): "Judge again what each saved file affects", "파일을 저장할 때마다 영향받는 것을 다시 채점합니다";
    init(): "Make a new problem, with a solver to fill in", "새 문제와 풀이 템플릿을 만듭니다";
    add(): "Add one case", "케이스 하나를 추가합니다";
    import():
        "Add the examples of a statement, a pasted table or an archive",
        "문제 본문, 붙여 넣은 표, 압축 파일의 예제를 추가합니다";
    listen():
        "Receive problems from the Competitive Companion browser extension",
        "Competitive Companion 브라우저 확장에서 문제를 받습니다";
    bless(): "Write missing expected outputs from the reference", "없는 기대 출력을 기준 풀이로 만듭니다";
    profile():
        "Say whether a solver is fast enough, how its time grows, and which line takes it",
        "풀이가 충분히 빠른지, 시간이 어떻게 늘어나는지, 어느 줄이 시간을 쓰는지 알려 줍니다";
    profile_solver(): "The solver to measure [default: the only one]", "측정할 풀이 [기본값: 하나뿐인 풀이]";
    profile_save(): "Store the worst input as a case", "가장 느린 입력을 케이스로 저장합니다";
    infer():
        "Show the legal inputs that the statement and the examples give",
        "문제 설명과 예제에서 알아낸 올바른 입력의 범위를 보여 줍니다";
    infer_problem(): "The problem's folder, or a solver's file", "문제 폴더 또는 풀이 파일";
    infer_write():
        "Add the result to problem.toml as [input], where it can be corrected",
        "결과를 problem.toml에 [input]으로 추가해 고칠 수 있게 합니다";
    generate():
        "Add small, edge and largest cases from [input] or the generator",
        "[input] 테이블이나 생성기로 작은 케이스, 경계 케이스, 최대 케이스를 추가합니다";
    doctor():
        "Try each toolchain, and show which protections are active",
        "언어별 도구를 점검하고, 켜져 있는 보호 기능을 보여 줍니다";
    completions():
        "Print the script that completes commands in a shell",
        "셸 자동 완성 스크립트를 출력합니다";
    man(): "Print the manual page", "man 페이지를 출력합니다";

    verbose(): "Show every case", "모든 케이스를 표시합니다";
    quiet(): "Show only failures and the summary", "실패와 요약만 표시합니다";
    color(): "When to use colour", "색을 쓸지 정합니다";
    lang():
        "The language of all messages [default: that of the locale]",
        "메시지의 언어 [기본값: 로케일의 언어]";
    paths():
        "Roots, problems, solvers or cases [default: ./cases, else .]",
        "최상위 폴더, 문제, 풀이 또는 케이스 [기본값: ./cases, 없으면 .]";
    solvers():
        "Only this solver: a file, a solver's name, `builtin`, or a folder or pattern of many (repeatable)",
        "이 풀이만 채점합니다: 파일, 풀이 이름, `builtin`, 또는 여러 풀이의 폴더나 패턴 (반복 가능)";
    filter():
        "Only the problems, solvers and cases whose names contain TEXT",
        "이름에 TEXT가 들어 있는 문제, 풀이, 케이스만 고릅니다";
    jobs():
        "How many solvers run at once [default: the number of cores]",
        "동시에 실행할 풀이 수 [기본값: 코어 수]";
    time_limit():
        "CPU time for each case, such as 2s or 500ms",
        "케이스마다 주는 CPU 시간 (예: 2s, 500ms)";
    memory_limit(): "Memory for each case, such as 256MB", "케이스마다 주는 메모리 (예: 256MB)";
    cold():
        "Start a fresh process for each case, in place of a runtime that is already loaded",
        "미리 띄워 둔 런타임 대신 케이스마다 새 프로세스를 시작합니다";
    no_sandbox():
        "Let solvers read cases, write anywhere, signal other processes and use the network",
        "풀이가 케이스를 읽고, 어디에나 쓰고, 다른 프로세스에 시그널을 보내고, 네트워크를 쓰도록 허용합니다";
    sanitize():
        "Build C and C++ with the address and undefined-behaviour sanitizers",
        "C와 C++를 주소 및 미정의 동작 새니타이저로 빌드합니다";

    format(): "The form of the report on standard output", "표준 출력에 쓸 보고서의 형식";
    report_format(): "The form of the report", "보고서의 형식";
    reports():
        "Also write a report to this file, in the form that its extension names (repeatable)",
        "보고서를 이 파일에도 씁니다. 형식은 확장자로 정합니다 (반복 가능)";
    matrix():
        "Show solvers against cases, and where the cases are thin",
        "풀이별, 케이스별 결과 표와 케이스가 약한 곳을 보여 줍니다";

    run_changed():
        "Only what differs from this git commit, and what that affects",
        "이 git 커밋과 달라진 것과 그 영향을 받는 것만 채점합니다";
    run_failed():
        "Only what failed when it was last judged from this folder",
        "이 폴더에서 지난번에 실패한 것만 채점합니다";
    run_cached():
        "Skip what has passed with this flag before, if nothing it depends on has changed",
        "이 옵션으로 통과한 적이 있고 그 뒤로 바뀐 것이 없으면 건너뜁니다";
    run_shard():
        "Only the Ith of N equal parts, for `banrye merge` to join",
        "N등분한 것 중 I번째만 채점합니다. 결과는 `banrye merge`로 합칩니다";
    run_repeat():
        "Run each case so many times, to expose a solver whose result varies",
        "케이스마다 N번 실행해서 결과가 달라지는 풀이를 찾아냅니다";
    run_fail_fast():
        "Stop at the first verdict that is not as expected",
        "예상과 다른 결과가 처음 나오면 멈춥니다";
    run_strict():
        "Fail if any problem, solver or source file is skipped [default: on if CI=true]",
        "건너뛴 문제, 풀이, 소스 파일이 있으면 실패로 처리합니다 [기본값: CI=true이면 켜짐]";
    run_no_strict():
        "Only name what is skipped, even if CI=true",
        "CI=true여도 건너뛴 것을 알려 주기만 합니다";

    add_problem(): "A solver's file, or the problem's folder, which is made if need be", "풀이 파일 또는 문제 폴더. 폴더가 없으면 만듭니다";
    add_name():
        "The case's name [default: the next free number]",
        "케이스 이름 [기본값: 비어 있는 다음 번호]";
    add_input():
        "The input. Repeat the flag for more lines [default: standard input]",
        "입력. 여러 줄이면 옵션을 반복합니다 [기본값: 표준 입력]";
    add_output():
        "The expected output, likewise [default: the reference's answer]",
        "기대 출력. 쓰는 법은 입력과 같습니다 [기본값: 기준 풀이의 답]";
    add_input_file():
        "Read the input from a file, or with - from standard input",
        "입력을 파일에서 읽습니다. -는 표준 입력입니다";
    add_output_file(): "Read the expected output likewise", "기대 출력을 파일에서 읽습니다";
    watch_poll():
        "Look for saves at short intervals, where the file system does not tell of them",
        "파일 시스템이 변경을 알리지 않는 곳에서, 짧은 간격으로 저장 여부를 확인합니다";
    add_edit(): "Write what is not given in $EDITOR", "지정하지 않은 내용을 $EDITOR에서 작성합니다";
    add_clipboard(): "Take the input from the clipboard", "클립보드의 내용을 입력으로 씁니다";
    add_force():
        "Store the case even if it does not fit the problem",
        "문제의 조건에 맞지 않아도 저장합니다";

    bless_paths():
        "Roots, problems or cases [default: ./cases, else .]",
        "최상위 폴더, 문제 또는 케이스 [기본값: ./cases, 없으면 .]";
    bless_solver():
        "The solver to trust [default: each problem's reference]",
        "정답으로 믿을 풀이 [기본값: 각 문제의 기준 풀이]";
    bless_overwrite():
        "Also replace expected outputs that the reference disagrees with, after showing how",
        "기준 풀이와 다른 기대 출력도 차이를 보여 준 뒤 바꿉니다";


    generate_problem():
        "The problem's folder",
        "문제 폴더";
    generate_count(): "How many cases", "만들 케이스 수";
    generate_seed(): "The same seed makes the same cases", "시드가 같으면 같은 케이스를 만듭니다";

    import_problem(): "A solver's file, or the problem's folder, which is made if need be", "풀이 파일 또는 문제 폴더. 폴더가 없으면 만듭니다";
    import_file(): "What to read, or - for standard input", "읽을 파일이나 폴더. -는 표준 입력입니다";
    import_clipboard(): "Read the clipboard in place of FILE", "FILE 대신 클립보드를 읽습니다";
    import_tree():
        "Import all examples under DIR: of BaekjoonHub, CPH and cargo-compete, and in comments",
        "DIR 아래의 모든 예제를 가져옵니다: 백준허브, CPH, cargo-compete, 주석";
    import_dry_run():
        "Show what would be written, and write nothing",
        "무엇을 쓸지 보여 주기만 합니다";

    init_dir(): "The problem's folder, such as cases/1000", "문제 폴더 (예: cases/1000)";
    init_template():
        "The language of the solver's skeleton [default: python, unless there is a solver already]",
        "풀이 템플릿의 언어 [기본값: 풀이가 아직 없으면 python]";
    init_function():
        "Make the skeleton a function, as on Programmers, and not a whole program",
        "전체 프로그램 대신 프로그래머스처럼 함수 템플릿을 만듭니다";

    listen_dir():
        "Where new problems go, each in CONTEST/TITLE [default: cases]",
        "새 문제를 저장할 폴더. 그 아래 대회/제목 폴더에 저장합니다 [기본값: cases]";
    listen_port():
        "The port [default: the first free one that the extension sends to]",
        "포트 [기본값: 확장 프로그램이 쓰는 포트 중 비어 있는 첫 번째]";

    merge_files(): "JSON reports, such as one from each shard", "JSON 보고서 (예: 샤드마다 하나씩)";
    merge_strict():
        "Fail if any problem, solver or source file was skipped, also in a run without --strict",
        "--strict 없이 실행한 보고서라도 건너뛴 문제, 풀이, 소스 파일이 있으면 실패로 처리합니다";

    stress_problem():
        "A problem, one of its solvers, or a folder of problems [default: cases, or else .]",
        "문제, 그 문제의 풀이, 또는 문제들이 든 폴더 [기본값: cases, 없으면 .]";
    stress_solver():
        "The solver to break (repeatable) [default: each one, besides the reference]",
        "반례를 찾을 풀이 (반복 가능) [기본값: 기준 풀이를 뺀 모든 풀이]";
    stress_against():
        "A solver to compare with, or a built-in one's name (repeatable) [default: the problem's reference and its other solvers]",
        "비교할 풀이 또는 내장 풀이의 이름 (반복 가능) [기본값: 문제의 기준 풀이와 나머지 풀이]";
    stress_changed():
        "Only the solvers that a change since this git commit affects",
        "이 git 커밋 이후의 변경에 영향을 받는 풀이만 탐색합니다";
    stress_shard(): "Only the Ith of N equal parts of the solvers", "풀이를 N등분한 것 중 I번째만 탐색합니다";
    stress_seed():
        "The same seed tries the same inputs [default: a new one]",
        "시드가 같으면 같은 입력을 시도합니다 [기본값: 새 시드]";
    stress_tries(): "Stop after so many inputs", "입력을 N개 시도한 뒤 멈춥니다";
    stress_time():
        "Stop searching after so long in all [default: 10s for each problem, unless --tries or --all is given]",
        "모두 합쳐 이 시간이 지나면 탐색을 멈춥니다 [기본값: --tries나 --all이 없으면 문제마다 10s]";
    stress_shrink_time(): "Stop shrinking after so long", "이 시간이 지나면 반례 줄이기를 멈춥니다";
    stress_all(): "Try every legal input, smallest first", "조건에 맞는 모든 입력을 작은 것부터 시도합니다";
    stress_keep_going():
        "Go on after a failure, and count them all",
        "실패해도 계속하면서 실패한 수를 셉니다";
    stress_save(): "Store the counterexample as a new case", "반례를 새 케이스로 저장합니다";
    init_ci():
        "Write a GitHub workflow that judges and stresses what a pull request changes",
        "풀 리퀘스트에서 바뀐 풀이를 채점하고 반례를 찾는 GitHub 워크플로를 만듭니다";
    full():
        "Cut nothing in a failure, and show what passing cases print",
        "실패 내용을 자르지 않고, 통과한 케이스의 디버그 출력도 보여 줍니다";
    debug():
        "Run one case on the terminal, with no limits, or under a debugger",
        "케이스 하나를 제한 없이 터미널에서 실행하거나 디버거로 실행합니다";
    debug_case():
        "A case's file. A problem or a solver stands for its first case",
        "케이스 파일. 문제나 풀이를 지정하면 첫 번째 케이스를 씁니다";
    debug_solver(): "The solver to run [default: the only one]", "실행할 풀이 [기본값: 하나뿐인 풀이]";
    debug_with():
        "Start this debugger, stopped at the solver's own code. Alone, it starts the language's usual one",
        "풀이 코드의 시작에서 멈춘 디버거를 엽니다. 이름을 생략하면 그 언어의 기본 디버거를 씁니다";
    debug_print(): "Print the command, for an editor, and run nothing", "실행하지 않고, 편집기에서 쓸 명령만 출력합니다";
}
