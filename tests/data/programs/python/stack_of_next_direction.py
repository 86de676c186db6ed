DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def solver(mz, start, end):
    st = []
    mz[start[0]][start[1]] = 2
    st.append((start, 0))
    while st:
        pos, nxt = st.pop()
        for i in range(nxt, 4):
            p = (pos[0] + DIRS[i][0], pos[1] + DIRS[i][1])
            if p == end:
                print("route:", [item[0] for item in st] + [pos, end])
                return
            if mz[p[0]][p[1]] == 0:
                st.append((pos, i + 1))   # come back later for the other directions
                mz[p[0]][p[1]] = 2
                st.append((p, 0))
                break
    print("No way out.")

solver([[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1],
        [1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1],
        [1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1],
        [1, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1],
        [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
        [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]], (5, 1), (1, 8))
