"""Problem 14939: try every way to press the first row, and chase the lights down."""

SIDE = 10
FULL = (1 << SIDE) - 1
# A row is a number, whose bit c is 1 if the bulb in column c is lit.
board = [sum(1 << c for c, bulb in enumerate(input()) if bulb == "O") for _ in range(SIDE)]

counts = []
for first in range(FULL + 1):
    above, presses, count = 0, first, 0
    for row in board:
        count += bin(presses).count("1")
        still_lit = row ^ above ^ presses ^ (presses >> 1) ^ (presses << 1 & FULL)
        # Only a press just below a bulb can still switch it off.
        above, presses = presses, still_lit
    if still_lit == 0:
        counts.append(count)
print(min(counts, default=-1))
