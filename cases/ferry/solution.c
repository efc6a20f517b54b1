#include <stdio.h>

int main(void) {
    int n, trips = 1;
    long long limit, weight, load = 0;
    if (scanf("%d %lld", &n, &limit) != 2) return 1;
    long long lightest = limit;
    while (n-- > 0 && scanf("%lld", &weight) == 1) {
        if (load + weight > limit) {
            if (load < lightest) lightest = load;
            load = 0;
            trips++;
        }
        load += weight;
    }
    printf("%d %lld\n", trips, load < lightest ? load : lightest);
    return 0;
}
