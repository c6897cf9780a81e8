"""The tables of `games.db`. Renaming, erasing, merging and the trash go by their columns' names.

- A table's first column is the id of what its rows belong to, and begins its key.
- `player` is a child's id, and `name` beside it their name. So are `X_player` and `X_name`.
- `title`, `event`, `note` and `question` are the only other texts that users type.
- A row whose `deletion` is set is in the trash, and goes when that deletion does.
"""

from functools import cache

from dotsboxes.storage.sqlite import Db, connect, version_of

VERSION = 7
TYPED_TEXTS = ("title", "event", "note", "question")

_DELETION = "deletion TEXT REFERENCES deletions ON DELETE CASCADE"


def _board(prefix: str, parent: str, *keys: str) -> str:
    """The two tables in which `boards.py` keeps a start position and its moves."""
    columns, key = ", ".join(f"{each} TEXT NOT NULL" for each in keys), ", ".join(keys)
    owner = f"FOREIGN KEY ({key}) REFERENCES {parent} ON DELETE CASCADE ON UPDATE CASCADE"
    return f"""
CREATE TABLE {prefix}_lines (
    {columns}, line TEXT NOT NULL,
    move INTEGER NOT NULL,  -- from 1, or 0 if it was there at the start
    PRIMARY KEY ({key}, line), {owner}
) WITHOUT ROWID;
CREATE TABLE {prefix}_boxes (  -- that were taken at the start
    {columns}, box TEXT NOT NULL,
    side INTEGER NOT NULL,  -- 0 for whoever moves first
    PRIMARY KEY ({key}, box), {owner}
) WITHOUT ROWID;
"""


_TRASH = """
CREATE TABLE deletions (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, deleted REAL NOT NULL,
    title TEXT NOT NULL, player TEXT, name TEXT NOT NULL
) WITHOUT ROWID;
"""

_PLAYERS = f"""
CREATE TABLE players (
    player TEXT PRIMARY KEY, name TEXT NOT NULL, symbol TEXT NOT NULL,
    created REAL NOT NULL, changed REAL NOT NULL,
    id_is_shared INTEGER NOT NULL,  -- Another computer may know this id.
    is_erased INTEGER NOT NULL DEFAULT 0,  -- The row stays, so that no window writes the name back.
    {_DELETION}
) WITHOUT ROWID;
CREATE TABLE former_ids (former TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE progress (
    player TEXT NOT NULL, kind TEXT NOT NULL, item TEXT NOT NULL, {_DELETION},
    PRIMARY KEY (player, kind, item)
) WITHOUT ROWID;
CREATE TABLE bookmarks (
    player TEXT PRIMARY KEY, stop TEXT NOT NULL DEFAULT '', step TEXT NOT NULL DEFAULT '',
    changed REAL NOT NULL DEFAULT 0,
    match_game TEXT NOT NULL DEFAULT ''  -- the last that was begun from the path
) WITHOUT ROWID;
CREATE TABLE mistakes (
    player TEXT NOT NULL, mistake TEXT NOT NULL, size TEXT NOT NULL, goal INTEGER NOT NULL,
    needs TEXT, {_DELETION},
    PRIMARY KEY (player, mistake)
) WITHOUT ROWID;
{_board("mistake", "mistakes", "player", "mistake")}
CREATE TABLE mistake_days (  -- on which it was solved
    player TEXT NOT NULL, mistake TEXT NOT NULL, day TEXT NOT NULL, {_DELETION},
    PRIMARY KEY (player, mistake, day)
) WITHOUT ROWID;
CREATE TABLE results (  -- They outlive their games.
    player TEXT NOT NULL, game TEXT NOT NULL, played REAL NOT NULL, size TEXT NOT NULL,
    opponent_level INTEGER, opponent_stars INTEGER, opponent_player TEXT,
    opponent_name TEXT NOT NULL, opponent_rating REAL,
    points REAL NOT NULL, ending TEXT NOT NULL, had_help INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game);
"""

_NEW_IN_VERSION_4 = """
CREATE TABLE stars (  -- They outlive the ticks and results that earned them.
    player TEXT NOT NULL, reason TEXT NOT NULL, item TEXT NOT NULL, number INTEGER NOT NULL,
    PRIMARY KEY (player, reason, item, number)
) WITHOUT ROWID;
CREATE TABLE land_pieces (  -- Two may claim one plot: see `players.land.arrange`.
    player TEXT NOT NULL, piece TEXT NOT NULL, thing TEXT NOT NULL, plot INTEGER NOT NULL,
    changed REAL NOT NULL,
    PRIMARY KEY (player, piece)
) WITHOUT ROWID;
"""

