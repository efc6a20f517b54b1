//! The words of a report, in every format. Korean verdicts are those that Baekjoon uses.

messages! { "report":
    accepted(): "AC", "맞았습니다!!";
    wrong_answer(): "WA", "틀렸습니다";
    presentation_error(): "PE", "출력 형식이 잘못되었습니다";
    time_limit_exceeded(): "TLE", "시간 초과";
    memory_limit_exceeded(): "MLE", "메모리 초과";
    output_limit_exceeded(): "OLE", "출력 초과";
    runtime_error(): "RE", "런타임 에러";
    compile_error(): "CE", "컴파일 에러";
    judge_error(): "JE", "채점 오류";
    no_answer(): "NA", "기대 출력 없음";

    passed(): "Passed", "통과";
    failed(): "Failed", "실패";
    error(): "Error", "오류";
    interrupted(): "Interrupted", "중단됨";
    with_skips(status, count): "{status} ({count} skipped)", "{status} ({count}개 건너뜀)";
    solvers(count): "{count} {count|solver|solvers}", "풀이 {count}개";
    all_solvers_failed(count): "{count} {count|solver|solvers} failed", "풀이 {count}개 실패";
    some_solvers_failed(failed, count): "{failed} of {count} solvers failed", "풀이 {count}개 중 {failed}개 실패";
    problems(count): "{count} {count|problem|problems}", "문제 {count}개";
    cases(count): "{count} {count|case|cases}", "케이스 {count}개";
    verdict_count(count, verdict): "{count} {verdict}", "{verdict} {count}개";
    nothing_judged(): "nothing was judged", "채점한 케이스가 없습니다";
    expected_failures(count): "{count} expected {count|failure|failures}", "예상된 실패 {count}개";
    cached_count(count): "{count} cached", "{count}개 캐시됨";
    not_run(count): "{count} not run", "{count}개 실행 안 함";
    rerun(): "Rerun the first failure:", "첫 번째 실패를 다시 실행하려면:";
    skipped(): "Skipped", "건너뜀";
    warning(): "warning:", "경고:";
    building(path): "building {path}", "빌드 중: {path}";

    case(): "case", "케이스";
    input(): "input", "입력";
    expected(): "expected", "기대 출력";
    got(): "got", "실제 출력";
    dialogue(): "dialogue", "대화";
    output(): "output", "출력";
    printed(): "printed", "디버그";
    checker(): "checker", "체커";
    stderr(): "stderr", "표준 에러";
    hint(): "hint", "도움말";
    size_in_all(size): "… {size} in all", "… 전체 {size}";
    more_lines(count): "… {count} more lines", "… {count}줄 생략";

    must_fail(): "expected to fail", "실패해야 하는 풀이";
    may_fail(): "may fail", "실패해도 되는 풀이";
    never_failed(folder):
        "It passed every case, but lies in {folder}/. Add a case that it fails, or move it to accepted/.",
        "{folder}/ 폴더의 풀이인데 모든 케이스를 통과했습니다. 이 풀이가 실패하는 케이스를 추가하거나 accepted/로 옮기세요.";
    cached(): "cached", "캐시됨";
    at_most(): "at most", "최대";
    more_of_verdict(count, verdict): "{count} more {verdict}", "{verdict} {count}개 더";
    hidden_cases(counts): "… {counts} (-v shows all)", "… {counts} (-v로 모두 보기)";
    total_score(score): "Score {score}", "합계 {score}";
    accuracy(): "accuracy", "정확성";
    efficiency(): "efficiency", "효율성";
    cases_passed(passed, cases): "{passed} of {cases} passed", "{cases}개 중 {passed}개 통과";
    solved(): "solved", "해결";
    skipped_cell(): "skipped", "건너뜀";
    one_case_catches(solver, case):
        "Only one case catches {solver}: {case}.",
        "{solver} 풀이를 잡아내는 케이스는 {case} 하나뿐입니다.";
    near_time_limit(solver, time, limit, case):
        "{solver} is near the time limit: {time} of {limit}, on {case}.",
        "{solver} 풀이가 시간 제한에 가깝습니다: {case} 케이스에서 {limit} 중 {time}.";

    columns():
        "problem | solver | verdict | passed | score | time | memory",
        "문제 | 풀이 | 결과 | 통과 | 점수 | 시간 | 메모리";
    should_fail(verdict): "{verdict} (should fail)", "{verdict} (실패해야 함)";
    as_expected(verdict): "{verdict} (expected)", "{verdict} (예상됨)";
    rest_left_out():
        "The rest does not fit here. `--report FILE.html` writes all of it.",
        "나머지는 생략했습니다. 전체 결과는 `--report FILE.html`로 저장하세요.";
    more_in_log(count): "{count} more are in the log", "나머지 {count}개는 로그에 있습니다";
    no_step_summary(path, cause):
        "cannot write the step summary to {path}: {cause}; check GITHUB_STEP_SUMMARY",
        "{path} 파일에 단계 요약을 쓸 수 없습니다: {cause}. GITHUB_STEP_SUMMARY를 확인하세요";

    // Only the HTML page says these. Its script puts in the arguments.
    needs_javascript(): "This report needs JavaScript.", "이 보고서를 보려면 JavaScript가 필요합니다.";
    build(): "(build)", "(빌드)";
    details(): "Details", "상세";
    ends_here(): "(ends here)", "(여기서 끝남)";
    bytes_left_out(count): "… {count} bytes left out …", "… {count}바이트 생략 …";
    hint_before(): "Hint: ", "도움말: ";
    an_expected_failure(): "an expected failure", "예상된 실패";
    evidence_left_out():
        "The report is too large to hold this evidence. Run the case by itself.",
        "보고서가 너무 커서 상세 내용을 생략했습니다. 이 케이스만 다시 실행하세요.";
    score_column(): "score", "점수";
    solver_column(): "solver", "풀이";
    passed_column(): "passed", "통과";
    time_column(): "time against the limit", "시간 제한 대비";
    previous(items): "Previous {items}", "이전 {items}";
    next(items): "Next {items}", "다음 {items}";
    problem_pages(): "problems", "문제";
    solver_pages(): "solvers", "풀이";
    case_pages(): "cases", "케이스";
    results_shown(shown, all): "{shown} of {all} results", "결과 {all}개 중 {shown}개";
    no_result(): "No result matches.", "일치하는 결과가 없습니다.";
    search(): "Filter by problem, solver or case", "문제, 풀이, 케이스 검색";
    only_failed(): "Not as expected", "예상과 다름";
    skips_and_warnings(): "Skips and warnings", "건너뜀 및 경고";
    theme(): "Light / dark", "밝게 / 어둡게";
    reruns(): "Reruns the first failure", "첫 번째 실패를 다시 실행";

    // These say why reports cannot be merged.
    not_a_report(path, cause):
        "{path} is not a whole report ({cause}); give files that `banrye --format json` wrote",
        "{path} 파일은 온전한 보고서가 아닙니다 ({cause}). `banrye --format json`으로 만든 파일을 지정하세요";
    unknown_schema(found, known):
        "its schema is {found}, and this banrye knows {known}",
        "스키마 버전이 {found}인데 이 banrye는 {known} 버전만 읽습니다";
    unknown_solver(solver): "{solver} is not among its solvers", "풀이 목록에 {solver} 풀이가 없습니다";
    too_many_results(solver, problem, results, cases):
        "{solver} has more results on {problem} than cases: {results} against {cases}",
        "{problem} 문제의 케이스는 {cases}개인데 {solver} 풀이의 결과는 {results}개입니다";
    different_runs(first, second):
        "{first} and {second} are not shards of one run; give each shard the same files, paths and flags",
        "{first}, {second} 두 파일은 같은 실행의 샤드가 아닙니다. 모든 샤드를 같은 파일, 경로, 옵션으로 실행하세요";
    repeated_shard(index, count, first, second):
        "shard {index}/{count} is repeated, in {first} and {second}; give each shard once",
        "{index}/{count} 샤드가 {first}, {second} 두 파일에 모두 있습니다. 샤드마다 한 번씩만 지정하세요";
    missing_shard(index, count):
        "shard {index}/{count} is missing; give the reports of all {count}",
        "{index}/{count} 샤드가 없습니다. 샤드 {count}개의 보고서를 모두 지정하세요";
    repeated_result(path, solver, problem):
        "{path} repeats a result of {solver} on {problem} that another report has; give each report once",
        "{path} 파일에 있는 {problem} 문제 {solver} 풀이의 결과가 다른 보고서에도 있습니다. 보고서마다 한 번씩만 지정하세요";
    run_beside_stress(run, stress):
        "{run} is the report of a run, and {stress} that of `banrye stress`; merge each kind by itself",
        "{run} 파일은 채점 보고서이고 {stress} 파일은 `banrye stress` 보고서입니다. 종류별로 따로 합치세요";
    format_not_for_searches():
        "reports of `banrye stress` merge only into human (.txt) and json; for another format, ask `banrye stress` itself with --format or --report",
        "`banrye stress` 보고서는 human(.txt)과 json 형식으로만 합칠 수 있습니다. 다른 형식은 `banrye stress`에 --format이나 --report 옵션을 주어 만드세요";
    search_unfinished():
        "the search judged no input, or was interrupted; search this solver alone to see why",
        "판정한 입력이 없거나 탐색이 중단됐습니다. 이 풀이만 따로 탐색해 원인을 확인하세요";
}
