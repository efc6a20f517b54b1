from __future__ import annotations


def main() -> None:
    _, target = map(int, input().split())
    seen: dict[int, int] = {}
    answer = "-1"
    for position, number in enumerate(map(int, input().split()), 1):
        if target - number in seen:
            answer = f"{position} {seen[target - number]}"
        seen[number] = position
    print(answer)


main()
