"""One whole game in Firefox and in WebKit, which is Safari's engine. WebKit needs a display."""

import shutil
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.web.devices import SEEING, needed

pytestmark = pytest.mark.slow


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed(shutil.which("firefox-esr"), "Firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It needs nothing but loopback.
    driver = needed(shutil.which("geckodriver"), "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    options.binary_location = str(needed(browser, "WebKit"))
    options.add_argument("--automation")
    driver = needed(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver))


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_whole_game(either_door, start):
    with start() as browser:
        wait = WebDriverWait(browser, 60, 0.1, [StaleElementReferenceException])

        def find(path):
            found = wait.until(
                lambda _: [
                    each for each in browser.find_elements(By.XPATH, path) if each.is_displayed()
                ]
            )
            return found[-1]  # The dialogs come last.

        def tap(*names):
            for name in names:
                time.sleep(SEEING)
                find(f'//button[.="{name}" or @aria-label="{name}"]').click()

        browser.get(either_door)
        tap("New game")
        find('//label[.="New name"]/input').send_keys("Ann, Bob")
        tap("Add")
        find('//label[span="First dealer"]/select[option[@value="Bob"]]')
        Select(find('//label[span="First dealer"]/select')).select_by_value("Bob")
        find('//input[@aria-label="Finish: the number"]').clear()
        find('//input[@aria-label="Finish: the number"]').send_keys("1")
        tap("Start", "hearts", "8 of hearts", "10 of hearts", "Ann: Match")
        tap("spades", "9 of spades", "4 of spades", "king of spades", "Bob: Match")
        tap("Play off the tie", "Whole round", "Bob", "Record the round")
        find('//h1[.="Bob wins"]')
        tap("Correct round 1, Ann: 1", "Ann: No match")
        find('//p[contains(., "later turns did not count")]')
        browser.execute_script("localStorage.clear()")  # So that it shows what was saved.
        browser.refresh()
        assert find('//p[contains(., "Bob wins with 1 point")]')
