"""Times the graphical interface on a copy of a large store: OUTLAY_BINARY=… python3 speed.py STORE"""

import itertools
import shutil
import statistics
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from harness import Bridge, chromium

TRIES = 9
REST_MS = 500

# Gives the page's clock once the condition holds and the frame that shows it has been painted.
WHEN_DRAWN = """async () => {
    while (!(%s)) await new Promise(resolve => setTimeout(resolve, 2));
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
}"""

FRAME_TIMES = """async scroller => {
    const times = [];
    for (let last = performance.now(); times.length < 300; last = performance.now()) {
        scroller.scrollTop += 60;
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - last);
    }
    return times;
}"""


def open_overview(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        return float(page.evaluate(WHEN_DRAWN % "document.querySelector('.dashboard:not(:has(.loading))')"))


def press_until_changed(page: Page, key: str) -> float:
    page.wait_for_timeout(REST_MS)
    page.evaluate("""() => {
        window.before = document.querySelector("main").innerHTML;
        addEventListener("keydown", event => window.pressed = event.timeStamp, {capture: true, once: true});
    }""")
    page.keyboard.press(key)
    changed = "!document.querySelector('dialog') && document.querySelector('main').innerHTML !== before"
    return float(page.evaluate(WHEN_DRAWN % changed) - page.evaluate("pressed"))


def add_transaction(page: Page) -> float:
    page.keyboard.press("n")
    page.get_by_role("dialog").get_by_label("Title").fill("Tea")
    page.get_by_role("dialog").get_by_label("Amount").fill("3")
    return press_until_changed(page, "Enter")


def edit_budget(page: Page, amount: int) -> float:
    page.locator(".budget-grid button").first.click()
    page.get_by_role("dialog").get_by_label("Budget", exact=True).fill(str(amount))
    return press_until_changed(page, "Enter")


def report(work: str, measure: Callable[[], float]) -> None:
    times = [measure() for _ in range(TRIES)]
    print(f"| {work} | {statistics.median(times):.0f} ms | {max(times):.0f} ms |", flush=True)


def main(store: Path) -> None:
    with TemporaryDirectory() as folder, Bridge(db=Path(shutil.copy(store, folder))) as bridge, chromium() as browser:
        print("| Work | Median | Slowest |\n|---|--:|--:|")
        report("Open the overview", lambda: open_overview(browser, bridge.url))

        page = browser.new_page()
        page.goto(bridge.url)
        page.wait_for_selector(".dashboard")
        report("Add a transaction under the overview", lambda: add_transaction(page))

        page.goto(f"{bridge.url}#/budgets")
        amounts = itertools.count(1)
        report("Change a budget in the year's grid", lambda: edit_budget(page, next(amounts)))

        page.goto(f"{bridge.url}#/transactions")
        page.wait_for_selector(".cursor")
        report("Add one in the register", lambda: add_transaction(page))
        page.get_by_role("grid").focus()
        report("Mark one as pending or cleared", lambda: press_until_changed(page, "p"))

        frames = page.locator(".register-scroller").evaluate(FRAME_TIMES)
        print(f"| A frame of scrolling | {statistics.median(frames):.0f} ms | {max(frames):.0f} ms |")
        print(f"\nThe page holds {page.get_by_role('row').count()} rows.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
