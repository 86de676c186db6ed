public class BugCopiedLine {
    public static void main(String[] args) {
        int[][] map = {
                {1, 1, 1, 1, 1, 1, 1, 1},
                {1, 0, 0, 0, 0, 0, 0, 1},
                {1, 1, 1, 1, 1, 1, 0, 1},
                {1, 0, 0, 0, 0, 1, 0, 1},
                {1, 0, 1, 1, 0, 0, 0, 1},
                {1, 0, 0, 1, 0, 1, 0, 1},
                {1, 1, 1, 1, 1, 1, 1, 1}
        };
        System.out.println(new Mouse().findWay(map, 1, 1));
        for (int i = 0; i < map.length; i++) {
            for (int j = 0; j < map[i].length; j++) {
                System.out.print(map[i][j] + " ");
            }
            System.out.println();
        }
    }
}

class Mouse {
    public boolean findWay(int[][] map, int i, int j) {
        if (map[5][2] == 2) {
            return true;
        }
        if (map[i][j] != 0) {
            return false;
        }
        map[i][j] = 2;
        if (findWay(map, i + 1, j)) return true; //下
        if (findWay(map, i, j + 1)) return true; //右
        if (findWay(map, i - 1, j)) return true; //上
        if (findWay(map, i, j + 1)) return true; //左
        map[i][j] = 3;
        return false;
    }
}
