"""Problem 1107: type each channel that could help, and step from there."""

target = int(input())
broken = set(input().split() if int(input()) else [])

best = abs(target - 100)
# Typing a channel helps only if it is nearer to the target than channel 100 is.
for channel in range(target + best + 1):
    digits = str(channel)
    if broken.isdisjoint(digits):
        best = min(best, len(digits) + abs(channel - target))
print(best)
