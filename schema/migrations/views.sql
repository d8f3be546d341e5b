{{/*
The public schema. It must work in a stock SQLite 3.37 with no extension, and DuckDB must parse it.
The columns of format 1 keep their places, and later axes and metrics follow from their tables.
CROSS JOIN fixes the order of the loops, so that a filter skips whole sweeps and configurations.
*/}}

{{define "configuration"}}w.name AS sweep, c.label, p.name AS problem, p.problem_id, c.id AS config_id
  {{- range .FirstAxes}},
  {{.Value}} AS {{.Name}}{{end}}
  {{- range .FirstAxes}}{{if .RuleName}},
  {{.Rule}} AS {{.RuleName}}{{end}}{{end}}{{end}}

{{define "later axes"}}{{range .LaterAxes}}{{.Value}} AS {{.Name}},
  {{if .RuleName}}{{.Rule}} AS {{.RuleName}}, {{end}}{{end}}p.parameters{{end}}

CREATE VIEW results AS
SELECT {{template "configuration" .}},
  s.first_seed + (r.id - s.first_run) AS seed,
  CASE WHEN r.sq_error > 1.7976931348623157e308 THEN 'diverged' ELSE 'ok' END AS status,
  r.sq_error, r.sq_error_reg, r.msve, r.mspbe,
  (SELECT theta FROM thetas WHERE run_id = r.id) AS theta,
  {{template "later axes" .}}{{range slice .RunColumns 4}}, r.{{.}}{{end}}
FROM studies p CROSS JOIN sweeps w CROSS JOIN configs c CROSS JOIN spans s CROSS JOIN runs r
WHERE w.id = p.sweep_id AND c.study_id = p.id AND s.config_id = c.id
  AND r.id >= s.first_run AND r.id < s.first_run + s.runs;

CREATE VIEW summary AS
SELECT {{template "configuration" .}},
  t.runs, t.diverged, t.mse, t.mse_stderr, t.mse_reg, t.msve, t.msve_stderr, t.mspbe, t.mspbe_stderr,
  c.gamma_max, c.mse_asymptotic, c.mse_exact, c.bound, c.bound_total, c.bound_hp,
  nullif(c.bound_note, '') AS bound_note, t.mse_reg_stderr,
  {{template "later axes" .}}, t.seeds, c.gamma_stable, c.dropped, c.in_spec,
  CASE WHEN p.superseded <> 0 OR c.superseded <> 0 THEN 1 ELSE 0 END AS superseded
  {{- range slice .Metrics 4}}, t.{{.Name}}, t.{{.StdErr}}{{end}}
FROM studies p CROSS JOIN sweeps w CROSS JOIN configs c CROSS JOIN tallies t
WHERE w.id = p.sweep_id AND c.study_id = p.id AND t.config_id = c.id;
