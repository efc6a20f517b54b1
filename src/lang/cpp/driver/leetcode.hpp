// What LeetCode puts before a solver, after the standard library.
using namespace std;
