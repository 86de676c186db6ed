package com.example.recursion;
public class SetWay {
    public static void main(String[] args) {
        // 1 表示墙
        int[][] map = new int[8][7];
        for (int i = 0; i < 7; i++) { map[0][i] = 1; map[7][i] = 1; }
        for (int i = 0; i < 8; i++) { map[i][0] = 1; map[i][6] = 1; }
        map[3][1] = 1;
        map[3][2] = 1;
        System.out.println("地图的情况");
        for (int i = 0; i < 8; i++) { for (int j = 0; j < 7; j++) { System.out.print(map[i][j] + " "); } System.out.println(); }
        T t1 = new T();
        t1.setWay(map, 1, 1);
    }
}
class T {
    public boolean setWay(int[][] map, int i, int j) {
        if (map[6][4] == 2) { return true; } else {
            if (map[i][j] == 0) {
                map[i][j] = 2;
                if (setWay(map, i + 1, j)) { return true; }
                else if (setWay(map, i, j + 1)) { return true; }
                else if (setWay(map, i - 1, j)) { return true; }
                else if (setWay(map, i, j - 1)) { return true; }
                else { map[i][j] = 3; return false; }
            } else { return false; }
        }
    }
    public boolean setWay2(int[][] map, int i, int j) {
        if (map[6][5] == 2) return true;
        if (map[i][j] != 0) return false;
        map[i][j] = 2;
        return setWay2(map, i - 1, j) || setWay2(map, i, j + 1);
    }
}
