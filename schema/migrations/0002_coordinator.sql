ALTER TABLE coordinator DROP COLUMN workers;                           -- they are in the lock file, so that an idle coordinator writes no log
ALTER TABLE coordinator ADD COLUMN changed INTEGER NOT NULL DEFAULT 0; -- rises when the database is written, and so tells copies apart
