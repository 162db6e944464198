"""Problem 1107: type each channel that could help, and step from there."""

target = int(input())
broken = set(input().split() if int(input()) else [])

best = abs(target - 100)
# A channel that is further from the target than channel 100 is cannot help.
for channel in range(0, target + best + 1):
    digits = str(channel)
    if broken.isdisjoint(digits):
        best = min(best, len(digits) + abs(channel - target))
print(best)
