fun deep(n: Int): Int = if (n == 0) 1 else deep(n - 1)

fun solution(act: String): Int {
    when (act) {
        "refused" -> println(LongArray(1 shl 26).size)
        "deep" -> deep(100_000)
        "flood" -> "x".repeat(65535).let { block -> repeat(2000) { println(block) } }
        "throw" -> throw IllegalStateException("on purpose")
    }
    return 1
}

fun main() = println(solution(readLine()!!.trim('"')))
