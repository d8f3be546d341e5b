/* The error of each average from each start. */
SELECT steps,
       max(mse) FILTER (WHERE theta0 = 1000 AND k = 0) AS far_full,
       max(mse) FILTER (WHERE theta0 = 1000 AND k > 0) AS far_tail,
       max(mse) FILTER (WHERE theta0 = 6 AND k = 0) AS near_full,
       max(mse) FILTER (WHERE theta0 = 6 AND k > 0) AS near_tail
FROM summary
WHERE sweep = 'b-forgetting'
GROUP BY steps
ORDER BY steps;
