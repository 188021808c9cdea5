"""What can be wrong with a file or a link."""

from enum import Enum


class Problem(Enum):
    UNREADABLE = "cannot be read: {reason}"
    EMPTY_FILE = "the file is empty"
    TOO_LARGE = "it is larger than the limit of {limit} bytes"
    TOO_DEEP = "it is nested deeper than the limit of {limit} levels"
    NOT_TEXT = "it is not text in UTF-8; a game, a deck or a backup is a plain text file"
    CUT_OFF = "it stops short: the file is cut off, or a bracket or a quotation mark is missing"
    IS_NOTHING_KNOWN = "it is not a game, a deck, a backup or a link to one"
    IS_DECK = "it is a deck, not a game"
    IS_BACKUP = "it is a backup, which only the page opens"
    DAMAGED_BACKUP = "the backup is damaged, so nothing has been changed; make it again"
    ENDLESS_NUMBER = "a number in it has thousands of digits"
    REPEATED_KEY = 'the field "{word}" is given twice'
    BROKEN_LINK = "the link is cut off or damaged; ask for it again, or for the game as a file"
    NEWER_FORMAT = "it was saved by a newer release (format {version}; this one reads up to {known}): update the game"
    NEWER_DECK = 'it names the deck "{word}", which this release does not have: update the game'
    NEWER_CLIFF = 'it names the cliff "{word}", which this release does not have: update the game'
    NO_VALIDATOR = "the part of the game that checks files is not loaded yet; connect to the network and try again"

    UNKNOWN_FIELD = 'unknown field "{word}"'
    MISSING_FIELD = 'the field "{word}" is missing'
    NOT_A_CHOICE = "{value} is not one of: {choices}"
    NOT_A_NUMBER = "{value} is not a whole number"
    NOT_A_FLAG = "{value} is not true or false"
    NOT_A_STRING = "{value} is not text in quotes"
    NOT_A_LIST = "{value} is not a list in [square brackets]"
    NOT_A_TABLE = "{value} is not a set of named fields in curly brackets"
    TOO_SMALL = "{value} is below the minimum of {limit}"
    TOO_BIG = "{value} is above the limit of {limit}"
    TOO_SHORT = "its length is below the minimum of {limit}"
    TOO_LONG = "its length is above the limit of {limit}"
    INVALID = "{reason}"

    BAD_CARD_ID = 'a card\'s id must be one word, without spaces: "{word}"'
    REPEATED_CARD_ID = 'two cards have the id "{word}", capitals aside'
    CARD_ASTRAY = 'the card "{word}" belongs in "cards": in TOML, put the line [cards] above the first card'
    FIELD_ASTRAY = '"{word}" belongs to the whole deck: in TOML, move it to the top, above any line like [cards]'
    NO_CARDS = "the deck has no cards yet"
    TOO_MANY_CARDS = "the deck has more cards than the limit of {limit}"
    TOO_MANY_KINDS = "a deck can have only {limit} different cards"
    NEEDS_FIELD = 'a card of kind "{kind}" needs the field "{word}"'
    NEEDLESS_FIELD = 'a card of kind "{kind}" cannot have the field "{word}"'
    NEEDLESS_REACH = 'the effect "{word}" works at any distance, so it cannot have the field "reach"'
    WRONG_EFFECT = 'the effect "{word}" belongs on a card of kind "{kind}"'
    BAD_TRAP = "only hazards and the slip and trouble effects can be traps"
    BAD_SHAPE_MARK = 'a shape is drawn with # . ^ v < >, not "{word}"'
    EMPTY_SHAPE = "the shape has no cell"
    RAGGED_SHAPE = "the shape's rows differ in length; fill the gaps with dots"
    ARROWS_OFF_PATH = "only a path can have conveyor arrows"

    BOARD_AND_CLIFF = 'a deck has either "board" or "cliff", and not both'
    BAD_CLIFF_MARK = 'a cliff is drawn with . # X ^ v < >, not "{word}"'
    RAGGED_CLIFF = "the cliff's lines differ in length: this one has {length}, not {width}; fill the gaps with dots"
    EMPTY_CLIFF_LINE = "this line of the cliff is empty; fill it with dots, or remove it"
    NO_FOOT = "the cliff's last line is its foot, which is drawn with _ alone"

    NO_START = 'a record needs either a "position" or a "setup", and not both'
    SEATING_MISMATCH = "{named} players are listed for a game of {players}"
    BAD_PIECE = 'a card on the board is written like "ladder c2", or "boulder c7 p2" for a hazard with a marker'
    BAD_PRIZE = 'a prize is written like "banana c4", and is a banana, a chest or a gem'
    NOT_LAID = "the card {card} is not one that lies on the board"
    NOT_A_HAZARD = "the card {card} is not a hazard, so it takes no marker"
    PIECE_OFF_BOARD = "the card {card} at {cell} is partly off the board"
    PIECE_ON_FOOT = "the card {card} at {cell} lies on the foot"
    PIECES_OVERLAP = "the card {card} at {cell} lies on another card, or on the terrain"
    TOO_MANY_MARKERS = "{seat} has more marked hazards than the limit of {limit}"
    NOT_STANDING = "the climber at {cell} is on a cell that is not walkable"
    ALREADY_WON = "the game is already won on the summit"
    TRAP_ASTRAY = "the card {card} is a trap in co-op, so it belongs in the trap piles"
    NOT_A_TRAP = "the card {card} is not a trap"
