import sys
sys.setrecursionlimit(10000)

m = ["**********",
     "**    * **",
     "*  * *   *",
     "s  *    **",
     "*   ** * *",
     "**  **   e",
     "**********"]

def put(y, x, ch):
    m[y] = m[y][:x] + ch + m[y][x+1:]

def hunt(y, x):
    if m[y][x] == "e":
        print("YOU WIN")
        print("\n".join(m))
        sys.exit(0)
    put(y, x, "o")
    for yy, xx in [(y-1, x), (y+1, x), (y, x-1), (y, x+1)]:
        if 0 <= yy < len(m) and 0 <= xx < len(m[0]) and m[yy][xx] in " e":
            hunt(yy, xx)
    put(y, x, ",")

sy = [i for i, s in enumerate(m) if "s" in s][0]
hunt(sy, m[sy].find("s"))
print("you lose")
