area = [".MMMM.", "......", ".##.#.", "...M.."]
def dijkstra(src, dst):
    dist = {src: 0}
    settled = set()
    while len(settled) < len(dist):
        u = min((p for p in dist if p not in settled), key=dist.get)
        if u == dst:
            return dist[u]
        settled.add(u)
        for v in [(u[0] + 1, u[1]), (u[0], u[1] + 1), (u[0] - 1, u[1]), (u[0], u[1] - 1)]:
            if 0 <= v[0] < 4 and 0 <= v[1] < 6 and area[v[0]][v[1]] != "#":
                alt = dist[u] + (10 if area[v[0]][v[1]] == "M" else 1)
                if alt < dist.get(v, float("inf")):
                    dist[v] = alt
print(dijkstra((0, 0), (0, 5)))
