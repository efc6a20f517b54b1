def solution(name: str) -> int:
    turns = sum(min(ord(c) - ord("A"), ord("Z") + 1 - ord(c)) for c in name)
    todo = [0] + [at for at, c in enumerate(name) if c != "A" and at > 0] + [len(name)]
    # The cursor cannot come back from the far end, so it goes right first or not at all.
    there_and_back = (2 * right + len(name) - after for right, after in zip(todo, todo[1:]))
    return turns + min(todo[-2], *there_and_back)
