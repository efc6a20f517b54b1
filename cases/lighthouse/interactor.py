"""Called as testlib's interactors are. Exit status 0 accepts, and 1 rejects."""

import sys


def main() -> None:
    with open(sys.argv[1]) as case:
        n, post = map(int, case.read().split())
    print(n, flush=True)
    for _ in range(10):
        word = sys.stdin.readline().strip()
        if not word.isdecimal():
            sys.exit(f"expected a post, got {word!r}")
        print("here" if int(word) == post else "east" if int(word) < post else "west", flush=True)
        if int(word) == post:
            return
    sys.exit("not found in 10 tries")


main()
