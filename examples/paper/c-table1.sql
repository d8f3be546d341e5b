/* Each method's error at four lengths, and its slope over the last decade. */
WITH curves AS (
  SELECT problem, label AS method,
         max(mse) FILTER (WHERE steps = 1e3) AS t_1e3,
         max(mse) FILTER (WHERE steps = 1e4) AS t_1e4,
         max(mse) FILTER (WHERE steps = 1e5) AS t_1e5,
         max(mse) FILTER (WHERE steps = 1e6) AS t_1e6
  FROM summary
  WHERE sweep = 'c-table1'
  GROUP BY problem, label
)
SELECT *, ln(t_1e6 / t_1e5) / ln(10) AS slope FROM curves ORDER BY problem, t_1e6;