_GAMES = f"""
CREATE TABLE games (
    game TEXT PRIMARY KEY, size TEXT NOT NULL, date TEXT, event TEXT NOT NULL,
    first TEXT NOT NULL,  -- the colour that moves first
    moves INTEGER NOT NULL,
    shown INTEGER NOT NULL,  -- The moves after these were undone.
    ending TEXT, winner TEXT, clock_seconds INTEGER, clock_increment INTEGER,
    counts INTEGER NOT NULL,  -- for its players' records
    origin TEXT,  -- the game that this is a copy of, which has the one result for both
    updated REAL NOT NULL,
    opened REAL NOT NULL DEFAULT 0,  -- when it was last on the board
    fingerprint INTEGER NOT NULL,  -- of its lines, to find it when a file is opened again
    {_DELETION}
) WITHOUT ROWID;
CREATE INDEX games_by_opening ON games (opened, updated);
CREATE INDEX games_by_fingerprint ON games (fingerprint, event);
CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;
CREATE INDEX games_by_deletion ON games (deletion) WHERE deletion IS NOT NULL;
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, colour TEXT NOT NULL,
    player TEXT, name TEXT NOT NULL, symbol TEXT NOT NULL, level INTEGER, stars INTEGER,
    score INTEGER NOT NULL, had_help INTEGER NOT NULL, seconds_left REAL,
    PRIMARY KEY (game, colour)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;
{_board("game", "games", "game")}
CREATE TABLE game_positions (  -- It follows from the two tables above: see `position_index.py`.
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, move INTEGER NOT NULL,
    position INTEGER NOT NULL,  -- a hash of the size and the lines after that move
    side INTEGER NOT NULL, lead INTEGER NOT NULL,  -- of the player to move
    PRIMARY KEY (game, move)
) WITHOUT ROWID;
CREATE INDEX games_by_position ON game_positions (position);
CREATE TABLE notes (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, move INTEGER NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (game, move)
) WITHOUT ROWID;
CREATE TABLE variations (  -- a row for each move
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
    parent INTEGER,  -- the number of the row before it, unless that move is the game's own
    move INTEGER NOT NULL, line TEXT NOT NULL, note TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
"""

_TOURNAMENTS = f"""
CREATE TABLE tournaments (
    tournament TEXT PRIMARY KEY, title TEXT NOT NULL, system TEXT NOT NULL, size TEXT NOT NULL,
    {_DELETION}
) WITHOUT ROWID;
CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE, entrant TEXT NOT NULL,
    number INTEGER NOT NULL,  -- It only puts them in order, as in the tables below.
    player TEXT, name TEXT NOT NULL, is_here INTEGER NOT NULL,
    member TEXT,  -- their id in the last room that they played in
    {_DELETION},
    PRIMARY KEY (tournament, entrant)
) WITHOUT ROWID;
CREATE TABLE rounds (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE, round TEXT NOT NULL,
    number INTEGER NOT NULL, {_DELETION},
    PRIMARY KEY (tournament, round)
) WITHOUT ROWID;
CREATE TABLE pairings (
    tournament TEXT NOT NULL, pairing TEXT NOT NULL, round TEXT NOT NULL, number INTEGER NOT NULL,
    first_entrant TEXT NOT NULL,
    second_entrant TEXT,  -- NULL for a bye
    result TEXT,
    PRIMARY KEY (tournament, pairing),
    FOREIGN KEY (tournament, round) REFERENCES rounds ON DELETE CASCADE,
    FOREIGN KEY (tournament, first_entrant) REFERENCES entrants ON DELETE CASCADE,
    FOREIGN KEY (tournament, second_entrant) REFERENCES entrants ON DELETE CASCADE
) WITHOUT ROWID;
"""

_KEPT_APART = """
CREATE TABLE kept_apart (  -- two entrants who are not to be paired, the lesser id first
    tournament TEXT NOT NULL, entrant TEXT NOT NULL, other_entrant TEXT NOT NULL,
    PRIMARY KEY (tournament, entrant, other_entrant),
    FOREIGN KEY (tournament, entrant) REFERENCES entrants ON DELETE CASCADE,
    FOREIGN KEY (tournament, other_entrant) REFERENCES entrants ON DELETE CASCADE
) WITHOUT ROWID;
"""

