"""How Chinese says that a maze has no route, and how the same words say something else.

Chinese has no spaces, so 无解 (no solution) also stands inside 无解析错误 (no parse error).
A wording counts only where its phrase ends, and where nothing before it takes it back.
"""

import re

from webapp.checking.find.words import HAN

NO = "(?:[没沒]有?|[无無]法?|未能?|不能|不存在|找不到)"
CANNOT = "(?:[无無]法|不能|未能)"
ROUTE = "(?:通路|路[径徑线線]|出[路口]|解(?:法|决方案)?)"
GOAL = "(?:终点|出口|目标|目的地)"
WHICH = "(?:[从到通].{1,30}?的|(?:可[行走用]|有效)的?)"  # 从入口到出口的, 可行的

WORDINGS = [
    f"{NO}(?:找到|发现)?(?:任何|一条)?{WHICH}?(?:{ROUTE}|路)",  # 没有找到可行的路径
    f"{ROUTE}不存在",  # 路径不存在
    f"{GOAL}不可达",  # 终点不可达
    "(?:寻路|求解)失败|死迷宫|走不[通出]",  # 寻路失败
    f"{CANNOT}(?:到[达達]|走[出通])",  # 无法走出
    f"(?:{CANNOT}[走找]到|走不到|到不了){GOAL}",  # 走不到终点
    f"(?:找到|有|共)了? ?0 ?条{ROUTE}",  # 共找到 0 条路径
]
# What may follow in the same phrase, as in 没有路径 + 可以 + 到达 + 终点.
TAIL = f"(?:{GOAL}|位置|迷宫|这个|存在|可以?|能够?|到达?|通往|走出?|[该此达从点去了的啊呀哦啦哟])"
# Any other word changes the sense (无法到达墙角), and so does a ? or a value (无解: 否).
ENDS = rf"(?=请|程序|(?!{HAN}))(?![ :=]*(?:\?|[否不0-9]|false|no\b))"
# A field with its value, as in 是否找到通路: false.
FIELD = rf"(?<![无無])(?:{ROUTE}|找到)[:?] ?(?:否|无|没有|none|null|false|-1|\[\])(?![\w.])"
CLAIM = f"(?:{'|'.join(WORDINGS)}){TAIL}{{0,6}}{ENDS}|(?P<field>{FIELD})"

NOT_SAID = re.compile(
    "(?:不是|不会|不算|并非|不一定|可能)[^,;!.]*$|[不非]$"  # Denied or guessed: 这不是死迷宫
    "|(?:是否|判断|检[查测]|难道)[^,;!.:]*$|有$"  # Asked: 是否无解, 有没有通路
    "|有解(?!:)"  # One of two: 有解还是无解
    "|如果|假如|若|[如当]$"  # Supposed: 若起点被围住,则无解
    "|表示|代表|[0-9] ?[为是]$"  # A legend: 3为走不通
    "|系统$"  # It is a file that the system does not find: 系统找不到路径
)
"""Sought in the words before a wording."""
THE_MAZE = re.compile("(?:当前|[上下]面)的?(?:迷宫|地图)|[左右][上下][角方]")
"""上面的迷宫 is the whole maze and 右下角 one of its ends, though each sounds like a place."""
A_PLACE = re.compile(
    "[该这此][点格处里]|当前|这条路|死胡同|边界"  # 该点没有出路
    "|[上下左右前东南西北][方边面侧]"  # 左边没有路
    "|其[他它]|更[短多]|暂时|[还尚][没未]"  # 更短的路径不存在, 还没找到出口
)
"""Sought as far as the end of a wording. After it, these words only give a reason or advice."""
GOES_ON = re.compile(
    "回溯(?![法算结完])|退(?!出)|往回|此路"  # 没有通路,回溯. But 回溯法 is the method's name.
    r"|(?<!程序)返回(?:[上前到(]|\W*$)"  # 返回上一格. But 返回-1 gives a result.
    "|[向往][上下左右东南西北]|[换该这此他它一]个?方向|继续[搜寻查尝探]"  # 没有路,换个方向
)
"""Sought in the whole line: the search has not ended."""
STUCK = re.compile("(?<!迷宫)(?:走不通|无路可走|没有?路了)")
"""Programs say this at each dead end, as well as of a whole maze."""


def says_less(before: str, found: re.Match[str], after: str) -> bool:
    """Whether the rest of its line takes a wording back, or keeps it to one cell or one step."""
    so_far = THE_MAZE.sub("", before + found[0])
    taken_back = not found["field"] and NOT_SAID.search(before)
    return bool(taken_back or A_PLACE.search(so_far) or GOES_ON.search(so_far + after))
