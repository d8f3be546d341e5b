/* The measured and the exact error at fractions of the limit. */
SELECT gamma, gamma / gamma_stable AS fraction, mse, mse_stderr, mse_exact
FROM summary
WHERE sweep = 'g-stability'
ORDER BY gamma;
