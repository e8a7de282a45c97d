-- A homework has a deadline apart from its close, and an attempt is late if it came after that.
ALTER TABLE contests RENAME late_from TO deadline;
-- One that was closed early gets back the deadline that it announced.
UPDATE contests SET deadline = iif(kind = 1 AND opened + duration BETWEEN closes AND expires, opened + duration, closes) WHERE deadline = 0;
ALTER TABLE attempts DROP late;

ALTER TABLE contests ADD erased INTEGER NOT NULL DEFAULT 0; -- students who had handed in, and were then forgotten
