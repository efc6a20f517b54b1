#include <algorithm>
#include <string>

using namespace std;

// The cursor leaves out one run of A's, and walks the shorter side of it twice.
int solution(string name) {
    int length = name.size(), turns = 0, moves = length - 1;
    for (int right = 0; right < length; right++) {
        turns += min(name[right] - 'A', 'Z' + 1 - name[right]);
        int left = length - min(name.find_first_not_of('A', right + 1), name.size());
        moves = min(moves, right + left + min(right, left));
    }
    return turns + moves;
}
