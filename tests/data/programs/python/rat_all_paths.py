from typing import List

class Solution:
    def findPath(self, mat: List[List[int]]) -> List[str]:
        n = len(mat)
        res = []
        if mat[0][0] == 0 or mat[n-1][n-1] == 0:
            return res

        def helper(i, j, cur):
            if i == n-1 and j == n-1:
                res.append("".join(cur))
                return
            mat[i][j] = 0   # block it so we don't come back
            for d, (di, dj) in zip("DLRU", [(1,0),(0,-1),(0,1),(-1,0)]):
                ni, nj = i+di, j+dj
                if 0 <= ni < n and 0 <= nj < n and mat[ni][nj]:
                    cur.append(d)
                    helper(ni, nj, cur)
                    cur.pop()
            mat[i][j] = 1   # unblock

        helper(0, 0, [])
        return sorted(res)

mat = [[1, 1, 0, 1, 1],
       [0, 1, 1, 1, 0],
       [1, 1, 0, 1, 1],
       [1, 0, 1, 0, 1],
       [1, 1, 1, 1, 1]]
paths = Solution().findPath(mat)
print(len(paths), "path(s):", *paths)
