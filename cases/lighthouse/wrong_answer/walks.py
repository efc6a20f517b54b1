# Wrong: it tries the posts in order, which takes too many tries.
for post in range(1, int(input()) + 1):
    print(post, flush=True)
    if input() == "here":
        break
