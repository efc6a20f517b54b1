/* What LeetCode puts before a solver. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef BANRYE_LIST_NODE
struct ListNode {
    int val;
    struct ListNode *next;
};
#endif

#ifdef BANRYE_TREE_NODE
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};
#endif
