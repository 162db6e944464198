"""The reference: a stretch goes on while its sum is positive."""

input()
numbers = [int(word) for word in input().split()]
best = (numbers[0], 1, 1)
total, first = 0, 1
for last, number in enumerate(numbers, 1):
    if total <= 0:
        total, first = 0, last
    total += number
    best = max(best, (total, first, last))
print(best[0])
print(best[1], best[2])
