class Main {
  static final int DICE = 3;  // @dice
  static final int FACES = 6; // @faces
  static final int MOST = DICE * FACES;

  static long[][] ways = new long[2][MOST + 1];
  static int flag = 0;

  static void countWays() { // @top
    for (int face = 1; face <= FACES; face++)
      ways[flag][face] = 1;                 // @start
    for (int die = 2; die <= DICE; die++) { // @second
      int top = die * FACES;
      for (int sum = 0; sum <= top; sum++) { // @sums
        long count = 0;
        for (int f = 1; f <= FACES; f++)
          if (f <= sum)
            count += ways[flag][sum - f];
        ways[1 - flag][sum] = count; // @count
      }
      flag = 1 - flag; // @swap
    }
  }

  public static void main(String[] args) {
    countWays();
    double outcomes = Math.pow(FACES, DICE);
    for (int sum = DICE; sum <= MOST; sum++) {
      double count = ways[flag][sum];
      double chance = count / outcomes;
      System.out.println(sum + " " + chance);
    }
  }
}
