# Wrong: it only thinks of turning back at the first letter that is not A.
def solution(name):
    turns = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    todo = [at for at, c in enumerate(name) if c != "A"]
    if not todo:
        return 0
    back = 2 * todo[0] + (len(name) - todo[1] if len(todo) > 1 else 0)
    return turns + min(todo[-1], back)
