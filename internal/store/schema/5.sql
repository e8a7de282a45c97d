-- What each ranked player is called in a server, as of their latest result there.
-- A racer's name is in their entry, and goes with the race.
CREATE TABLE names (
	player INTEGER NOT NULL,
	server INTEGER NOT NULL,
	name   TEXT    NOT NULL,
	PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;
