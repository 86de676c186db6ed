"""Firefox and WebKit, started so that they ask nothing of any other host."""

import os
import shutil

from selenium import webdriver

from scripts.environment import FIREFOXES, on_path

# Selenium would otherwise look for drivers on the web, and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

# geckodriver already turns off updates, telemetry and Safe Browsing. These are the rest.
QUIET = {
    "browser.region.network.url": "",
    "browser.topsites.contile.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.blocklist.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    # Whatever a later version adds can look up no name. Our own address needs none.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = on_path(FIREFOXES)
    options.add_argument("--headless")
    for name, value in QUIET.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    """The driver starts its own MiniBrowser, which has no services of its own to call."""
    # Where there is no GPU, emulating one is far slower than doing without.
    settings = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=settings)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
