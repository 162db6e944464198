"""Accepts any stretch with the greatest sum. The arguments are the input, output and answer files."""

import sys


def words(path: str) -> list[str]:
    with open(path, encoding="utf-8") as file:
        return file.read().split()


given, output, answer = map(words, sys.argv[1:4])
if len(output) != 3 or not all(word.removeprefix("-").isdecimal() for word in output):
    sys.exit("expected three numbers")
total, first, last = map(int, output)
if total != int(answer[0]):
    sys.exit("that is not the greatest sum")
if not 1 <= first <= last < len(given) or sum(map(int, given[first : last + 1])) != total:
    sys.exit("that stretch has another sum")
