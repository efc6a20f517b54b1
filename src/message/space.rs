//! What is wrong with an `[input]` table, or with a case that breaks it.

messages! { "space":
    extra_argument():
        "one argument too many; a range is written as 1..10", "인자가 너무 많습니다. 범위는 1..10 형식으로 쓰세요";
    given_twice(key): "`{key}` is given twice; remove one", "`{key}` 옵션이 두 번 나옵니다. 하나를 지우세요";
    missing_argument(missing, known):
        "this needs `{missing}`; it takes {known}", "`{missing}` 인자가 필요합니다. 쓸 수 있는 인자: {known}";
    not_a_flag(key): "`{key}` is true or false", "`{key}` 값은 true 또는 false여야 합니다";
    unknown_option(word, help): "unknown option `{word}`; {help}", "`{word}` 옵션은 없습니다. {help}";
    unknown_kind(word, help): "unknown kind `{word}`; {help}", "`{word}` 타입은 없습니다. {help}";
    did_you_mean(nearest): "did you mean `{nearest}`?", "혹시 `{nearest}` 아닌가요?";
    takes_no_options(): "this takes none", "여기에는 옵션을 쓸 수 없습니다";
    use_one_of(known): "use one of: {known}", "다음 중 하나를 쓰세요: {known}";
    expected_value(): "expected a value here, such as 1 or 'left'", "여기에는 1이나 'left' 같은 값이 와야 합니다";
    expected_call():
        "expected a method here, such as tuple('push', int(1..9))",
        "여기에는 tuple('push', int(1..9)) 같은 메서드가 와야 합니다";
    unknown_method():
        "this takes the names of methods that the calls have, such as 'push' or ['pop', 'top']",
        "여기에는 'push'나 ['pop', 'top']처럼 호출 목록에 있는 메서드 이름을 쓰세요";
    unknown_call_argument():
        "this takes the name of a method's argument, such as t in tuple('ping', t=int(1..9))",
        "여기에는 tuple('ping', t=int(1..9))의 t처럼 메서드 인자의 이름을 쓰세요";
    not_calls(class):
        "it is not a list of names that starts with \"{class}\", and a list of arguments for each",
        "\"{class}\"로 시작하는 호출 이름 리스트와 각 호출의 인자 리스트가 아닙니다";
    call_out_of_turn(number, name):
        "call {number}, {name}, finds no item, or its arguments are out of order",
        "{number}번째 호출({name}) 시점에 원소가 없거나 인자의 순서가 맞지 않습니다";
    no_choices(): "there is nothing to choose from", "고를 값이 하나도 없습니다";
    expected_letters():
        "expected letters in quotes here, such as 'a-z'", "여기에는 'a-z'처럼 따옴표로 감싼 글자가 와야 합니다";
    too_many_letters(most):
        "the ranges of an alphabet may hold {most} letters; narrow them",
        "글자 범위에는 글자를 모두 {most}개까지 담을 수 있습니다. 범위를 좁히세요";
    letters_backwards(first, last):
        "the letters {first}-{last} run backwards", "{first}-{last} 글자 범위의 순서가 거꾸로입니다";
    empty_range(low, high): "the range {low}..{high} is empty", "{low}..{high} 범위가 비어 있습니다";
    overflow(): "this is beyond 64-bit integers, or divides by zero", "64비트 정수 범위를 넘거나 0으로 나눕니다";
    negative_length(high): "a length cannot be {high}", "길이는 음수({high})일 수 없습니다";
    expected_kind(): "expected a kind here, such as int(1..10)", "여기에는 int(1..10) 같은 타입이 와야 합니다";
    bad_digits(): "`digits` takes a number from 0 to 12", "`digits` 값은 0 이상 12 이하여야 합니다";
    too_precise(digits):
        "this is too large, or needs more than `digits={digits}`",
        "값이 너무 크거나, `digits={digits}` 설정보다 소수 자릿수가 많습니다";
    sum_needs_ints(): "`sum` needs a list of int", "`sum` 옵션은 int 리스트에만 쓸 수 있습니다";
    not_an_integer(): "this is not a 64-bit integer", "64비트 정수가 아닙니다";
    unknown_function():
        "a bound can call min(a, b), max(a, b), abs(a), and len, sum, min and max of a list",
        "범위에는 min(a, b), max(a, b), abs(a) 함수와 리스트의 len, sum, min, max 함수만 쓸 수 있습니다";
    range_for_number():
        "this takes one number; give the range a line of its own, and use its name",
        "여기에는 수 하나만 쓸 수 있습니다. 범위는 별도의 줄에 적고 그 이름을 쓰세요";
    expected_number(): "expected a number here", "여기에는 수가 와야 합니다";
    list_for_int(name):
        "`{name}` is not an int; did you mean len({name})?",
        "`{name}` 값은 int가 아닙니다. 길이를 뜻한다면 len({name}) 형태로 쓰세요";
    name_not_int(name): "`{name}` is not an int", "`{name}` 값은 int가 아닙니다";
    name_not_list(name): "`{name}` is not a list", "`{name}` 값은 리스트가 아닙니다";
    unknown_name(name):
        "`{name}` is not known here; give it a line of [input], or a part of this tuple",
        "`{name}` 이름을 찾을 수 없습니다. [input]의 한 줄이나 이 튜플의 요소로 선언하세요";
    not_in_input(name): "`{name}` is not in [input]", "`{name}` 이름이 [input]에 없습니다";
    expected_layout_item():
        "expected NAME, NAME..., len(NAME) or a 'literal' here",
        "여기에는 NAME, NAME..., len(NAME), '리터럴' 중 하나가 와야 합니다";
    in_argument(name, problem): "{name}: {problem}", "{name}: {problem}";
    length_missing(): "its length is missing", "길이가 빠져 있습니다";
    text_after_layout(): "it goes on where the layout ends", "layout 설정이 끝난 뒤에도 입력이 이어집니다";
    incomplete_layout():
        "the layout leaves out an argument, so it cannot be checked",
        "layout 설정에 빠진 인자가 있어 검사할 수 없습니다";
    line_too_long(word):
        "a line goes on with {word} where the layout ends it",
        "layout 설정으로는 줄이 끝나야 할 곳에 {word} 값이 더 있습니다";
    line_too_short(): "a line ends too early", "줄이 너무 일찍 끝납니다";
    expected_line_end(): "expected the end of the line here", "여기에서 줄이 끝나야 합니다";
    expected_parenthesis(): "expected `)` here", "여기에 `)` 기호가 와야 합니다";
    expected_term():
        "expected a number, a name or a kind such as int(1..10) here",
        "여기에는 수, 이름, 또는 int(1..10) 같은 타입이 와야 합니다";
    expected_comma(close): "expected `,` or `{close}` here", "여기에 `,` 또는 `{close}` 기호가 와야 합니다";
    too_deep(most): "this is nested more than {most} deep", "중첩이 {most}단계를 넘습니다";
    too_many_operators(most): "a line may have {most} operators", "연산자는 한 줄에 {most}개까지 쓸 수 있습니다";
    unclosed_quote(): "this quote is never closed", "따옴표가 닫히지 않았습니다";
    not_a_list_of(value, len): "{value} is not a list of {len}", "{value} 값은 원소가 {len}개인 리스트가 아닙니다";
    not_a_list(value): "{value} is not a list", "{value} 값은 리스트가 아닙니다";
    not_a_string(value): "{value} is not a string", "{value} 값은 문자열이 아닙니다";
    not_an_edge(value): "{value} is not such an edge", "{value} 값은 이 그래프의 간선 형식이 아닙니다";
    not_an_int(value): "{value} is not a 64-bit integer", "{value} 값은 64비트 정수가 아닙니다";
    not_a_number(value): "{value} is not a number", "{value} 값은 수가 아닙니다";
    not_allowed(value): "{value} is not allowed", "{value} 값은 허용되지 않습니다";
    impossible_graph(vertices, edges):
        "no such graph of {vertices} vertices has {edges} edges",
        "정점이 {vertices}개이고 간선이 {edges}개인 이런 그래프는 없습니다";
    argument_count(count, names):
        "it has {count} values for the arguments ({names})",
        "값이 {count}개여서 인자 목록과 맞지 않습니다: {names}";
    out_of_range(value, low, high):
        "{value} is outside {low}..{high}", "{value} 값이 {low}..{high} 범위를 벗어납니다";
    too_many_values(most):
        "an input may hold at most {most} values", "입력 하나에는 값을 {most}개까지만 담을 수 있습니다";
    wrong_length(actual, allowed):
        "its length is {actual}, not {allowed}", "길이가 {actual}입니다 (허용: {allowed})";
    impossible_sum(): "no list of this length has this sum", "이 길이로는 이런 합을 만들 수 없습니다";
    wrong_sum(total, allowed): "its sum is {total}, not {allowed}", "합이 {total}입니다 (허용: {allowed})";
    too_few_distinct(count): "there are not {count} distinct items", "서로 다른 원소를 {count}개 만들 수 없습니다";
    not_sorted(): "it is not sorted", "정렬되어 있지 않습니다";
    repeated_item(item): "{item} is there twice", "{item} 값이 두 번 나옵니다";
    wrong_edge_count(actual, allowed):
        "it has {actual} edges, not {allowed}", "간선이 {actual}개입니다 (허용: {allowed})";
    edge_outside(edge, vertices):
        "the edge {edge} is outside the vertices {vertices}", "{edge} 간선이 {vertices} 정점 범위를 벗어납니다";
    edge_is_loop(edge): "the edge {edge} is a loop", "{edge} 간선은 자기 자신으로 이어집니다";
    edge_repeated(edge): "the edge {edge} is there twice", "{edge} 간선이 두 번 나옵니다";
    edge_disconnects(edge):
        "the edge {edge} leaves too few edges to connect the graph",
        "{edge} 간선을 넣으면 남은 간선으로 그래프를 연결할 수 없습니다";
    too_many_edges(): "there is no room for so many edges", "간선을 이만큼 놓을 자리가 없습니다";
    has_cycle(): "it has a cycle", "사이클이 있습니다";
    where_without_input():
        "`where` speaks of the names in [input]; add that table",
        "`where` 조건은 [input]의 이름을 씁니다. [input] 테이블을 추가하세요";
    too_many_words(most):
        "a layout may have {most} words; put what repeats into a list",
        "layout 설정에는 단어를 {most}개까지 쓸 수 있습니다. 반복되는 부분은 리스트로 쓰세요";
    bad_step(): "`step` must be 1 or more", "`step` 값은 1 이상이어야 합니다";
    no_primes(low, high): "there is no prime in {low}..{high}", "{low}..{high} 범위에는 소수가 없습니다";
    not_prime(value): "{value} is not a prime", "{value} 값은 소수가 아닙니다";
    off_step(value, low, step):
        "{value} is not {low} plus a multiple of {step}",
        "{value} 값은 {low}에서 {step}씩 더해 나오는 수가 아닙니다";
    rival_options(one, other):
        "`{one}` and `{other}` do not go together; state one of them in `where`",
        "`{one}` 옵션과 `{other}` 옵션은 함께 쓸 수 없습니다. 하나는 `where` 조건으로 쓰세요";
    circular_name(name):
        "`{name}` depends on itself; give one name of the circle constant bounds, and state the rest in `where`",
        "`{name}` 값이 자기 자신에 의존합니다. 순환하는 이름 중 하나의 범위를 상수로 쓰고 나머지는 `where` 조건으로 쓰세요";
    too_many_later_names():
        "too many names in a row wait for a later one; move those that are used to the top",
        "아랫줄의 이름에 의존하는 이름이 너무 길게 이어집니다. 쓰이는 이름을 위로 옮기세요";
    summary_of_one_list():
        "sum, min and max go over one list, as in sum(a) or sum(tests.n * tests.m)",
        "sum, min, max 함수에는 sum(a), sum(tests.n * tests.m) 형태처럼 리스트 하나만 쓸 수 있습니다";
    part_outside_summary(name):
        "`{name}` has a value for each item; write sum({name}), min({name}) or max({name})",
        "`{name}` 값은 원소마다 다릅니다. sum({name}), min({name}), max({name}) 형태로 쓰세요";
    unknown_part(name):
        "the items have no part `{name}`; name it as in tuple({name}=int(1..9))",
        "원소에 `{name}` 요소가 없습니다. tuple({name}=int(1..9)) 형태로 이름을 붙이세요";
    expected_condition(): "expected a comparison here, such as a < b", "여기에는 a < b 같은 비교식이 와야 합니다";
    condition_broken(condition): "`{condition}` does not hold", "`{condition}` 조건을 만족하지 않습니다";
    condition_unmet(condition):
        "found no input for which `{condition}` holds; check it against the bounds",
        "`{condition}` 조건을 만족하는 입력을 찾지 못했습니다. 범위와 어긋나지 않는지 확인하세요";
    expected_quoted(): "expected text in quotes here", "여기에는 따옴표로 감싼 문자열이 와야 합니다";
    expected_list_name():
        "expected the name of a list here, such as ids or people.name",
        "여기에는 ids, people.name 같은 리스트 이름이 와야 합니다";
    expected_index_name():
        "`index` takes a new name, as in index=i", "`index` 옵션에는 index=i 형태처럼 새 이름을 쓰세요";
    expected_key(option):
        "`{option}` is a flag, or names parts of a tuple, as in {option}=[x, y]",
        "`{option}` 옵션은 그대로 쓰거나 {option}=[x, y] 형태로 튜플의 요소를 지정하세요";
    expected_counts():
        "expected counts here, such as {{'S': 1, 'E': 1..3}}",
        "여기에는 {{'S': 1, 'E': 1..3}} 같은 개수 목록이 와야 합니다";
    expected_pairs():
        "expected pairs of different brackets here, such as '()[]'",
        "여기에는 '()[]' 형태처럼 서로 다른 괄호의 쌍이 와야 합니다";
    cell_not_atom():
        "this needs items that are numbers, letters or a choice",
        "원소가 수, 글자, choice 중 하나일 때만 쓸 수 있습니다";
    sum_needs_range():
        "`sum` needs items of one plain range; write a condition such as sum(a) == n in `where`",
        "`sum` 옵션은 원소의 범위가 단순할 때만 쓸 수 있습니다. `where`에 sum(a) == n 같은 조건을 쓰세요";
    bad_template():
        "`format` starts with a template such as '{{:02}}:{{}}', whose places are {{}} or {{:0N}}",
        "`format` 타입은 '{{:02}}:{{}}' 같은 틀로 시작하며, 자리는 {{}} 또는 {{:0N}} 형태로 씁니다";
    template_parts(places, parts):
        "the template has {places} {places|place|places} for {parts} {parts|part|parts}; give each one",
        "틀의 자리는 {places}개인데 요소는 {parts}개입니다. 개수를 맞추세요";
    part_not_word():
        "a part of a string is a number or a string; for a list, use join",
        "문자열의 요소는 수나 문자열이어야 합니다. 리스트에는 join 타입을 쓰세요";
    too_many_picks():
        "these picks hold too many kinds; pick from simpler lists",
        "pick 타입이 담는 타입이 너무 많습니다. 더 단순한 리스트에서 고르세요";
    nothing_to_pick(): "the list to pick from is empty", "값을 고를 리스트가 비어 있습니다";
    not_in_list(value):
        "{value} is not in the list that it is picked from", "{value} 값이 고를 리스트에 없습니다";
    no_option(value):
        "{value} is none of the kinds of its `oneof`", "{value} 값은 `oneof` 안의 어느 타입에도 맞지 않습니다";
    wrong_format(value): "{value} does not have the format", "{value} 값이 형식에 맞지 않습니다";
    literal_missing(literal):
        "`{literal}` is missing where the layout has it", "layout 설정에 있는 `{literal}` 값이 빠져 있습니다";
    looks_like_terminator(line):
        "an item looks like `{line}`, which ends the list", "리스트의 끝을 뜻하는 `{line}` 값과 같은 원소가 있습니다";
    wrong_count(value, actual, allowed):
        "{value} is there {actual} {actual|time|times}, not {allowed}",
        "{value} 값이 {actual}번 나옵니다 (허용: {allowed})";
    impossible_counts(): "these counts do not fit this size", "이 크기로는 이런 개수를 맞출 수 없습니다";
    rival_rules():
        "found no list that meets all of these rules at once", "이 규칙을 모두 만족하는 리스트를 찾지 못했습니다";
    leading_zero(): "it starts with 0", "0으로 시작합니다";
    not_balanced(): "its brackets are not balanced", "괄호의 짝이 맞지 않습니다";
    odd_brackets(len):
        "{len} brackets cannot be balanced; make the length even",
        "괄호 {len}개로는 짝을 맞출 수 없습니다. 길이를 짝수로 쓰세요";
    not_square(): "a symmetric grid needs as many rows as columns", "대칭인 격자는 행과 열의 수가 같아야 합니다";
    not_symmetric(row, column):
        "it is not symmetric at row {row}, column {column}", "{row}행 {column}열에서 대칭이 아닙니다";
    wrong_end(place, value): "value {place} should be {value}", "{place}번째 값은 {value}이어야 합니다";
    unused_size(name):
        "`{name}` is a size, but of nothing; write `len={name}`, `rows={name}` or `cols={name}` in an argument",
        "`{name}` 크기를 쓰는 곳이 없습니다. 인자에 `len={name}`, `rows={name}`, `cols={name}` 중 하나를 적어 주세요";
    wrong_diagonal(row): "row {row} has another value on the diagonal", "{row}행의 대각선 값이 다릅니다";
    wrong_border(row, column, value):
        "row {row}, column {column} is on the border, and should be {value}",
        "{row}행 {column}열은 테두리이므로 {value} 값이어야 합니다";
    differs_from_border(option):
        "`{option}` gives a cell of the border another value than `border` does; remove one of them",
        "`{option}` 옵션과 `border` 옵션이 테두리의 같은 칸에 다른 값을 지정합니다. 하나를 지우세요";
    expected_one_letter():
        "expected one letter in quotes here, such as '#'", "여기에는 '#'처럼 따옴표로 감싼 글자 하나가 와야 합니다";
    not_among_choices(value):
        "{value} is not one of the letters or choices; use one of those, or add it to them",
        "{value} 값은 쓸 수 있는 글자나 choice 값이 아닙니다. 그중 하나를 쓰거나 이 값을 추가하세요";
    equal_neighbours(first, second, value):
        "items {first} and {second} are both {value}, but neighbours must differ",
        "{first}번째와 {second}번째 원소가 모두 {value}입니다. 이웃한 원소는 서로 달라야 합니다";
    neighbours_cannot_differ():
        "the items have too few values for all neighbours to differ; allow more, or remove `adjacent_differ`",
        "이웃한 원소를 모두 다르게 하기에는 값의 종류가 부족합니다. 범위를 넓히거나 `adjacent_differ` 옵션을 지우세요";
    weight_beside_parts():
        "an edge has a `weight` or `parts`; make the weight one of the parts",
        "`weight` 옵션과 `parts` 옵션은 함께 쓸 수 없습니다. 가중치를 `parts`의 요소로 쓰세요";
    expected_edge_parts():
        "`parts` takes a tuple with no layout, as in parts=tuple(int(1..9), choice('R', 'G'))",
        "`parts` 옵션에는 parts=tuple(int(1..9), choice('R', 'G')) 형태처럼 layout 설정이 없는 튜플을 쓰세요";
    node_without_parent(): "a node has no parent", "부모가 없는 노드가 있습니다";
    not_a_search_tree(): "it is not a binary search tree", "이진 탐색 트리가 아닙니다";
    edge_descends(edge): "the edge {edge} has its higher vertex first", "{edge} 간선은 큰 정점이 앞에 있습니다";
    not_rooted(): "an edge points toward the first vertex", "첫 정점 쪽을 향하는 간선이 있습니다";
}
