/* The share of runs within each bound. Theorem 2 is (2σ√(ln(1/δ))/(m√N) + √bound)², with
   the bound for unprojected iterates. Here σ = 1 + (1 + β)·radius and m = (1 − β)·5/8. */
WITH bounds AS (
  SELECT s.config_id, s.label, s.radius, s.steps, s.mse_reg, s.bound, s.bound_hp,
         pow(2 * (1 + (1 + s.beta) * s.radius) * sqrt(ln(20) / (s.steps - s.k)) / ((1 - s.beta) * 0.625) + sqrt(free.bound), 2) AS printed
  FROM summary AS s JOIN summary AS free USING (sweep, steps)
  WHERE sweep = 'e-coverage' AND free.radius IS NULL AND s.radius IS NOT NULL
)
SELECT b.label, b.radius, b.steps, mse_reg, printed, avg(sq_error_reg <= printed) AS within_printed,
       bound, bound_hp, avg(sq_error_reg <= bound_hp) AS within_bound_hp
FROM bounds AS b JOIN results USING (config_id)
GROUP BY config_id
ORDER BY b.radius, b.steps;
