#include <stdio.h>

#define DICE 3  // @dice
#define FACES 6 // @faces
#define MOST (DICE * FACES)

long long ways[2][MOST + 1];
int flag = 0;

void count_ways(void) { // @top
  for (int face = 1; face <= FACES; face++)
    ways[flag][face] = 1;                 // @start
  for (int die = 2; die <= DICE; die++) { // @second
    int top = die * FACES;
    for (int sum = 0; sum <= top; sum++) { // @sums
      long long count = 0;
      for (int f = 1; f <= FACES; f++)
        if (f <= sum)
          count += ways[flag][sum - f];
      ways[1 - flag][sum] = count; // @count
    }
    flag = 1 - flag; // @swap
  }
}

int main(void) {
  count_ways();
  double outcomes = 1;
  for (int die = 0; die < DICE; die++)
    outcomes *= FACES;
  for (int sum = DICE; sum <= MOST; sum++) {
    double count = ways[flag][sum];
    double chance = count / outcomes;
    printf("%d %.9f\n", sum, chance);
  }
}
