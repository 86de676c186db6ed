using System;
namespace MiGong {
    class Program {
        static void Main(string[] args) {
            int[,] map = new int[8, 7];
            for (int i = 0; i < 7; i++) { map[0, i] = 1; map[7, i] = 1; }
            for (int i = 0; i < 8; i++) { map[i, 0] = 1; map[i, 6] = 1; }
            map[3, 1] = 1;
            map[3, 2] = 1;
            SetWay(map, 1, 1);
        }
        static bool SetWay(int[,] map, int i, int j) {
            if (map[6, 5] == 2) return true;
            if (map[i, j] != 0) return false;
            map[i, j] = 2;
            return SetWay(map, i + 1, j) || SetWay(map, i, j + 1);
        }
    }
}
