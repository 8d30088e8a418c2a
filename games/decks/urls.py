from django.urls import path

from games.decks import import_export, views

urlpatterns = [
    path("cards/", views.gallery, name="cards"),
    path("decks/<int:pk>/import/", import_export.import_cards, name="import-cards"),
    path("decks/<int:pk>/export.<slug:extension>", import_export.export, name="export-deck"),
    path("decks/", views.decks, name="decks"),
    path("decks/house/", views.house, name="house-deck"),
    path("decks/<int:pk>/", views.deck, name="deck"),
    path("decks/<int:pk>/cards/<int:card>/", views.edit, name="edit-card"),
    path("decks/<int:pk>/cards/<int:card>/remove/", views.remove, name="remove-card"),
    path("decks/<int:pk>/rename/", views.rename, name="rename-deck"),
    path("decks/<int:pk>/copy/", views.copy, name="copy-deck"),
    path("decks/<int:pk>/delete/", views.delete, name="delete-deck"),
    path("decks/<int:pk>/submit/", views.submit, name="submit-deck"),
    path("decks/<int:pk>/withdraw/", views.withdraw, name="withdraw-deck"),
    path("decks/<int:pk>/bring/", views.bring, name="bring-deck"),
    path("decks/<int:pk>/print/", views.print_deck, name="print-deck"),
]
