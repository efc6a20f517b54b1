//! What is said of classes, nodes and harnesses.

messages! { "calls":
    no_class(class):
        "error: the cases call a class `{class}`, and the file has none; define it",
        "오류: 케이스가 `{class}` 클래스를 호출하는데 파일에 그 클래스가 없습니다. 클래스를 정의하세요";
    harness_lacks_function():
        "error: the problem's harness has no function `harness`; define one that takes the values of a case",
        "오류: 문제의 하네스에 `harness` 함수가 없습니다. 케이스의 값을 받는 함수를 정의하세요";
    unsupported(name):
        "banrye does not support LeetCode's `{name}`, so this says nothing of your solution; to judge it, write a harness and name it with `harness` in problem.toml",
        "banrye는 LeetCode의 `{name}` 기능을 지원하지 않습니다. 풀이의 잘못이 아닙니다. 채점하려면 하네스를 작성하고 problem.toml의 `harness`에 지정하세요";
    unknown_class(class):
        "the file has `{class}` and no `Solution`; if that is as in LeetCode's template, its judge uses the class in a way that banrye does not support, so write a harness and name it with `harness` in problem.toml",
        "파일에 `Solution` 없이 `{class}` 클래스만 있습니다. LeetCode 템플릿 그대로라면 banrye가 지원하지 않는 방식으로 호출하는 문제이니, 하네스를 작성하고 problem.toml의 `harness`에 지정하세요";
    round_trip():
        "LeetCode passes the result of `encode` to `decode`, which banrye does not support, so this says nothing of your solution; to judge it, write a harness and name it with `harness` in problem.toml",
        "LeetCode는 `encode`의 결과를 `decode`에 넘기는데 banrye는 이 방식을 지원하지 않습니다. 풀이의 잘못이 아닙니다. 채점하려면 하네스를 작성하고 problem.toml의 `harness`에 지정하세요";
    hidden_arguments(names, takes):
        "the statement gives {names}, and the function takes {takes} {takes|argument|arguments}; if that is as in LeetCode's template, its judge prepares the call in a way that banrye does not support, so write a harness and name it with `harness` in problem.toml",
        "문제의 입력은 {names}인데 함수의 매개변수는 {takes}개입니다. LeetCode 템플릿 그대로라면 banrye가 지원하지 않는 방식으로 호출하는 문제이니, 하네스를 작성하고 problem.toml의 `harness`에 지정하세요";

    not_a_sequence(class):
        "a case for the class {class} has two lists of one length: the names of the calls, starting with \"{class}\", and a list of arguments for each",
        "{class} 클래스의 케이스는 길이가 같은 리스트 두 개입니다. \"{class}\"로 시작하는 호출 이름들과 각 호출의 인자 리스트를 적으세요";
    no_method(class, name):
        "{class} has no method `{name}`",
        "{class} 클래스에 `{name}` 메서드가 없습니다";
    in_call(number, call, why): "call {number}, {call}: {why}", "{number}번째 호출 {call}: {why}";
    iterator_ends(count):
        "the iterator has more than the {count} {count|item|items} that it was given",
        "이터레이터가 주어진 원소 {count}개보다 많은 원소를 내놓습니다";

    a_value_of_the_structure():
        "the value of a node in the list or tree before it",
        "앞에 있는 리스트나 트리의 노드 값";
    a_position(): "-1 or the index of a node", "-1 또는 노드의 인덱스";
    a_pair_of_value_and_index():
        "a value with null or the index of a node",
        "값과, null 또는 노드의 인덱스";
    a_list_of_neighbours():
        "a list of nodes, which count from 1",
        "1부터 세는 노드 번호의 리스트";
    a_pair_of_flags(): "a pair such as [1,0]", "[1,0] 같은 쌍";
    lists_do_not_meet():
        "the two lists must be alike after the nodes that are skipped",
        "건너뛴 노드 뒤로는 두 리스트가 같아야 합니다";

    not_a_copy(value):
        "the node with the value {value} is one of the argument's; the result must be a copy",
        "값이 {value}인 노드가 인자의 노드 그대로입니다. 복사본을 반환해야 합니다";
    not_given(value):
        "the function returned a new node with the value {value}, and not one of those that it was given",
        "함수가 주어진 노드가 아니라 값이 {value}인 새 노드를 반환했습니다";
    not_the_meeting_node(value):
        "the returned node has the value {value}, but is not the first that the lists share",
        "반환된 노드의 값은 {value}이지만 두 리스트가 처음 만나는 노드가 아닙니다";
    wrong_link(field, value):
        "`{field}` of the node with the value {value} points to the wrong place",
        "값이 {value}인 노드의 `{field}` 포인터가 잘못된 곳을 가리킵니다";
    graph_values():
        "the nodes of the returned graph must have the values 1, 2, 3 and so on, each once",
        "반환된 그래프의 노드 값은 1, 2, 3, … 이 한 번씩 나와야 합니다";
    not_the_first_node(value):
        "the function must return the node with the value 1, and not that with {value}",
        "값이 {value}인 노드가 아니라 값이 1인 노드를 반환해야 합니다";
    may_be_right(difference):
        "{difference} (this may be right, since the problem allows several answers)",
        "{difference} (답이 여러 개인 문제이므로 맞는 답일 수 있습니다)";
    hint_complete_checker():
        "To find out, complete the problem's checker.py, and set checker = \"checker.py\" in problem.toml.",
        "확인하려면 문제 폴더의 checker.py를 완성하고 problem.toml에 checker = \"checker.py\"를 적으세요.";
    left_out_unmarked():
        "what lies outside the `@lc code` markers",
        "`@lc code` 표시 바깥의 코드";
}
