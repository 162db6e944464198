"""Prints a random input for the seed in the first argument."""

import random
import sys

random.seed(sys.argv[1])
count = random.randint(50, 150)
top = random.choice([-1, 10, 1000, 1000])
print(count)
print(*(random.randint(-1000, top) for _ in range(count)))
