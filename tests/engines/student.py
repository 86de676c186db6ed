"""What a person does with a page, through Selenium."""

from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Python may have to start first, on a busy machine.
PATIENCE = 180
TEXT = """return [...document.querySelectorAll(arguments[0])]
  .filter((element) => element.checkVisibility())
  .map((element) => element.value ?? element.innerText).join("")"""
REPEAT = """const [key, times] = arguments;
const options = { key, repeat: true, bubbles: true, cancelable: true };
const repeat = () => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
for (let sent = 0; sent < times; sent++) setTimeout(repeat);"""


class Student:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, address):
        self.driver.get(self.site + address if address.startswith("/") else address)

    def wait(self, is_ready):
        return WebDriverWait(self.driver, PATIENCE, poll_frequency=0.05).until(lambda _: is_ready())

    def find(self, selector, by=By.CSS_SELECTOR):
        """Wait for the first such element that is shown and enabled."""

        def usable():
            found = self.driver.find_elements(by, selector)
            return next((each for each in found if each.is_displayed() and each.is_enabled()), None)

        return self.wait(usable)

    def press(self, name):
        self.find(f'//button[@aria-label="{name}" or normalize-space()="{name}"]', By.XPATH).click()

    def drag(self, first, *rest):
        """With the mouse, through these cells. One cell alone is a click."""

        def cell(row, col):
            return self.find(f"[role=grid] > :nth-child({row + 1}) > :nth-child({col + 1})")

        mouse = ActionChains(self.driver, duration=0).click_and_hold(cell(*first))
        for each in rest:
            mouse.move_to_element(cell(*each))
        mouse.release().perform()

    def hold_right_arrow(self, times):
        """WebKit's driver sends no repeats, so a script sends all but the first."""
        ActionChains(self.driver).key_down(Keys.ARROW_RIGHT).perform()
        self.driver.execute_script(REPEAT, "ArrowRight", times - 1)
        ActionChains(self.driver).key_up(Keys.ARROW_RIGHT).perform()

    def text(self, selector):
        """The text or the value of all such elements that are shown."""
        return self.driver.execute_script(TEXT, selector)

    def reads(self, selector, words):
        with suppress(TimeoutException):
            self.wait(lambda: words in self.text(selector))
        assert words in (shown := self.text(selector)), f"{words!r} is not in {shown!r}"

    def sees(self, digits):
        """Wait for the board to show these rows, such as "012/300"."""
        self.reads("[role=gridcell]", digits.replace("/", ""))

    def link_has(self, **wanted):
        def parameters():
            return dict(parse_qsl(urlsplit(self.driver.current_url).query))

        with suppress(TimeoutException):
            self.wait(lambda: wanted.items() <= parameters().items())
        assert wanted.items() <= parameters().items(), self.driver.current_url
