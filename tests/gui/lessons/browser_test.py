"""Exports lessons as web pages, and reads them in headless Chromium, on a phone's screen, by keyboard."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowLeft": 37, "ArrowRight": 39, "End": 35, "Home": 36}
PHONE_WIDTH = 360


class Browser:
    """Speaks Chromium's DevTools protocol, over the two pipes that it expects as descriptors 3 and 4."""

    def __init__(self, folder):
        command = 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1'
        options = ["--headless", "--remote-debugging-pipe", f"--user-data-dir={folder}/profile"]
        options += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        if os.geteuid() == 0:
            options.append("--no-sandbox")  # which Chromium cannot set up as root
        self.process = subprocess.Popen(
            ["sh", "-c", command, "sh", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self.unread = b""
        self.events = []
        self.calls = 0
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Log", "Runtime"):
            self.call(f"{domain}.enable")
        screen = {"width": PHONE_WIDTH, "height": 740, "deviceScaleFactor": 3, "mobile": True}
        self.call("Emulation.setDeviceMetricsOverride", **screen)

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read(1 << 16)
            if not more:
                raise RuntimeError("Chromium has ended.")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(text))
        return self.events[-1]

    def call(self, method, **parameters):
        self.calls += 1
        message = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.calls:
            pass
        return answer["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, page):
        self.events.clear()
        self.call("Page.navigate", url=page.as_uri())
        while not self.heard("Page.loadEventFired"):
            self.receive()

    def value(self, script):
        return self.call("Runtime.evaluate", expression=script, returnByValue=True)["result"]["value"]

    def shown(self, selector):
        """The text of each such element that can be seen."""
        found = f"[...document.querySelectorAll('{selector}')]"
        return self.value(f"{found}.filter(each => each.checkVisibility()).map(each => each.textContent)")

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            text = "\r" if key == "Enter" else ""
            self.call(
                "Input.dispatchKeyEvent", type=kind, key=key, text=text, windowsVirtualKeyCode=KEY_CODES[key]
            )

    def tab_to(self, selector):
        for _ in range(40):
            self.press("Tab")
            if self.value(f"document.activeElement.matches('{selector}')"):
                return
        raise AssertionError(f"The Tab key does not reach {selector}.")

    def close(self):
        self.process.communicate()  # it ends with its pipe


LESSON = """# A <b>lesson</b> & more

## Which is faster? </svg><script>document.title = 1</script>

```step
experiment: aos-vs-soa
variants: aos, soa
metric: kernel
predict: yes
```

Guess.

> The secret is {{kernel soa}}.

## One warp

```step
experiment: transpose
variants: tiled, padded
view: warps
```

Step through it.
"""


class WebPageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (cls.folder / "own.md").write_text(LESSON)
        cls.browser = Browser(cls.folder)
        cls.addClassCleanup(cls.browser.close)

    def export(self, lesson, *options):
        page = self.folder / "page.html"
        command = [sys.argv[1], "--handout", lesson, "--on", "recorded:h100", "--language", "en", *options]
        subprocess.run([*command, "--export", page], cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        self.browser.open(page)
        return page.read_text()

    def test_the_answer_shows_only_once_it_is_revealed(self):
        page = self.export("own.md", "--answers")
        time = re.search(r"The secret is ([\d.]+)", page)[1]
        self.assertNotIn(time, "".join(self.browser.shown("section:first-of-type :is(text, p)")))
        self.browser.tab_to("summary")
        self.browser.press("Enter")
        self.assertIn(time, "".join(self.browser.shown("section:first-of-type text")))
        self.assertIn(time, self.browser.shown(".answer")[0])

        page = self.export("own.md")
        self.assertNotIn("secret", page)
        self.assertNotIn(time, "".join(re.findall(r">([^<]*)</text>", page)))
        self.assertNotIn("warpglass:", page.lower())
        self.assertEqual(len(self.browser.shown("svg")), 2)

    def test_the_slider_steps_through_a_warp(self):
        self.export("own.md")
        self.browser.tab_to("[type=range]")
        frames = []
        for key in ("Home", "ArrowRight", "End"):
            self.browser.press(key)
            (frame,) = self.browser.shown(".steps svg")
            frames.append(frame)
        self.assertEqual(len(set(frames)), 3)

    def test_a_users_text_stays_text(self):
        self.export("own.md", "--answers")
        self.assertEqual(self.browser.value("document.title"), "A <b>lesson</b> & more")
        self.assertEqual(self.browser.value("document.scripts.length"), 1)
        self.assertEqual(self.browser.shown("[type=radio]"), [])

    def test_a_shipped_lesson_has_both_languages_and_fits_a_phone_with_no_network(self):
        self.export("transpose", "--answers")
        self.assertIn("__global__", self.browser.shown("pre")[0])
        self.assertNotRegex("".join(self.browser.shown("h1, text")), "[一-鿿]")
        self.browser.tab_to("[type=radio]")
        self.browser.press("ArrowRight")
        for selector in ("h1", "text"):
            self.assertRegex("".join(self.browser.shown(selector)), "[一-鿿]")
        self.assertEqual(len(self.browser.shown("h1")), 1)
        self.assertEqual(self.browser.value("document.documentElement.scrollWidth"), PHONE_WIDTH)
        requests = [each["request"]["url"] for each in self.browser.heard("Network.requestWillBeSent")]
        self.assertEqual(requests, [(self.folder / "page.html").as_uri()])
        self.assertEqual(
            self.browser.heard("Log.entryAdded") + self.browser.heard("Runtime.exceptionThrown"), []
        )


if __name__ == "__main__":
    if shutil.which("chromium") is None:
        print("Skipped: Chromium is not installed.")
        sys.exit(77)
    unittest.main(argv=sys.argv[:1])
