#include <stdio.h>

#define DICE 3  // @dice
#define FACES 6 // @faces
#define MOST (DICE * FACES)

long long ways(int dice, int sum) { // @top @start
  if (sum < dice || sum > dice * FACES)
    return 0; // @none
  if (dice == 1)
    return 1; // @one
  long long count = 0;
  for (int face = 1; face <= FACES; face++)
    count += ways(dice - 1, sum - face); // @ask
  return count;                          // @count
}

int main(void) {
  double outcomes = 1;
  for (int die = 0; die < DICE; die++)
    outcomes *= FACES;
  for (int sum = DICE; sum <= MOST; sum++) {
    double count = ways(DICE, sum);
    double chance = count / outcomes;
    printf("%d %.9f\n", sum, chance);
  }
}
