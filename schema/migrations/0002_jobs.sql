-- What an open job has done so far.
ALTER TABLE jobs ADD COLUMN early_runs INTEGER NOT NULL DEFAULT 0; -- stored before its end
ALTER TABLE jobs ADD COLUMN seconds_done REAL NOT NULL DEFAULT 0;  -- of its estimate

-- The saved state of a long job. That of a finished one stays, for a job with more steps to continue.
CREATE TABLE checkpoints (
  job_id     INTEGER PRIMARY KEY,
  sweep_id   INTEGER NOT NULL,
  trajectory TEXT NOT NULL,              -- the same for jobs that differ only in steps and k
  progress   REAL NOT NULL,              -- 1 once finished
  state      BLOB NOT NULL
) STRICT;
CREATE INDEX checkpoints_by_trajectory ON checkpoints (sweep_id, trajectory, progress);

-- The blocks of plans that were interrupted, and then replaced by another spec's.
CREATE TABLE set_aside (
  sweep_id INTEGER NOT NULL,
  seeds    TEXT NOT NULL,
  configs  TEXT NOT NULL                 -- JSON
) STRICT;
ALTER TABLE sweeps ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0; -- runs that those lacked when it was last done

-- The term of a coordinator without a port that one with a port has asked to step down.
ALTER TABLE coordinator ADD COLUMN relieved INTEGER NOT NULL DEFAULT 0;
