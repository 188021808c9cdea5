"""Bounds on outside data, far above real use. docs/records.md lists them, and a test keeps it true."""

FILE_BYTES = 2_000_000  # also a link's unpacked size
BACKUP_BYTES = 50_000_000
TOML_CHARACTERS = 400_000  # lower, as TOML is slow to parse
NESTING = 20
MOVES = 50_000
COLUMNS = 26
ROWS = 60
ROUNDS = 10_000
PRIZES = 100  # of one kind
CARD_KINDS = 200
COPIES = 1_000  # of one card
CARDS = 5_000  # in a deck, and in one pile or hand of a position
HAZARD_STEPS = 100
ACTIONS = 1_000  # a card's cost, and the actions left in a position
COUNT = 1_000_000  # any other number: wins, games played, last turns, the size of a co-op deck
TEXT = 500  # characters in a name, a card's id or a card's text
PHRASE = 2 * TEXT + 100  # characters in a move, which can name two cards, or in a position's entry for a card
