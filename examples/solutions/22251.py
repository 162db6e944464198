"""Problem 22251: count the flips that turn the true floor into each other floor."""

# The lit segments of the digits 0 to 9. The top one is a, b to f go clockwise, and g is the middle.
LIT = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"]
FLIPS = [[len(set(one) ^ set(other)) for other in LIT] for one in LIT]

top, width, most, true_floor = map(int, input().split())
count = 0
for floor in range(1, top + 1):
    flips, shown, wanted = 0, true_floor, floor
    for _ in range(width):
        flips += FLIPS[shown % 10][wanted % 10]
        shown, wanted = shown // 10, wanted // 10
    if 1 <= flips <= most:
        count += 1
print(count)
