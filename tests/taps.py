"""A reader who taps, once or twice."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Reader:
    """The page's clock stands still, so no machine is too slow for a double tap."""

    def __init__(self, page, is_finger):
        self.page, self.tap = page, page.touchscreen.tap if is_finger else page.mouse.click
        page.clock.install(time=0)
        page.clock.pause_at(60)

    def open(self, address, selector=None, count=None):
        self.page.goto(address)
        if selector:
            expect(self.page.locator(selector)).to_have_count(count)
        return self.page

    def reach(self, control):
        """After a pause, and with the control in view. Gives its middle."""
        self.page.clock.run_for(600)
        control.evaluate("control => control.scrollIntoView({block: 'center', behavior: 'instant'})")
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def double_tap(self, control, selector, texts):
        """The second comes once the page shows what the first did."""
        x, y = self.reach(control)
        self.tap(x, y)
        expect(self.page.locator(selector)).to_have_text(texts)
        self.page.clock.run_for(250)
        self.tap(x + 3, y + 3)
