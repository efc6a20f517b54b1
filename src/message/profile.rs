//! What banrye says of costly inputs, and of how a solver's time grows.

messages! { "profile":
    short_argument(name, value): "{name} = {value}", "{name} = {value}";
    long_argument(name, what): "{name}: {what}", "{name}: {what}";
    values(count): "{count} values", "값 {count}개";
    letters(count): "{count} letters", "{count}글자";
    rows(count): "{count} rows", "{count}행";
    nodes(count): "{count} nodes", "노드 {count}개";
    grid(rows, columns): "a grid of {rows} × {columns}", "{rows} × {columns} 격자";
    strings(count, longest): "{count} strings of up to {longest} letters", "최대 {longest}글자인 문자열 {count}개";
    path(count): "a path of {count} edges", "간선 {count}개가 일렬로 이어진 경로";
    star(count): "a star of {count} edges", "간선 {count}개가 한 정점에 모인 별 모양";
    edges(count, most): "{count} edges, up to {most} at a vertex", "간선 {count}개 (한 정점에 최대 {most}개)";
    all_equal(value): "all {value}", "모두 {value}";
    in_turn(first, second): "{first} and {second} in turn", "{first}, {second} 값이 번갈아 나옴";
    ascending(): "ascending", "오름차순";
    descending(): "descending", "내림차순";
    few_different(count): "{count} different ones", "서로 다른 값은 {count}개";

    large_input(description): "The input is large: {description}.", "입력이 큽니다: {description}.";
    capped():
        "One input holds at most 5,000,000 values, so the lengths got their largest size one at a time.",
        "입력 하나에는 값을 5,000,000개까지만 담을 수 있어, 길이를 한 번에 하나씩만 최대로 키웠습니다.";
    estimate(time): "confirming an input that may take {time}", "{time}쯤 걸릴 것으로 보이는 입력을 확인하는 중";
    slowest(time, description):
        "The slowest of the large inputs took {time} ({description}).",
        "큰 입력 중 가장 느린 것은 {time} 걸렸습니다 ({description}).";
    how_to_profile(): "See why it is slow:", "느린 이유 보기:";

    needs_description(problem):
        "a generator's inputs cannot be made at a chosen size. Describe those of {problem} as [input]",
        "생성기의 입력은 원하는 크기로 만들 수 없습니다. {problem} 문제의 입력을 [input] 테이블에 적으세요";
    not_interactive():
        "an interactive problem cannot be profiled, since its input depends on the solver",
        "인터랙티브 문제는 입력이 풀이에 따라 달라져 프로파일할 수 없습니다";
    name_a_solver(problem, count):
        "{problem} has {count} solvers that could be meant; name one with --solver",
        "{problem} 문제에서 대상이 될 수 있는 풀이가 {count}개입니다. --solver로 하나를 지정하세요";
    nothing_ran(why):
        "the solver ran on no input to its end ({why}); `banrye stress` finds the smallest on which it fails",
        "풀이가 끝까지 실행된 입력이 없습니다 ({why}). `banrye stress`로 실패하는 가장 작은 입력을 찾을 수 있습니다";
    no_input_made(): "no legal input could be made", "조건에 맞는 입력을 만들지 못했습니다";
    saved_without_output():
        "no reference gave its answer, so the case has no expected output; `banrye bless --solver FILE` writes it",
        "답을 낸 기준 풀이가 없어 기대 출력이 없는 케이스입니다. `banrye bless --solver 파일`로 채우세요";
    runs(): "runs", "회 실행";

    worst_input(description): "Worst input found: {description}", "찾은 것 중 가장 느린 입력: {description}";
    time(): "time", "시간";
    memory(): "memory", "메모리";
    size(): "size n", "크기 n";
    estimated(): "extrapolated", "추정";
    limit(): "limit", "제한";
    growth(label): "The time grows as {label}.", "시간 증가율은 {label}입니다.";
    poor_fit(label):
        "The time grows roughly as {label}, but the fit is poor.",
        "시간 증가율은 대략 {label}이지만 측정값과 잘 맞지 않습니다.";
    exponential(): "an exponential", "지수 함수";
    too_quick(): "It is too quick at every size for a growth to show.", "모든 크기에서 너무 빨라 증가율이 드러나지 않습니다.";
    measured(size, time, limit, memory):
        "At the largest size, {size}, it takes {time} of {limit}, and {memory}.",
        "가장 큰 크기 {size}에서 제한 {limit} 중 {time}, 메모리 {memory}를 씁니다.";
    extrapolated(size, time, limit):
        "At the largest size, {size}, it would take about {time} of {limit}. That is an extrapolation.",
        "가장 큰 크기 {size}에서는 제한 {limit}에 대해 약 {time} 걸릴 것입니다. 실측이 아닌 추정값입니다.";
    stopped(size, time, limit):
        "At the largest size, {size}, it takes at least {time} of {limit}.",
        "가장 큰 크기 {size}에서 제한 {limit}에 대해 적어도 {time} 걸립니다.";
    fails_at(size, why): "At the size {size} it fails: {why}", "크기 {size}에서 실패합니다: {why}";
    fits(): "Fits the limits", "제한 안에 듦";
    does_not_fit(): "Does not fit the limits", "제한을 넘김";
    no_proof(): "Another input may be slower.", "더 느린 입력이 있을 수도 있습니다.";
    may_be_illegal(why): "Check that the input is legal, since {why}", "조건에 맞는 입력인지 확인하세요: {why}";
    hot_lines(): "Where the time goes", "시간을 쓰는 곳";
    no_hot_lines(why): "The lines that take the time are not known: {why}", "시간을 쓰는 줄을 알 수 없습니다: {why}";
    no_profiler(): "banrye has no profiler for this language", "이 언어에는 프로파일러가 없습니다";
}
