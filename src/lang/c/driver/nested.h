/* LeetCode's NestedInteger, which holds an integer or a list of its like. */
struct NestedInteger {
    bool is_integer;
    int integer, size;
    struct NestedInteger **list;
};

static inline struct NestedInteger *NestedIntegerInit(void) {
    return calloc(1, sizeof(struct NestedInteger));
}

static inline bool NestedIntegerIsInteger(struct NestedInteger *it) { return it->is_integer; }

static inline int NestedIntegerGetInteger(struct NestedInteger *it) { return it->integer; }

static inline void NestedIntegerSetInteger(struct NestedInteger *it, int value) {
    *it = (struct NestedInteger){true, value, 0, NULL};
}

static inline void NestedIntegerAdd(struct NestedInteger *it, struct NestedInteger *item) {
    /* The list doubles whenever its size is a power of two. */
    if ((it->size & (it->size - 1)) == 0) {
        it->list = realloc(it->list, (2 * (size_t)it->size + 1) * sizeof *it->list);
    }
    it->list[it->size++] = item;
    it->is_integer = false;
}

static inline struct NestedInteger **NestedIntegerGetList(struct NestedInteger *it) {
    return it->list;
}

static inline int NestedIntegerGetListSize(struct NestedInteger *it) { return it->size; }
