class Solution {
    /** The cursor leaves out one run of A's, and walks the shorter side of it twice. */
    public int solution(String name) {
        int turns = 0;
        int moves = name.length() - 1;
        for (int right = 0; right < name.length(); right++) {
            turns += Math.min(name.charAt(right) - 'A', 'Z' + 1 - name.charAt(right));
            int next = right + 1;
            while (next < name.length() && name.charAt(next) == 'A') {
                next++;
            }
            int left = name.length() - next;
            moves = Math.min(moves, right + left + Math.min(right, left));
        }
        return turns + moves;
    }
}
