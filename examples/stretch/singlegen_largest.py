"""Prints the largest input, which a slow program fails."""

print(100_000)
print(*([1000, -999] * 50_000))
