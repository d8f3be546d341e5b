/* Both errors, the ridge's slope over the decade before, and both bounds. */
WITH curves AS (
  SELECT problem, steps,
         max(mse_exact) FILTER (WHERE lambda = 0) AS plain,
         max(mse_exact) FILTER (WHERE lambda > 0) AS ridge,
         max(bound_total) FILTER (WHERE lambda = 0) AS plain_bound,
         max(bound_total) FILTER (WHERE lambda > 0) AS ridge_bound
  FROM summary
  WHERE sweep = 'd-ridge-rate'
  GROUP BY problem, steps
)
SELECT *, ln(ridge / lag(ridge) OVER (PARTITION BY problem ORDER BY steps)) / ln(10) AS ridge_slope
FROM curves
ORDER BY problem, steps;
