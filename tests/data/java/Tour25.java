// Awkward corners of Java 25, which must mean the same once they have the recorder's hooks.
int[][] maze = {{0, 1}};
static int n = 1; final int GOAL = 3;
record P(int a, int b) {}
class B { B(int x) {} } class K extends B { int v; K(int x) { int y = x + 1; if (y < 0) throw new Error(); this.v = y; super(y); v += y; } }
void main() {
    Object o = new P(1, 2);
    switch (o) { case P(int a, _) when a == 1 -> IO.println(a); case null, default -> IO.println("no"); }
    for (var _ : maze) n++;
    int _ = n++;
    try { List.of(1).forEach(_ -> { n++; }); } catch (Exception _) {}
    IO.println(maze[0][1] + " " + n + new K(1).v);
}
