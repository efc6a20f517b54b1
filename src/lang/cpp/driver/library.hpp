// The whole standard library. It is precompiled for solvers that would include it anyway.
#include <bits/stdc++.h>
