//! What is wrong in a settings file, and how to correct it.

messages! { "config":
    help(help): "help: {help}", "도움말: {help}";
    same_name(first, second):
        "{first} and {second} differ only in letter case; remove one",
        "{first}, {second} 두 파일은 이름의 대소문자만 다릅니다. 하나를 지우세요";
    not_toml(words): "{words}", "TOML 문법에 맞지 않습니다 ({words})";
    straighten_quotes():
        "replace the curly quotes with straight ones: \"",
        "둥근 따옴표를 곧은 따옴표(\")로 바꾸세요";
    use_slashes(): "write paths with `/`, also on Windows", "Windows에서도 경로는 `/`로 쓰세요";
    backslash_escapes():
        "between double quotes `\\` starts an escape; write paths with `/`, also on Windows",
        "큰따옴표 안의 `\\`는 이스케이프입니다. Windows에서도 경로는 `/`로 쓰세요";
    use_plain_space():
        "this line has a no-break or wide space; type a plain space in its place",
        "이 줄에 특수 공백이 있습니다. 일반 공백으로 바꾸세요";

    unknown_key(key): "unknown key `{key}`", "`{key}` 키는 없습니다";
    unknown_choice(key, word): "unknown {key} `{word}`", "{key} 키에는 `{word}` 값을 쓸 수 없습니다";
    did_you_mean(word): "did you mean `{word}`?", "혹시 `{word}` 아닌가요?";
    use_one_of(words): "use one of: {words}", "다음 중 하나를 쓰세요: {words}";
    wrong_type(key, wanted, found):
        "`{key}` takes {wanted}, not this {found}",
        "`{key}` 키에는 {wanted} 형태의 값이 와야 하는데 {found} 값이 있습니다";
    quoted_text(): "text in quotes", "따옴표로 감싼 문자열";
    true_or_false(): "true or false", "true 또는 false";
    decimal_number(): "a decimal number", "십진수";
    list_of_words(): "a list of words", "문자열 배열";
    a_table(): "a table", "테이블";
    found_string(): "string", "문자열";
    found_integer(): "integer", "정수";
    found_float(): "float", "실수";
    found_boolean(): "boolean", "불리언";
    found_datetime(): "datetime", "날짜";
    found_array(): "array", "배열";
    found_table(): "table", "테이블";
    needs_name(key): "`{key}` needs a name here", "`{key}` 키에 이름을 써야 합니다";
    needs_input_and_output():
        "each entry of `also_accepted` needs an `input` and an `output`",
        "`also_accepted`의 각 항목에는 `input`과 `output`이 있어야 합니다";
    needs_program(key): "`{key}` needs at least a program", "`{key}` 키에 실행할 프로그램을 써야 합니다";
    backslash_in_path(): "this path has a backslash", "경로에 역슬래시가 있습니다";
    write_line(line): "write {line}", "{line} 형태로 쓰세요";
    add_line(line): "add a line such as {line}", "{line} 같은 줄을 추가하세요";

    not_in_table(key): "`{key}` does not belong in this table", "`{key}` 키는 이 테이블에 쓸 수 없습니다";
    move_above_tables():
        "move it above the first line that starts with `[`",
        "`[`로 시작하는 첫 줄보다 위로 옮기세요";
    project_key(key): "`{key}` belongs in banrye.toml", "`{key}` 키는 banrye.toml에 써야 합니다";
    problem_key(key): "`{key}` belongs in a problem.toml", "`{key}` 키는 problem.toml에 써야 합니다";
    use_solver_table(): "to add a command here, use `[[solver]]`", "여기에 명령을 추가하려면 `[[solver]]`를 쓰세요";
    no_points(): "this group has no `points`", "이 그룹에 `points`가 없습니다";
    no_command(): "this solver has no `command`", "이 풀이에 `command`가 없습니다";
    name_taken(name): "the name `{name}` is taken", "`{name}` 이름은 이미 쓰이고 있습니다";
    rename_solver(): "give this solver a `name` of its own", "이 풀이에 다른 `name`을 지정하세요";
    new_language(id):
        "`{id}` is a new language, so it needs `extensions` and `run`",
        "`{id}` 언어는 내장되어 있지 않아서 `extensions`와 `run`이 필요합니다";
    known_languages(ids): "the known languages are {ids}", "내장된 언어: {ids}";
    extension_taken(extension, language):
        "`.{extension}` belongs to `{language}` already",
        "`.{extension}` 확장자는 이미 `{language}` 언어가 쓰고 있습니다";
    one_language_each(): "give each extension to one language", "확장자 하나는 한 언어에만 지정하세요";
    language_twice(): "this language has two tables", "이 언어의 테이블이 두 개입니다";
    join_tables(): "join them", "하나로 합치세요";
    no_extensions(): "`extensions` is empty", "`extensions`가 비어 있습니다";
    not_an_extension(): "this is not an extension", "올바른 확장자가 아닙니다";
    write_extension():
        "write what follows a file's last dot: extensions = [\"rb\"]",
        "파일 이름의 마지막 점 뒤를 쓰세요: extensions = [\"rb\"]";
    not_a_pattern(words): "this is not a pattern: {words}", "올바른 패턴이 아닙니다 ({words})";
    unknown_placeholder(word): "unknown placeholder `{{{word}}}`", "`{{{word}}}` 자리 표시자는 없습니다";
    no_exceptions(): "`ignore` has no exceptions with `!`", "`ignore`에는 `!`로 예외를 둘 수 없습니다";
    list_ignored_files(): "list only the files to leave out", "제외할 파일만 쓰세요";
    no_placeholder(): "`ignore` has no `{{problem}}`", "`ignore`에는 `{{problem}}`을 쓸 수 없습니다";
    write_star(): "write `*` in its place", "대신 `*`를 쓰세요";
    layout_without_input(): "`layout` needs an [input] table", "`layout`을 쓰려면 [input] 테이블이 필요합니다";
    empty_input(): "[input] is empty", "[input] 테이블이 비어 있습니다";

    time_out_of_range(): "a time must be from 1ms to 24h", "시간은 1ms 이상 24h 이하여야 합니다";
    not_a_time():
        "this is not a time; write one such as 2s, 1.5s or 500ms",
        "시간으로 읽을 수 없습니다. 2s, 1.5s, 500ms처럼 쓰세요";
    size_out_of_range():
        "a size must be from 1B to 1024GB, and a bare number counts MB",
        "크기는 1B 이상 1024GB 이하여야 합니다. 단위가 없으면 MB입니다";
    not_a_size():
        "this is not a size; write one such as 256MB, 1GB or 64KB",
        "크기로 읽을 수 없습니다. 256MB, 1GB, 64KB처럼 쓰세요";
    bad_tolerance():
        "a tolerance is a number from 0 up, such as 1e-6",
        "허용 오차는 1e-6처럼 0 이상인 수여야 합니다";
    bad_factor(): "a factor is a number from 0.01 to 100", "배수는 0.01 이상 100 이하인 수여야 합니다";
    bad_points(): "points are a number from 0 to 10^9", "배점은 0 이상 10^9 이하인 수여야 합니다";

    not_yaml(words): "this is not a YAML map: {words}", "YAML 맵으로 읽을 수 없습니다 ({words})";
    must_be_map(key): "`{key}` must be a map of keys and values", "`{key}` 값은 키와 값의 맵이어야 합니다";
    must_be_text(key): "`{key}` must be text", "`{key}` 값은 문자열이어야 합니다";
    must_be_words(key):
        "`{key}` must be a text or a list of texts",
        "`{key}` 값은 문자열이나 문자열 리스트여야 합니다";
    must_be_number(key): "`{key}` must be a number, without a unit", "`{key}` 값은 단위 없는 수여야 합니다";
    must_be_in_range(key):
        "`{key}` must be between 0.001 and 1000000",
        "`{key}` 값은 0.001 이상 1000000 이하여야 합니다";
    none_of(word, known): "`{word}` is none of: {known}", "`{word}` 값은 쓸 수 없습니다. 다음 중 하나를 쓰세요: {known}";
    file_outside(): "this file would lie outside the solver's folder", "이 파일은 풀이의 실행 폴더 바깥을 가리킵니다";
}
