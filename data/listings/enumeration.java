class Main {
  static final int DICE = 3;  // @dice
  static final int FACES = 6; // @faces
  static final int MOST = DICE * FACES;

  static long[] ways = new long[MOST + 1];

  static void countWays() { // @top
    int[] shown = new int[DICE];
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

  public static void main(String[] args) {
    countWays();
    double outcomes = Math.pow(FACES, DICE);
    for (int sum = DICE; sum <= MOST; sum++) {
      double count = ways[sum];
      double chance = count / outcomes;
      System.out.println(sum + " " + chance);
    }
  }
}
