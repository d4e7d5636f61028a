DICE = 3  # @dice
FACES = 6  # @faces
MOST = DICE * FACES

memo: dict[tuple[int, int], int] = {}


def ways(dice: int, total: int) -> int:  # @top @start
    if total < dice or total > dice * FACES:
        return 0  # @none
    if dice == 1:
        return 1  # @one
    if (dice, total) in memo:
        return memo[dice, total]  # @recall
    count = 0
    for face in range(1, FACES + 1):
        count += ways(dice - 1, total - face)  # @ask
    memo[dice, total] = count
    return count  # @count


for total in range(DICE, MOST + 1):
    chance = ways(DICE, total) / FACES**DICE
    print(total, chance)
