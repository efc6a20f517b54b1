//! What is said of a function's arguments and of its result.

messages! { "driver":
    argument_count(takes, given):
        "the function takes {takes} {takes|argument|arguments}, but the case has {given}",
        "함수의 매개변수는 {takes}개인데 케이스의 인자는 {given}개입니다";
    argument_misfit(number, of_type, why):
        "argument {number} does not fit {of_type}: {why}",
        "{number}번째 인자가 {of_type} 타입에 맞지 않습니다: {why}";
    is_not(value, wanted): "{value} is not {wanted}", "{value} (필요한 값: {wanted})";
    no_field(class, field):
        "{class} has no field `{field}`",
        "{class} 클래스에 `{field}` 필드가 없습니다";
    boxed_cycle():
        "the list has a cycle, which nodes in a `Box` cannot form",
        "리스트에 사이클이 있는데, `Box`에 담긴 노드로는 사이클을 만들 수 없습니다";
    cannot_pass_type(name):
        "error: banrye cannot pass an argument of type `{name}`; take a number, a string or a Vec",
        "오류: `{name}` 타입의 인자는 넘길 수 없습니다. 숫자, 문자열, Vec 중 하나로 받으세요";
    cannot_judge_type(name):
        "error: banrye cannot judge a result of type `{name}`; return a number, a string or a Vec",
        "오류: `{name}` 타입의 반환값은 채점할 수 없습니다. 숫자, 문자열, Vec 중 하나를 반환하세요";

    a_byte(): "an 8-bit integer", "8비트 정수";
    a_sized_integer(bits): "a {bits}-bit integer", "{bits}비트 정수";
    an_integer(): "an integer", "정수";
    an_unsigned_integer(bits): "an unsigned {bits}-bit integer", "부호 없는 {bits}비트 정수";
    a_number(): "a number", "숫자";
    a_boolean(): "true or false", "true 또는 false";
    a_string(): "a string", "문자열";
    a_character(): "one character", "문자 하나";
    an_ascii_character(): "a character of one byte", "1바이트 문자";
    a_list(): "a list", "리스트";
    a_list_of_length(length): "a list of length {length}", "길이가 {length}인 리스트";
    a_node(): "a node", "노드";
    below_any_node(): "below any node", "부모 노드가 있는 값";
    passable(): "a value that banrye can pass as that", "banrye가 이 타입으로 넘길 수 있는 값";

    output_is_no_value(cause):
        "the output is not a value: {cause}",
        "출력을 값으로 읽을 수 없습니다: {cause}";
    cannot_compare(why):
        "the result cannot be compared: {why}",
        "반환값을 비교할 수 없습니다: {why}";
    unknown_type(name):
        "a {name} is not a number, a string or a list",
        "{name} 타입은 숫자, 문자열, 리스트가 아닙니다";
    list_cycle(): "the linked list has a cycle", "연결 리스트에 사이클이 있습니다";
    tree_cycle(): "the tree has a cycle", "트리에 사이클이 있습니다";
    bad_link():
        "a node links to something that is not a node",
        "노드가 노드가 아닌 값을 가리킵니다";
    too_deep():
        "a list holds itself, or is nested too deeply",
        "리스트가 자기 자신을 담고 있거나 너무 깊게 중첩되었습니다";
    hole():
        "it holds undefined, as an array does where nothing was put",
        "undefined가 들어 있습니다. 배열에 값을 넣지 않은 칸이 있는지 확인하세요";
    returned_undefined():
        "the function returned undefined; is a `return` missing?",
        "함수가 undefined를 반환했습니다. `return`을 빠뜨리지 않았나요?";
    returned_a_set(list_type):
        "the function returned a set or a map; return a {list_type}",
        "함수가 set이나 map을 반환했습니다. {list_type} 타입으로 반환하세요";
    unreadable_result():
        "the function returned a type that banrye cannot read as a value",
        "함수가 banrye에서 값으로 읽을 수 없는 타입을 반환했습니다";
    unknown_length():
        "the length of the returned array is not known; return one from malloc",
        "반환된 배열의 길이를 알 수 없습니다. malloc으로 할당한 배열을 반환하세요";
    negative_length(length):
        "the returned array is said to have length {length}",
        "반환된 배열의 길이가 음수({length})입니다";
    stated_length(length, room):
        "the returned array is said to have length {length}, but has room for {room}",
        "반환된 배열의 길이는 {length}인데 할당된 공간은 {room}칸입니다";
    bad_length(length, items):
        "the function returned the length {length}, but its list has {items} items",
        "함수가 반환한 길이는 {length}인데 리스트의 원소는 {items}개입니다";
    no_length():
        "the function must return how many items of its first argument are the answer",
        "함수는 첫 번째 인자에서 답에 해당하는 원소의 개수를 반환해야 합니다";
}
