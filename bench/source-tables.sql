-- The tables that the load benchmarks read. They are the same at every run; :items and :conditions scale them.
DROP SCHEMA IF EXISTS erp CASCADE;
CREATE SCHEMA erp;

CREATE FUNCTION erp.pick(n bigint, salt int, range int) RETURNS int
  LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN (hashint8extended(n, salt) & 2147483647) % range;

CREATE TABLE erp.materials AS
SELECT lpad(n::text, 18, '0')::varchar(18)                          AS material,
       ('G' || erp.pick(n, 1, 400))::varchar(9)                     AS matl_group,
       (CASE erp.pick(n, 2, 4) WHEN 0 THEN 'N' ELSE 'Y' END)::varchar(1) AS z_aporel,
       (erp.pick(n, 3, 100000) / 100.0)::numeric(15, 2)             AS price
FROM generate_series(1, 200000) n;
ALTER TABLE erp.materials ADD PRIMARY KEY (material);

CREATE TABLE erp.vendors AS
SELECT lpad(n::text, 10, '0')::varchar(10)                                     AS vendor,
       ((ARRAY['CA', 'DE', 'US', 'IN', 'JP'])[1 + erp.pick(n, 4, 5)])::varchar(3) AS country,
       ('City ' || erp.pick(n, 5, 3000))::varchar(35)                          AS city
FROM generate_series(1, 50000) n;
ALTER TABLE erp.vendors ADD PRIMARY KEY (vendor);

-- About 2% of the items name a material or a vendor that does not exist.
CREATE TABLE erp.items AS
SELECT lpad((n / 4)::text, 10, '0')::varchar(10)                     AS doc,
       lpad((n % 4 * 10 + 10)::text, 6, '0')::varchar(6)             AS item,
       date '2021-01-01' + erp.pick(n, 6, 1826)                      AS posted,
       lpad((1 + erp.pick(n, 7, 204000))::text, 18, '0')::varchar(18) AS material,
       lpad((1 + erp.pick(n, 8, 51000))::text, 10, '0')::varchar(10) AS vendor,
       (1000 + erp.pick(n, 9, 40))::varchar(4)                       AS plant,
       (erp.pick(n, 10, 50000) / 1000.0)::numeric(13, 3)             AS qty,
       (erp.pick(n, 11, 5000000) / 100.0)::numeric(15, 2)            AS amount
FROM generate_series(0::bigint, :items - 1) n;
ALTER TABLE erp.items ADD PRIMARY KEY (doc, item);

-- A lookup table :conditions times the size of the load, of which five groups are wanted.
CREATE TABLE erp.conditions AS
SELECT doc, item, plant, ('GR' || g)::varchar(4) AS grp,
       (erp.pick(doc::bigint * 100 + item::int, 20 + g, 100000) / 100.0)::numeric(15, 2) AS rate
FROM erp.items, generate_series(1, :conditions) g
ORDER BY doc, item, plant, grp;
ALTER TABLE erp.conditions ADD PRIMARY KEY (doc, item, plant, grp);
