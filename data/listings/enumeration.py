DICE = 3  # @dice
FACES = 6  # @faces
MOST = DICE * FACES


def count_ways() -> list[int]:  # @top
    ways = [0] * (MOST + 1)
    shown = [1] * DICE  # @start
    while True:
        ways[sum(shown)] += 1  # @outcome
        die = DICE - 1
        while shown[die] == FACES:
            if die == 0:
                return ways
            shown[die] = 1
            die -= 1
        shown[die] += 1


counts = count_ways()
for total in range(DICE, MOST + 1):
    chance = counts[total] / FACES**DICE
    print(total, chance)
