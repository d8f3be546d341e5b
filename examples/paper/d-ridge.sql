/* Plain TD against the best ridge and a fixed one, each at its best step size. */
WITH ranked AS (
  SELECT *, first_value(lambda) OVER (PARTITION BY problem, label, beta, steps ORDER BY mse_exact) AS best_lambda
  FROM summary
  WHERE sweep = 'd-ridge'
)
SELECT problem, label AS step_size, beta, steps,
       min(mse_exact) FILTER (WHERE lambda = 0) AS plain,
       min(mse_exact) FILTER (WHERE lambda > 0) AS best_ridge,
       best_lambda,
       min(mse_exact) FILTER (WHERE lambda = 0.1) AS "lambda_0.1"
FROM ranked
GROUP BY problem, label, beta, steps
ORDER BY problem, label, beta, steps;
