public class Position {
    private final int row;
    private final int col;

    public Position(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public int getRow() { return row; }
    public int getCol() { return col; }

    public Position move(int down, int right) {
        return new Position(row + down, col + right);
    }

    @Override
    public boolean equals(Object o) {
        return o instanceof Position && ((Position) o).row == row && ((Position) o).col == col;
    }

    @Override
    public int hashCode() { return 31 * row + col; }

    @Override
    public String toString() { return "[" + row + ", " + col + "]"; }
}
