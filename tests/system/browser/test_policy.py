"""Every browser test fails if a page breaks the content security policy."""


def test_a_script_that_the_policy_stops_counts_as_an_error(people):
    ann = people[0]
    ann.page.goto("/")

    with ann.context.expect_event("console"):
        ann.page.evaluate(
            """document.body.append(
              Object.assign(document.createElement("script"), {text: "window.ran = true"}))"""
        )

    [error] = ann.take_errors()
    assert "script-src" in error
    assert not ann.page.evaluate("window.ran")
