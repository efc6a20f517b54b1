//! The words that hint at a kind of rule. A cue alone proves nothing: the examples must bear it out.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Distinct,
    Permutation,
    Sorted,
    SameLength,
    Grid,
    Symmetric,
    Graph,
    Tree,
    Rooted,
    BinaryTree,
    SearchTree,
    Connected,
    Acyclic,
    Loops,
    ParallelEdges,
    Even,
    Odd,
    Prime,
    Power,
    /// The text follows a grammar, so that letters at random would not do.
    Grammar,
    Balanced,
    Once,
    AtLeastOnce,
    Square,
    Corner,
    Queries,
    /// A row gives a start and an end.
    Interval,
    Tests,
    Terminator,
    EndOfFile,
    FirstLine,
    LaterLine,
    /// The sentence says what may be, and so forbids nothing.
    Allows,
    Restricts,
    /// These words make a rule even of a sentence in the story.
    Asserts,
    Given,
    /// The sentence only says what a value means, or of which type it is.
    Explains,
    AboutAnswer,
    /// These words make a promise about the input in any part of a statement.
    Promises,
    /// The sentence states a fact that follows from the others.
    Proves,
    Exists,
    Solution,
    Unique,
    /// One value comes before another.
    Before,
    Directed,
    LeadingZero,
    Border,
    Adjacent,
    Strictly,
    Sum,
    /// A value is one of those in a list.
    Member,
    Absent,
    Every,
    Spaces,
    /// A rule on shapes or distances, which no description can keep.
    Geometry,
    Starts,
    Ends,
}

