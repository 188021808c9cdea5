"""SVG as text, with no browser needed. A cell is 40 units, and y runs down."""
