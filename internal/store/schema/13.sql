-- A homework has a deadline apart from its close, and an attempt is late if it came after that.
ALTER TABLE contests RENAME late_from TO deadline;
UPDATE contests SET deadline = closes WHERE deadline = 0;
ALTER TABLE attempts DROP late;

ALTER TABLE contests ADD erased INTEGER NOT NULL DEFAULT 0; -- students who had handed in, and were then forgotten
