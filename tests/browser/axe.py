"""What axe-core says of a page."""

from axe_playwright_python.sync_playwright import Axe

AXE = Axe().axe_script

# Measuring contrast is most of axe's work, and most text looks the same on every page. So text is
# passed over if other text has passed with the same type and colours, in the same kinds of box.
AUDIT = """async ({ rules, passed }) => {
  document.getAnimations().forEach((each) => each.cancel());
  const [known, looks] = [new Set(passed.split("\\n")), new Map()];
  for (const element of document.querySelectorAll("*")) {
    if (element.checkVisibility()) {
      const style = getComputedStyle(element);
      const own = [element.tagName, ...element.classList, style.fontSize, style.fontWeight];
      own.push(style.color, style.backgroundColor, style.backgroundImage, style.opacity);
      own.push(element.textContent.trim().length > 1);
      // An element with `display: contents` has no box, and so no look.
      let parent = element.parentElement;
      while (parent && !looks.has(parent)) parent = parent.parentElement;
      looks.set(element, `${looks.get(parent)} > ${own}`);
    }
    // What a closed dialog holds is measured when it opens.
    const shut = element.matches("dialog:not([open]) *") && !element.checkVisibility();
    element.toggleAttribute("data-passed", shut || known.has(looks.get(element)));
  }
  axe.configure({ rules: [{ id: "color-contrast", selector: ":not([data-passed])" }] });
  const result = await axe.run({ iframes: false, selectors: false, elementRef: true, ...rules });
  const nodes = (results) => results.find(({ id }) => id === "color-contrast")?.nodes ?? [];
  const underItsButton = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return top?.type === "radio" && top.closest("label")?.contains(element);
  };
  // However often it is asked, axe will not judge a lone character, or a word under its own button.
  const moot = nodes(result.incomplete).filter(({ any: [check], element }) => {
    const why = check?.data?.messageKey;
    return why === "shortTextContent" || (why === "bgOverlap" && underItsButton(element));
  });
  const done = [...nodes(result.passes), ...moot].flatMap((node) => looks.get(node.element) ?? []);
  return {
    passed: [...new Set(done)],
    found: result.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => [id, node.html, node.failureSummary])),
  };
}"""
# The dark scheme changes only colours.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}

_passed = set()


def violations(student):
    """What axe-core finds on the page as it stands, light and then dark."""
    page, found = student.page, []
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    for scheme, rules in RULES.items():
        page.emulate_media(color_scheme=scheme)
        result = page.evaluate(AUDIT, {"rules": rules, "passed": "\n".join(_passed)})
        _passed.update(result["passed"])
        found += [(scheme, *each) for each in result["found"]]
    return found
