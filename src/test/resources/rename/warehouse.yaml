kind: library
name: $TOOLS
code: |
  FORM $family_of USING wanted TYPE $material-mat CHANGING family TYPE c.
    SELECT SINGLE family FROM /bi0/p$material INTO family WHERE mat = wanted AND objvers = 'A'.
  ENDFORM.
---
{kind: source, name: $MATS, file: {}, fields: {MAT: char(4), FAMILY: char(8), PRICE: int}}
---
kind: source
name: $ORDERS
file: {}
key: [DOC, ITEM]
fields: {DOC: char(6), ITEM: int, YEAR: numc(4), MAT: char(4), QTY: int, SEEN: char(1)}
appended: [SEEN]
exit: |
  FIELD-SYMBOLS <row> TYPE $orders.
  CASE i_datasource.
    WHEN '$ORDERS'.
      LOOP AT c_t_data ASSIGNING <row> WHERE qty > 0.
        <row>-seen = 'X'.
      ENDLOOP.
  ENDCASE.
---
kind: source
name: $MOVES
table: {connection: $ERP, name: public.$table, delta-field: STAMP}
key: [ID]
fields: {ID: int, MAT: char(4), QTY: int, STAMP: int}
---
{kind: store, name: $MATERIAL, type: master, key: [MAT], fields: {MAT: char(4), FAMILY: char(8), PRICE: int}}
---
kind: store
name: $SALES
type: standard
key: [DOC, ITEM]
fields: {DOC: char(6), ITEM: int, YEAR: numc(4), MAT: char(4), QTY: int, COST: int, SEEN: char(1)}
indexes: {BY_MAT: {fields: [MAT]}}
---
{kind: store, name: $STRICT, type: standard, key: [DOC, ITEM], fields: {DOC: char(6), ITEM: int, QTY: int, COST: int}}
---
{kind: store, name: $BOTH, type: union, of: [$SALES, $STRICT]}
---
{kind: store, name: $CUBE, type: cube, key: [FAMILY], fields: {FAMILY: char(8), QTY: int, COST: int}}
---
{kind: store, name: $RAW, type: write-optimized, fields: {DOC: char(6), QTY: int, RECORDMODE: char(1)}}
---
{kind: store, name: $TOTAL, type: cube, key: [YEAR], fields: {YEAR: numc(4), QTY: int}}
---
{kind: store, name: $STOCK, type: cube, key: [MAT], fields: {MAT: char(4), QTY: int}}
---
kind: store
name: $YEARS
type: cube
key: [YEAR]
fields: {YEAR: numc(4), QTY: int}
partitions: {field: YEAR, parts: {OLD: [{to: 2023}], NEW: others}}
---
{kind: store, name: $COPY, type: cube, key: [FAMILY], fields: {FAMILY: char(8), PRICE: int}}
---
{kind: transformation, name: $MATERIAL, source: $MATS, target: $MATERIAL}
---
kind: transformation
name: $SALES
source: $ORDERS
target: $SALES
lookups:
  M: {store: $MATERIAL, match: {MAT: MAT}, on-miss: error}
rules:
  COST: {formula: "QTY * M.PRICE"}
tests:
  ONE:
    input: [{DOC: T, ITEM: "1", MAT: A, QTY: "2"}]
    stores: {$MATERIAL: [{MAT: A, PRICE: "5"}]}
    expected: [{DOC: T, COST: "10", SEEN: X}]
---
kind: transformation
name: $STRICT
source: $ORDERS
target: $STRICT
lookups:
  M: {store: $MATERIAL, match: {MAT: MAT}, on-miss: error}
rules:
  COST: {lookup: M.PRICE}
---
kind: transformation
name: $CUBE
source: $SALES
target: $CUBE
rules:
  FAMILY:
    routine: PERFORM $family_of USING source_fields-mat CHANGING result.
  COST:
    routine: |
      SELECT SINGLE price FROM $material INTO result WHERE mat = source_fields-mat.
      result = result + source_fields-cost.
---
{kind: transformation, name: $RAW, source: $SALES, target: $RAW}
---
kind: transformation
name: $TOTAL
source: $BOTH
target: $TOTAL
end: |
  LOOP AT result_package ASSIGNING <result_fields>.
    <result_fields>-qty = nmax( val1 = <result_fields>-qty val2 = 2 ).
  ENDLOOP.
---
{kind: transformation, name: $STOCK, source: $MOVES, target: $STOCK}
---
{kind: transformation, name: $YEARS, source: $ORDERS, target: $YEARS}
---
{kind: transformation, name: $COPY, source: $MATS, target: $COPY}
---
{kind: dtp, name: $MATERIAL, transformation: $MATERIAL}
---
kind: dtp
name: $SALES
transformation: $SALES
semantic-key: [DOC]
errors: {handling: stack}
filter:
  YEAR:
    routine: |
      APPEND VALUE #( fieldname = 'YEAR' sign = 'I' option = 'GE' low = '2020' ) TO l_t_range.
---
{kind: dtp, name: $STRICT, transformation: $STRICT, package-size: 2, workers: 1}
---
{kind: dtp, name: $CUBE, transformation: $CUBE}
---
{kind: dtp, name: $RAW, transformation: $RAW}
---
{kind: dtp, name: $TOTAL, transformation: $TOTAL, filter: {INFOPROV: [$SALES]}}
---
{kind: dtp, name: $STOCK, transformation: $STOCK, filter: {QTY: [{from: 1}]}}
---
{kind: dtp, name: $YEARS, transformation: $YEARS}
---
{kind: dtp, name: $COPY, transformation: $COPY, mode: full, repeat: replace}
---
kind: chain
name: $NIGHT
loads: [$MATERIAL, $SALES, $CUBE, $RAW, $TOTAL, $STOCK]
after: {$STOCK: [$RAW]}
schedule: "0 2 29 2 *"
