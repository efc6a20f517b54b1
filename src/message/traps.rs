//! What is said of the lines that take a solver's time: why each is slow, and what to use instead.

messages! { "traps":
    sort_in_loop():
        "this sorts anew each time; sort once, or keep the items in a heap",
        "매번 다시 정렬합니다. 한 번만 정렬하거나 힙을 쓰세요";
    slice_in_loop():
        "a slice copies its items each time; keep indices into the original instead",
        "슬라이스는 매번 원소를 복사합니다. 원본의 인덱스를 쓰세요";

    python_pop_front():
        "removing a list's first item moves all the others; use `collections.deque` and `popleft()`",
        "리스트의 첫 원소를 빼면 나머지가 모두 이동합니다. `collections.deque`의 `popleft()`를 쓰세요";
    python_insert_front():
        "`insert(0, x)` moves every item; use `collections.deque` and `appendleft(x)`",
        "`insert(0, x)`는 모든 원소를 옮깁니다. `collections.deque`의 `appendleft(x)`를 쓰세요";
    python_deepcopy():
        "`deepcopy` is very slow; copy with `[row[:] for row in grid]`, or undo your changes",
        "`deepcopy`는 매우 느립니다. `[row[:] for row in grid]`로 복사하거나 바꾼 값을 되돌리세요";
    python_list_search():
        "`index`, `count` and `remove` go through the whole list; keep a `dict` or a `Counter`",
        "`index`, `count`, `remove`는 리스트 전체를 훑습니다. `dict`나 `Counter`를 쓰세요";
    python_in_list():
        "`in` on a list looks at every item; use a `set`",
        "리스트에 `in`을 쓰면 모든 원소를 확인합니다. `set`을 쓰세요";
    python_input():
        "`input()` is slow for many lines; use `sys.stdin.readline`",
        "`input()`은 여러 줄을 읽기에 느립니다. `sys.stdin.readline`을 쓰세요";
    python_scan_in_loop():
        "`sum`, `max` and `min` go through all items each time; keep a running value, prefix sums or a heap",
        "`sum`, `max`, `min`은 매번 모든 원소를 훑습니다. 값을 갱신해 나가거나 누적 합, 힙을 쓰세요";
    python_list_concat():
        "`+` copies the whole list; use `append`",
        "`+`는 리스트 전체를 복사합니다. `append`를 쓰세요";
    python_print():
        "`print` is slow for many lines; collect them, and print them once with `join`",
        "`print`를 여러 번 부르면 느립니다. 모아서 `join`으로 한 번에 출력하세요";

    java_string_concat():
        "`+=` copies the whole string; use a `StringBuilder`",
        "`+=`는 문자열 전체를 복사합니다. `StringBuilder`를 쓰세요";
    java_scanner():
        "`Scanner` is slow for much input; use `BufferedReader` and `StringTokenizer`",
        "`Scanner`는 많은 입력을 읽기에 느립니다. `BufferedReader`와 `StringTokenizer`를 쓰세요";
    java_print():
        "`System.out` writes at every call; collect the output in a `StringBuilder`, and print it once",
        "`System.out`은 부를 때마다 출력합니다. `StringBuilder`에 모아서 한 번에 출력하세요";
    java_list_search():
        "`contains` and `indexOf` go through the whole list; use a `HashSet` or a `HashMap`",
        "`contains`와 `indexOf`는 리스트 전체를 훑습니다. `HashSet`이나 `HashMap`을 쓰세요";
    java_list_front():
        "a change at the front of an `ArrayList` moves every item; use an `ArrayDeque`",
        "`ArrayList`의 맨 앞을 바꾸면 모든 원소가 이동합니다. `ArrayDeque`를 쓰세요";
    java_linked_get():
        "`get` on a `LinkedList` walks along the list; use an `ArrayList` or an iterator",
        "`LinkedList`의 `get`은 노드를 하나씩 따라갑니다. `ArrayList`나 반복자를 쓰세요";

    js_shift():
        "`shift()` moves every item of a large array; keep the index of the queue's head instead",
        "`shift()`는 큰 배열의 모든 원소를 옮깁니다. 큐의 맨 앞 인덱스를 따로 관리하세요";
    js_unshift():
        "`unshift()` moves every item; use `push()`, and reverse the array once",
        "`unshift()`는 모든 원소를 옮깁니다. `push()`로 넣고 마지막에 한 번 뒤집으세요";
    js_array_search():
        "`includes` and `indexOf` go through the whole array; use a `Set` or a `Map`",
        "`includes`와 `indexOf`는 배열 전체를 훑습니다. `Set`이나 `Map`을 쓰세요";
    js_splice():
        "`splice` moves all later items; mark items as removed, or use a stack",
        "`splice`는 뒤의 원소를 모두 옮깁니다. 지웠다고 표시만 하거나 스택을 쓰세요";
    js_print():
        "`console.log` writes at every call; collect the lines, and print them once with `join`",
        "`console.log`는 부를 때마다 출력합니다. 모아서 `join`으로 한 번에 출력하세요";

    cpp_endl():
        "`endl` flushes the output each time; write `'\\n'`",
        "`endl`은 매번 출력 버퍼를 비웁니다. `'\\n'`을 쓰세요";
    cpp_synced_input():
        "`cin` is slow while it is synchronized with C's input; start with `ios::sync_with_stdio(false); cin.tie(nullptr);`",
        "`cin`은 C 입출력과 동기화되어 있으면 느립니다. 처음에 `ios::sync_with_stdio(false); cin.tie(nullptr);`를 넣으세요";
    cpp_vector_front():
        "a change at the front of a vector or a string moves every item; use a `deque` or an index",
        "vector나 string의 맨 앞을 바꾸면 모든 원소가 이동합니다. `deque`나 인덱스를 쓰세요";
    cpp_string_concat():
        "`s = s + x` copies the whole string; write `s += x`",
        "`s = s + x`는 문자열 전체를 복사합니다. `s += x`로 쓰세요";
    cpp_linear_search():
        "`std::find` and `std::count` go through the whole range; use a `set` or a `map`",
        "`std::find`와 `std::count`는 범위 전체를 훑습니다. `set`이나 `map`을 쓰세요";
    cpp_by_value():
        "this call copies a container that the function takes by value; take it by reference, with `&`",
        "함수가 컨테이너를 값으로 받아서 부를 때마다 복사합니다. `&`를 붙여 참조로 받으세요";
    c_strlen():
        "`strlen` in a loop's condition goes through the whole string each time; compute it once before the loop",
        "반복문 조건의 `strlen`은 매번 문자열 전체를 훑습니다. 반복문 앞에서 한 번만 구하세요";
    c_strcat():
        "`strcat` looks for the string's end each time; keep the length, and write there",
        "`strcat`은 매번 문자열의 끝을 찾습니다. 길이를 기억해 두고 그 위치에 쓰세요";

    no_symbolizer():
        "finding the lines of C and C++ needs `addr2line`, which comes with binutils",
        "C와 C++의 줄을 찾으려면 binutils에 들어 있는 `addr2line`이 필요합니다";
}
