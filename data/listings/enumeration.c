#include <stdio.h>

#define DICE 3  // @dice
#define FACES 6 // @faces
#define MOST (DICE * FACES)

long long ways[MOST + 1];

void count_ways(void) { // @top
  int shown[DICE];
  for (int die = 0; die < DICE; die++)
    shown[die] = 1; // @start
  for (int die = 0; die >= 0;) {
    int sum = 0;
    for (int i = 0; i < DICE; i++)
      sum += shown[i];
    ways[sum]++; // @outcome
    die = DICE - 1;
    while (die >= 0 && ++shown[die] > FACES)
      shown[die--] = 1;
  }
}

int main(void) {
  count_ways();
  double outcomes = 1;
  for (int die = 0; die < DICE; die++)
    outcomes *= FACES;
  for (int sum = DICE; sum <= MOST; sum++) {
    double count = ways[sum];
    double chance = count / outcomes;
    printf("%d %.9f\n", sum, chance);
  }
}
