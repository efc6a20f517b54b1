import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long limit = in.nextLong();
        int trips = 1;
        long load = 0;
        long lightest = limit;
        for (int i = 0; i < n; i++) {
            long weight = in.nextLong();
            if (load + weight > limit) {
                lightest = Math.min(lightest, load);
                load = 0;
                trips++;
            }
            load += weight;
        }
        System.out.println(trips + " " + Math.min(lightest, load));
    }
}
