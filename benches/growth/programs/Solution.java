// One method for each class of growth. A comment marks the lines that take its time.
import java.util.Arrays;

class Solution {
    private long linear(int[] a) {
        long total = 0;
        for (int value : a) { // hot: linear
            for (int round = 0; round < 20; round++) total = (total * 31 + value) % 1000003; // hot: linear
        }
        return total;
    }

    private long linearithmic(int[] a) {
        Arrays.sort(a); // hot: linearithmic
        return a[a.length / 2];
    }

    private long quadratic(int[] a) {
        long total = 0;
        for (int first : a) {
            for (int second : a) total = (total + (first ^ second)) % 1000003; // hot: quadratic
        }
        return total;
    }

    private long cubic(int[] a) {
        long total = 0;
        for (int first : a) {
            for (int second : a) {
                for (int third : a) total = (total + (first ^ second ^ third)) % 1000003; // hot: cubic
            }
        }
        return total;
    }

    private long exponential(int[] a) {
        long total = 0;
        long subsets = 1L << a.length;
        for (long mask = 0; mask < subsets; mask++) total = (total * 31 + mask) % 1000003; // hot: exponential
        return total;
    }

    public long solution(int[] a) {
        return linear(a);
    }
}
