"""What a refused line may have meant. An offer records nothing, but people take it at a glance.

`tokens.py` cuts the line into names, numbers, cards and telling words. Several readers then make
guesses from those: `cues.py` for commands, `turns.py` for Red Dog, `scores.py` for other games and
`corrections.py` for "12, not 21". A guess becomes an offer only if it passes `checking.py`.
"""
