a = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]
start, end = (1, 1), (5, 5)
m = [[0] * len(row) for row in a]
m[start[0]][start[1]] = 1


def spread(k):
    for i in range(len(m)):
        for j in range(len(m[i])):
            if m[i][j] == k:
                for y, x in ((i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)):
                    if m[y][x] == 0 and a[y][x] == 0:
                        m[y][x] = k + 1


k = 0
while m[end[0]][end[1]] == 0:
    k += 1
    spread(k)

i, j = end
k = m[i][j]
path = [(i, j)]
while k > 1:
    if m[i - 1][j] == k - 1:
        i -= 1
    elif m[i][j - 1] == k - 1:
        j -= 1
    elif m[i + 1][j] == k - 1:
        i += 1
    else:
        j += 1
    path.append((i, j))
    k -= 1
print(path[::-1])
