import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] a = new int[Integer.parseInt(in.readLine())];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < a.length; i++) a[i] = Integer.parseInt(words.nextToken());
        Arrays.sort(a);
        System.out.println(a[0] + NUMBER);
    }
}
