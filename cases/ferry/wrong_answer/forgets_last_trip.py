"""Leaves the last trip out when it looks for the lightest."""


def main() -> None:
    _, limit = map(int, input().split())
    trips, load, lightest = 1, 0, limit
    for weight in map(int, input().split()):
        if load + weight > limit:
            trips, load, lightest = trips + 1, 0, min(lightest, load)
        load += weight
    print(trips, lightest)


main()
