/* The share of runs within bound_hp, and the 95% quantile that a tight bound would equal. */
WITH runs AS (
  SELECT config_id, sq_error_reg, cume_dist() OVER (PARTITION BY config_id ORDER BY sq_error_reg) AS share
  FROM results
  WHERE sweep = 'e-coverage'
)
SELECT beta, lambda, steps, avg(sq_error_reg <= bound_hp) AS coverage,
       min(sq_error_reg) FILTER (WHERE share >= 0.95) AS quantile_95,
       bound_hp / min(sq_error_reg) FILTER (WHERE share >= 0.95) AS bound_over_quantile
FROM runs JOIN summary USING (config_id)
GROUP BY config_id
ORDER BY beta, lambda, steps;
