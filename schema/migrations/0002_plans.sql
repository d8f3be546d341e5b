ALTER TABLE configs RENAME COLUMN markov TO sampling;                 -- 0 iid, 1 markov, 2 online
ALTER TABLE configs ADD COLUMN in_spec INTEGER NOT NULL DEFAULT 1;    -- the latest spec asks for it, not just an exploratory override
ALTER TABLE studies ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0; -- the latest submission means another problem by its given_name
ALTER TABLE studies ADD COLUMN place INTEGER NOT NULL DEFAULT 0;      -- among the latest submission's problems, from 1; else 0
ALTER TABLE studies ADD COLUMN family TEXT NOT NULL DEFAULT '';       -- its name without the parameters, if it has any
ALTER TABLE sweeps ADD COLUMN spec_path TEXT NOT NULL DEFAULT '';     -- as typed at the latest submission
ALTER TABLE sweeps ADD COLUMN spec_runs REAL NOT NULL DEFAULT 0;      -- that the latest spec asks for at each t
ALTER TABLE plans ADD COLUMN follow_up INTEGER NOT NULL DEFAULT 0;    -- the next round is due once it and the plans before it are finished

-- The latest submission of a sweep, if it is a race.
CREATE TABLE races (
  sweep_id      INTEGER PRIMARY KEY,
  fingerprint   TEXT NOT NULL,           -- that all its plans have
  metric        TEXT NOT NULL,           -- metric to refine are as in the spec
  by_axes       TEXT NOT NULL,           -- JSON
  over_axes     TEXT NOT NULL,           -- JSON
  refine        INTEGER NOT NULL,
  round         INTEGER NOT NULL,        -- from 1
  rounds        INTEGER NOT NULL,
  seeds         INTEGER NOT NULL,        -- that the survivors have after this round
  exploratory   INTEGER NOT NULL,        -- its configurations are not in_spec
  entrants      INTEGER NOT NULL,
  survivors     INTEGER NOT NULL,
  later_runs    INTEGER NOT NULL,        -- the most that the rounds not yet planned can add
  later_seconds REAL NOT NULL,
  configs       TEXT NOT NULL            -- JSON: the ids that later rounds need
) STRICT;

-- Format 1 did not record which of a name's problems, or of a rule's values, was meant last: take the newest.
UPDATE studies SET superseded = 1 WHERE id NOT IN (SELECT max(id) FROM studies GROUP BY sweep_id, given_name);
UPDATE studies SET place = id WHERE NOT superseded;
UPDATE sweeps SET spec_runs = coalesce((SELECT total(t.runs) / count(DISTINCT steps)
  FROM studies s CROSS JOIN configs c ON c.study_id = s.id CROSS JOIN tallies t ON t.config_id = c.id
  WHERE s.sweep_id = sweeps.id AND NOT s.superseded), 0);
-- Nor which runs came of an override: take those at a t beyond the thorough ones, with under half their runs.
WITH lengths AS (
  SELECT study_id, steps, 2 * sum(runs) > max(sum(runs)) OVER (PARTITION BY study_id) AS thorough
  FROM configs JOIN tallies ON config_id = id GROUP BY study_id, steps)
UPDATE configs SET in_spec = 0 FROM (SELECT study_id AS study, max(steps) AS longest FROM lengths WHERE thorough GROUP BY study_id)
WHERE study_id = study AND steps > longest;
UPDATE configs SET superseded = 1 WHERE id IN (
  SELECT id FROM (
    SELECT id, max(id) OVER (PARTITION BY study_id, label, steps, beta, sampling, decay, "offset", theta0,
      gamma_rule, lambda_rule, k_rule, skip_rule, radius_rule) AS newest
    FROM configs WHERE skip_rule = 'auto' OR radius_rule = 'auto')
  WHERE id < newest);

-- Its runs were wrong where a ridge shrank the part of theta that changes no value, where a projection lost
-- its precision, and where large noise passed for divergence. A superseded of 2 is for good: they stay, and are run anew.
UPDATE configs SET superseded = 2, mse_asymptotic = NULL, mse_exact = NULL
WHERE theta0 <> 0 AND lambda > 0 AND study_id IN (SELECT s.id FROM studies s JOIN problems p ON p.id = problem_id WHERE rank < dim);
UPDATE configs SET superseded = 2 WHERE radius > 0 AND (gamma * lambda > 2 OR abs(theta0) > 1e6 * radius);
UPDATE configs SET superseded = 2
WHERE study_id IN (SELECT s.id FROM studies s JOIN problems p ON p.id = problem_id WHERE r_max > 1e4 * phi_max)
  AND id IN (SELECT config_id FROM tallies WHERE diverged > 0);

-- Its bounds were false under projection, and unproved for a log with no ridge.
-- A delta of 0 has the next submission compute a study's theory again.
UPDATE configs SET bound = NULL, bound_total = NULL, bound_hp = NULL, bound_note = 'run the spec again to compute the bounds'
WHERE radius > 0 OR lambda = 0 AND study_id IN (SELECT s.id FROM studies s JOIN problems p ON p.id = problem_id WHERE logged);
UPDATE studies SET delta = 0;
