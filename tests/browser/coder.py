"""What a person does on /code, in the words of the tests."""

from playwright.sync_api import expect

from tests.browser.student import Student

PASTE = """(target, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = { clipboardData, bubbles: true, composed: true, cancelable: true };
  target.dispatchEvent(new ClipboardEvent("paste", options));
}"""
DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  const options = { dataTransfer, bubbles: true, composed: true, cancelable: true };
  target.dispatchEvent(new DragEvent("drop", options));
}"""
# Python may have to start first, on a busy machine.
PATIENCE = 90_000


class Coder(Student):
    def __init__(self, page):
        super().__init__(page)
        self.editor = page.get_by_role("textbox", name="Your program")
        self.lines = page.locator(".cm-line")
        self.lit = page.locator(".cm-line[aria-current]")
        self.report = page.get_by_role("region", name="Result")
        self.findings = page.locator(".finding")
        self.seen = page.get_by_role("group", name="How your maze was read").first
        self.notice = page.get_by_role("complementary", name="Notice")

    def paste(self, text):
        """In place of the whole program."""
        self.editor.press("Control+a")
        self.editor.evaluate(PASTE, text)

    def drop(self, files):
        data = [(name, x.encode() if isinstance(x, str) else x) for name, x in files.items()]
        self.page.locator(".stage").evaluate(DROP, [[name, list(x)] for name, x in data])

    def has_text(self, text):
        """Wait for the editor to hold this text. It draws only the lines in view."""
        has_it = "(text) => document.querySelector('code-editor').file?.text === text"
        self.page.wait_for_function(has_it, arg=text)

    @property
    def text(self):
        return self.page.evaluate("document.querySelector('code-editor').file.text")

    def run(self, text=None):
        if text is not None:
            self.paste(text)
        self.press("Run")
        self.wait()

    def wait(self):
        expect(self.report).not_to_have_attribute("data-shows", "busy", timeout=PATIENCE)

    def prints(self, *lines):
        self.press("Last step")
        expect(self.rows("Output")).to_have_text(list(lines))

    def share(self):
        self.press("Share")
        field = self.dialog.get_by_role("textbox", name="Link")
        expect(field).not_to_have_value("")
        link = field.input_value()
        self.press("Close")
        return link
