"""What Compare says of the best route, which must be true under the rule that it names."""

import re

from tests.mazes import drawn
from webapp.link import encode


def text_of(client, part, picture, **link):
    html = client.get(f"/partials/{part}", query_string={"m": encode(drawn(picture)), **link}).text
    return " ".join(re.sub(r"<script.*?</script>|<[^>]*>", " ", html).split())


def test_a_solver_that_keeps_to_four_directions_does_not_speak_for_eight(client):
    link = {"solver": "wall-follower", "moves": "8"}
    assert "route has 1 move." in text_of(client, "compare", "S#/#E", **link)
    both = text_of(client, "compare", "S#/#E", solver2="one-direction", **link)
    assert "no route in four directions." in both
    orders = text_of(client, "orders", "S#/#E", **link)
    assert "four directions, and all that follows is for those. There is no route." in orders


def test_where_costs_vary_the_orders_show_them(client):
    dijkstra = text_of(client, "orders", "S~E/...", solver="dijkstra")
    assert "has 2 moves. The cheapest costs 4." in dijkstra
    assert "4 moves Cost 4 cheapest" in dijkstra
    bfs = text_of(client, "orders", "S~E/...", solver="bfs")
    assert "2 moves shortest Cost 6" in bfs
    assert "Cost 6 cheapest" not in bfs
    assert "Cost" not in text_of(client, "orders", "S.E/...", solver="dijkstra")
