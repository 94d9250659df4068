-- A digest of the rules, routines and filter that a partition reload ran with; empty where it is not known.
ALTER TABLE loadstone.delta_ahead ADD COLUMN logic text NOT NULL DEFAULT '';
