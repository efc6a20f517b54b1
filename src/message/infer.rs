//! What banrye says of the inputs that it infers.

messages! { "infer":
    not_understood(sentence): "not understood: {sentence}", "이해하지 못한 문장: {sentence}";
    may_break(sentence): "it may break \"{sentence}\"", "다음 조건을 어길 수 있습니다: \"{sentence}\"";
    has_no_bound(name):
        "no bound for {name} was found in the statement", "문제 설명에서 {name} 값의 범위를 찾지 못했습니다";
    no_common_shape(): "its cases have no shape in common", "케이스들에 공통된 형태가 없습니다";
    no_cases(): "it has no case of up to 1 MB to learn from", "참고할 1 MB 이하의 케이스가 없습니다";
    no_input(): "its cases have no input", "케이스에 입력이 없습니다";
    failed(problem, why, file):
        "cannot infer the inputs of {problem}: {why}. Add an example with `banrye add`, or write [input] in {file}",
        "{problem} 문제의 입력을 추론할 수 없습니다: {why}. `banrye add`로 예제를 추가하거나 {file} 파일에 [input]을 적어 주세요";

    among(name, values): "{name} is one of {values}", "{name}: {values} 중 하나";
    letters(name, letters): "{name} has the letters {letters}", "{name}: 문자 {letters}만 사용";
    distinct(name): "the items of {name} are distinct", "{name}: 원소가 모두 다름";
    distinct_in(name, parts): "the rows of {name} differ in {parts}", "{name}: 행마다 {parts} 값이 다름";
    ascending(name): "{name} is in ascending order", "{name}: 오름차순";
    descending(name): "{name} is in descending order", "{name}: 내림차순";
    occurs_once(name, cell): "{name} has exactly one {cell}", "{name}: {cell} 칸이 정확히 하나";
    occurs(name, cell): "{name} has at least one {cell}", "{name}: {cell} 칸이 하나 이상";
    begins_with(name, cell): "{name} begins with {cell}", "{name}: 첫 값은 {cell}";
    ends_with(name, cell): "{name} ends with {cell}", "{name}: 마지막 값은 {cell}";
    border(name, cell): "{name} has {cell} all around its edge", "{name}: 가장자리는 모두 {cell}";
    adjacent_differ(name): "neighbouring items of {name} differ", "{name}: 이웃한 원소가 서로 다름";
    picked(name, source): "{name} is one of {source}", "{name}: {source} 중 하나";
    graph(name, first, last):
        "{name} holds edges between the vertices {first} to {last}",
        "{name}: {first}번부터 {last}번까지의 정점을 잇는 간선";
    most_calls(count): "there are at most {count} calls", "호출은 최대 {count}번";
    never_called(methods):
        "no example calls {methods}, so no input does", "예제에 없는 {methods} 메서드는 호출하지 않음";
    calls_keep(option): "the calls keep {option}", "호출 순서: {option}";
    prime(name): "{name} is prime", "{name}: 소수";
    no_leading_zero(name): "{name} has no leading zero", "{name}: 0으로 시작하지 않음";
    not_zero(name): "{name} is not 0", "{name}: 0이 아님";
    balanced(name): "the brackets of {name} are balanced", "{name}: 올바른 괄호 문자열";
    grid(name): "the rows of {name} are equally long", "{name}: 모든 행의 길이가 같음";
    symmetric(name): "{name} is symmetric", "{name}: 대칭";
    zero_diagonal(name): "the diagonal of {name} is 0", "{name}: 대각선이 모두 0";
    search_tree(name): "{name} is a binary search tree", "{name}: 이진 탐색 트리";
    connected(name): "{name} is connected", "{name}: 연결 그래프";
    acyclic(name): "{name} has no directed cycle", "{name}: 방향 사이클이 없음";
    directed(name): "the edges of {name} have a direction", "{name}: 간선에 방향이 있음";
    edges_ascend(name): "each edge of {name} names its lower vertex first", "{name}: 간선마다 작은 번호가 먼저 나옴";
    rooted(name): "each edge of {name} goes from parent to child", "{name}: 간선이 부모에서 자식으로 향함";
    no_loops(name): "no edge of {name} joins a vertex to itself", "{name}: 자기 자신으로 가는 간선이 없음";
    no_parallel_edges(name): "no edge of {name} is repeated", "{name}: 같은 간선이 두 번 나오지 않음";

    from_statement(file): "From {file}", "{file} 파일에서 읽은 규칙";
    from_examples(): "From the examples alone", "예제에서만 알아낸 규칙";
    unread(): "Not understood, so an input may break these", "이해하지 못해 입력이 어길 수 있는 문장";
    several_answers(sentence):
        "Several answers may be right, so the problem needs a checker: {sentence}",
        "정답이 여러 개일 수 있어 채점 프로그램(checker)이 필요합니다: {sentence}";
    cannot_accuse(why):
        "`stress` will call an input that fails only a possible counterexample, since {why}",
        "`stress`는 틀리는 입력을 반례 후보로만 보여 줍니다: {why}";
    no_statement(command):
        "The problem has no statement. For its real bounds, paste the page into `{command}`",
        "문제 설명이 없습니다. 실제 제한을 읽으려면 `{command}` 명령에 문제 페이지를 붙여 넣어 주세요";
    written_input_wins(file):
        "{file} has an [input] of its own, which `stress` and `generate` use instead",
        "{file} 파일에 [input]이 있어 `stress`와 `generate`는 그것을 사용합니다";
    how_to_keep(command):
        "To correct it, write it into problem.toml with `{command}`",
        "고치려면 `{command}` 명령으로 problem.toml에 적어 넣으세요";
    written(file): "Added [input] to {file}", "{file} 파일에 [input]을 추가했습니다";
    already_written(file):
        "{file} already has an [input], and it is kept. Remove it first to have it inferred again",
        "{file} 파일에 이미 [input]이 있어 그대로 둡니다. 다시 추론하려면 먼저 지워 주세요";
    check_comment(assumption): "Check: {assumption}", "확인할 것: {assumption}";
}
