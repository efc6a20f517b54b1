//! What the commands say, apart from their reports.

messages! { "cli":
    note(): "note:", "참고:";
    error(): "error:", "오류:";
    misspelt_command(word, command):
        "{word} is neither a path nor a command; did you mean `banrye {command}`?",
        "{word} 이름의 경로나 명령이 없습니다. 혹시 `banrye {command}` 아닌가요?";
    nothing_matches(places, filter):
        "nothing in {places} matches --filter \"{filter}\"; `banrye list -v` shows the names",
        "{places} 안에 --filter \"{filter}\" 조건에 맞는 것이 없습니다. `banrye list -v`로 이름을 확인하세요";
    no_problem(places):
        "there is no problem in {places}; a problem is a folder with cases such as 1.in and 1.out",
        "{places} 안에 문제가 없습니다. 1.in, 1.out 같은 케이스가 든 폴더를 만드세요";
    many_problems(path, count, first):
        "{path} holds {count} problems; name one, such as {first}",
        "{path} 안에 문제가 {count}개 있습니다. {first}처럼 하나만 지정하세요";
    not_a_problem(path):
        "{path} has no cases and no problem.toml; make a problem there with `banrye init`",
        "{path} 안에 케이스도 problem.toml도 없습니다. `banrye init`으로 문제를 만드세요";
    unknown_report_format(path, extensions):
        "cannot tell the format of {path} from its extension; use one of: {extensions}",
        "{path} 파일의 확장자로는 보고서 형식을 알 수 없습니다. 다음 중 하나를 쓰세요: {extensions}";

    nothing_changed(reference):
        "nothing that changed since {reference} affects a verdict",
        "{reference} 이후로 채점 결과에 영향을 주는 변경이 없습니다";
    nothing_failed(): "none of these solvers failed when it was last judged", "지난번 채점에서 실패한 풀이가 없습니다";
    unknown_commit(reference):
        "git knows no commit \"{reference}\"; in CI, fetch it first (fetch-depth: 0)",
        "git에 \"{reference}\" 커밋이 없습니다. CI라면 먼저 fetch하세요 (fetch-depth: 0)";
    no_git(cause):
        "--changed needs git, which cannot be started: {cause}; install git",
        "--changed 옵션에 필요한 git을 실행할 수 없습니다: {cause}. git을 설치하세요";
    no_repository(words):
        "--changed needs a git repository, and git says: {words}",
        "--changed 옵션은 git 저장소 안에서 쓰세요. git 메시지: {words}";

    watching(): "Watching for changes. Ctrl-C ends this.", "저장을 기다리는 중입니다. Ctrl-C로 끝냅니다.";
    cannot_watch(words):
        "cannot watch for changes: {words}; name a smaller folder, or raise fs.inotify.max_user_watches",
        "변경을 감시할 수 없습니다: {words}. 더 작은 폴더를 지정하거나 fs.inotify.max_user_watches 값을 늘리세요";

    no_cases(): "no cases", "케이스 없음";
    case_list(count, names): "{count} {count|case|cases}: {names}", "케이스 {count}개: {names}";
    without_output(case): "{case} (no output)", "{case} (기대 출력 없음)";
    no_solver(): "no solver matches", "맞는 풀이 없음";
    not_a_solver(reason): "not a solver: {reason}", "풀이 아님: {reason}";
    command_solver(): "command", "명령";
    builtin_solver(): "built in", "내장";
    found_beside(): "in the problem's folder", "문제 폴더에 있음";
    found_in_folder(folder): "in {folder}/", "{folder}/ 폴더에 있음";
    found_in_cargo(): "a binary of the Cargo package", "Cargo 패키지의 바이너리";
    found_in_settings(): "a [[solver]] entry", "[[solver]] 항목";
    found_by_pattern(pattern): "found by the pattern {pattern}", "{pattern} 패턴으로 찾음";
    found_by_name(): "has the folder's name", "폴더와 이름이 같음";
    found_in_batch(author): "in the batch, by {author}", "일괄 채점, 작성자 {author}";
    found_on_command_line(): "named on the command line", "명령줄에서 지정함";
    so_it_must_fail(reason): "{reason}, so it must fail", "{reason} (실패해야 함)";

    languages(): "Languages", "언어";
    protections(): "Protections", "보호 기능";
    cache(): "Cache", "캐시";
    ok(): "ok", "정상";
    missing(): "missing", "없음";
    broken(): "broken", "고장";
    on(): "on", "켜짐";
    off(): "off", "꺼짐";
    needs(promise, feature): "{promise}: needs {feature}", "{promise}: {feature} 필요";
    usage_is_watched():
        "time and memory are watched while a solver runs",
        "풀이가 실행되는 동안 시간과 메모리 감시";

    settings_template():
"# Every key is optional.
# url = \"https://...\"
# judge = \"baekjoon\"      # its flags and allowances; or programmers, atcoder, codeforces, leetcode
# time_limit = \"2s\"       # default 10s
# memory_limit = \"256MB\"  # default 1024MB
# checker = \"tokens\"      # default lines
# reference = \"brute.py\"  # the solver to trust

# The legal inputs, for `banrye stress`:
# [input]
# n = \"int(1..100)\"
# a = \"list(int(0..10^9), len=n)\"
",
"# 모든 키는 생략할 수 있습니다.
# url = \"https://...\"
# judge = \"baekjoon\"      # 컴파일 옵션과 추가 시간. programmers, atcoder, codeforces, leetcode도 가능
# time_limit = \"2s\"       # 기본값 10s
# memory_limit = \"256MB\"  # 기본값 1024MB
# checker = \"tokens\"      # 기본값 lines
# reference = \"brute.py\"  # 정답으로 믿을 기준 풀이

# `banrye stress`가 쓸 입력 조건:
# [input]
# n = \"int(1..100)\"
# a = \"list(int(0..10^9), len=n)\"
";
    empty_folder_name():
        "the folder's name is empty; give one such as cases/1000",
        "폴더 이름이 비어 있습니다. cases/1000처럼 지정하세요";
    wrote(path): "Wrote {path}", "{path} 파일을 만들었습니다";
    kept(path): "Kept  {path}", "{path} 파일은 이미 있어서 그대로 둡니다";
    next_steps(): "Next, paste the examples, or type a case:", "이제 예제를 붙여 넣거나 케이스를 직접 입력하세요:";

    standard_input(): "standard input", "표준 입력";
    clipboard(): "the clipboard", "클립보드";
    cannot_read_clipboard(cause): "cannot read the clipboard: {cause}", "클립보드를 읽을 수 없습니다: {cause}";
    empty_clipboard():
        "the clipboard holds no text; copy it, and run this again",
        "클립보드에 글이 없습니다. 복사한 뒤 다시 실행하세요";
    paste_examples(keys):
        "Paste the examples, then press {keys} on a new line.",
        "예제를 붙여 넣은 뒤 새 줄에서 {keys}를 누르세요.";
    cannot_listen(port, cause):
        "cannot listen on port {port}: {cause}; choose another",
        "{port}번 포트를 열 수 없습니다: {cause}. 다른 포트를 지정하세요";
    ports_taken():
        "all of the extension's ports are taken; add one in its settings, and give it with --port",
        "확장 프로그램의 포트가 모두 사용 중입니다. 확장 프로그램 설정에 포트를 추가하고 --port로 지정하세요";
    listening(port, folder):
        "Listening on 127.0.0.1:{port} for problems to put in {folder}. Ctrl-C ends this.",
        "127.0.0.1:{port} 주소에서 문제를 받아 {folder} 폴더에 저장합니다. Ctrl-C로 끝냅니다.";
    refused(count, cause): "refused {count} {count|problem|problems}: {cause}", "문제 {count}개를 받지 않았습니다: {cause}";

    ask_input(): "Type the input.", "입력을 쓰세요.";
    ask_arguments(): "Type the input (one argument a line).", "입력을 쓰세요 (한 줄에 인자 하나).";
    ask_named_arguments(names): "Type the input (a line each: {names}).", "입력을 쓰세요 (한 줄에 하나씩: {names}).";
    ask_output():
        "Type the expected output (none to ask the reference).",
        "기대 출력을 쓰세요 (비워 두면 기준 풀이로 구합니다).";
    end_with_ctrl_d(keys): "End with {keys} on a line of its own.", "다 쓰면 새 줄에서 {keys}를 누르세요.";
    input_file_name(): "input.txt", "입력.txt";
    output_file_name(): "expected-output.txt", "기대-출력.txt";
    bad_editor(editor):
        "$EDITOR names no program, or has a quote that is not closed: {editor}",
        "$EDITOR에 프로그램이 없거나 따옴표가 닫히지 않았습니다: {editor}";
    cannot_start_editor(program, cause):
        "cannot start the editor {program}: {cause}; set $EDITOR",
        "{program} 편집기를 실행할 수 없습니다: {cause}. $EDITOR를 설정하세요";
    editor_failed(program, status):
        "the editor {program} failed ({status}), so nothing was written",
        "{program} 편집기가 실패해서({status}) 아무것도 저장하지 않았습니다";
    stdin_twice():
        "standard input can give the input or the output, not both; give one of them in a file",
        "표준 입력으로는 입력과 출력 중 하나만 받을 수 있습니다. 하나는 파일로 지정하세요";
    empty_input():
        "the input is empty, so nothing was written; for an empty case, say --input ''",
        "입력이 비어 있어서 저장하지 않았습니다. 빈 케이스는 --input '' 옵션으로 추가하세요";
    in_input(cause): "the input: {cause}", "입력: {cause}";
    in_output(cause): "the output: {cause}", "기대 출력: {cause}";
    wrong_argument_count(problem, wanted, given):
        "{problem} takes {wanted} {wanted|argument|arguments}, one a line, but the input has {given}",
        "{problem} 문제는 인자 {wanted}개를 한 줄에 하나씩 받는데 입력에는 {given}개가 있습니다";
    illegal_input(cause): "the input breaks [input] ({cause})", "입력이 [input] 조건에 맞지 않습니다 ({cause})";
    case_refused(cause):
        "{cause}; nothing was written (--force stores it anyway)",
        "{cause}. 저장하지 않았습니다 (그래도 저장하려면 --force를 쓰세요)";
    reference_failed(reference, verdict, cause):
        "the reference {reference} gave no answer, so nothing was written: {verdict} {cause}",
        "기준 풀이({reference})가 답을 내지 못해서 저장하지 않았습니다: {verdict}, {cause}";
    reference_answers(reference, answer): "The reference {reference} answers: {answer}", "기준 풀이({reference})의 답: {answer}";
    added(path): "Added {path}", "{path} 케이스를 추가했습니다";
    added_without_output(path):
        "Added {path}, with no expected output: none was given, and there is no reference",
        "{path} 케이스를 기대 출력 없이 추가했습니다. 지정한 출력도 기준 풀이도 없습니다";
    added_output(path):
        "Added the expected output of {path}, which has this input",
        "입력이 같은 {path} 케이스에 기대 출력을 추가했습니다";
    duplicate(path): "Nothing added: this is a duplicate of {path}", "{path} 케이스와 같아서 추가하지 않았습니다";
    conflicting_case(path):
        "{path} already has this input, with another output; edit or remove that case",
        "{path} 케이스와 입력은 같은데 출력이 다릅니다. 그 케이스를 고치거나 지우세요";

    no_bless_in_ci():
        "bless does not write expected outputs when CI=true; run it on your own machine, and commit them",
        "CI=true일 때는 bless가 기대 출력을 쓰지 않습니다. 로컬에서 실행한 뒤 커밋하세요";
    nothing_to_bless():
        "there is no problem to bless; a problem is a folder with cases such as 1.in",
        "기대 출력을 만들 문제가 없습니다. 1.in 같은 케이스가 든 폴더를 지정하세요";
    no_reference(problem):
        "{problem} has no reference, so it is left as it is; set `reference` in problem.toml, put a solver in accepted/, or give --solver",
        "{problem} 문제는 기준 풀이가 없어서 그대로 둡니다. problem.toml에 `reference`를 쓰거나, accepted/에 풀이를 넣거나, --solver로 지정하세요";
    all_outputs_agree():
        "Nothing to write: the reference agrees with every expected output",
        "모든 기대 출력이 기준 풀이와 같아서 쓸 것이 없습니다";
    all_outputs_exist():
        "Nothing to write: every case has an expected output",
        "모든 케이스에 기대 출력이 있어서 쓸 것이 없습니다";
    wrote_output(path, solver): "Wrote {path}, from {solver}", "{solver} 풀이로 {path} 파일을 만들었습니다";
    replacing_output(path, solver): "Replacing {path}, from {solver}", "{solver} 풀이의 답으로 {path} 파일을 바꿉니다";
    output_not_written(path, solver, verdict):
        "Not written: {path}, since {solver} got {verdict}",
        "{path} 파일을 쓰지 않았습니다. {solver} 풀이의 결과: {verdict}";

    case_left_out(kind, verdict, cause):
        "Left out a case ({kind}), since the reference got {verdict}: {cause}",
        "기준 풀이가 실패해서 {kind} 케이스 하나를 뺐습니다 ({verdict}): {cause}";
    already_there(path): "Already there: {path}", "이미 있는 케이스입니다: {path}";
    already_there_otherwise(path):
        "Already there, with another output: {path}",
        "이미 있지만 출력이 다른 케이스입니다: {path}";
    few_inputs(count): "only {count} different inputs turned up", "서로 다른 입력이 {count}개만 나왔습니다";
    generated_without_outputs():
        "there is no reference, so these cases have no expected output; `banrye bless --solver FILE` writes them",
        "기준 풀이가 없어서 이 케이스에는 기대 출력이 없습니다. `banrye bless --solver FILE`로 만드세요";

    tried(): "tried", "시도";
    shrinking(): "shrinking", "줄이는 중";
    saved(path): "Saved as {path}", "{path} 파일로 저장했습니다";
    saved_already(path): "It is a case already: {path}", "이미 케이스로 저장되어 있습니다: {path}";
    how_to_save(): "Keep it as a case:", "케이스로 저장하려면:";
    same_solver_twice(solver):
        "{solver} is both the solver and the reference; name another with --against",
        "{solver} 풀이를 자기 자신과 비교할 수는 없습니다. --against로 다른 풀이를 지정하세요";
    all_needs_input():
        "--all needs an [input] table in problem.toml; a generator cannot list every input",
        "--all 옵션을 쓰려면 problem.toml에 [input] 테이블을 넣으세요. 생성기로는 모든 입력을 나열할 수 없습니다";
    legal_inputs(count): "there are {count} legal inputs", "조건에 맞는 입력은 {count}개입니다";
    too_many_inputs(power, limit):
        "too many legal inputs for --all: over 10^{power}, and the limit is {limit}; narrow the ranges in [input], or leave out --all",
        "조건에 맞는 입력이 10^{power}개를 넘는데 --all 옵션은 {limit}개까지만 시도합니다. [input] 범위를 좁히거나 --all을 빼세요";
    inputs_too_sparse():
        "the legal inputs are too few among the illegal ones to be listed; narrow the ranges in [input], or leave out --all",
        "조건에 맞는 입력이 너무 드물어서 나열할 수 없습니다. [input] 범위를 좁히거나 --all을 빼세요";
    workflow_needs_banrye():
        "It takes banrye from your own repository called banrye. For another, set the Actions \
         variable BANRYE_REPOSITORY to OWNER/NAME.",
        "banrye는 같은 계정의 banrye 저장소에서 가져옵니다. 다른 저장소를 쓰려면 Actions 변수 BANRYE_REPOSITORY에 OWNER/NAME 값을 \
         넣으세요.";
}
