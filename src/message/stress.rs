//! What `banrye stress` says of a search.

messages! { "stress":
    not_inferred(problem, why, file):
        "the legal inputs of {problem} are not known, since {why}. Describe them as an [input] \
         table in {file}, with lines such as n = \"int(1..100)\", or name a `generator` there",
        "{problem} 문제에서 어떤 입력이 가능한지 알 수 없습니다: {why}. {file} 파일의 [input] 테이블에 \
         n = \"int(1..100)\"처럼 입력 조건을 적거나 `generator` 설정을 넣으세요";
    inferred(problem, folder, description):
        "{problem} has no [input], so this one is a guess. `banrye infer {folder}` shows what it \
         rests on:\n\n{description}",
        "{problem} 문제에 [input] 테이블이 없어서 추측한 조건을 씁니다. 근거는 `banrye infer {folder}`로 볼 수 \
         있습니다:\n\n{description}";
    no_generator(): "there is no generator", "생성기가 없습니다";
    bad_generator_output(seed, error):
        "the generator's output for the seed {seed}: {error}", "시드가 {seed}일 때의 생성기 출력: {error}";
    against(reference): "(against {reference})", "(기준: {reference})";
    counterexample(): "counterexample", "반례";
    reference_failed(): "the reference failed, not your solver", "풀이가 아니라 기준 풀이가 실패했습니다";
    no_counterexample(): "No counterexample", "반례 없음";
    scope(tried, time, seed):
        "{tried} tried, {time}, seed {seed}", "{tried}개 시도, {time}, 시드 {seed}";
    size(count): "The inputs had {count} values.", "입력 하나의 값은 {count}개였습니다.";
    sizes(least, most):
        "The inputs had {least} to {most} values.", "입력 하나의 값은 {least}~{most}개였습니다.";
    failures(failures): "{failures} of them failed.", "그중 {failures}개에서 틀렸습니다.";
    complete(): "That is every legal input.", "가능한 입력을 모두 시도했습니다.";
    shrunk(from, to): "Shrunk from {from} values to {to}.", "값 {from}개를 {to}개로 줄였습니다.";
    drafted():
        "The [input] was a guess, so check that the problem allows this input.",
        "[input]은 추측한 것이므로, 문제가 허용하는 입력인지 확인하세요.";
    not_shrunk():
        "It was not shrunk, since a run takes so long. A lower --time-limit is quicker.",
        "한 번 실행이 너무 오래 걸려 줄이지 않았습니다. --time-limit을 낮추면 빨라집니다.";
    silent_reference():
        "The reference answered no input in time, so nothing was compared. If it does not hang, \
         give it more with --for and --time-limit.",
        "기준 풀이가 제때 답한 입력이 없어 아무것도 비교하지 못했습니다. 멈춘 것이 아니라면 --for와 --time-limit을 늘리세요.";
    no_reference():
        "There is no reference, so only crashes and limits were looked for. Wrong answers need a \
         second solution: name one with --against.",
        "기준 풀이가 없어 오류와 제한 초과만 찾았습니다. 오답을 찾으려면 두 번째 풀이가 필요하니 --against로 지정하세요.";
    unchecked(unchecked):
        "{unchecked} were too large for the reference, so their answers were not compared.",
        "{unchecked}개는 기준 풀이에 너무 커서 답을 비교하지 않았습니다.";
    proof():
        "That is every legal input: the solver agrees with the reference on all of them.",
        "가능한 입력을 모두 시도했고, 전부 기준 풀이와 답이 같습니다.";
    no_proof(): "This is no proof that the solver is right.", "풀이가 옳다는 증명은 아닙니다.";
    write_brute_force(file):
        "A slow and simple solution is enough. Keep this as {file}, make it try every possibility, \
         and add --against {file}:",
        "느리고 단순한 풀이면 충분합니다. 아래 내용을 {file} 파일로 저장해 모든 경우를 시도하도록 채운 뒤 --against {file} \
         옵션을 붙이세요:";
    shrinking_ran_out():
        "Shrinking ran out of time, so a smaller input may fail too. --shrink-for gives it more.",
        "줄이는 도중에 시간이 다 되어, 더 작은 반례가 있을 수 있습니다. --shrink-for로 시간을 늘리세요.";

    were_inferred(folder):
        "The inputs were a guess: see `banrye infer {folder}`.",
        "입력 조건은 추측한 것입니다. `banrye infer {folder}`로 확인하세요.";
    assumptions(): "It rests on these assumptions:", "다음 가정에 기대고 있습니다:";
    assumed(assumption): "assumption: {assumption}", "가정: {assumption}";
    more_assumptions(count, folder):
        "and {count} more, which `banrye infer {folder}` lists",
        "그 밖의 {count}개는 `banrye infer {folder}`로 볼 수 있습니다";
    rule_does_not_hold(rule):
        "this rule was dropped, though all examples keep it: {rule}",
        "모든 예제가 지키는 다음 규칙을 뺐습니다: {rule}";
    possible_counterexample(): "possible counterexample", "반례 후보";
    found_when_relaxed():
        "It was found only after a rule was dropped, so the input may be illegal. Check that rule \
         against the statement.",
        "규칙을 뺀 뒤에야 찾은 입력이므로 조건에 어긋날 수 있습니다. 뺀 규칙을 문제 설명과 비교해 보세요.";
    relaxed(count, rules):
        "The last {count} were free to break rules that only the examples show: {rules}",
        "마지막 {count}개는 예제에서만 드러나는 다음 규칙을 빼고 만들었습니다: {rules}";
    skipped(count):
        "{count} {count|input was|inputs were} skipped as probably illegal, since a reference \
         crashed or ran out of time, the references disagreed, or an answer was too large.",
        "기준 풀이가 실패하거나 시간을 넘기거나 서로 다른 답을 내거나 답이 너무 큰 입력 {count}개는 조건에 어긋난다고 보고 건너뛰었습니다.";
    nearly_all_illegal():
        "That is nearly all of them, so little was tested. Write an [input] that describes the legal \
         inputs more closely.",
        "입력이 거의 다 제외되어 확인한 것이 별로 없습니다. 가능한 입력을 [input] 테이블에 더 정확히 적으세요.";

    rejected(count, why):
        "The validator rejected {count} {count|input|inputs} (the first: {why}).",
        "검증기가 입력 {count}개를 거부했습니다 (첫 번째 이유: {why}).";
    validated():
        "The [input] was a guess, but the validator accepts this input.",
        "[input]은 추측한 것이지만, 이 입력은 검증기를 통과합니다.";
    unusable_validator(file, why):
        "the validator {file} cannot be used: {why}", "검증기({file})를 쓸 수 없습니다: {why}";
    rejects_stored_cases(why):
        "it rejects the stored cases ({why}); for a legal input it must exit with 0 or 42, or \
         `legal` must return True",
        "저장된 케이스를 거부합니다 ({why}). 올바른 입력이면 종료 코드 0이나 42로 끝나거나 `legal` 함수가 True를 반환해야 합니다";
    legal_is_false(): "`legal` did not return True", "`legal` 함수가 True를 반환하지 않았습니다";
    legal_failed():
        "`legal` raised an exception or broke a limit", "`legal` 함수가 예외를 일으키거나 제한을 넘겼습니다";

    left_out(solver, why):
        "{solver} was not compared with: {why}", "{solver} 풀이와는 비교하지 않았습니다: {why}";
    had_no_vote(solvers):
        "No vote, for failing a stored case or not building: {solvers}",
        "저장된 케이스에서 틀리거나 빌드되지 않아 비교에서 뺀 풀이: {solvers}";
    fails_stored_case(verdict, case): "it gets {verdict} on {case}", "{case} 케이스에서 {verdict} 판정을 받습니다";
    no_named_reference():
        "it has none of the solvers that --against names", "--against로 지정한 풀이가 이 문제에는 없습니다";
    expected_by(solvers): "The expected answer is that of {solvers}.", "기대한 답을 낸 풀이: {solvers}";
    undecided(): "Undecided", "판정 보류";
    may_be_illegal(failure, why):
        "the solver fails ({failure}), but the input may be illegal: {why}",
        "풀이가 틀리지만 ({failure}) 조건에 어긋난 입력일 수 있습니다: {why}";
    check_legality():
        "The solver is wrong if the problem allows this input. Check that by hand, since:",
        "문제가 허용하는 입력이라면 풀이가 틀린 것입니다. 다음 이유로 입력을 직접 확인해야 합니다:";
    fails_to_read():
        "the solver cannot read it, so its layout may be wrong", "풀이가 입력을 읽다가 실패해 입력 형식이 틀렸을 수 있습니다";
    reference_fails_often():
        "the reference also fails on most of the inferred inputs", "기준 풀이도 추측한 입력 대부분에서 실패합니다";
    gives_no_answer():
        "the reference gives no answer that looks real, unlike in any example", "예제에서와 달리 기준 풀이가 답다운 답을 내지 않습니다";
    how_to_decide(folder):
        "For a verdict, run `banrye infer {folder} --write` and correct the [input], or name a \
         `validator` in problem.toml.",
        "판정을 받으려면 `banrye infer {folder} --write`를 실행해 [input]을 고치거나 problem.toml에 `validator`를 \
         지정하세요.";
    failures_not_counted(count):
        "The solver failed on {count} {count|input|inputs} that may be illegal.",
        "조건에 어긋날 수도 있는 입력 {count}개에서 풀이가 틀렸습니다.";
    split():
        "split: the solvers disagree, and no answer has a majority. Work this input out by hand, or \
         name a solver to trust with --against",
        "의견 불일치: 풀이마다 답이 다르고 과반인 답이 없습니다. 이 입력을 직접 풀어 보거나 믿을 풀이를 --against로 지정하세요";
    splits(count):
        "The solvers were split on {count} {count|input|inputs}, which accuses none of them.",
        "입력 {count}개에서 풀이들의 답이 갈렸지만, 어느 풀이가 틀렸는지는 알 수 없습니다.";
    needs_checker(sentence):
        "the answers differ, but the statement allows several (\"{sentence}\"). A checker is needed: \
         set `checker` in problem.toml",
        "답이 서로 다르지만 문제가 여러 답을 허용합니다 (\"{sentence}\"). 체커가 필요하니 problem.toml에 `checker`를 \
         설정하세요";
    differences_need_checker(count):
        "The answers differed on {count} {count|input|inputs}, which only a checker could judge.",
        "입력 {count}개에서 답이 달랐지만 체커 없이는 판정할 수 없습니다.";
    cases_need_checker(sentence):
        "the statement allows several answers (\"{sentence}\"), so these cases need a `checker` in \
         problem.toml",
        "문제가 여러 답을 허용하므로 (\"{sentence}\") 이 케이스를 쓰려면 problem.toml에 `checker`를 설정해야 합니다";
    cases_may_be_illegal(why):
        "check each new case against the statement, since {why}", "새 케이스가 문제의 조건에 맞는지 하나씩 확인하세요: {why}";
    crash_on_a_guess(why):
        "the solver crashes ({why}), but no reference shows that this input is legal. Check it \
         against the statement",
        "풀이가 실패하지만 ({why}) 이 입력이 조건에 맞는지 확인해 줄 기준 풀이의 답이 없습니다. 문제 설명과 비교해 보세요";
    crashes_not_counted(count):
        "The solver crashed on {count} {count|input|inputs} that may be illegal.",
        "조건에 어긋날 수도 있는 입력 {count}개에서 풀이가 실패했습니다.";
    over_limit_on_a_guess(why):
        "the solver breaks a limit ({why}), but the input is a guess, and the references do not \
         answer it with ease. Check it against the statement",
        "풀이가 제한을 넘기지만 ({why}) 추측으로 만든 입력이고 기준 풀이도 여유 있게 풀지 못합니다. 문제 설명과 비교해 보세요";
    slow_runs_not_counted(count):
        "The solver was stopped, as slow or large, on {count} {count|input|inputs} that may be illegal.",
        "조건에 어긋날 수도 있는 입력 {count}개에서는 시간이나 메모리를 많이 써서 풀이를 중단했습니다.";
    outvoted():
        "another solver is wrong on this input, and this one is not",
        "이 입력에서는 이 풀이가 아니라 다른 풀이가 틀립니다";
    others_outvoted(count):
        "Another solver crashed or was outvoted on {count} {count|input|inputs}.",
        "입력 {count}개에서 다른 풀이가 실패하거나 다수와 다른 답을 냈습니다.";
    answers(solver, answer): "{solver}: {answer}", "{solver} 풀이: {answer}";
    crashes(solver): "{solver} crashes", "{solver}: 실행 중 오류";
    is_over_limit(solver): "{solver} gives no answer in time", "{solver}: 제때 답하지 못함";
    with_answers(doubt, input, answers):
        "{doubt}. Input: {input}. Answers: {answers}", "{doubt}. 입력: {input}. 답: {answers}";

    found_by_sanitizers():
        "Only a build with sanitizers shows it. `banrye run --sanitize` makes one.",
        "새니타이저를 켠 빌드에서만 드러납니다. `banrye run --sanitize`로 같은 빌드를 쓸 수 있습니다.";
    found_by_overflow_checks():
        "Only a build with overflow checks stops there. The usual build wraps around, and goes on.",
        "오버플로 검사를 켠 빌드에서만 멈춥니다. 보통의 빌드는 넘친 값으로 계산을 계속합니다.";
    ran_with_sanitizers(count):
        "{count} more ran on a build with sanitizers.", "새니타이저를 켠 빌드로 {count}개를 더 실행했습니다.";
    ran_with_overflow_checks(count):
        "{count} more ran on a build with overflow checks.",
        "오버플로 검사를 켠 빌드로 {count}개를 더 실행했습니다.";
    no_checked_build(why):
        "Overflows and bad accesses were not looked for, since that build failed: {why}",
        "검사용 빌드에 실패해서 오버플로와 잘못된 메모리 접근은 찾지 않았습니다: {why}";
    harmless(why):
        "a checked build stops here ({why}). The answers are right all the same, so it is taken to \
         be deliberate",
        "검사용 빌드는 여기서 멈춥니다 ({why}). 그래도 답은 맞으므로 의도한 것으로 봅니다";
    harmless_reports(count):
        "A checked build reported {count} harmless {count|overflow|overflows}.",
        "검사용 빌드가 해롭지 않은 오버플로 {count}건을 보고했습니다.";
    result_varies(): "the result varies between runs", "실행할 때마다 결과가 달라집니다";
    expected_is_its_own():
        "The expected answer is the solver's own, from another run. Look for the order of a set, \
         uninitialized memory, or random numbers.",
        "기대한 답은 같은 풀이가 다른 실행에서 낸 답입니다. 집합의 순서, 초기화하지 않은 메모리, 난수를 살펴보세요.";
    found_by_repeating():
        "It failed with other hash seeds and addresses, so it may pass in some runs. `banrye run \
         --repeat 10` shows that.",
        "해시 시드와 주소를 바꾼 실행에서 틀렸으므로 어떤 실행에서는 통과할 수도 있습니다. `banrye run --repeat 10`으로 \
         확인하세요.";

    none_among(count): "no counterexample among {count} inputs", "입력 {count}개 중에 반례가 없습니다";
    nothing_tried(): "no input could be made; check the [input]", "입력을 만들지 못했습니다. [input]을 확인하세요";
    reference_failed_on(input, why):
        "the reference fails on {input}: {why}", "기준 풀이가 다음 입력에서 실패합니다: {input} ({why})";
    cannot_judge(input, why):
        "the input {input} cannot be judged: {why}", "다음 입력을 채점할 수 없습니다: {input} ({why})";
    solvers_searched(count): "{count} {count|solver|solvers} searched", "풀이 {count}개 탐색";
    solvers_refuted(count): "{count} with a counterexample", "반례를 찾은 풀이 {count}개";
    refuted_as_expected(count): "{count} of them as expected", "그중 예상한 실패 {count}개";
    solvers_undecided(count): "{count} undecided", "판정 보류 {count}개";
    not_searched(count): "{count} skipped", "건너뜀 {count}개";
    time_and_seed(time, seed): "{time}, seed {seed}", "{time}, 시드 {seed}";
}
