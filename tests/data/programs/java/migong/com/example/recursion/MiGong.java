package com.example.recursion;

public class MiGong {

	public static void main(String[] args) {
		// 用二维数组当迷宫, 1 是墙
		int[][] map = new int[8][7];
		for (int i = 0; i < map.length; i++) {
			for (int j = 0; j < map[i].length; j++) {
				if (i == 0 || i == 7 || j == 0 || j == 6) {
					map[i][j] = 1;
				}
			}
		}
		// 挡板
		map[3][1] = 1;
		map[3][2] = 1;
		map[2][3] = 1;
		map[3][4] = 1;
		map[6][3] = 1;
		for (int j = 2; j <= 4; j++) map[5][j] = 1;

		System.out.println("原来的地图");
		print(map);
		setWay(map, 1, 1);
		System.out.println("走过以后的地图");
		print(map);
	}

	static void print(int[][] map) {
		for (int[] row : map) {
			for (int v : row) {
				System.out.print(v + " ");
			}
			System.out.println();
		}
	}

	/**
	 * 0 没走过, 2 通路, 3 死路. 顺序: 下 右 上 左
	 * @return 找到通路就返回 true
	 */
	public static boolean setWay(int[][] map, int i, int j) {
		if (map[6][5] == 2) {
			return true;
		} else if (map[i][j] == 0) {
			map[i][j] = 2;
			if (setWay(map, i + 1, j)) { // 下
				return true;
			} else if (setWay(map, i, j + 1)) { // 右
				return true;
			} else if (setWay(map, i - 1, j)) { // 上
				return true;
			} else if (setWay(map, i, j - 1)) { // 左
				return true;
			}
			map[i][j] = 3;
		}
		return false;
	}
}
