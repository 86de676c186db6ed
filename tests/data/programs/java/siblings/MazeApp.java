import java.io.FileNotFoundException;
import java.util.Stack;

public class MazeApp {
    public static void main(String[] args) throws FileNotFoundException {
        Board board = new Board(args[0]);
        System.out.println(board);

        Stack<Position> stack = new Stack<>();
        stack.push(board.getEntrance());
        while (!stack.isEmpty()) {
            Position p = stack.pop();
            if (!board.isFree(p)) {
                continue;
            }
            board.visit(p);
            if (p.equals(board.getExit())) {
                System.out.println("Exit found at " + p);
                System.out.println(board);
                return;
            }
            stack.push(p.move(-1, 0));
            stack.push(p.move(0, -1));
            stack.push(p.move(1, 0));
            stack.push(p.move(0, 1));
        }
        System.out.println("There is no exit.");
    }
}
