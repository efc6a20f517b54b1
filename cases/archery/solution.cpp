#include <vector>

using namespace std;

vector<int> best = {-1}, shots(11);
int widest = 0;

// Decides the rings from 0 upwards, with more arrows first, so the first of equal gaps wins.
void shoot(const vector<int> &info, int ring, int arrows, int gap) {
    if (ring < 0) {
        if (arrows == 0 && gap > widest) {
            widest = gap;
            best = shots;
        }
        return;
    }
    int points = 10 - ring;
    for (int count = arrows; count >= 0; count--) {
        if (points > 0 && count != 0 && count != info[ring] + 1) continue;
        shots[ring] = count;
        int gain = count > info[ring] ? points : info[ring] > 0 ? -points : 0;
        shoot(info, ring - 1, arrows - count, gap + gain);
    }
}

vector<int> solution(int n, vector<int> info) {
    shoot(info, 10, n, 0);
    return best;
}
