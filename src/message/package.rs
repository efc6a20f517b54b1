//! What is wrong with an ICPC or Polygon package, and which of its features are not supported.

messages! { "package":
    flag_needs_a_number(flag):
        "`{flag}` needs a number, such as 1e-6", "`{flag}` 뒤에는 1e-6 같은 숫자가 와야 합니다";
    unknown_validator_flag(flag):
        "the default validator has no flag `{flag}`; it has case_sensitive, space_change_sensitive and float_[absolute_|relative_]tolerance",
        "기본 검증기에는 `{flag}` 플래그가 없습니다. case_sensitive, space_change_sensitive, float_[absolute_|relative_]tolerance 중에서 고르세요";
    gives_files():
        "the package gives submissions files to read, which is not supported",
        "풀이에 읽을 파일을 주는 패키지는 지원하지 않습니다";
    gives_arguments():
        "the package gives submissions arguments, which is not supported",
        "풀이에 명령줄 인자를 주는 패키지는 지원하지 않습니다";
    custom_grader(group):
        "{group} has a custom grader, which is not supported", "{group} 그룹의 사용자 정의 채점기는 지원하지 않습니다";
    reject_score(group):
        "{group} has a reject_score, which is not supported",
        "{group} 그룹의 reject_score 설정은 지원하지 않습니다";
    nested_scores(group):
        "{group} nests a validator's scores in groups that are graded differently, which is not \
         supported",
        "{group} 그룹처럼 검증기의 점수를 채점 방식이 서로 다른 그룹에 중첩하는 것은 지원하지 않습니다";
    score_until_failure(group):
        "{group} keeps the score up to its first failure, which is not supported",
        "{group} 그룹처럼 처음 틀리기 전까지의 점수만 인정하는 방식은 지원하지 않습니다";
    combines_partial_scores(group, mode):
        "{group} takes the {mode} of partial scores, which is not supported",
        "{group} 그룹처럼 부분 점수를 {mode} 방식으로 합치는 것은 지원하지 않습니다";
    no_max_score(group):
        "{group} has no max_score, which is not supported",
        "{group} 그룹처럼 max_score 설정이 없는 경우는 지원하지 않습니다";
    static_points(group):
        "{group} gives points for static validation, which is not supported",
        "{group} 그룹처럼 정적 검증에 점수를 주는 방식은 지원하지 않습니다";
    summed_with_requirement(group):
        "{group} is summed and requires another group, which is not supported",
        "{group} 그룹처럼 점수를 합산하면서 다른 그룹의 통과를 요구하는 방식은 지원하지 않습니다";
    unknown_requirement(group):
        "{group} requires an unknown group, which is not supported",
        "{group} 그룹처럼 없는 그룹의 통과를 요구하는 경우는 지원하지 않습니다";
    min_of_groups(group):
        "{group} takes the min of its groups, which is not supported",
        "{group} 그룹처럼 하위 그룹 점수의 최솟값을 쓰는 방식은 지원하지 않습니다";
    unsupported_type(kind):
        "the package is of the type {kind}, which is not supported", "{kind} 유형의 패키지는 지원하지 않습니다";
    includes_files():
        "the package adds the files of include/ to each submission, which is not supported",
        "모든 풀이에 include/ 폴더의 파일을 더하는 패키지는 지원하지 않습니다";
    static_validator(path):
        "{path} is not run: static validators are not supported",
        "정적 검증기는 지원하지 않아 {path} 검증기를 실행하지 않습니다";
    no_score(path, why):
        "{path} gets verdicts but no score: {why}", "{path} 패키지는 판정만 하고 점수는 매기지 않습니다: {why}";
    unknown_key(path, key):
        "{path} has the unknown key `{key}`, which is ignored",
        "{path} 파일의 `{key}` 키는 알 수 없어 무시합니다";
    misspelt_key(path, key, near):
        "{path} has the unknown key `{key}`, which is ignored; did you mean `{near}`?",
        "{path} 파일의 `{key}` 키는 알 수 없어 무시합니다. 혹시 `{near}` 아닌가요?";
    bad_time_limit(): "this must be a number of seconds, such as 2.5", "2.5처럼 초 단위의 수여야 합니다";
    unused_validator(path):
        "{path} is not used; add `validation: custom` to problem.yaml",
        "{path} 검증기는 쓰이지 않습니다. problem.yaml에 `validation: custom` 설정을 추가하세요";
    no_output_validator(folder):
        "this needs an output validator; put one in {folder}/", "출력 검증기가 필요합니다. {folder}/ 폴더에 넣으세요";
    several_validators():
        "the package has several output validators, which is not supported",
        "출력 검증기가 여러 개인 패키지는 지원하지 않습니다";
    constants_in_output_validator():
        "the package has constants in its output validator, which is not supported",
        "출력 검증기에 상수를 쓰는 패키지는 지원하지 않습니다";
    validator_is_no_program(path):
        "{path} is not run: only validators that are programs are supported",
        "프로그램으로 된 검증기만 지원하므로 {path} 검증기를 실행하지 않습니다";
    constants_in_validator(path):
        "{path} is not run: constants in programs are not supported",
        "프로그램 안의 상수는 지원하지 않아 {path} 검증기를 실행하지 않습니다";
    no_verdict_folder():
        "it has no verdict folder; move it into one such as accepted/, or list it under `ignore` \
         in banrye.toml",
        "판정 폴더에 들어 있지 않습니다. accepted/ 같은 폴더로 옮기거나 banrye.toml의 `ignore` 목록에 넣으세요";
    unknown_verdict_folder():
        "its folder is not named after a verdict; move it into one such as accepted/, or list it \
         under `ignore` in banrye.toml",
        "폴더 이름으로는 기대하는 판정을 알 수 없습니다. accepted/ 같은 폴더로 옮기거나 banrye.toml의 `ignore` 목록에 넣으세요";
    constants_in_solver(): "constants in programs are not supported", "프로그램 안의 상수는 지원하지 않습니다";
    python_2(): "Python 2 is not supported", "Python 2는 지원하지 않습니다";
    bad_pattern(cause): "this is not a pattern: {cause}", "올바른 패턴이 아닙니다: {cause}";
    unchecked_key(path, key, rule):
        "{path} has `{key}` under `{rule}`, which is not checked",
        "{path} 파일에서 `{rule}` 아래의 `{key}` 키는 검사하지 않습니다";
    unsupported_setting(key, value):
        "`{key}: {value}` in submissions.yaml is not supported",
        "submissions.yaml의 `{key}: {value}` 설정은 지원하지 않습니다";
    too_many_groups(most): "it has more than {most} groups", "그룹이 {most}개를 넘습니다";
    summed_with_dependency(name):
        "the group {name} is summed and depends on another, which is not supported",
        "{name} 그룹처럼 점수를 합산하면서 다른 그룹에 의존하는 방식은 지원하지 않습니다";
    bad_points(text): "points=\"{text}\" is no number", "points=\"{text}\" 값은 수가 아닙니다";
    xml_too_deep(most):
        "elements nest more than {most} deep; flatten them", "요소의 중첩이 {most}단계를 넘습니다. 중첩을 줄이세요";
    not_xml(cause):
        "this is not XML: {cause}; correct it, or download the package again",
        "올바른 XML이 아닙니다: {cause}. 고치거나 패키지를 다시 내려받으세요";
    bad_number(name, most):
        "<{name}> must be a whole number, up to {most}", "<{name}> 값은 0 이상 {most} 이하의 정수여야 합니다";
    path_outside(): "this must be the path of a file inside the package", "패키지 안에 있는 파일의 경로여야 합니다";
    bad_path_pattern(): "this must be a pattern such as tests/%02d", "tests/%02d 같은 패턴이어야 합니다";
    runs_twice():
        "the package runs each solution more than once, which is not supported",
        "풀이를 여러 번 실행하는 패키지는 지원하지 않습니다";
    no_testset():
        "there is no <testset> in <judging>; download the package again",
        "<judging> 안에 <testset> 요소가 없습니다. 패키지를 다시 내려받으세요";
    no_input_pattern():
        "this testset has no <input-path-pattern>; add one, such as tests/%02d",
        "이 testset에 <input-path-pattern> 요소가 없습니다. tests/%02d 같은 패턴을 추가하세요";
    further_testset(path, name):
        "{path} has the further testset `{name}`, which is not judged",
        "{path} 파일의 `{name}` 테스트 세트는 채점하지 않습니다";
    tests_missing(path, count, numbers):
        "{path} lists {count} {count|test that is|tests that are} not generated yet ({numbers}); run doall.sh, or \
         download the full package",
        "{path} 파일의 테스트 {count}개가 아직 생성되지 않았습니다 ({numbers}). doall.sh 스크립트를 실행하거나 전체 패키지를 내려받으세요";
    answers_missing(path, count, numbers):
        "{path} lists {count} {count|test that has|tests that have} no answer yet ({numbers}); run `banrye bless` or \
         doall.sh, or download the full package",
        "{path} 파일의 테스트 {count}개에 아직 기대 출력이 없습니다 ({numbers}). `banrye bless` 명령이나 doall.sh 스크립트를 \
         실행하거나 전체 패키지를 내려받으세요";
    incomplete_tests(left_out, count):
        "{left_out} of its {count} tests cannot be judged until they are complete",
        "테스트 {count}개 중 {left_out}개는 파일이 다 갖춰져야 채점할 수 있습니다";
    do_not_run(path):
        "{path} is not judged, since its tag is `do-not-run`",
        "{path} 풀이는 `do-not-run` 태그가 있어 채점하지 않습니다";
    unknown_tag(tag):
        "its tag `{tag}` does not say which verdict to expect; change the tag, or list it under \
         `ignore` in banrye.toml",
        "`{tag}` 태그로는 기대하는 판정을 알 수 없습니다. 태그를 바꾸거나 banrye.toml의 `ignore` 목록에 넣으세요";
}
