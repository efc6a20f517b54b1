// LeetCode's NestedInteger, which holds an integer or a list of its like.
class NestedInteger {
    bool is_integer_;
    int integer_;
    std::vector<NestedInteger> list_;

public:
    NestedInteger() : is_integer_(false), integer_(0) {}
    NestedInteger(int value) : is_integer_(true), integer_(value) {}

    bool isInteger() const { return is_integer_; }
    int getInteger() const { return integer_; }
    void setInteger(int value) { *this = NestedInteger(value); }
    void add(const NestedInteger &item) {
        list_.push_back(item);
        is_integer_ = false;
    }
    std::vector<NestedInteger> &getList() { return list_; }
    const std::vector<NestedInteger> &getList() const { return list_; }
};
