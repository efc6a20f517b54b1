class Solution {
    private int[] best = {-1};
    private int widest = 0;

    public int[] solution(int n, int[] info) {
        shoot(info, new int[11], 0, n, 0);
        return best;
    }

    /** Either takes a ring with one arrow more than the first player, or leaves it. */
    private void shoot(int[] info, int[] shots, int ring, int arrows, int gap) {
        if (ring == 10) {
            shots[10] = arrows;
            if (gap > widest || gap > 0 && gap == widest && isLower(shots)) {
                widest = gap;
                best = shots.clone();
            }
            return;
        }
        int points = 10 - ring;
        if (arrows > info[ring]) {
            shots[ring] = info[ring] + 1;
            shoot(info, shots, ring + 1, arrows - shots[ring], gap + points);
        }
        shots[ring] = 0;
        shoot(info, shots, ring + 1, arrows, info[ring] > 0 ? gap - points : gap);
    }

    private boolean isLower(int[] shots) {
        int ring = 10;
        while (ring > 0 && shots[ring] == best[ring]) {
            ring--;
        }
        return shots[ring] > best[ring];
    }
}
