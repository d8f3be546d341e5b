/* The error, scaled by the updates made and by the transitions seen: lower is more efficient. */
SELECT sampling, skip_rule, skip, steps, mse, mse_stderr,
       mse * steps AS per_update, mse * steps * skip AS per_transition
FROM summary
WHERE sweep = 'f-markov'
ORDER BY sampling, skip, steps;
