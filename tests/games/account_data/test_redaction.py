"""Blanks are drafted before the transaction that deletes an account."""

from games.account_data import redaction
from games.models import Move


def test_a_move_made_after_the_draft_is_blanked_too(party, host):
    party.start()
    seat = host.seats.get()
    draft = redaction.draft_redaction(seat)
    party.plays_whole_hand(host, "zqx things")
    assert Move.objects.filter(action__contains="zqx").exists()

    redaction.redact_moves(seat, draft)

    assert not Move.objects.filter(action__contains="zqx").exists()
    assert "zqx" not in repr(party.reloaded().match.state)
