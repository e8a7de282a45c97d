-- A board is a picture unless its player has chosen text, so those who had chosen pictures need no row.
DROP TABLE picture_viewers;
CREATE TABLE text_viewers (player INTEGER PRIMARY KEY) STRICT;

ALTER TABLE games ADD teaches INTEGER NOT NULL DEFAULT 0; -- its board shows the rules

-- The rules under which each person has won. An earlier win that names no rule is taken to be classic.
CREATE TABLE rules_won (
	player INTEGER NOT NULL,
	rule   INTEGER NOT NULL,
	PRIMARY KEY (player, rule)
) STRICT, WITHOUT ROWID;
WITH
	tracks(player, track) AS (
		SELECT player, track FROM stars
		UNION
		SELECT player, iif(day >= 20822 AND day NOT IN six_disk_days, (day - 20822) % 7, 0) FROM results)
INSERT INTO rules_won
SELECT player, CASE track WHEN 3 THEN 2 WHEN 4 THEN 3 WHEN 5 THEN 5 WHEN 6 THEN 4 ELSE 0 END FROM tracks
UNION
SELECT player, rule FROM rule_bests
UNION
SELECT value, rule FROM games, json_each('[' || replace(players, ' ', ',') || ']') WHERE won AND value != 0;

-- The fewest moves of each daily that has a standing.
CREATE TABLE day_bests (
	day  INTEGER PRIMARY KEY,
	best INTEGER NOT NULL
) STRICT;
INSERT INTO day_bests
SELECT day, daily_best(day, day IN six_disk_days) FROM (SELECT DISTINCT day FROM standings WHERE day > 0);

-- A week's moves are now those over the best.
UPDATE tallies SET moves = (
	SELECT coalesce(sum(max(0, moves - best)), 0) FROM standings JOIN day_bests USING (day)
	WHERE player = tallies.player AND server = tallies.server AND day > tallies.day - 7 AND day <= tallies.day)
WHERE period = 'week';
