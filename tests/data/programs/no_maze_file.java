import java.io.*;
import java.util.*;
public class ReadFile {
    static char[][] grid;
    static final String[] NAMES = {"north", "south", "east", "west"};
    static final int[][] STEP = {{0, 1, 0, -1}, {1, 0, -1, 0}};
    public static void main(String[] args) throws IOException {
        List<String> lines = new ArrayList<>();
        BufferedReader in = new BufferedReader(new FileReader("maze.txt"));
        String line;
        while ((line = in.readLine()) != null) lines.add(line);
        grid = new char[lines.size()][];
        for (int i = 0; i < grid.length; i++) grid[i] = lines.get(i).toCharArray();
        System.out.println("+-----+\n|done |\n+-----+");
    }
}
