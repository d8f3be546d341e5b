/* The slope of log MSE on log t, by least squares, once the start is forgotten:
   where the steps add up to 200 or more. */
WITH settled AS (
  SELECT problem, beta, steps, ln(steps) AS x, ln(mse) AS y, ln(mse_exact) AS exact, bound / mse_exact AS slack
  FROM summary
  WHERE sweep = 'a-rate' AND steps * gamma >= 200
)
SELECT problem, beta, min(steps) AS from_steps,
       (avg(x * y) - avg(x) * avg(y)) / (avg(x * x) - avg(x) * avg(x)) AS slope,
       (avg(x * exact) - avg(x) * avg(exact)) / (avg(x * x) - avg(x) * avg(x)) AS exact_slope,
       min(slack) AS bound_over_mse
FROM settled
GROUP BY problem, beta
ORDER BY problem, beta;
