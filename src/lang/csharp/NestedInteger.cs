/// <summary>An integer, or a list of others.</summary>
public class NestedInteger
{
    private int? integer;
    private readonly System.Collections.Generic.List<NestedInteger> list =
        new System.Collections.Generic.List<NestedInteger>();

    public NestedInteger() { }

    public NestedInteger(int value) { integer = value; }

    public bool IsInteger() { return integer.HasValue; }

    public int GetInteger() { return integer.GetValueOrDefault(); }

    public System.Collections.Generic.IList<NestedInteger> GetList() { return list; }

    public void SetInteger(int value)
    {
        integer = value;
        list.Clear();
    }

    public void Add(NestedInteger item)
    {
        integer = null;
        list.Add(item);
    }
}
