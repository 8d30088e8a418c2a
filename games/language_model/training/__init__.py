"""Making weights.npz from the examples, which are model-written and model-labelled."""
