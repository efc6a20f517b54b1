def solution(name: str) -> int:
    turns = sum(min(ord(c) - ord("A"), ord("Z") + 1 - ord(c)) for c in name)
    todo = [0] + [at for at, c in enumerate(name) if c != "A" and at > 0] + [len(name)]
    # Leave out the gap between two neighbours, and walk one side of it twice.
    sides = ((right, len(name) - after) for right, after in zip(todo, todo[1:]))
    return turns + min(right + left + min(right, left) for right, left in sides)
