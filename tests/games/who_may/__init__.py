"""Who may do what, on every route.

A row has a letter for each visitor, in this order:

    anonymous, outsider, guest, player, owner, moderator, administrator,
    stand-in, removed player, stranger with the code

Of the club, the owner is the organizer, the guest and the player are members, and the removed
player is a removed member.

    y  yes: the page opens and shows the row's words, or the POST has the row's effect
    n  no: a page or a redirect, without those words or that effect
    L  sent to log in or sign up
    .  404
    x  403

Nothing but a POST that is answered `y` may change the database, counts of tries aside.
`Scenario` says what the {names} are. What a socket may send is in `live/test_strangers.py`.
"""
