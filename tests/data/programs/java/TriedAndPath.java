//********************************************************************
//  TriedAndPath.java       Project 5: recursion
//********************************************************************
public class TriedAndPath
{
   public static void main (String[] args)
   {
      Hedge garden = new Hedge();
      System.out.println (garden);
      System.out.println (garden.cross (0, 0) ? "We got through!" : "We are lost.");
      System.out.println (garden);
   }
}

class Hedge
{
   private static final int TRIED = 3, PATH = 7;

   private int[][] grid = { {1,1,0,0,0,1,1,1,0,0,1,1},
                            {1,1,0,0,0,0,1,1,1,0,1,1},
                            {0,1,1,1,0,1,1,1,1,1,1,1},
                            {1,1,1,1,1,0,1,1,1,1,1,0},
                            {0,1,0,0,1,1,1,0,1,1,1,1},
                            {1,1,0,0,0,0,1,0,1,1,0,0},
                            {1,1,1,1,1,1,1,0,1,1,1,1} };

   public boolean cross (int row, int column)
   {
      if (!open (row, column))
         return false;

      grid[row][column] = TRIED;
      boolean done = row == grid.length-1 && column == grid[0].length-1;
      if (!done) done = cross (row+1, column);
      if (!done) done = cross (row, column+1);
      if (!done) done = cross (row-1, column);
      if (!done) done = cross (row, column-1);
      if (done)
         grid[row][column] = PATH;
      return done;
   }

   private boolean open (int row, int column)
   {
      if (row < 0 || row >= grid.length) return false;
      if (column < 0 || column >= grid[row].length) return false;
      return grid[row][column] == 1;
   }

   public String toString ()
   {
      StringBuilder text = new StringBuilder();
      for (int row = 0; row < grid.length; row++)
      {
         for (int column = 0; column < grid[row].length; column++)
            text.append (grid[row][column]);
         text.append ('\n');
      }
      return text.toString();
   }
}
