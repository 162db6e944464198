"""A learner's solution, with one mistake."""


def solution(numbers: list[int]) -> int:
    return sorted(numbers)[-2]
