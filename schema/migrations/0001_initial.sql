-- The tables are private; views.sql has the public schema.
-- Everything here must work in a stock SQLite 3.37. Times are Unix milliseconds.

-- One row: the database's identity and its latest coordinator, which is alive
-- only while it holds the lock file.
CREATE TABLE coordinator (
  database_id TEXT NOT NULL,
  term        INTEGER NOT NULL DEFAULT 0, -- counts the coordinators so far
  serving     INTEGER NOT NULL DEFAULT 0, -- 0 once it takes no more sweeps
  serves_all  INTEGER NOT NULL DEFAULT 0,
  host        TEXT NOT NULL DEFAULT '',
  pid         INTEGER NOT NULL DEFAULT 0,
  address     TEXT NOT NULL DEFAULT '',
  version     TEXT NOT NULL DEFAULT '',
  workers     TEXT NOT NULL DEFAULT '[]'  -- JSON, as of the last heartbeat
) STRICT;
INSERT INTO coordinator (database_id) VALUES (lower(hex(randomblob(8))));

CREATE TABLE sweeps (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  name       TEXT NOT NULL UNIQUE,
  parent_id  INTEGER NOT NULL,           -- the sweep whose leaders this one confirms, or 0
  spec       TEXT NOT NULL,              -- spec to delta are those of the latest submission
  overrides  TEXT NOT NULL,              -- JSON
  version    TEXT NOT NULL,
  priority   INTEGER NOT NULL,
  delta      REAL NOT NULL,
  seeds      TEXT NOT NULL DEFAULT '',   -- every seed ever asked for, as ranges
  state      TEXT NOT NULL CHECK (state IN ('planning', 'active', 'paused', 'cancelled', 'done', 'failed')),
  term       INTEGER NOT NULL DEFAULT -1, -- of the coordinator it was last offered to
  runs       INTEGER NOT NULL DEFAULT 0,
  diverged   INTEGER NOT NULL DEFAULT 0,
  run_rate   REAL NOT NULL DEFAULT 0,    -- runs a second
  work_rate  REAL NOT NULL DEFAULT 0,    -- estimated seconds of work finished a second
  submitter  INTEGER NOT NULL DEFAULT 0, -- its process id
  created    INTEGER NOT NULL,
  submitted  INTEGER NOT NULL            -- rises with every submission to the database
) STRICT;

CREATE TABLE problems (
  id        TEXT PRIMARY KEY,
  chain_id  TEXT NOT NULL,               -- the same for all feature maps over one chain
  states    INTEGER NOT NULL,
  dim       INTEGER NOT NULL,
  rank      INTEGER NOT NULL,
  condition REAL,
  mu_b      REAL,
  phi_max   REAL,
  r_max     REAL,
  logged    INTEGER NOT NULL,
  notes     TEXT NOT NULL                -- JSON
) STRICT, WITHOUT ROWID;

-- The encoded process, so that a coordinator needs no file but this one.
CREATE TABLE problem_pieces (
  id         INTEGER PRIMARY KEY,        -- in order
  problem_id TEXT NOT NULL,
  data       BLOB NOT NULL
) STRICT;

