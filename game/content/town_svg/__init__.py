"""From an SVG as Inkscape saves it to shapes that the game can trust."""
