//! What `banrye import` and `banrye listen` write, and why a source cannot be read.

messages! { "import":
    archive_damaged(cause):
        "the archive is damaged ({cause}); download it again",
        "압축 파일이 손상되었습니다 ({cause}). 다시 내려받으세요";
    entry_unreadable(cause):
        "{cause}; unpack it yourself, and import a folder of cases",
        "압축을 풀 수 없는 항목이 있습니다 ({cause}). 직접 압축을 푼 뒤 케이스 폴더를 가져오세요";
    too_many_entries(most):
        "the archive has more than {most} entries; unpack it yourself, and import a folder of \
         cases",
        "압축 파일의 항목이 {most}개를 넘습니다. 직접 압축을 푼 뒤 케이스 폴더를 가져오세요";
    archive_too_large(one, all):
        "the archive unpacks to more than the limit of {one} for a file, or {all} in all; unpack \
         it yourself, and import a folder of cases",
        "압축을 풀면 제한(파일 하나에 {one}, 전체 {all})을 넘습니다. 직접 압축을 푼 뒤 케이스 폴더를 가져오세요";
    cannot_unpack(name, error): "cannot unpack {name}: {error}", "{name} 항목의 압축을 풀 수 없습니다: {error}";
    entry_outside(name):
        "the entry {name} points outside the archive", "{name} 항목이 압축 파일 바깥을 가리킵니다";
    malformed(cause): "{cause}", "형식이 올바르지 않습니다 ({cause})";
    no_tests():
        "it has no tests that could be judged; add cases with `banrye add`",
        "채점할 수 있는 테스트가 없습니다. `banrye add` 명령으로 케이스를 추가하세요";
    interactive():
        "it is interactive, so its examples are no cases; it needs an `interactor`",
        "인터랙티브 문제여서 예제를 케이스로 쓸 수 없습니다. `interactor` 설정이 필요합니다";
    baekjoon_extra_time():
        "slower languages get Baekjoon's extra time; if the page says (추가 시간 없음), set allowances \
         = false",
        "느린 언어에는 백준의 추가 시간을 줍니다. 문제에 (추가 시간 없음) 표시가 있다면 allowances = false 설정을 넣으세요";
    interactive_suite():
        "it is an interactive suite, which has no cases; set an `interactor` in problem.toml \
         instead",
        "인터랙티브 테스트 스위트여서 케이스가 없습니다. 대신 problem.toml에 `interactor` 설정을 넣으세요";
    empty_suite():
        "the suite has no cases; add cases with `banrye add`",
        "테스트 스위트에 케이스가 없습니다. `banrye add` 명령으로 케이스를 추가하세요";
    no_cases(): "it holds no cases, such as 1.in and 1.out", "1.in, 1.out 같은 케이스 파일이 없습니다";
    several_problems(first, second):
        "it holds several problems, such as {first} and {second}; import one of those folders",
        "{first}, {second} 등 여러 문제가 들어 있습니다. 그중 한 폴더만 가져오세요";
    cases_too_large(limit):
        "its cases are larger than the limit of {limit}; copy the folder instead",
        "케이스의 전체 크기가 제한({limit})을 넘습니다. 폴더를 직접 복사하세요";
    refused_web_page(): "web pages may not send problems", "웹 페이지에서는 문제를 보낼 수 없습니다";
    refused_method():
        "banrye listens for Competitive Companion", "banrye는 Competitive Companion의 요청만 받습니다";
    refused_too_large():
        "a problem may have 16 MB; download its tests, and use `banrye import`",
        "문제 하나는 16 MB까지 받을 수 있습니다. 테스트를 내려받아 `banrye import` 명령을 쓰세요";
    refused_malformed():
        "this is not a problem as Competitive Companion sends one",
        "Competitive Companion이 보내는 문제 형식이 아닙니다";
    refused_too_many():
        "too many problems came at once; send them again", "문제가 한꺼번에 너무 많이 왔습니다. 다시 보내세요";
    format_folder(): "a folder of cases", "케이스가 든 폴더";
    format_archive(): "a zip archive of cases", "케이스가 든 zip 압축 파일";
    format_companion():
        "Competitive Companion's JSON, and CPH's .prob",
        "Competitive Companion의 JSON, CPH의 .prob 파일";
    format_compete(): "cargo-compete's YAML", "cargo-compete의 YAML 파일";
    format_statement():
        "the examples of a Programmers, Baekjoon, AtCoder, Codeforces or LeetCode page",
        "프로그래머스, 백준, AtCoder, Codeforces, LeetCode 문제 페이지의 예제";
    empty_source(source):
        "{source} is empty; give a statement or its examples",
        "{source}: 내용이 없습니다. 문제 본문이나 예제를 넣으세요";
    failed(source, cause):
        "{source}: {cause}; nothing was written", "{source}: {cause}. 파일은 바꾸지 않았습니다";
    no_examples(source, formats):
        "found no examples in {source}. banrye reads:\n  {formats}",
        "{source}에서 예제를 찾지 못했습니다. 읽을 수 있는 형식:\n  {formats}";
    tree_is_no_folder(path):
        "{path} is not a folder; give --tree the repository's folder",
        "{path} 경로는 폴더가 아닙니다. --tree 옵션에는 저장소 폴더를 지정하세요";
    no_readme(folder):
        "there are no examples under {folder}: no README.md, no tests of CPH or cargo-compete, and \
         none in a comment; give --tree the repository's folder",
        "{folder} 아래에 예제가 없습니다. README.md 파일도, CPH나 cargo-compete의 테스트도, 예제가 적힌 주석도 없습니다. --tree \
         옵션에 저장소 폴더를 지정하세요";
    passed_over_baekjoon(count):
        "{count} from Baekjoon, whose READMEs hold no examples. Paste a problem's page into `banrye \
         import FOLDER -`, or send it from the browser to `banrye listen`.",
        "백준 문제 {count}개: README에 예제가 들어 있지 않습니다. `banrye import FOLDER -` 명령에 문제 페이지를 붙여 넣거나, \
         브라우저에서 `banrye listen` 명령으로 보내세요.";
    passed_over_swea(count):
        "{count} from SWEA, whose READMEs hold no examples. Download a problem's input.txt and \
         output.txt into its folder.",
        "SWEA 문제 {count}개: README에 예제가 들어 있지 않습니다. 문제의 input.txt 파일과 output.txt 파일을 그 폴더에 내려받으세요.";
    passed_over_sql(count):
        "{count} in SQL, which banrye does not judge. Put `ignore = [\"*.sql\"]` into banrye.toml to \
         leave them out of a run.",
        "SQL 문제 {count}개: banrye는 SQL을 채점하지 않습니다. banrye.toml에 `ignore = [\"*.sql\"]` 설정을 넣으면 채점에서 빠집니다.";
    passed_over_without_tests(count):
        "{count} for which CPH or cargo-compete has stored no test. Add some with `banrye add FILE`.",
        "CPH나 cargo-compete에 테스트가 저장되지 않은 문제 {count}개: `banrye add FILE` 명령으로 추가하세요.";
    passed_over_without_solver(count):
        "{count} whose solver is gone, or was renamed. Name it with `banrye import SOLVER FILE`.",
        "풀이가 없어졌거나 이름이 바뀐 테스트 {count}개: `banrye import SOLVER FILE` 명령으로 풀이를 지정하세요.";
    passed_over_others(count):
        "{count} in whose README no examples were found. If one is a problem, paste its page into \
         `banrye import FOLDER -`.",
        "README에서 예제를 찾지 못한 폴더 {count}개: 문제가 맞다면 `banrye import FOLDER -` 명령에 문제 페이지를 붙여 넣으세요.";
    more_passed_over(count): "… and {count} more, which -v names", "… 외 {count}개 (-v 옵션으로 모두 봅니다)";
    label_present(): "present", "이미 있음";
    label_new_count(count): "{count} new", "{count}개 추가";
    label_no_examples(): "no examples", "예제 없음";
    in_file(path, cause): "{path}: {cause}", "{path}: {cause}";
    label_failed(): "failed", "실패";
    tree_preview(problems, cases, passed_over, failed):
        "Problems with examples: {problems}. Cases to add: {cases}. Passed over, with no \
         examples: {passed_over}. Failed: {failed}.",
        "예제가 있는 문제: {problems}개. 추가할 케이스: {cases}개. 예제가 없어 건너뛴 문제: {passed_over}개. 실패: {failed}개.";
    tree_summary(problems, cases, passed_over, failed):
        "Problems with examples: {problems}. Cases added: {cases}. Passed over, with no examples: \
         {passed_over}. Failed: {failed}.",
        "예제가 있는 문제: {problems}개. 추가한 케이스: {cases}개. 예제가 없어 건너뛴 문제: {passed_over}개. 실패: {failed}개.";
    next_step(folder): "Next: banrye {folder}", "다음 단계: banrye {folder}";
    label_new(): "new", "추가";
    label_output(): "output", "기대 출력";
    label_conflict(): "conflict", "충돌";
    label_note(): "note", "참고";
    label_setting(): "setting", "설정";
    label_checker(): "checker", "체커";
    label_statement(): "statement", "문제 설명";
    no_output(): "(no output)", "(기대 출력 없음)";
    conflict(path, output):
        "{path}  has this input, but not the output {output}",
        "{path}  입력은 같지만 기대 출력이 다릅니다. 가져온 출력: {output}";
    nothing_new(folder): "No new cases for {folder}", "{folder} 폴더에 추가할 새 케이스가 없습니다";
    would_add(count, folder):
        "Would add {count} {count|case|cases} to {folder}", "{folder} 폴더에 케이스 {count}개를 추가할 예정입니다";
    added(count, folder):
        "Added {count} {count|case|cases} to {folder}", "{folder} 폴더에 케이스 {count}개를 추가했습니다";
    kept_conflicts(paths):
        "kept {paths}, with the same input and another output; remove a case to import it anew",
        "입력은 같고 기대 출력이 다른 {paths} 케이스는 그대로 두었습니다. 새로 가져오려면 그 케이스를 지우세요";
    statement_too_large(limit):
        "a statement can have at most {limit}; give only its examples",
        "문제 본문은 {limit}까지 읽을 수 있습니다. 예제 부분만 넣으세요";
    too_many_examples(most):
        "a statement can have at most {most} examples; import them in parts",
        "예제는 한 번에 {most}개까지 가져올 수 있습니다. 나누어서 가져오세요";
    examples_disagree(number, earlier):
        "example {number} has the input of example {earlier}, but another output; leave one out",
        "{number}번 예제는 {earlier}번 예제와 입력이 같은데 출력이 다릅니다. 하나를 빼세요";
    html_unclosed():
        "too many of its tags are never closed; give only its examples",
        "닫히지 않은 HTML 태그가 너무 많습니다. 예제 부분만 넣으세요";
    html_too_deep(most):
        "its elements nest more than {most} deep; give only its examples",
        "HTML 요소의 중첩이 {most}단계를 넘습니다. 예제 부분만 넣으세요";
    list_among_strings(list, other):
        "{list} is a list, but {other} in this column is not; put quotes around each string",
        "{list} 값은 리스트인데 같은 열의 {other} 값은 리스트가 아닙니다. 문자열마다 따옴표를 붙이세요";
    bad_value(text, cause, fix): "in {text}, {cause}; {fix}", "{text} 부분: {cause}. {fix}";
    ambiguous_value(text):
        "{text} could be a number, a list or a string; write it as 1.5, [1, 5] or \"1,5\"",
        "{text} 값은 수, 리스트, 문자열 중 무엇인지 알 수 없습니다. 1.5, [1, 5], \"1,5\" 중 한 가지 형태로 쓰세요";
    leetcode_no_output(number):
        "line {number}: this input has no `Output:`; copy the whole example, or leave it out",
        "{number}번째 줄: 이 입력에 `Output:` 부분이 없습니다. 예제 전체를 복사하거나 이 예제를 빼세요";
    argument_counts_differ(number, actual, count):
        "line {number}: this input has {actual} arguments, but the first has {count}; give each \
         example all of them",
        "{number}번째 줄: 이 입력은 인자가 {actual}개인데 첫 예제는 {count}개입니다. 예제마다 인자를 모두 적으세요";
    too_many_arguments(number):
        "line {number}: this input has over 100 arguments; put a list in brackets",
        "{number}번째 줄: 인자가 100개를 넘습니다. 리스트는 대괄호로 감싸세요";
    outputs_differ_in_kind(number):
        "line {number}: only some of the outputs show an argument after the call; write them all \
         alike",
        "{number}번째 줄: 일부 출력에만 호출 뒤의 인자가 적혀 있습니다. 모두 같은 형식으로 쓰세요";
    needs_checker(sentence):
        "several answers may be right ({sentence}), so the problem needs a checker",
        "답이 여러 개일 수 있어({sentence}) 체커가 필요합니다";
    in_place_output(number, text):
        "line {number}: {text} shows an argument after the call, and banrye can judge that only \
         as a length and so many items of the first argument; write the output as one value",
        "{number}번째 줄: {text} 출력은 호출 뒤의 인자를 보여 줍니다. 이런 출력은 길이와 첫 인자의 앞부분으로만 채점할 수 있습니다. 출력을 값 하나로 \
         쓰세요";
    at_line(line, problem): "line {line}: {problem}", "{line}번째 줄: {problem}";
    output_without_input(line, label):
        "line {line}: {label} has no input above it; copy the whole example",
        "{line}번째 줄: {label} 위에 입력이 없습니다. 예제 전체를 복사하세요";
    incomplete_row(line):
        "line {line}: this row needs an input and an output",
        "{line}번째 줄: 이 행에는 입력과 출력이 하나씩 있어야 합니다";
    input_without_output(line, label):
        "line {line}: {label} has no output; copy the whole example, or leave it out",
        "{line}번째 줄: {label} 다음에 출력이 없습니다. 예제 전체를 복사하거나 이 예제를 빼세요";
    unclear_output_end(line):
        "line {line}: cannot tell where the output ends and its explanation begins; put an empty \
         line between them, or import the saved page",
        "{line}번째 줄: 출력이 어디서 끝나고 설명이 어디서 시작하는지 알 수 없습니다. 그 사이에 빈 줄을 넣거나 저장한 페이지를 가져오세요";
    result_not_last(number, name):
        "line {number}: {name} is not the last column; put the arguments first, and remove other \
         columns",
        "{number}번째 줄: {name} 열이 마지막 열이 아닙니다. 인자를 앞에 두고 다른 열은 지우세요";
    tables_differ(line, number):
        "line {line}: this table has other columns than the one on line {number}; import one \
         problem at a time",
        "{line}번째 줄: 이 표는 {number}번째 줄의 표와 열이 다릅니다. 한 번에 한 문제씩 가져오세요";
    empty_table(number):
        "line {number}: this table has no rows; copy them too",
        "{number}번째 줄: 표에 행이 없습니다. 행도 함께 복사하세요";
    index_column(name):
        "the column {name} only numbers the examples, and is left out",
        "{name} 열은 예제 번호일 뿐이어서 제외합니다";
    in_cell(line, column, why):
        "line {line}, column {column}: {why}", "{line}번째 줄 {column} 열: {why}";
    read_as_string(line, text, column):
        "line {line}: {text} is read as a string, since the column {column} has other strings",
        "{line}번째 줄: {column} 열의 다른 값이 문자열이어서 {text} 값도 문자열로 읽습니다";
    ambiguous_point(text):
        "the point in {text} could group digits; save the table with commas or tabs",
        "{text} 값의 점이 소수점인지 자릿수 구분인지 알 수 없습니다. 표를 쉼표나 탭으로 구분해 저장하세요";
    missing_cell(name):
        "the column {name} is missing; give it a value, such as \"\" for an empty string",
        "{name} 열의 값이 없습니다. 값을 넣으세요. 빈 문자열은 \"\" 형태로 씁니다";
    extra_cell(text, columns):
        "{text} is a value more than the {columns} columns; put quotes around strings, or tabs \
         between the columns",
        "열은 {columns}개인데 {text} 값이 더 있습니다. 문자열에 따옴표를 붙이거나 열 사이에 탭을 넣으세요";
}
