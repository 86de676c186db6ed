# Keep your right hand on the wall
world = [
    "###########",
    "#   #     #",
    "# # # ### #",
    "# #   #   #",
    "# ##### ###",
    "#   #   # #",
    "### # #   #",
    "#   # # #E#",
    "###########"
]

class Robot:
    STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]   # N E S W

    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.facing = 2
        self.odometer = 0

    def turn_right(self):
        self.facing = (self.facing + 1) % 4

    def turn_left(self):
        self.facing = (self.facing - 1) % 4

    def front_is_clear(self):
        dr, dc = Robot.STEP[self.facing]
        return world[self.row + dr][self.col + dc] != "#"

    def forward(self):
        dr, dc = Robot.STEP[self.facing]
        self.row += dr
        self.col += dc
        self.odometer += 1

    def at_exit(self):
        return world[self.row][self.col] == "E"

bot = Robot(1, 1)
while not bot.at_exit():
    bot.turn_right()
    while not bot.front_is_clear():
        bot.turn_left()
    bot.forward()
    print("now at", bot.row, bot.col, "facing", "NESW"[bot.facing])
print("Out after", bot.odometer, "moves")
