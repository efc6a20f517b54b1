/** An integer, or a list of others. */
public class NestedInteger {
    private Integer integer;
    private final java.util.List<NestedInteger> list = new java.util.ArrayList<>();

    public NestedInteger() {}

    public NestedInteger(int value) {
        integer = value;
    }

    public boolean isInteger() {
        return integer != null;
    }

    public Integer getInteger() {
        return integer;
    }

    public void setInteger(int value) {
        integer = value;
        list.clear();
    }

    public void add(NestedInteger item) {
        integer = null;
        list.add(item);
    }

    public java.util.List<NestedInteger> getList() {
        return list;
    }
}
