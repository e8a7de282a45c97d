-- In games and contests, rule may now also be 3 star, 4 magnetic or 5 bicolour. A start or goal whose disks have
-- colours goes on with a slash and a letter for each disk, as in 'AAC/rrb'.

-- Each player's best unaided win at a rule's usual puzzle: the one with the most disks, then the fewest moves, then the least time.
-- The classic tower has its results in standings.
CREATE TABLE rule_bests (
	player INTEGER NOT NULL,
	rule   INTEGER NOT NULL,
	disks  INTEGER NOT NULL,
	moves  INTEGER NOT NULL,
	millis INTEGER NOT NULL,
	PRIMARY KEY (player, rule)
) STRICT, WITHOUT ROWID;
