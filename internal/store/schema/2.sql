ALTER TABLE games ADD picture  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD language TEXT    NOT NULL DEFAULT '';
ALTER TABLE games ADD day      INTEGER NOT NULL DEFAULT 0; -- days since 1970 for a daily, else 0
ALTER TABLE games ADD servers  TEXT    NOT NULL DEFAULT '';
ALTER TABLE games ADD batched  INTEGER NOT NULL DEFAULT 0;

-- A row for each player of each won game.
CREATE TABLE results (
	player INTEGER NOT NULL,
	day    INTEGER NOT NULL,
	game   INTEGER NOT NULL,
	PRIMARY KEY (player, day, game)
) STRICT, WITHOUT ROWID;

-- Each player's best unaided win in a server. Either day or disks is 0.
CREATE TABLE standings (
	player INTEGER NOT NULL,
	day    INTEGER NOT NULL,
	disks  INTEGER NOT NULL,
	server INTEGER NOT NULL,
	moves  INTEGER NOT NULL,
	millis INTEGER NOT NULL,
	PRIMARY KEY (player, day, disks, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX ranking ON standings (server, day, disks, moves, millis);
