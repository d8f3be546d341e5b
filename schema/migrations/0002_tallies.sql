-- The means of roots. A tally that lacks a metric is recomputed from its runs as the migration ends.
ALTER TABLE tallies ADD COLUMN rmse REAL;
ALTER TABLE tallies ADD COLUMN rmse_stderr REAL;
ALTER TABLE tallies ADD COLUMN rmsve REAL;
ALTER TABLE tallies ADD COLUMN rmsve_stderr REAL;
ALTER TABLE tallies ADD COLUMN rmspbe REAL;
ALTER TABLE tallies ADD COLUMN rmspbe_stderr REAL;
