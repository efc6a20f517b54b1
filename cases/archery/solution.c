#include <stdlib.h>
#include <string.h>

enum { RINGS = 11 };

static int favours_lower_rings(const int *shots, const int *other) {
    int ring = RINGS - 1;
    while (ring > 0 && shots[ring] == other[ring]) ring--;
    return shots[ring] > other[ring];
}

/* Tries each set of rings to take. Spare arrows go to ring 0. */
int *solution(int n, int info[], size_t info_len) {
    int best[RINGS] = {-1}, widest = 0;
    for (int taken = 0; taken < 1 << 10; taken++) {
        int shots[RINGS] = {0}, gap = 0, spare = n;
        for (size_t ring = 0; ring + 1 < info_len; ring++) {
            int points = 10 - (int)ring;
            if (taken >> ring & 1) {
                spare -= shots[ring] = info[ring] + 1;
                gap += points;
            } else if (info[ring] > 0) {
                gap -= points;
            }
        }
        shots[RINGS - 1] = spare;
        if (spare < 0 || gap <= 0) continue;
        if (gap > widest || (gap == widest && favours_lower_rings(shots, best))) {
            widest = gap;
            memcpy(best, shots, sizeof best);
        }
    }
    size_t size = (widest > 0 ? RINGS : 1) * sizeof(int);
    return memcpy(malloc(size), best, size);
}
