"""The valley as SVG. Figures are drawn like `model.art`: 100 units square, feet at 86."""
