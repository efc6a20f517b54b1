//! Why a file is no case or no solver, and what is wrong with the paths that a user gave.

messages! { "discover":
    missing(path): "{path} does not exist; check the path", "{path} 경로가 없습니다. 경로를 확인하세요";
    unreadable(path, cause): "cannot read {path}: {cause}", "{path} 경로를 읽을 수 없습니다: {cause}";
    bad_pattern(pattern, cause):
        "the pattern `{pattern}` of banrye.toml cannot be used: {cause}; correct it",
        "banrye.toml의 `{pattern}` 패턴을 쓸 수 없습니다: {cause}. 패턴을 고치세요";
    unknown_file(path):
        "{path} is neither a case nor a solver; name a case NAME.in, or add the solver's language \
         to banrye.toml",
        "{path} 파일은 케이스도 풀이도 아닙니다. 케이스라면 이름을 NAME.in 형식으로 바꾸고, 풀이라면 banrye.toml에 그 언어를 추가하세요";
    unknown_language(path):
        "{path} is not in a known language; add a [language.ID] table to banrye.toml",
        "{path} 파일의 언어를 알 수 없습니다. banrye.toml에 [language.ID] 테이블을 추가하세요";
    not_a_file(path):
        "{path} is not a regular file; name a solver's source file",
        "{path} 경로는 일반 파일이 아닙니다. 풀이의 소스 파일을 지정하세요";
    solver_is_folder(path):
        "{path} is a folder; name a solver's source file", "{path} 경로는 폴더입니다. 풀이의 소스 파일을 지정하세요";
    no_cases_yet(path, typed):
        "{path} has no cases yet. Paste its problem's page into `banrye import {typed} -`, or type \
         a case into `banrye add {typed}`. `banrye import --tree .` takes those that CPH, \
         cargo-compete or a comment holds",
        "{path} 파일에 아직 케이스가 없습니다. `banrye import {typed} -` 명령에 문제 페이지를 붙여 넣거나 `banrye add {typed}` \
         명령으로 직접 입력하세요. CPH, cargo-compete, 주석에 있는 케이스는 `banrye import --tree .` 명령으로 가져옵니다";
    needs_grader():
        "it is a function for the package's own grader; list it under `ignore` in banrye.toml",
        "패키지의 전용 채점 코드가 필요한 함수입니다. banrye.toml의 `ignore` 목록에 넣으세요";
    no_input(path):
        "{path} is an expected output without an input; add the input",
        "{path} 파일은 기대 출력인데 짝이 되는 입력이 없습니다. 입력 파일을 추가하세요";
    too_many_levels(path, limit):
        "more than {limit} levels of folders at {path}; name a smaller folder",
        "{path} 아래의 폴더 깊이가 {limit}단계를 넘습니다. 더 작은 폴더를 지정하세요";
    too_many_files(path, limit):
        "more than {limit} files at {path}; name a smaller folder",
        "{path} 아래의 파일이 {limit}개를 넘습니다. 더 작은 폴더를 지정하세요";
    too_many_links(path, limit):
        "more than {limit} links to folders at {path}; name a smaller folder",
        "{path} 아래의 폴더 링크가 {limit}개를 넘습니다. 더 작은 폴더를 지정하세요";
    too_many_cases(path, limit):
        "more than {limit} cases at {path}; name a smaller folder",
        "{path} 아래의 케이스가 {limit}개를 넘습니다. 더 작은 폴더를 지정하세요";
    link_loop(path):
        "{path} links to a folder above it, so it is not followed",
        "{path} 링크는 상위 폴더를 가리키므로 따라가지 않습니다";
    output_without_input(path):
        "{path} has no input, so it is not judged; add the input or remove it",
        "{path} 파일은 짝이 되는 입력이 없어 채점하지 않습니다. 입력을 추가하거나 이 파일을 지우세요";
    same_id(path, id):
        "{path} has the id of another case, so it is called {id}; rename it",
        "{path} 파일은 다른 케이스와 이름이 겹쳐 {id} 케이스로 표시합니다. 파일 이름을 바꾸세요";
    two_outputs(used, unused):
        "{used} and {unused} answer the same input, and the first is used; remove one",
        "{used} 파일과 {unused} 파일이 같은 입력의 기대 출력이어서 앞의 것을 씁니다. 하나를 지우세요";
    large_tolerance(path, given, likely):
        "{path} sets a tolerance of {given}, which lets wrong numbers pass; did you mean \
         {likely}?",
        "{path} 파일의 허용 오차({given})가 너무 커서 틀린 답도 통과합니다. 혹시 {likely} 아닌가요?";
    pattern_finds_nothing(pattern, path):
        "the pattern `{pattern}` of banrye.toml finds nothing: {path} is no folder; correct the \
         pattern, or remove it",
        "{path} 폴더가 없어서 banrye.toml의 `{pattern}` 패턴에 맞는 파일이 없습니다. 패턴을 고치거나 지우세요";
    solver_saved_as_text():
        "it was saved as text; remove `.txt` from its name, or list it under `ignore` in \
         banrye.toml",
        "텍스트 파일로 저장되었습니다. 이름 끝의 `.txt` 부분을 지우거나 banrye.toml의 `ignore` 목록에 넣으세요";
    swift_unsupported():
        "Swift is not supported; to judge whole programs, add this to banrye.toml: language.swift = \
         {{ extensions = [\"swift\"], build = [\"swiftc\", \"-O\", \"-o\", \"{{binary}}\", \"{{source}}\"], run = [\"{{binary}}\"] }}",
        "Swift는 지원하지 않습니다. 표준 입출력 프로그램을 채점하려면 banrye.toml에 다음을 추가하세요: language.swift = \
         {{ extensions = [\"swift\"], build = [\"swiftc\", \"-O\", \"-o\", \"{{binary}}\", \"{{source}}\"], run = [\"{{binary}}\"] }}";
    no_language(extension):
        "no language is set up for .{extension} files; add a [language.ID] table for it, or list \
         it under `ignore` in banrye.toml",
        ".{extension} 파일의 언어가 설정되어 있지 않습니다. [language.ID] 테이블을 추가하거나 banrye.toml의 `ignore` 목록에 \
         넣으세요";
    named_like_checker(): "it is named like a checker", "이름으로 보아 체커입니다";
    named_like_interactor(): "it is named like an interactor", "이름으로 보아 인터랙터입니다";
    named_like_generator(): "it is named like a generator", "이름으로 보아 생성기입니다";
    named_like_validator(): "it is named like a validator", "이름으로 보아 검증기입니다";
    python_package_file(): "it marks a Python package", "Python 패키지를 표시하는 파일입니다";
    outside_problems():
        "it has no cases yet; add some with `banrye import FILE -` or `banrye add FILE`, or list it \
         under `ignore` in banrye.toml",
        "아직 케이스가 없습니다. `banrye import FILE -` 또는 `banrye add FILE` 명령으로 추가하거나 banrye.toml의 `ignore` \
         목록에 넣으세요";
    numbered_problem_missing(number):
        "problem {number} has no cases yet; add them, rename the file, or list it under `ignore` \
         in banrye.toml",
        "{number}번 문제에 아직 케이스가 없습니다. 케이스를 추가하거나, 파일 이름을 바꾸거나, banrye.toml의 `ignore` 목록에 넣으세요";
    problem_missing():
        "no problem has its name; name it after its problem, or list it under `ignore` in \
         banrye.toml",
        "이 파일과 이름이 같은 문제가 없습니다. 파일 이름을 문제에 맞추거나 banrye.toml의 `ignore` 목록에 넣으세요";
    ignored(): "`ignore` in banrye.toml lists it", "banrye.toml의 `ignore` 목록에 있습니다";
    named_like_build_script(): "it is named like a build script", "이름으로 보아 빌드 스크립트입니다";
    has_another_job():
        "problem.toml names it as a helper program", "problem.toml에서 다른 용도로 쓰는 파일입니다";
    settings_saved_as_text(path):
        "{path} is not read; remove `.txt` from its name",
        "{path} 파일은 읽지 않습니다. 이름 끝의 `.txt` 부분을 지우세요";
    case_among_solvers(path):
        "{path} is among solvers, so it is not judged; move it to the problem",
        "{path} 파일은 풀이 폴더에 있어 채점에 쓰지 않습니다. 문제 폴더로 옮기세요";
    not_in_package(): "it is not among the package's solvers", "패키지의 풀이 목록에 없습니다";
    in_test_folder(): "it lies in a test folder", "테스트 폴더에 있습니다";
    not_in_verdict_folder(): "its folder is not a verdict folder", "accepted/ 같은 판정 폴더에 있지 않습니다";
    either(one, other): "{one} or {other}", "{one} 또는 {other}";
    no_solver_in_batch(batch):
        "{batch} has no solver for it; add one, or name only the problems to judge",
        "{batch} 안에 이 문제의 풀이가 없습니다. 풀이를 추가하거나 채점할 문제만 지정하세요";
    empty_batch(batch):
        "{batch} holds no solver for these problems; name each file, or its folder, after its \
         problem",
        "{batch} 안에 이 문제들의 풀이가 없습니다. 파일이나 그 폴더의 이름을 문제 이름에 맞추세요";
    unmatched_batch(batch, files):
        "{batch} holds no solver for these problems (it has {files}); name each file, or its \
         folder, after its problem",
        "{batch} 안에 이 문제들의 풀이가 없습니다 (들어 있는 파일: {files}). 파일이나 그 폴더의 이름을 문제 이름에 맞추세요";
    unknown_reference(name, folder):
        "the reference {name} is neither a file in {folder} nor a solver; correct it in \
         problem.toml",
        "{name} 기준 풀이는 {folder} 폴더의 파일도, 풀이 이름도 아닙니다. problem.toml에서 고치세요";
    file_for_problem(path):
        "{path} is a file; name a problem's folder", "{path} 경로는 파일입니다. 문제 폴더를 지정하세요";
    unknown_solver(typed):
        "there is no solver {typed}: it is neither a file nor the name of one; `banrye list` \
         shows the names",
        "{typed} 풀이를 찾을 수 없습니다. 그런 파일도 풀이 이름도 없습니다. `banrye list` 명령으로 이름을 확인하세요";
}