-- A study is one problem within one sweep. One whose sweep is gone is being removed.
CREATE TABLE studies (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  sweep_id   INTEGER NOT NULL,
  problem_id TEXT NOT NULL,
  given_name TEXT NOT NULL,              -- as in the spec
  name       TEXT NOT NULL,              -- with @2, @3, ... where another problem had it first
  delta      REAL NOT NULL,              -- that the stored bounds were computed with
  configs    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE discounts (
  study_id    INTEGER NOT NULL,
  beta        REAL NOT NULL,
  mu          REAL,
  gamma_max   REAL,                      -- at lambda = 0
  value_floor REAL,                      -- NULL where the true values are unknown
  PRIMARY KEY (study_id, beta)
) STRICT, WITHOUT ROWID;

CREATE TABLE configs (
  id             INTEGER PRIMARY KEY,
  study_id       INTEGER NOT NULL,
  label          TEXT NOT NULL,
  steps          INTEGER NOT NULL,
  beta           REAL NOT NULL,
  gamma          REAL NOT NULL,
  lambda         REAL NOT NULL,
  k              INTEGER NOT NULL,
  markov         INTEGER NOT NULL,
  skip           INTEGER NOT NULL,
  decay          REAL NOT NULL,
  "offset"       REAL NOT NULL,
  radius         REAL NOT NULL,          -- 0 for none
  theta0         REAL NOT NULL,
  gamma_rule     TEXT NOT NULL,
  lambda_rule    TEXT NOT NULL,
  k_rule         TEXT NOT NULL,
  skip_rule      TEXT NOT NULL,
  radius_rule    TEXT NOT NULL,
  gamma_max      REAL,
  mse_asymptotic REAL,
  bound          REAL,
  bound_total    REAL,
  bound_hp       REAL,
  bound_note     TEXT NOT NULL,
  mse_exact      REAL
) STRICT;
CREATE INDEX configs_by_study ON configs (study_id);

-- What `summary` shows of a configuration's runs, kept up to date as they arrive.
CREATE TABLE tallies (
  config_id      INTEGER PRIMARY KEY,
  runs           INTEGER NOT NULL DEFAULT 0,
  diverged       INTEGER NOT NULL DEFAULT 0,
  mse            REAL,
  mse_stderr     REAL,
  mse_reg        REAL,
  mse_reg_stderr REAL,
  msve           REAL,
  msve_stderr    REAL,
  mspbe          REAL,
  mspbe_stderr   REAL,
  seeds          TEXT NOT NULL DEFAULT '', -- those with a run, as ranges
  theta_seeds    TEXT NOT NULL DEFAULT '', -- those whose run was computed with store_theta
  sums           BLOB                      -- the running sums behind the means and standard errors
) STRICT;

-- Runs are only ever appended, in order of arrival, which fills pages whole and
-- writes each once. `spans` says whose they are.
CREATE TABLE runs (
  id           INTEGER PRIMARY KEY,
  sq_error     REAL,
  sq_error_reg REAL,
  msve         REAL,
  mspbe        REAL
);

-- Runs first_run, first_run + 1, ... are those of seeds first_seed, first_seed + 1, ...
CREATE TABLE spans (
  config_id  INTEGER NOT NULL,
  first_seed INTEGER NOT NULL,
  first_run  INTEGER NOT NULL,
  runs       INTEGER NOT NULL,
  PRIMARY KEY (config_id, first_seed)
) STRICT, WITHOUT ROWID;

CREATE TABLE thetas (
  run_id INTEGER PRIMARY KEY,
  theta  TEXT NOT NULL                   -- JSON
) STRICT;

-- A plan is the work that one submission found missing, cut into blocks.
CREATE TABLE plans (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  sweep_id     INTEGER NOT NULL,
  fingerprint  TEXT NOT NULL,            -- of what was asked for
  nonce        INTEGER NOT NULL DEFAULT (random()),
  keep_theta   INTEGER NOT NULL,
  exact_only   INTEGER NOT NULL,
  jobs         INTEGER NOT NULL,
  runs         INTEGER NOT NULL,
  exact        INTEGER NOT NULL,
  seconds      REAL NOT NULL,            -- estimated, on one core
  jobs_done    INTEGER NOT NULL DEFAULT 0,
  runs_done    INTEGER NOT NULL DEFAULT 0,
  exact_done   INTEGER NOT NULL DEFAULT 0,
  seconds_done REAL NOT NULL DEFAULT 0,
  opened       INTEGER NOT NULL DEFAULT 0, -- jobs so far; the next is wave `wave` of the block after `block_id`
  wave         INTEGER NOT NULL DEFAULT 0,
  block_id     INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A block is some configurations that need the same seeds. Its job in wave w takes
-- the w-th seeds_per_job of them. Within a plan, blocks with more waves come first.
CREATE TABLE blocks (
  id               INTEGER PRIMARY KEY AUTOINCREMENT,
  plan_id          INTEGER NOT NULL,
  problem_id       TEXT NOT NULL,
  exact            INTEGER NOT NULL,
  waves            INTEGER NOT NULL,
  seeds            TEXT NOT NULL,
  seeds_per_job    INTEGER NOT NULL,
  seconds_per_seed REAL NOT NULL,
  configs          TEXT NOT NULL         -- JSON: their ids, in the order of the results
) STRICT;
CREATE INDEX blocks_by_plan ON blocks (plan_id);

-- The jobs that are open or have failed. A job is deleted as its results are stored.
CREATE TABLE jobs (
  id       INTEGER PRIMARY KEY,          -- plan_id << 32 | its place in the plan
  block_id INTEGER NOT NULL,
  wave     INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  failed   INTEGER NOT NULL DEFAULT 0,
  cause    TEXT NOT NULL DEFAULT ''
) STRICT;
