# This is right, and is slow on purpose.
input()
seen = []
for guest in map(int, input().split()):
    if guest not in seen:
        seen.append(guest)
print(len(seen))
