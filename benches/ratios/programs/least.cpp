#include HEADERS
using namespace std;

int solution(vector<int> a) {
    sort(a.begin(), a.end());
    return a[0] + EDIT * 0;
}

int main() {
    cout << solution({2, 1});
}
