package banrye;

/** A value cannot be passed to the function, or cannot be taken from it. */
final class Unfit extends Exception {
    private static final long serialVersionUID = 1;

    Unfit(String why) {
        super(why);
    }
}
