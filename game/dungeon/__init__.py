"""The dungeon's rules: commands in, events out. Start reading at `dungeon.py`.

The site compiles this package with mypyc, and a run must play the same compiled or not. So: plain
classes and flat lists where it is hot, integers below 2**30, no trigonometry, no float `sum()`.
"""
