"""Passing the link on, and picking a face."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.scenes import gather

pytestmark = pytest.mark.thorough


def test_copy_works_on_plain_http_where_there_is_no_share(people):
    ann = people[0]
    path = gather([ann])
    assert not ann.page.evaluate("isSecureContext")
    expect(ann.button("Share")).to_have_count(0)

    ann.taps("Copy")

    expect(ann.page.get_by_text("The link is copied.")).to_be_visible()
    link = ann.page.get_by_role("link", name=path).inner_text()
    ann.page.goto("/")
    ann.field("Night code").evaluate("field => field.removeAttribute('maxlength')")
    ann.field("Night code").press("ControlOrMeta+V")
    expect(ann.field("Night code")).to_have_value(link)


def test_share_hands_the_link_to_the_phones_sheet(newcomer):
    ann = newcomer()
    ann.context.add_init_script("navigator.share = async (data) => { window.shared = data; };")
    path = gather([ann])

    ann.taps("Share")

    assert ann.page.evaluate("shared.url").endswith(path)


def test_a_guest_picks_a_face_by_keyboard_and_sees_no_qr_code(people):
    ann, bo, _ = people
    gather([ann, bo])
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(bo.page.get_by_role("img", name="QR code")).to_have_count(0)

    bo.page.get_by_role("radio", name="My initial").press("ArrowRight")

    expect(ann.players).to_contain_text("🦊")
    expect(bo.players).to_contain_text("🦊")
    expect(bo.page.get_by_role("radio", name="Fox")).to_be_focused()
    expect(bo.page.get_by_role("radio", name="Fox")).to_be_checked()
