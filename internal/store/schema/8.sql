ALTER TABLE games    ADD practice     INTEGER NOT NULL DEFAULT 0; -- it is an unranked game of its day's puzzle
ALTER TABLE contests ADD by_moderator INTEGER NOT NULL DEFAULT 0;

-- The days from 2027-01-04 on that someone has begun on an earlier release, whose puzzle had six disks.
CREATE TABLE six_disk_days (day INTEGER PRIMARY KEY) STRICT;
INSERT INTO six_disk_days SELECT day FROM games WHERE day >= 20822 UNION SELECT day FROM results WHERE day >= 20822;

CREATE TABLE settings (
	server             INTEGER PRIMARY KEY,
	announce_in        INTEGER NOT NULL, -- a channel, or 0
	announce_language  TEXT    NOT NULL,
	private_answers    INTEGER NOT NULL,
	moderator_contests INTEGER NOT NULL,
	announced_day      INTEGER NOT NULL DEFAULT 0 -- the last that has had its post
) STRICT;

-- The days whose daily has been won in a server, for its streak. They do not say by whom.
CREATE TABLE server_wins (
	server INTEGER NOT NULL,
	day    INTEGER NOT NULL,
	PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;
INSERT INTO server_wins
SELECT server, day FROM standings WHERE day > 0 AND server != 0
UNION
SELECT value, day FROM games, json_each('[' || replace(servers, ' ', ',') || ']') WHERE day > 0 AND won AND NOT retry AND value != 0;
