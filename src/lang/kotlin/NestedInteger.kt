/** An integer, or a list of others. */
class NestedInteger() {
    private var held: Int? = null
    private val items = ArrayList<NestedInteger>()

    constructor(value: Int) : this() {
        held = value
    }

    fun isInteger(): Boolean = held != null

    fun getInteger(): Int? = held

    fun setInteger(value: Int) {
        held = value
        items.clear()
    }

    fun add(item: NestedInteger) {
        held = null
        items.add(item)
    }

    fun getList(): List<NestedInteger>? = if (isInteger()) null else items
}