_PUZZLE_SETS = f"""
CREATE TABLE puzzle_sets (
    puzzle_set TEXT PRIMARY KEY, title TEXT NOT NULL,
    is_received INTEGER NOT NULL,  -- It came in a file, to be solved.
    {_DELETION}
) WITHOUT ROWID;
CREATE TABLE puzzles (
    puzzle_set TEXT NOT NULL REFERENCES puzzle_sets ON DELETE CASCADE, puzzle TEXT NOT NULL,
    number INTEGER NOT NULL, size TEXT NOT NULL, aim TEXT NOT NULL, question TEXT NOT NULL,
    {_DELETION},
    PRIMARY KEY (puzzle_set, puzzle)
) WITHOUT ROWID;
{_board("puzzle", "puzzles", "puzzle_set", "puzzle")}
CREATE TABLE puzzle_answers (
    puzzle_set TEXT NOT NULL, puzzle TEXT NOT NULL, line TEXT NOT NULL, margin INTEGER NOT NULL,
    PRIMARY KEY (puzzle_set, puzzle, line),
    FOREIGN KEY (puzzle_set, puzzle) REFERENCES puzzles ON DELETE CASCADE
) WITHOUT ROWID;
"""

_ROOM = "room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE"


def _terms(prefix: str) -> str:
    """Returns the columns for what two people in a room agree on before a game."""
    return f"""{prefix}size TEXT, {prefix}clock_seconds INTEGER, {prefix}clock_increment INTEGER,
    {prefix}handicap INTEGER, {prefix}handicap_for TEXT"""


_ROOMS = f"""
CREATE TABLE rooms (
    room TEXT PRIMARY KEY,
    ticket TEXT UNIQUE,  -- of the window that holds it
    port INTEGER UNIQUE,  -- of the `serve` that holds it
    saved REAL NOT NULL, code TEXT NOT NULL, hosts_code TEXT NOT NULL,
    collections INTEGER NOT NULL,  -- always 0, here and in `tickets`.
    arrivals INTEGER NOT NULL,
    {_terms("first_")},  -- of a game that starts when the first guest comes
    {_terms("round_")}
) WITHOUT ROWID;
CREATE TABLE room_members (
    {_ROOM}, member TEXT NOT NULL, player TEXT, name TEXT NOT NULL, symbol TEXT NOT NULL,
    digest TEXT NOT NULL,  -- of their key
    is_host INTEGER NOT NULL, arrival INTEGER NOT NULL, earlier_game TEXT, last_game TEXT,
    offer_to TEXT, {_terms("offer_")},
    PRIMARY KEY (room, member)
) WITHOUT ROWID;
CREATE TABLE room_removed_keys (
    {_ROOM}, number INTEGER NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE TABLE room_games (
    {_ROOM}, game TEXT NOT NULL, {_terms("")}, status TEXT NOT NULL, first TEXT NOT NULL,
    ties INTEGER NOT NULL, undos INTEGER NOT NULL, ending TEXT, winner TEXT,
    asker TEXT, wish TEXT, is_declined INTEGER,  -- the question that one player has asked
    fixture TEXT NOT NULL,  -- its label, in a tournament
    PRIMARY KEY (room, game)
) WITHOUT ROWID;
CREATE TABLE room_seats (
    room TEXT NOT NULL, game TEXT NOT NULL, colour TEXT NOT NULL, member TEXT NOT NULL,
    player TEXT, name TEXT NOT NULL, symbol TEXT NOT NULL, seconds REAL NOT NULL,
    seal TEXT, hand TEXT, salt TEXT,  -- of the toss
    PRIMARY KEY (room, game, colour),
    FOREIGN KEY (room, game) REFERENCES room_games ON DELETE CASCADE
) WITHOUT ROWID;
{_board("room_game", "room_games", "room", "game")}
CREATE TABLE room_fixtures (  -- a tournament's games that still need a result
    {_ROOM}, number INTEGER NOT NULL, label TEXT NOT NULL,
    first_member TEXT, first_player TEXT, first_name TEXT NOT NULL,
    second_member TEXT, second_player TEXT, second_name TEXT NOT NULL,
    PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE TABLE room_byes (
    {_ROOM}, number INTEGER NOT NULL, member TEXT, player TEXT, name TEXT NOT NULL,
    PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE TABLE room_dropped_games (  -- that lost their label in play, and may get it back
    {_ROOM}, number INTEGER NOT NULL, game TEXT NOT NULL, label TEXT NOT NULL,
    PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE TABLE room_reports (  -- Only release 0.2.0's class table used this and the next.
    {_ROOM}, member TEXT NOT NULL, player TEXT, name TEXT NOT NULL, PRIMARY KEY (room, member)
) WITHOUT ROWID;
CREATE TABLE room_report_counts (  -- of a lesson's stars, or of a theme's solved puzzles
    room TEXT NOT NULL, member TEXT NOT NULL, kind TEXT NOT NULL, item TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (room, member, kind, item),
    FOREIGN KEY (room, member) REFERENCES room_reports ON DELETE CASCADE
) WITHOUT ROWID;
"""

