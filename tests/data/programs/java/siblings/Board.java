import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class Board {
    enum Square { WALL, OPEN, VISITED }

    private Square[][] squares;
    private Position entrance, exit;

    public Board(String fileName) throws FileNotFoundException {
        ArrayList<String> lines = new ArrayList<>();
        try (Scanner in = new Scanner(new File(fileName))) {
            while (in.hasNextLine()) lines.add(in.nextLine());
        }
        squares = new Square[lines.size()][lines.get(0).length()];
        for (int r = 0; r < squares.length; r++) {
            for (int c = 0; c < squares[r].length; c++) {
                char ch = lines.get(r).charAt(c);
                squares[r][c] = ch == '#' ? Square.WALL : Square.OPEN;
                if (ch == 'S') entrance = new Position(r, c);
                if (ch == 'E') exit = new Position(r, c);
            }
        }
    }

    public Position getEntrance() { return entrance; }
    public Position getExit() { return exit; }

    public boolean isFree(Position p) {
        return p.getRow() >= 0 && p.getRow() < squares.length
            && p.getCol() >= 0 && p.getCol() < squares[0].length
            && squares[p.getRow()][p.getCol()] == Square.OPEN;
    }

    public void visit(Position p) {
        squares[p.getRow()][p.getCol()] = Square.VISITED;
    }

    @Override
    public String toString() {
        String s = "";
        for (Square[] row : squares) {
            for (Square square : row) s += "# o".charAt(square.ordinal());
            s += "\n";
        }
        return s;
    }
}
