"""One function for each class of growth. A comment marks the lines that take its time."""

from __future__ import annotations


def linear(a: list[int]) -> int:
    total = 0
    for value in a:  # hot: linear
        total = (total * 31 + value * value) % 1_000_003  # hot: linear
    return total


def linearithmic(a: list[int]) -> int:
    ordered = sorted(a)  # hot: linearithmic
    return ordered[len(a) // 2]


def quadratic(a: list[int]) -> int:
    count = 0
    for first in a:
        for second in a:  # hot: quadratic
            count += first < second  # hot: quadratic
    return count


def cubic(a: list[int]) -> int:
    count = 0
    for first in a:
        for second in a:
            for third in a:  # hot: cubic
                count += first + second < third  # hot: cubic
    return count


def exponential(a: list[int]) -> int:
    count = 0
    for mask in range(2 ** len(a)):  # hot: exponential
        count += mask * a[0] % 7  # hot: exponential
    return count


def solution(a: list[int]) -> int:
    return linear(a)
