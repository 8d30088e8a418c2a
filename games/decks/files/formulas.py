"""The apostrophe that stops a spreadsheet from taking a CSV's text for a formula or a date."""

import re

# Apostrophes that were there already count too, so that taking one off is always right.
RISKY = re.compile(r"'*(?:[-=+@＝＋－＠]|(?:0\d+|\d{12,}|\d+(?:[-/:]\d+)+|\d+[eE]\d+)$)")
TEXT_FORMULA = re.compile(r'="([^"]*)"')


def guarded(cell: str) -> str:
    return "'" + cell if RISKY.match(cell) else cell


def unguarded(cell: str) -> str:
    if cell.startswith("'") and RISKY.match(cell):
        return cell[1:]
    # How other programs keep 007 from becoming 7.
    formula = TEXT_FORMULA.fullmatch(cell)
    return formula[1] if formula else cell
