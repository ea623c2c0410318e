"""Firefox and WebKitGTK play a puzzle and run the solver's worker, hosted and from disk."""

import shutil

import pytest
from hosting import USE_THE_WORKER, sample_game, serving
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 90
# Raised inside Selenium's own WebKitGTK driver.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


def program(name):
    return shutil.which(name) or pytest.fail(f"The smoke test needs {name} on PATH.", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


@pytest.fixture(params=["hosted", "from disk"])
def address(request, dist, tmp_path):
    if request.param == "hosted":
        with serving(dist) as url:
            yield url
    else:
        yield shutil.copy(dist / "index.html", tmp_path / "tents.html").as_uri()


def wait_for(driver, xpath):
    found = WebDriverWait(driver, PATIENCE_SECONDS, 0.1)
    return found.until(lambda _: driver.find_element(By.XPATH, xpath), xpath)


def click(driver, xpath):
    element = wait_for(driver, xpath)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
    webdriver.ActionChains(driver, duration=0).click(element).perform()


def cell(name):
    return f"//*[@role='gridcell'][starts-with(@aria-label, '{name}')]"


def test_a_puzzle_is_played_and_solved_by_the_worker(driver, address):
    code, tents = sample_game()
    driver.get(f"{address}#/play/{code}")
    for tent in tents:
        click(driver, cell(tent))
    wait_for(driver, "//*[@role='status'][contains(., 'Solved')]")

    driver.get(f"{address}#/solve/{code}")
    driver.execute_script(f"return ({USE_THE_WORKER})()")
    click(driver, "//button[normalize-space() = 'Show the answer']")
    wait_for(driver, "//*[@role='status'][contains(., 'only')]")
    for tent in tents:
        wait_for(driver, cell(f"{tent} tent"))
    assert driver.execute_script("return window.jobsSent")
