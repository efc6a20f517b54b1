# Wrong: a number that is half the target is paired with itself.
_, target = map(int, input().split())
numbers = list(map(int, input().split()))
pairs = [(i + 1, numbers.index(target - x) + 1) for i, x in enumerate(numbers) if target - x in numbers]
print(*pairs[0] if pairs else [-1])
