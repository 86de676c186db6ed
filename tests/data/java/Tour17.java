// Awkward corners of Java 17, which must mean the same once they have the recorder's hooks.
import java.util.*;
public class Tour17 {
    sealed interface Shape permits Cell {}
    record Cell(int row, int col) implements Shape { static Cell HOME = new Cell(0, 0); Cell { if (row < 0) row = 0; } Cell() { this(1, 1); } }
    record Plain(int a, int... b) {}
    record Full(int a) { Full(int a) { this.a = a; } public int a() { return a; } }
    public static void main(String[] args) {
        var seen = new ArrayDeque<Cell>(); int x = 1; Object o = new Cell(-1, 2); int[][] g = {{0}};
        switch (x) { case 1 -> seen.push(new Cell()); case 2 -> { x++; } case 3 -> x = 2; default -> throw new Error(); }
        int y = switch (x) { case 1 -> x++; case 2 -> { yield g[0][0] = 2; } default -> throw new Error(); };
        y += switch (x) { case 2: y++; yield 1; default: yield 0; };
        if (!(o instanceof Cell c)) return;
        while (!(o instanceof Shape s)) o = null;
        if (o instanceof Cell d &&
            d.row() == 0 && switch (x) { case 1 -> 'a'; default -> 2; } == 2) System.out.println("""
            a
              b""" + s + c + y + seen + new Plain(1).a() + new Full(2).a());
        enum E { A } record L(int q) {} System.out.println(new L(1) + "" + E.A);
    }
}
