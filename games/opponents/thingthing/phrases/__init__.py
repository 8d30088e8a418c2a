"""The phrase list: what people type, by what it means.

A key is tags joined by "|" (or) and "&" (and), each perhaps after "!" (not). Phrases leave out
small words unless they matter: "you eat" is food, and a bare "eat" is not.
"""
