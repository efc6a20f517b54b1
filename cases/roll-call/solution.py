def call(name: str) -> str:
    is_open = (ord(name[-1]) - ord("가")) % 28 == 0
    return name + ("야!" if is_open else "아!")


for _ in range(int(input())):
    print(call(input()))
