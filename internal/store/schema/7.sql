ALTER TABLE contests ADD title        TEXT    NOT NULL DEFAULT '';
ALTER TABLE contests ADD instructions TEXT    NOT NULL DEFAULT '';
ALTER TABLE contests ADD collects     INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entries ADD account     TEXT NOT NULL DEFAULT ''; -- a student's username
ALTER TABLE entries ADD fingerprint TEXT NOT NULL DEFAULT ''; -- of their program

-- The program of a student's attempt that counts, where the homework collects them.
CREATE TABLE programs (
	contest   INTEGER NOT NULL,
	player    INTEGER NOT NULL,
	file_name TEXT    NOT NULL,
	verdict   TEXT    NOT NULL,
	source    BLOB    NOT NULL,
	UNIQUE (contest, player)
) STRICT;
CREATE INDEX programs_by_player ON programs (player);
