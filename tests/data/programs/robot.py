class Robot:
    def __init__(self, world):
        self.world = world
        self.x, self.y = 3, 6
        self.home = [1, 1]
        self.trail = []
    def move(self, dx, dy):
        if self.world[self.y + dy][self.x + dx] == 0:
            self.trail.append((self.x, self.y))
            self.x += dx
            self.y += dy
            return True
        return False
    def run(self):
        while [self.x, self.y] != self.home:
            if not (self.move(0, -1) or self.move(-1, 0) or self.move(1, 0)):
                self.x, self.y = self.trail.pop()
Robot([
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 1, 1, 0, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1]
]).run()
