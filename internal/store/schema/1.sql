CREATE TABLE games (
	id      INTEGER PRIMARY KEY,
	channel INTEGER NOT NULL,
	starter INTEGER NOT NULL,
	pegs    INTEGER NOT NULL,
	rule    INTEGER NOT NULL, -- 0 classic, 1 adjacent, 2 cyclic
	start   TEXT    NOT NULL, -- each disk's peg as a letter, smallest disk first
	goal    TEXT    NOT NULL,
	best    INTEGER NOT NULL,
	solo    INTEGER NOT NULL,
	private INTEGER NOT NULL,
	started INTEGER NOT NULL, -- Unix milliseconds
	touched INTEGER NOT NULL,
	history BLOB    NOT NULL, -- a byte for each move: from * 16 + to, with pegs from 0
	won     INTEGER NOT NULL,
	mover   INTEGER NOT NULL,
	players TEXT    NOT NULL, -- IDs, with spaces between
	undone  INTEGER NOT NULL,
	hints   INTEGER NOT NULL,
	hinted  INTEGER NOT NULL,
	board   INTEGER NOT NULL,
	rewinds INTEGER NOT NULL
) STRICT;

-- The server in which /hanoi was last registered, or '' if it is global.
CREATE TABLE registration (server TEXT NOT NULL) STRICT;
INSERT INTO registration VALUES ('');
