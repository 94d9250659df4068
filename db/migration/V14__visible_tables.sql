-- Guards the reporting views. To a snapshot from before a change copied a store's rows, the new table looks empty.
-- Such a snapshot does not see the table's row in pg_class either.
CREATE FUNCTION loadstone.require_visible(stored regclass) RETURNS boolean
    LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = stored) THEN
        RAISE serialization_failure USING
            MESSAGE = 'The store was rebuilt after this transaction began. Run the report again';
    END IF;
    RETURN true;
END $$;

GRANT EXECUTE ON FUNCTION loadstone.require_visible TO PUBLIC;