_TICKETS = """
CREATE TABLE tickets (  -- `tickets.Ticket` explains these columns.
    ticket TEXT PRIMARY KEY, player TEXT, name TEXT NOT NULL, symbol TEXT NOT NULL,
    code TEXT NOT NULL, key TEXT NOT NULL, secret TEXT NOT NULL, room TEXT NOT NULL,
    is_nearby INTEGER NOT NULL, port INTEGER NOT NULL, game TEXT NOT NULL,
    tournament TEXT NOT NULL, clock_seconds INTEGER, clock_increment INTEGER,
    collections INTEGER NOT NULL, has_arranged INTEGER NOT NULL, has_left INTEGER NOT NULL,
    used REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE ticket_urls (
    ticket TEXT NOT NULL REFERENCES tickets ON DELETE CASCADE, number INTEGER NOT NULL,
    url TEXT NOT NULL,
    PRIMARY KEY (ticket, number)
) WITHOUT ROWID;
"""

_SUBJECTS = (
    _TRASH,
    _PLAYERS,
    _GAMES,
    _TOURNAMENTS,
    _PUZZLE_SETS,
    _ROOMS,
    _TICKETS,
)

_CLASSES = f"""
CREATE TABLE classes (
    class TEXT PRIMARY KEY, title TEXT NOT NULL, changed REAL NOT NULL,
    opened REAL NOT NULL DEFAULT 0,  -- when it was last chosen
    {_DELETION}
) WITHOUT ROWID;
CREATE TABLE pupils (  -- Each is in `players` too, which has their name.
    player TEXT PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    namesake INTEGER NOT NULL,  -- from 1, among those of their name in the class
    listed TEXT NOT NULL,  -- a digest of the name that their list had, which outlasts a renaming
    first_picture TEXT NOT NULL, second_picture TEXT NOT NULL, is_archived INTEGER NOT NULL,
    changed REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX pupils_by_class ON pupils (class);
"""

_TRIES = """
CREATE TABLE tries (  -- `players.tries.Try` explains these. The key suits counting by item.
    player TEXT NOT NULL, item TEXT NOT NULL, try TEXT NOT NULL, tried REAL NOT NULL,
    ending TEXT NOT NULL, wrong_line TEXT, lines_before INTEGER NOT NULL,
    PRIMARY KEY (player, item, try)
) WITHOUT ROWID;
"""

_SIGNING_IN = """
ALTER TABLE rooms ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE room_members ADD COLUMN first_picture TEXT;
ALTER TABLE room_members ADD COLUMN second_picture TEXT;
CREATE TABLE pupil_keys (  -- on the teacher's computer: see `pupil_keys.py`
    player TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (player, key)
) WITHOUT ROWID;
CREATE TABLE sign_ins (  -- on a child's computer. `sign_ins.SignInRecord` explains these columns.
    player TEXT NOT NULL, class TEXT NOT NULL, pupil TEXT NOT NULL, key TEXT NOT NULL,
    is_visitor INTEGER NOT NULL, ticket TEXT NOT NULL, since REAL NOT NULL,
    PRIMARY KEY (player, class)
) WITHOUT ROWID;
CREATE TABLE unsent_work (  -- of pupils who have signed out here, until their teacher has it
    piece TEXT PRIMARY KEY, class TEXT NOT NULL, pupil TEXT NOT NULL, key TEXT NOT NULL,
    work TEXT NOT NULL  -- as it is to be sent, in JSON
) WITHOUT ROWID;
"""

