class Main {
  static final int DICE = 3;  // @dice
  static final int FACES = 6; // @faces
  static final int MOST = DICE * FACES;

  static long ways(int dice, int sum) { // @top @start
    if (sum < dice || sum > dice * FACES)
      return 0; // @none
    if (dice == 1)
      return 1; // @one
    long count = 0;
    for (int face = 1; face <= FACES; face++)
      count += ways(dice - 1, sum - face); // @ask
    return count;                          // @count
  }

  public static void main(String[] args) {
    double outcomes = Math.pow(FACES, DICE);
    for (int sum = DICE; sum <= MOST; sum++) {
      double count = ways(DICE, sum);
      double chance = count / outcomes;
      System.out.println(sum + " " + chance);
    }
  }
}
