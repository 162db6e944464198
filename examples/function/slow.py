"""A plain solution: the largest number that some other number is above."""


def solution(numbers: list[int]) -> int:
    return max(a for a in numbers if any(b > a for b in numbers))
