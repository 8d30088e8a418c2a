"""The figures, as a table and as ratios."""

from tests.bench.load.cases import SERVERS

ROWS = {
    "moves": ("Moves", 0),
    "moves_per_second": ("Moves a second", 0),
    "moves_per_cpu_second": ("Moves per CPU-second", 0),
    "p50_ms": ("p50, ms", 1),
    "p99_ms": ("p99, ms", 1),
    "kb_per_socket": ("Memory per socket, KB", 1),
    "bytes_per_move": ("Bytes per move", 0),
}


def ratio(figures, key):
    """Ours over the peer's, or None if either was too small to measure."""
    ours, peer = figures["ours"][key], figures["peer"][key]
    return round(ours / peer, 3) if min(ours or 0, peer or 0) > 0 else None


def show(title, figures):
    print(title)
    _row("", [*(server.NAME for server in SERVERS.values()), "Ratio"])
    for key, (label, places) in ROWS.items():
        cells = [_number(figures[server][key], places) for server in SERVERS]
        _row(label, [*cells, _number(ratio(figures, key), 2)])
    ours = figures["ours"]
    mix = (f"{kind} {count / ours['moves']:.1%}" for kind, count in ours["mix"].items())
    print(f"  Our moves: {', '.join(mix)}\n", flush=True)


def _row(label, cells):
    print(f"  {label:22}{''.join(f'{cell:>14}' for cell in cells)}")


def _number(value, places):
    return "-" if value is None else f"{value:,.{places}f}"
