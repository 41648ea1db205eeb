"""Debian's Firefox and WebKit, which Playwright cannot drive. Run as a script, it installs them.

Their libraries are installed only on Linux, so each is imported when its browser starts.
"""

import shutil
import sys
import time
from contextlib import contextmanager

import debian_packages

PACKAGES = {
    "firefox": {"firefox-esr": "firefox-esr"},
    "webkit": {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
}
"""The programs that each browser needs, and the packages that have them."""
PHONE = {"width": 360, "height": 800}
PATIENCE = 30
SHOWN = """
if (document.readyState !== "complete") return null;
const shown = [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility());
const wordsOf = (each) => each.innerText.replace(/\\s+/g, " ").trim();
"""


def missing(browser):
    return [package for program, package in PACKAGES[browser].items() if not shutil.which(program)]


class Tab:
    """What a reader does, in either browser. It waits for a page to load, and finds only what is shown."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, look, accept=bool):
        deadline = time.monotonic() + PATIENCE
        while (seen := look()) is None or not accept(seen):
            assert time.monotonic() < deadline, f"at {self.run('return location.href')}, saw {seen!r}"
            time.sleep(0.05)
        return seen

    def texts(self, selector):
        return self.run(SHOWN + "return shown.map(wordsOf)", selector)

    def shows(self, selector, *texts):
        """These, in this order, and nothing else."""
        self.until(lambda: self.texts(selector), lambda seen: seen == list(texts))

    def mentions(self, selector, words):
        self.until(lambda: self.texts(selector), lambda seen: any(words in text for text in seen))

    def find(self, selector, words=""):
        """In the middle of the window, where no bar covers it."""
        script = """
        const found = shown.find((each) => wordsOf(each).includes(arguments[1]));
        found?.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        return found ?? null;
        """
        return self.until(lambda: self.run(SHOWN + script, selector, words))

    def click(self, selector, words=""):
        self.find(selector, words).click()

    def type(self, selector, text):
        """Over what the field has."""
        field = self.find(selector)
        self.run("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text)

    def choose(self, selector, label):
        self.find(selector).find_element("xpath", f"option[.='{label}']").click()


class Firefox(Tab):
    def open(self, address):
        self.driver.navigate(address)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def touch(self, selector, words=""):
        finger = self.driver.actions.sequence("pointer", "finger", {"pointerType": "touch"})
        finger.click(self.find(selector, words)).perform()


class WebKit(Tab):
    def open(self, address):
        self.driver.get(address)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def touch(self, selector, words=""):
        """Its driver turns a finger into a mouse, so the page is sent a finger's events."""
        script = """
        for (const type of ["pointerover", "pointerdown", "pointerup"])
          arguments[0].dispatchEvent(new PointerEvent(type, { pointerType: "touch", bubbles: true }));
        arguments[0].click();
        """
        self.run(script, self.find(selector, words))


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    driver = Marionette(
        bin=shutil.which("firefox-esr"),
        app="fxdesktop",
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder),
        prefs={"network.dns.disabled": True},  # so that it calls no one but the tests' own server
    )
    try:
        driver.start_session()
        with driver.using_context("chrome"):
            driver.execute_script("document.documentElement.style.minWidth = '0'")
        driver.set_window_rect(**PHONE)
        yield Firefox(driver)
    finally:
        driver.instance.close(clean=True)
        driver.cleanup()


@contextmanager
def webkit(folder):
    from pyvirtualdisplay import Display
    from selenium.webdriver import WebKitGTK, WebKitGTKService

    with Display(size=(1280, 1024), manage_global_env=False) as display:
        env = display.env() | {"GDK_BACKEND": "x11", "XDG_CACHE_HOME": str(folder)}
        with WebKitGTK(service=WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)) as driver:
            driver.set_window_rect(**PHONE)  # its toolbar keeps it at about 450 px
            yield WebKit(driver)


if __name__ == "__main__":
    wanted = [package for browser in PACKAGES for package in missing(browser)]
    if wanted and not debian_packages.install(*wanted, "fonts-liberation"):
        sys.exit(f"These could not be installed from Debian's packages: {', '.join(wanted)}")
