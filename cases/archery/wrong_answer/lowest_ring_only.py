# Wrong: between equal gaps it looks at the lowest ring that was hit, and no further.
def solution(n, info):
    plans = [(0, [])]
    for ring, theirs in zip(range(10, 0, -1), info):
        won = [(gap + ring, shots + [theirs + 1]) for gap, shots in plans]
        lost = [(gap - ring * (theirs > 0), shots + [0]) for gap, shots in plans]
        plans = [(gap, shots) for gap, shots in won if sum(shots) <= n] + lost
    plans = [(gap, shots + [n - sum(shots)]) for gap, shots in plans]

    def rank(plan):
        return plan[0], max(at for at, hits in enumerate(plan[1]) if hits)

    gap, shots = max(sorted(plans, reverse=True), key=rank)
    return shots if gap > 0 else [-1]
