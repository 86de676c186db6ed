public class BoxStack {
    static class Box {
        int i, j;
        int di = -1; // 已经试过的方向
    }

    static int[][] mg = {
            {1, 1, 1, 1, 1, 1, 1, 1, 1},
            {1, 0, 1, 0, 0, 0, 0, 1, 1},
            {1, 0, 0, 0, 0, 1, 1, 0, 1},
            {1, 1, 0, 0, 1, 0, 1, 1, 1},
            {1, 0, 0, 0, 1, 0, 1, 1, 1},
            {1, 0, 1, 0, 1, 0, 0, 0, 1},
            {1, 0, 0, 1, 0, 0, 1, 0, 1},
            {1, 0, 0, 0, 0, 1, 0, 0, 1},
            {1, 1, 1, 1, 1, 1, 1, 1, 1}
    };

    static boolean path(int xi, int yi, int xe, int ye) {
        Box[] st = new Box[100];
        int top = 0;
        st[top] = new Box();
        st[top].i = xi;
        st[top].j = yi;
        mg[xi][yi] = -1;
        while (top > -1) {
            if (st[top].i == xe && st[top].j == ye) {
                for (int k = 0; k <= top; k++) System.out.printf("(%d,%d) ", st[k].i, st[k].j);
                System.out.println();
                return true;
            }
            int i = st[top].i, j = st[top].j;
            switch (++st[top].di) {
                case 0: i--; break;
                case 1: j++; break;
                case 2: i++; break;
                case 3: j--; break;
                default: // 无路可走, 退栈
                    mg[i][j] = 0;
                    top--;
                    continue;
            }
            if (mg[i][j] == 0) {
                st[++top] = new Box();
                st[top].i = i;
                st[top].j = j;
                mg[i][j] = -1;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        if (!path(1, 1, 7, 7)) System.out.println("无解");
    }
}