_TASKS = f"""
CREATE TABLE tasks (  -- a teacher's questions, and the work that she has sent
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, task TEXT NOT NULL,
    kind TEXT NOT NULL, title TEXT NOT NULL, lesson TEXT, given REAL NOT NULL,
    room TEXT,  -- in which it was current, until it was withdrawn
    is_explained INTEGER NOT NULL,
    PRIMARY KEY (class, task)
) WITHOUT ROWID;
CREATE INDEX tasks_by_id ON tasks (task);
CREATE TABLE task_problems (
    class TEXT NOT NULL, task TEXT NOT NULL, problem TEXT NOT NULL, item TEXT NOT NULL,
    size TEXT NOT NULL,  -- empty for a built-in puzzle
    aim TEXT, question TEXT NOT NULL,
    PRIMARY KEY (class, task, problem),
    FOREIGN KEY (class, task) REFERENCES tasks ON DELETE CASCADE
) WITHOUT ROWID;
{_board("task", "task_problems", "class", "task", "problem")}
CREATE TABLE task_answers (
    class TEXT NOT NULL, task TEXT NOT NULL, problem TEXT NOT NULL, line TEXT NOT NULL,
    margin INTEGER NOT NULL,
    PRIMARY KEY (class, task, problem, line),
    FOREIGN KEY (class, task, problem) REFERENCES task_problems ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE task_parts (  -- `club.tasks.Part` explains these columns.
    player TEXT NOT NULL, task TEXT NOT NULL, since REAL NOT NULL, line TEXT NOT NULL,
    lines_sent INTEGER NOT NULL,
    PRIMARY KEY (player, task)
) WITHOUT ROWID;
CREATE INDEX task_parts_by_task ON task_parts (task);
ALTER TABLE rooms ADD COLUMN is_eyes_up INTEGER NOT NULL DEFAULT 0;
"""

_KNOWN_ROOMS = """
CREATE TABLE known_rooms (  -- that this computer has been in
    digest TEXT NOT NULL,  -- of the room's name in the list
    fingerprint TEXT NOT NULL,  -- of the certificate of a computer that has held it
    PRIMARY KEY (digest, fingerprint)
) WITHOUT ROWID;
"""

_NEW_IN_VERSION_5 = (  # Every statement ends with a semicolon and a new line.
    _CLASSES,
    _TRIES,
    _SIGNING_IN,
    _TASKS,
    _KEPT_APART,
    _KNOWN_ROOMS,
)


_NEW_IN_VERSION_6 = """
CREATE TABLE pupil_codes (  -- see `pupil_codes.py`
    player TEXT NOT NULL, code TEXT NOT NULL,
    expires REAL NOT NULL,  -- 0 once it is spent. The row stays, so that no merge brings it back.
    PRIMARY KEY (player, code)
) WITHOUT ROWID;
ALTER TABLE rooms ADD COLUMN lets_browsers_in INTEGER NOT NULL DEFAULT 0;
"""

_NEW_IN_VERSION_7 = """
CREATE TABLE class_plans (  -- the ready lessons. A class's place is in the one that changed last.
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, plan INTEGER NOT NULL,
    part INTEGER NOT NULL, is_begun INTEGER NOT NULL, is_taught INTEGER NOT NULL,
    changed REAL NOT NULL,
    PRIMARY KEY (class, plan)
) WITHOUT ROWID;
"""


def create(db: Db) -> None:
    """Makes the tables, inside the caller's transaction, which `executescript` would commit."""
    create_version_3(db)
    add_later_tables(db)


def create_version_3(db: Db) -> None:
    _run(db, "".join(_SUBJECTS) + "PRAGMA user_version = 3")


def add_later_tables(db: Db, until: int = VERSION) -> None:
    """From version 3 on, each version only adds to the one before."""
    new = (_NEW_IN_VERSION_4, "".join(_NEW_IN_VERSION_5), _NEW_IN_VERSION_6, _NEW_IN_VERSION_7)
    for version, script in enumerate(new, 4):
        if version_of(db) < version <= until:
            _run(db, f"{script}PRAGMA user_version = {version}")


def _run(db: Db, script: str) -> None:
    for statement in script.split(";\n"):
        db.execute(statement)


def layout(db: Db) -> dict[str, dict[str, int]]:
    """Each table's columns, parents first. A column's number is its place in the key, or 0."""
    names = db.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    sql = "SELECT name, pk FROM pragma_table_info(?)"
    return {name: dict(db.execute(sql, [name])) for (name,) in names.fetchall()}


@cache
def tables() -> dict[str, dict[str, int]]:
    create(db := connect())
    return layout(db)


@cache
def key_of(table: str) -> tuple[str, ...]:
    return tuple(column for column, place in tables()[table].items() if place)


@cache
def tables_of(owner: str) -> list[str]:
    """Lists the tables whose rows belong to one `game`, `player` or the like, parents first."""
    return [table for table, columns in tables().items() if next(iter(columns)) == owner]


def columns_called(*names: str) -> list[tuple[str, str]]:
    """Each table and column that has one of these names, with or without a prefix."""
    pairs = ((table, column) for table, columns in tables().items() for column in columns)
    return [(table, column) for table, column in pairs if column.rpartition("_")[2] in names]
