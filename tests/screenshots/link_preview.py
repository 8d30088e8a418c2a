"""Draws static/link-preview.png again, from the games' boxes."""

import os
import shutil
from base64 import b64encode
from pathlib import Path

import fontpkg_lilita_one
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
FONT = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"
STYLE = """
  body { display: flex; margin: 0; flex-wrap: wrap; justify-content: center; gap: 0 60px;
         background: #f4c87f; color: #2a1d14; font-family: Lilita; }
  h1 { width: 100%; margin: 34px 0 24px; font-size: 96px; font-weight: 400; text-align: center; }
  .sprites { position: absolute; }
  .game-box { width: 480px; filter: drop-shadow(10px 12px 0 #2a1d14); rotate: -3deg; }
  .game-box ~ .game-box { rotate: 3deg; }
"""


def main():
    art = [*ROOT.glob("templates/*/*.svg"), *sorted(ROOT.glob("templates/*/box.jinja"))[::-1]]
    font = f"url(data:font/ttf;base64,{b64encode(FONT.read_bytes()).decode()})"
    head = f"<style>@font-face {{ font-family: Lilita; src: {font}; }}{STYLE}</style>"
    with sync_playwright() as playwright:
        chromium = shutil.which(os.environ.get("THINGSITE_CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        boxes = "".join(each.read_text("utf-8") for each in art)
        page.set_content(f"<!doctype html>{head}<h1>It’s game night!</h1>{boxes}")
        page.screenshot(path=ROOT / "static" / "link-preview.png")


if __name__ == "__main__":
    main()
