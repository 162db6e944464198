"""A learner's solution to the problem in stretch/, with one mistake."""

input()
best, total, first = (0, 1, 1), 0, 1
for last, number in enumerate(map(int, input().split()), 1):
    if total < 0:
        total, first = 0, last
    total += number
    if total > best[0]:
        best = (total, first, last)
print(best[0])
print(best[1], best[2])
