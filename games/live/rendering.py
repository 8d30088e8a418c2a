"""Rendering regions to HTML, once for each value however many people see it."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.live.regions import Region, regions_for
from games.live.tv import tv_regions
from games.services.snapshots import Cast, NightSnapshot

NO_CAST = Cast()


class Renderer:
    def __init__(self) -> None:
        self._cast = NO_CAST
        self._current: dict[Region, SafeString] = {}
        self._previous: dict[Region, SafeString] = {}

    def next_frame(self) -> None:
        """Forget whatever nobody was shown in the last frame."""
        self._previous, self._current = self._current, {}

    def render(
        self, night: NightSnapshot, user: int | None, present: frozenset[int]
    ) -> dict[str, str]:
        """The HTML of every region of `user`'s page, or of the TV's."""
        cast = night.match.cast if night.match else NO_CAST
        if cast is not self._cast and cast != self._cast:
            self._previous, self._current = {}, {}
        self._cast = cast
        regions = regions_for(night, user, present) if user else tv_regions(night, present)
        return {name: self._html(region) if region else "" for name, region in regions.items()}

    def _html(self, region: Region) -> SafeString:
        html = self._current.get(region)
        if html is None:
            html = self._previous.get(region)
            if html is None:
                html = render_to_string(region.template, {"view": region.view, "cast": self._cast})
                # Nothing in a region is preformatted, and indentation is a third of its bytes.
                html = mark_safe(" ".join(html.split()))
            self._current[region] = html
        return html
