"""A solution to problem 1107 with a common mistake: it tries no channel longer than the target."""

target = int(input())
broken = set(input().split() if int(input()) else [])
best = abs(target - 100)
for channel in range(10 ** len(str(target))):
    if broken.isdisjoint(str(channel)):
        best = min(best, len(str(channel)) + abs(channel - target))
print(best)
