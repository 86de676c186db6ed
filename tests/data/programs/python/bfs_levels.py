class Solution(object):
    def minSteps(self, grid, source, target):
        """
        :type grid: List[List[str]]
        :rtype: int
        """
        R, C = len(grid), len(grid[0])
        level = [source]
        grid[source[0]][source[1]] = '+'
        steps = 0
        while level:
            nxt = []
            for i, j in level:
                if [i, j] == target:
                    return steps
                for x, y in (i+1, j), (i-1, j), (i, j+1), (i, j-1):
                    if R > x >= 0 <= y < C and grid[x][y] == '.':
                        grid[x][y] = '+'
                        nxt.append([x, y])
            level = nxt
            steps += 1
        return -1

g = [[".","+",".",".",".","+",".",".","."],
     [".",".","+",".",".",".",".","+","."],
     [".","+",".","+",".",".",".",".","+"],
     [".",".","+",".","+","+","+",".","."],
     [".",".",".",".",".",".",".",".","."],
     [".",".","+",".",".",".","+",".","."]]
print(Solution().minSteps(g, [4, 1], [0, 7]))
