a = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 1, 0, 0, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 1, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1, 0, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 1, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
]
start = 1, 1
end = 5, 8

wave = []
for i in range(len(a)):
    wave.append([])
    for j in range(len(a[i])):
        wave[-1].append(0)
wave[start[0]][start[1]] = 1

def spread(k):
    grew = False
    for i in range(len(wave)):
        for j in range(len(wave[i])):
            if wave[i][j] == k:
                for y, x in ((i-1, j), (i, j-1), (i+1, j), (i, j+1)):
                    if wave[y][x] == 0 and a[y][x] == 0:
                        wave[y][x] = k + 1
                        grew = True
    return grew

k = 0
while wave[end[0]][end[1]] == 0:
    k += 1
    if not spread(k):
        print("cannot get there")
        quit()

i, j = end
k = wave[i][j]
trail = [(i, j)]
while k > 1:
    if wave[i-1][j] == k-1:
        i -= 1
    elif wave[i][j-1] == k-1:
        j -= 1
    elif wave[i+1][j] == k-1:
        i += 1
    else:
        j += 1
    trail.append((i, j))
    k -= 1
trail.reverse()
print(len(trail), "cells", trail)
