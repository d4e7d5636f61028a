DICE = 3  # @dice
FACES = 6  # @faces
MOST = DICE * FACES


def count_ways() -> list[int]:  # @top
    ways = [[0] * (MOST + 1) for _ in (0, 1)]
    flag = 0
    for face in range(1, FACES + 1):
        ways[flag][face] = 1  # @start
    for die in range(2, DICE + 1):  # @second
        for s in range(0, die * FACES + 1):  # @sums
            low = max(0, s - FACES)
            count = sum(ways[flag][low:s])
            ways[1 - flag][s] = count  # @count
        flag = 1 - flag  # @swap
    return ways[flag]


counts = count_ways()
for total in range(DICE, MOST + 1):
    chance = counts[total] / FACES**DICE
    print(total, chance)
