"""Call the page's own modules from a test."""

import re

LOAD = """
  const here = document.querySelector("script[type=module]").src;
  const load = (name) => import(new URL(`../${name}.js`, here));
  const replayOf = async (json, closest) => {
    const [{ Replay }, { unpack }] = await Promise.all(["replay/replay", "replay/run"].map(load));
    return new Replay(await unpack(json), closest);
  };
"""


def run_in(page, body, given):
    return page.evaluate(f"async (given) => {{ {LOAD} {body} }}", given)


def packed_run(client, **link):
    """The JSON that the server sends for a link."""
    fragment = client.get("/partials/trace", query_string=link).text
    return re.search(r"json\">(.*?)</script>", fragment)[1]
