"""Exits 0 if the input is as the statement promises."""

import sys

head, body, end = sys.stdin.read().split("\n")
numbers = [int(word) for word in body.split(" ")]
is_valid = int(head) == len(numbers) <= 100_000 and max(map(abs, numbers)) <= 1000 and not end
sys.exit(not is_valid)
