def main() -> None:
    low, high = 1, int(input())
    while True:
        middle = (low + high) // 2
        print(middle, flush=True)
        answer = input()
        if answer == "here":
            return
        low, high = (middle + 1, high) if answer == "east" else (low, middle - 1)


main()
