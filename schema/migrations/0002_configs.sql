ALTER TABLE configs ADD COLUMN algorithm INTEGER NOT NULL DEFAULT 0;  -- a td.Algorithm
ALTER TABLE configs ADD COLUMN trace REAL NOT NULL DEFAULT 0;
ALTER TABLE configs ADD COLUMN eta REAL NOT NULL DEFAULT 1;
ALTER TABLE configs ADD COLUMN gamma_stable REAL;
ALTER TABLE configs ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0; -- the latest spec means something else by its problem's name or rules
ALTER TABLE configs ADD COLUMN dropped TEXT;                          -- why a race stopped it
ALTER TABLE studies ADD COLUMN parameters TEXT NOT NULL DEFAULT '{}'; -- JSON: the problem's swept parameters
