"""Uses the solver screen as a person would."""

from player import Player
from playwright.sync_api import expect

EXPLAIN, ANSWER = "Explain the next step", "Show the answer"


class SolverUser(Player):
    def __init__(self, page):
        super().__init__(page)
        self.steps = page.get_by_role("list", name="Steps").get_by_role("listitem")

    def field(self, name):
        return self.page.locator("#solver").get_by_label(name, exact=True)

    def visit(self, fragment):
        self.page.evaluate(
            """to => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = to;
            })""",
            fragment,
        )

    def paste(self, text):
        self.press("Paste or open")
        self.page.get_by_role("dialog").get_by_role("textbox").fill(text)
        self.press("Open")

    def tents(self):
        return [row.replace("~", ".") for row in self.rows()]

    def says(self, text):
        expect(self.status).to_contain_text(text)
