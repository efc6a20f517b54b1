#include <string.h>

static int least(int a, int b) { return a < b ? a : b; }

/* The cursor leaves out one run of A's, and walks the shorter side of it twice. */
int solution(const char *name) {
    int length = (int)strlen(name), turns = 0, moves = length - 1;
    for (int right = 0; right < length; right++) {
        turns += least(name[right] - 'A', 'Z' + 1 - name[right]);
        int left = length - right - 1 - (int)strspn(name + right + 1, "A");
        moves = least(moves, right + left + least(right, left));
    }
    return turns + moves;
}
