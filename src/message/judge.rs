//! What is said of a run, of its verdict, and of the programs that serve a problem.

messages! { "judge":
    exit_code(code): "exit code {code}", "종료 코드 {code}";
    too_much_output(limit):
        "wrote more than the limit of {limit}",
        "출력이 제한({limit})을 넘었습니다";
    stopped_at_memory(used, limit):
        "stopped at {used}; the limit is {limit}",
        "메모리 {used}에서 중단했습니다 (제한 {limit})";
    used_memory(used, limit):
        "used {used}; the limit is {limit}",
        "메모리 사용량 {used} (제한 {limit})";
    out_of_memory(sign, limit):
        "ran out of memory ({sign}); the limit is {limit}",
        "메모리가 부족합니다 ({sign}, 제한 {limit})";
    large_globals(size, limit):
        "its global variables take {size}; the limit is {limit}",
        "전역 변수의 크기가 {size}입니다 (제한 {limit})";
    more_than_the_machine_has():
        "asked for more memory than the machine has",
        "이 컴퓨터에 있는 것보다 많은 메모리를 요청했습니다";
    waiting(wall, cpu):
        "sleeping or waiting, not computing: stopped after {wall}, with {cpu} of CPU time",
        "계산하지 않고 대기만 해서 {wall} 뒤에 중단했습니다 (CPU 시간 {cpu})";
    still_computing(cpu, limit):
        "still computing after {cpu}; the limit is {limit}",
        "{cpu} 뒤에도 계산이 끝나지 않았습니다 (제한 {limit})";
    took_too_long(cpu, percent, limit):
        "took {cpu}, {percent}% over the limit of {limit}",
        "{cpu} 걸려 제한({limit})을 {percent}% 넘었습니다";
    verdict_varies(counts, message):
        "the verdict varies ({counts}): {message}",
        "실행할 때마다 결과가 다릅니다 ({counts}): {message}";
    exited_early():
        "the program exited before the function returned",
        "함수가 반환하기 전에 프로그램이 종료되었습니다";
    no_main(): "the program has no `main` function", "프로그램에 `main` 함수가 없습니다";
    silent_build(): "the build failed without a word", "빌드가 오류 메시지 없이 실패했습니다";
    passes_as_a_string():
        "a string: wrong if the judge wants a number",
        "문자열을 반환함: 채점기가 숫자를 요구하면 오답입니다";
    hint_narrow_long():
        "`long` has 32 bits on Windows, and 64 on most judges. If it overflows here, write `long long`.",
        "`long`은 Windows에서 32비트이고 대부분의 채점 서버에서는 64비트입니다. 여기서 넘친다면 `long long`을 쓰세요.";
    hint_passed_by_name():
        "The arguments were passed by name, since the function has them in another order than the cases.",
        "함수의 매개변수 순서가 케이스와 달라서 인자를 이름에 맞춰 넘겼습니다.";

    in_file(file, cause): "{file}: {cause}", "{file}: {cause}";
    cannot_read(file, cause):
        "cannot read {file}: {cause}",
        "{file} 파일을 읽을 수 없습니다: {cause}";
    no_expected_output(): "no expected output yet", "기대 출력이 아직 없습니다";
    hint_bless():
        "`banrye bless` writes it from the reference or, with --solver, from this solver.",
        "`banrye bless`를 실행하면 기준 풀이의 출력을, --solver 옵션을 주면 이 풀이의 출력을 저장합니다.";
    taken_for_a_function(why):
        "{why}. The case was read as values since the solver is a function; if it is standard input, the solver has to be a whole program",
        "{why}. 풀이가 함수여서 케이스를 값으로 읽었습니다. 케이스가 표준 입력이라면 풀이도 입력을 직접 읽는 프로그램이어야 합니다";
    breaks_input(file, why):
        "{file} breaks [input] ({why}); correct the case or problem.toml",
        "{file} 파일이 [input] 조건에 어긋납니다 ({why}). 케이스나 problem.toml을 고치세요";

    hint_denied(rule, risk):
        "An access was denied: a solver may not {rule}. If you trust it, run with --no-sandbox. {risk}",
        "접근이 거부되었습니다. 풀이에는 {rule} 권한이 없습니다. 믿을 수 있는 코드라면 --no-sandbox 옵션으로 실행하세요. {risk}";
    hint_opens_a_file():
        "The solver opens a file, but it runs in an empty folder, as on a judge; use standard input and output, or set `input_file` in problem.toml.",
        "풀이가 파일을 열지만, 실제 채점기처럼 빈 폴더에서 실행됩니다. 표준 입출력을 쓰거나 problem.toml에 `input_file` 설정을 넣으세요.";
    hint_opens_relative(file, risk):
        "The solver opens \"{file}\", but it runs in an empty folder and may not read the cases' files; use standard input and output. --no-sandbox allows a full path. {risk}",
        "풀이가 \"{file}\" 파일을 열지만, 빈 폴더에서 실행되며 케이스 파일은 읽을 수 없습니다. 표준 입출력을 쓰세요. --no-sandbox 옵션을 주면 절대 경로로 열 수 있습니다. {risk}";
    hint_opens_absolute(file, risk):
        "The solver opens \"{file}\", but it may not read the cases' files or write outside its own folder. If you trust it, run with --no-sandbox. {risk}",
        "풀이가 \"{file}\" 파일을 열지만, 케이스 파일을 읽거나 자기 폴더 밖에 쓸 수는 없습니다. 믿을 수 있는 코드라면 --no-sandbox 옵션으로 실행하세요. {risk}";
    sandbox_risk():
        "That would accept code that reads the expected output, or that fails on a judge.",
        "그러면 기대 출력을 읽는 코드나 실제 채점기에서 실패할 코드도 통과할 수 있습니다.";
    rule_network(): "use the network", "네트워크를 쓸";
    rule_signals(): "send signals to other processes", "다른 프로세스에 시그널을 보낼";
    rule_files():
        "read the cases' files, or write outside its own folder",
        "케이스 파일을 읽거나 자기 폴더 밖에 쓸";
    rule_any():
        "read the cases' files, write outside its own folder, use the network or signal other processes",
        "케이스 파일을 읽거나, 자기 폴더 밖에 쓰거나, 네트워크를 쓰거나, 다른 프로세스에 시그널을 보낼";

    the_checker(): "the checker", "체커";
    the_interactor(): "the interactor", "인터랙터";
    the_generator(): "the generator", "생성기";
    the_validator(): "the input validator", "입력 검증기";
    no_such_helper(file):
        "{file} does not exist; correct its name in the problem's settings",
        "{file} 파일이 없습니다. 문제 설정에서 이름을 고치세요";
    cannot_build(name, cause):
        "{name} cannot be built: {cause}",
        "{name} 빌드에 실패했습니다: {cause}";
    helper_does_not_build(helper, cause):
        "{helper} does not build: {cause}",
        "{helper}를 빌드할 수 없습니다: {cause}";
    helper_lacks_toolchain(helper, cause):
        "for {helper}, {cause}",
        "{helper}를 실행할 수 없습니다: {cause}";
    helper_failed(helper, file, cause):
        "{helper} {file} failed: {cause}",
        "{helper}({file})가 실패했습니다: {cause}";
    on_seed(cause, seed): "{cause}, on the seed {seed}", "{cause} (시드 {seed})";

    checker_rejects(): "the checker rejects this output", "체커가 이 출력을 오답으로 판정했습니다";
    check_returned_other(value):
        "it must return True, False or a complaint, not {value}",
        "True, False, 오답 사유 중 하나를 반환해야 합니다 (반환값: {value})";
    exit_code_and_words(code, words): "exit code {code}, {words}", "종료 코드 {code}, {words}";
    exit_code_is_no_verdict(code):
        "exit code {code}, which is no verdict",
        "종료 코드 {code}에 해당하는 판정이 없습니다";
    exit_code_of_icpc(code):
        "exit code {code}, which is an ICPC validator's verdict. If it is one, set checker_protocol = \"kattis\". That would accept wrong code if it exits with 42 for any other reason",
        "종료 코드({code})가 ICPC 검증기의 판정 코드입니다. ICPC 검증기라면 checker_protocol = \"kattis\"를 적으세요. 다만 다른 이유로 42를 반환하는 경우에는 틀린 코드도 통과합니다";
    score(points): "score {points}", "{points}점";
    score_share(share): "score × {share}", "케이스 배점의 {share}배";
    score_is_no_number(file, text):
        "{file} must hold one number, not `{text}`",
        "{file} 파일에는 숫자 하나만 있어야 합니다 (지금은 `{text}`)";
    share_out_of_range(file, share):
        "{file} must be from 0 to 1, not {share}",
        "{file} 파일의 값은 0 이상 1 이하여야 합니다 (지금은 {share})";
    two_scores(one, other):
        "it may write {one} or {other}, not both",
        "{one}, {other} 중 하나만 써야 합니다";
    wrong_score(why):
        "the checker {why}; correct it, or the group's points",
        "체커의 점수가 잘못되었습니다: {why}. 체커나 그룹의 배점을 고치세요";

    deadlock():
        "deadlock: the solver and the interactor both wait to read",
        "교착 상태: 풀이와 인터랙터가 서로의 출력을 기다립니다";
    hint_flush():
        "Flush after each line: print(..., flush=True), cout << endl, or System.out.flush().",
        "한 줄을 출력할 때마다 flush하세요: print(..., flush=True), cout << endl, System.out.flush()";
    hint_backlog():
        "The interactor was still busy with what the solver had written. Check that the solver reads each reply before it asks again, and that it stops asking.",
        "인터랙터가 풀이의 출력을 아직 처리하고 있었습니다. 풀이가 응답을 읽은 뒤에 다음 질문을 하는지, 질문을 끝내는지 확인하세요.";

    derived_limit(problem, limit, factor, took, solver, case):
        "{problem} gives no time limit, so it is {limit}: {factor} times the {took} of {solver} on {case}, rounded up",
        "{problem} 문제에 시간 제한이 없어 {limit}(으)로 정했습니다. {solver} 풀이가 {case} 케이스에서 걸린 {took}의 {factor}배를 올림한 값입니다";
    underived_limit(problem, limit):
        "{problem} gives no time limit, so it is {limit}, as no accepted submission could be timed; set --time-limit",
        "{problem} 문제에 시간 제한이 없고 시간을 잴 수 있는 정답 풀이도 없어 기본값({limit})을 씁니다. --time-limit 옵션으로 지정하세요";
    validator_not_run(file, why):
        "the input validator {file} is not run: {why}",
        "입력 검증기({file})를 실행하지 않았습니다: {why}";
    rejected_input(file, validator, why):
        "{file} is rejected by {validator} ({why}); correct the case or the validator",
        "{file} 파일이 {validator} 검증을 통과하지 못했습니다 ({why}). 케이스나 검증기를 고치세요";
    not_validated(file, why):
        "{file} is not validated: {why}",
        "{file} 파일을 검증하지 못했습니다: {why}";
    other_exit_code(code, valid):
        "exit code {code}, not {valid}",
        "종료 코드 {code} (정상은 {valid})";
    crashed_or_broke_a_limit():
        "it crashed or broke a limit",
        "비정상 종료했거나 제한을 넘었습니다";

    sample_is_wrong():
        "a tiny program printed a wrong answer",
        "시험용 프로그램이 틀린 답을 출력했습니다";
    sample_fails(verdict, why):
        "a tiny program got {verdict}: {why}",
        "시험용 프로그램의 결과가 {verdict}입니다: {why}";
    no_threads(cause):
        "cannot start threads: {cause}; ask for fewer with -j",
        "스레드를 시작할 수 없습니다: {cause}. -j 옵션으로 개수를 줄이세요";
    report_not_written(cause):
        "cannot write the report: {cause}",
        "보고서를 쓸 수 없습니다: {cause}";
    opens_a_named_file(solver, file):
        "{solver} opens {file}; a judge that uses standard input and output would fail it",
        "{solver} 풀이가 {file} 파일을 엽니다. 표준 입출력을 쓰는 채점기에서는 틀립니다";
    judge_uses_a_file(solver, file):
        "{solver} does not seem to open {file}; its judge uses that file, and would fail it",
        "{solver} 풀이가 {file} 파일을 열지 않는 것 같습니다. 이 문제의 채점기는 그 파일을 쓰므로 틀립니다";
    hint_install(library, command):
        "{library} is not installed. Run: {command}", "{library} 라이브러리가 없습니다. 설치 명령: {command}";
    hint_include(name, header):
        "Some compilers know `{name}` without its header, and GCC does not; add `#include <{header}>`.",
        "헤더 없이도 `{name}` 이름을 아는 컴파일러가 있지만 GCC는 아닙니다. `#include <{header}>` 줄을 추가하세요.";
    hint_breakpoint():
        "The solver stops at a breakpoint, which needs a terminal; `banrye debug` gives it one.",
        "풀이가 중단점에서 멈춥니다. 터미널이 필요하므로 `banrye debug` 명령으로 실행하세요.";
}
