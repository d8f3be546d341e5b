{{/*
The public schema. It must work in a stock SQLite 3.37 with no extension, and DuckDB must parse it.
A released column keeps its place, so later ones go last.
CROSS JOIN fixes the order of the loops, so that a filter skips whole sweeps and configurations.
*/}}

{{define "configuration"}}w.name AS sweep, c.label, p.name AS problem, p.problem_id, c.id AS config_id,
  c.steps, c.beta, {{iterative "c.gamma"}} AS gamma, c.lambda, {{iterative "c.k"}} AS k,
  CASE WHEN c.online THEN 'online' WHEN c.markov THEN 'markov' ELSE 'iid' END AS sampling, c.skip,
  {{iterative "c.decay"}} AS decay, {{iterative `c."offset"`}} AS "offset",
  {{iterative "nullif(c.radius, 0)"}} AS radius, {{iterative "c.theta0"}} AS theta0,
  {{iterative "c.gamma_rule"}} AS gamma_rule, c.lambda_rule, {{iterative "c.k_rule"}} AS k_rule, c.skip_rule,
  {{iterative "c.radius_rule"}} AS radius_rule{{end}}

{{define "since format 2"}}CASE c.algorithm{{range $i, $name := .Algorithms}} WHEN {{$i}} THEN '{{$name}}'{{end}} END AS algorithm,
  c.trace, {{gradient "c.eta"}} AS eta, p.parameters{{end}}

CREATE VIEW results AS
SELECT {{template "configuration"}},
  s.first_seed + (r.id - s.first_run) AS seed,
  CASE WHEN r.sq_error > 1.7976931348623157e308 THEN 'diverged' ELSE 'ok' END AS status,
  r.sq_error, r.sq_error_reg, r.msve, r.mspbe,
  (SELECT theta FROM thetas WHERE run_id = r.id) AS theta,
  {{template "since format 2" .}}{{range slice .RunColumns 4}}, r.{{.}}{{end}}
FROM studies p CROSS JOIN sweeps w CROSS JOIN configs c CROSS JOIN spans s CROSS JOIN runs r
WHERE w.id = p.sweep_id AND c.study_id = p.id AND s.config_id = c.id
  AND r.id >= s.first_run AND r.id < s.first_run + s.runs;

CREATE VIEW summary AS
SELECT {{template "configuration"}},
  t.runs, t.diverged, t.mse, t.mse_stderr, t.mse_reg, t.msve, t.msve_stderr, t.mspbe, t.mspbe_stderr,
  c.gamma_max, c.mse_asymptotic, c.mse_exact, c.bound, c.bound_total, c.bound_hp,
  nullif(c.bound_note, '') AS bound_note, t.mse_reg_stderr,
  {{template "since format 2" .}}, c.gamma_stable, c.superseded, c.dropped
  {{- range slice .Metrics 4}}, t.{{.Name}}, t.{{.StdErr}}{{end}}
FROM studies p CROSS JOIN sweeps w CROSS JOIN configs c CROSS JOIN tallies t
WHERE w.id = p.sweep_id AND c.study_id = p.id AND t.config_id = c.id;
