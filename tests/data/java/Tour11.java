// Awkward corners of Java 11, which must mean the same once they have the recorder's hooks.
import static java.lang.System.out;
import java.util.*;
import java.util.function.*;
import java.io.*;

public class Tour11<T extends Comparable<T>> {
    interface Walls { int WALL = 1; int[] DR = {1, 0}, DC = {0, 1}; default int wall() { return WALL; } }
    enum Way { UP(-1) { int twice() { return -2; } }, DOWN(1); final int by; static int n = 2; Way(int by) { this.by = by; } int twice() { return by * 2; } }
    @interface Note { int value() default 1 + 1; }
    class Inner { static final int K = 3; int a = 1, b, c[] = {2}; Inner() { Tour11.this.count++; } }
    static class Base { final int id; Base(int id) { this.id = id; } Base() { this(7); } }
    static class Kid extends Base { final int[][] g; Kid(int[][] g) { super(g[0][0]); if (g.length == 9) { this.g = null; return; } this.g = g; } }
    static final int LATE; static { early = 4; LATE = 5; } static int early;
    static final boolean DEBUG = 1 == 2;
    int count; { count = 1; }
    T best;
    static int order; static int next() { return order++; }
    static byte small() { return 1; }
    static Long boxed() { return(1L); }
    static int legacy()[] { return new int[] {1}; }
    static <E> List<E> none() { return new ArrayList<>(); }
    static IntSupplier later(int n) { return () -> { return-n; }; }
    static int forever() { while (true) { if (next() > 3) return 1; } }
    static int always() { for (;;) try { return 1; } finally { order = 0; } }
    static int again() { do { return 2; } while (1 < 2 && !DEBUG); }
    static void nothing() { throw new IllegalStateException(); }
    static String which(int x) { return "int"; } static String which(Object x) { return "object"; } static String which(char x) { return "char"; }
    @Override @Note(value = 1 == 1 ? 2 : 3)
    public String toString() { return "tour"; }
    static int sum(int... all) { int s = 0; for (int x : all) s += x; return s; }
    public static void main(String... args) throws Exception {
        int[][] g = {{1, 2}, {3, 4}}; byte[][] b = new byte[1][2]; char[][] ch = {{'a'}}; String[][] s = {{"x"}}; Integer[][] w = {{1}};
        g[next()][next()] += next(); g[0][0]++; --g[1][1]; b[0][0] = 5; b[0][1] += 300; ch[0][0]++; s[0][0] += 1; w[0][0]++; (g[1][0]) = g[0][0] = 9; (g[1])[1] *= 2;
        g[g[0][0] - 9] // a comment ]
         [ /* [ */ 'a' - 97] <<= 1;
        out.println(Arrays.deepToString(new Object[] {g, b, ch, s, w}));
        int x; final int N = 2; int y;
        while ((x = next()) < 5);
        if (x > 0 &&
            (y = x) > 0) out.println(y); else out.println("no");
        for (int i = 0, j; i < 1; i++, out.print("")) j = i;
        for (byte i = 0; i < 1; i++); for (long i = 0; i < 1;) i++; for (Long i = 0L; i < 1; i++); for (Byte i = 0; i < 1; i++); for (int a[] = {1}; a[0] < 2; a[0]++);
        for (var i = 0; i < 1; ++i) for (final int k = 1;;) { byte z = k; break; }
        outer: again: for (int i = 0; i < 3; i++) { do if (i == 0) continue again; else break outer; while (false); }
        block: { if (x == 5) break block; out.println("never"); }
        switch (x) { case N: case N + 3: int q = 1; x++; default: q = 2; x += q; }
        out.println(which(x++) + which(ch[0][0] = 'z') + which(ch[0][0]++) + which(w[0][0] = 3) + which(x = 'a'));
        List<Integer> numbers = new ArrayList<>(List.of(5, 0, 7)); numbers.remove(0); numbers.remove((Integer) 7); numbers.add(0, 4);
        List<Character> letters = new ArrayList<>(); letters.add('c'); List<Long> longs = new ArrayList<>(); longs.add(x > 0 ? 1L : 2);
        Map<Integer, List<int[]>> map = new TreeMap<>(); map.computeIfAbsent(1, k -> new ArrayList<>()).add(new int[] {1, 2}); map.put(2, new ArrayList<>()); map.put(3, null);
        List<Runnable> jobs = new ArrayList<>(); jobs.add(() -> numbers.clear()); jobs.add(x > 0 ? out::println : () -> {});
        Deque<int[]> deque = new ArrayDeque<>(); for (deque.push(g[0]); deque.size() < 3; deque.push(g[1])) if (x < 0) deque.clear(); else deque.addLast(g[0]);
        List raw = new ArrayList(); raw.add(1); raw.add(raw.size() == 1); List<? extends Number> some = numbers; some.remove(null);
        long first = numbers.remove(1); out.println(numbers + " " + letters + longs + map.keySet() + deque.size() + raw + first);
        Integer big = 1000, other = 1000; Object o = "a"; double d = 0.5;
        out.println((big == other) + " " + (big == 1000) + big.equals(1000L) + (o == "a") + ('a' == 97) + (d != d) + (o != null) + Objects.equals(1, 'a') + Arrays.equals(g[0], g[0]) + (x > 0 == true));
        Predicate<Integer> zero = n -> n == 0; Supplier<Integer> counter = () -> order++; Runnable run = () -> g[0][0] = 1; run.run();
        List<List<Character>> lists = List.of(new ArrayList<>(List.of('#'))); lists.get(0).set(0, '.');
        StringBuilder[] rows = {new StringBuilder("ab")}; if (x > 0) rows[0].setCharAt(1, lists.get(0).get(0)); out.println(rows[0].charAt(1));
        try (Scanner in = new Scanner("1")) { nothing(); } catch (IllegalStateException | IllegalArgumentException e) { out.println("caught"); } finally { x = 0; }
        var anon = new Base(2) { int more = id + 1; int get() { return more++; } }; class Local { int v = N; }
        Tour11<String> tour = new Tour11<>(); tour.best = "b"; tour.new Inner().c[0]++; Tour11.order++; assert x == 1 : "off";
        int 迷宫 = sum(1, 2); synchronized (tour) { 迷宫++; }
        out.println("" + small() + boxed() + legacy()[0] + none() + later(1).getAsInt() + forever() + always() + again() + Way.UP.twice() + new Kid(g).id + new Base().id + early + LATE + anon.get() + new Local().v + tour + tour.count + 迷宫 + zero.test(0) + new Walls() {}.wall());
    }
}
;