/// English phrases match at the start of a word. The others match anywhere, and ignore spaces.
const PHRASES: &[(Cue, &str)] = &[
    (
        Cue::Distinct,
        "distinct|unique|different|differ |no two|duplicate|at most once|exactly once|more than once|twice|not repeat|no repeat|the same|identical|not equal|)≠(|두번주어|서로다|모두다르|모두다른|모두다릅|중복|같은경우|같지않|같은이름|같은수|같은값|같은위치|같은좌표|한번씩|한번만|여러번|두번이상|겹치|겹쳐|유일|相異な",
    ),
    (Cue::Permutation, "permutation|순열|한번씩|順列"),
    (
        Cue::Sorted,
        "sorted|ascending|descending|increasing|decreasing|chronological|오름차순|내림차순|정렬되|정렬된|증가하는|감소하는",
    ),
    (Cue::SameLength, "same length|equal length|길이는같|길이가같|길이는모두같|길이는동일"),
    (Cue::Grid, "grid|matrix|board|maze|map |격자|행렬|2차원|지도|미로|게임판|정사각|직사각"),
    (Cue::Symmetric, "symmetric|대칭"),
    (
        Cue::Graph,
        "edge|graph|vertex|vertices|road|tree|connect|friend|link|bridge|flight|prerequisite|간선|그래프|정점|도로|트리|연결|노드|친구|버스|다리|통로|이겼|선수과목|건설순서|양방향",
    ),
    (Cue::Tree, "tree|트리"),
    (Cue::Rooted, "parent|child|root|부모|자식|루트"),
    (Cue::BinaryTree, "binary tree|binary search tree|bst|이진트리"),
    (Cue::SearchTree, "binary search tree|bst|이진탐색트리|이진검색트리"),
    (
        Cue::Connected,
        "connected|reach|possible to get|possible to travel|연결되어|연결그래프|이동가능|이동할수있|갈수있|도달|경로가존재|경로가항상",
    ),
    (
        Cue::Acyclic,
        "acyclic|cycle|dag |contradict|사이클|싸이클|순환|모순|건설순서|순서가|순서를|선후|선행",
    ),
    (Cue::Loops, "loop|itself|themsel|own |자기자신|같은경우|같은도로"),
    (
        Cue::ParallelEdges,
        "multiple edges|multiple roads|multi-edge|parallel|more than one|several|repeated|여러개|둘이상",
    ),
    (Cue::Even, "is even |are even |an even |both even |always even |짝수"),
    (Cue::Odd, "is odd|are odd|an odd|both odd|홀수"),
    (Cue::Power, "power of|powers of|거듭제곱|제곱수|제곱꼴|=2^k|=3^k|2^k꼴|3^k꼴"),
    (Cue::Prime, "prime|소수이|소수입|소수가|소수인"),
    (
        Cue::Grammar,
        "valid|expression|formula|equation|well-formed|수식|올바른|연산자|잘못된|식이주어|표기식",
    ),
    (Cue::Balanced, "valid parenthes|balanced|regular bracket|correct bracket|올바른괄호"),
    (Cue::Once, "exactly one|only one|once|하나만|하나씩만|한개|한번|1개"),
    (Cue::AtLeastOnce, "at least one|all three|적어도|하나이상|한개이상|1개이상"),
    (Cue::Square, "square|n x n|n*n|n * n|정사각"),
    (
        Cue::Corner,
        "(1,1)|(0,0)|[0][0]|top-left|top left|upper-left|upper left|왼쪽위|좌측상단|왼쪽상단|출발점",
    ),
    (Cue::Queries, "quer|command|operation|instruction|event|type|쿼리|명령|연산|질의|작업"),
    (Cue::Interval, "interval|segment|range|start|begin|구간|범위|시작|진입"),
    (Cue::Tests, "test case|testcase|data set|dataset|sets of input|number of tests|테스트"),
    (Cue::Terminator, "terminat|ends with|end of input|last line|last test|마지막|끝|종료"),
    (Cue::EndOfFile, "eof|end of file|end-of-file|파일의끝|파일이끝|여러개의테스트|여러줄"),
    (Cue::FirstLine, "first line|첫째줄|첫줄|첫번째줄"),
    (
        Cue::LaterLine,
        "second|third|next|follow|then |each |둘째|두번째|셋째|세번째|다음|이후|이어|각줄|각테스트|줄에걸쳐",
    ),
    (
        Cue::Allows,
        "not necessarily|may be|may have|may contain|may appear|may not be|may occur|might|can be equal|can be multiple|can contain|can have|can coincide|can appear|can also|can overlap|may overlap|possible that|is allowed|are allowed|are possible|아닐수있|수도있|있을수있|같을수있|다를수있|될수있|나올수있|질수있|할수도",
    ),
    (
        Cue::Restricts,
        "guarantee|assume|always|never|no two|there is no|there are no|there exists|there is at least|at least one|exactly one|is generated|are generated|must be |will not|cannot|neither|are exactly|is exactly|at least once|is possible to|have the same|not equal|not coincide|distinct|unique|보장|항상|반드시|경우는없|경우가없|것은없|지않|경우만|입력만|데이터만|조건에맞는|조건을만족하는|적어도|서로다|모두다",
    ),
    (
        Cue::Asserts,
        "distinct|unique|sorted|permutation|guarantee|is connected|서로다|모두다|중복|정렬되|정렬된|순열|보장",
    ),
    (Cue::Given, "given|주어"),
    (
        Cue::Explains,
        "format|test group|score|나타낸|정의한|간주|:|are integers|is an integer|are all integers|integer values|means|denote|represent|의미|나타냅|나타내|뜻합|정수입니다|정수이다|자연수입니다|담겨|담긴|형태|배열입니다|예를들어|整数",
    ),
    (
        Cue::AboutAnswer,
        "return|print|output|it can be shown|it can be proved|출력|하면된|하면됩|리턴|반환",
    ),
    (
        Cue::Promises,
        "guaranteed that|guaranteed to be|guaranteed to exist|generated such|generated so|보장|입력만|데이터만주어|데이터만입력|경우만주어|경우만입력|주어지지않|도록주어|형태로주어|항상존재",
    ),
    (Cue::Proves, "can be shown|can be proved|can be proven|can show|can prove|증명"),
    (
        Cue::Exists,
        "exist|possible to|is possible|always possible|reachable|solvable|at least one solution|at least one way|at least one valid|존재|가능한|가능하|수있는|수있도록|수있게|수없는|답이있",
    ),
    (Cue::Solution, "solution|answer|satisf|solv|답이|정답|해가|방법이"),
    (Cue::Unique, "unique|exactly one|only one|유일|하나만|하나뿐"),
    (Cue::Before, "earlier than|before|lower|smaller than|보다빠|보다작|보다크|보다앞|보다이전"),
    (Cue::Directed, "directed |one-way|one way|unidirectional|단방향|일방통행|방향그래프"),
    (Cue::LeadingZero, "leading zero|0으로시작|0으로는시작"),
    (Cue::Border, "surround|border|boundary|outer|edges of the|가장자리|테두리|둘러|바깥"),
    (Cue::Adjacent, "adjacent|consecutive|neighbo|인접한|연속한|연속된|이웃한"),
    (Cue::Strictly, "strictly|in increasing|in decreasing|an increasing|a decreasing|순증가"),
    (Cue::Sum, "sum |total|add up|합이|합은|총합"),
    (
        Cue::Member,
        "appear in|appears in|exist in|exists in|present in|subset of|occurs in|one of the|포함되어|중하나",
    ),
    (
        Cue::Geometry,
        "overlap|not touch|intersect |strictly inside|not cross|disjoint|convex|clockwise order|counterclockwise order|simple polygon|collinear|apart |교차하지|볼록|일직선",
    ),
    (Cue::Every, "all |any |every|each |connected|모든|임의|어느|연결"),
    (Cue::Absent, "not exist|존재하지않"),
    (
        Cue::Spaces,
        "single space|one space|leading or trailing space|one word|공백하나|하나의공백|공백으로시작",
    ),
    (Cue::Starts, "starts with|start with|begins with|begin with|로시작"),
    (Cue::Ends, "ends with|end with|로끝"),
];

pub fn find(sentence: &str) -> Vec<Cue> {
    let lower = sentence.to_lowercase();
    let (words, packed) =
        (lower.replace(['$', '(', ')', ',', '.'], " "), lower.replace(['$', ' '], ""));
    let words: Vec<_> = words.split_whitespace().collect();
    let spaced = format!(" {} ", words.join(" "));
    let is_there = |phrase: &str| match phrase.starts_with(|c: char| c.is_ascii_alphabetic())
        && phrase.is_ascii()
    {
        true => {
            spaced.contains(phrase)
                && spaced
                    .match_indices(phrase)
                    .any(|(at, _)| !spaced[..at].ends_with(|c: char| c.is_ascii_alphabetic()))
        }
        false => packed.contains(phrase),
    };
    let found = PHRASES.iter().filter(|(_, phrases)| phrases.split('|').any(is_there));
    found.map(|(cue, _)| *cue).collect()
}
