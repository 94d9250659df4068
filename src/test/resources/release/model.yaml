# The model that ReleaseRecorder fills and records. It uses every kind of object, store, field, rule and routine.
kind: connection
name: ERP
url: jdbc:postgresql://erp.invalid/erp
---
kind: connection
name: LEGACY
url: jdbc:h2:mem:release
user: reader
---
kind: library
name: HELPERS
code: |
  FORM size_of USING amount TYPE p CHANGING size TYPE c.
    size = COND #( WHEN amount >= 100 THEN 'L' ELSE 'S' ).
  ENDFORM.
  FUNCTION z_shout IMPORTING text TYPE string EXPORTING loud TYPE string.
    loud = to_upper( text ).
  ENDFUNCTION.
  CLASS zcl_tax DEFINITION.
    PUBLIC SECTION.
      CLASS-METHODS doubled IMPORTING n TYPE i RETURNING VALUE(r) TYPE i.
  ENDCLASS.
  CLASS zcl_tax IMPLEMENTATION.
    METHOD doubled.
      r = n * 2.
    ENDMETHOD.
  ENDCLASS.
---
{kind: library, name: SHARED, code: CLASS zcl_notes DEFINITION SHARED MEMORY ENABLED. ENDCLASS.}
---
{kind: area, name: ZCL_NOTES_AREA, root: ZCL_NOTES}
---
kind: source
name: MATERIAL_FILE
file: {inbox: materials}
fields: {MATERIAL: char(4) alpha, DATEFROM: date, DATETO: date, TITLE: char(9), PRICE: "dec(7,2)"}
---
kind: store
name: 0MATERIAL
description: Größen & prices
type: master
key: [0MATERIAL]
fields: {0MATERIAL: char(4) alpha, TITLE: char(9), PRICE: "dec(7,2)"}
time-dependent: [PRICE]
---
{kind: transformation, name: MATERIALS, source: MATERIAL_FILE, target: 0MATERIAL}
---
{kind: dtp, name: MATERIALS, transformation: MATERIALS}
---
kind: source
name: RATE_FILE
file: {}
fields: {CURRENCY: char(3), DAY: date, RATE: float}
---
kind: store
name: RATES
type: master
key: [CURRENCY, DAY]
fields: {CURRENCY: char(3), DAY: date, RATE: float}
indexes:
  BY_RATE: {fields: [CURRENCY, RATE], unique: true}
---
{kind: transformation, name: RATES, source: RATE_FILE, target: RATES}
---
{kind: dtp, name: RATES, transformation: RATES, mode: full}
---
kind: source
name: SALES_FILE
file: {encoding: UTF-8, separator: ";", decimal: ",", date-order: DMY, empty-as: [N/A]}
fields:
  DOC: numc(4)
  POSTED: date
  CLOCK: time
  MATERIAL: char(4) alpha
  CURRENCY: char(3)
  QTY: int
  AMOUNT: dec(25,2)
  NOTE: string
  RECORDMODE: char(1)
---
kind: store
name: SALES
type: standard
key: [DOC, CALYEAR]
fields:
  DOC: numc(4)
  CALYEAR: numc(4)
  POSTED: date
  CLOCK: time
  MATERIAL: char(4) alpha
  QTY: int8
  AMOUNT: dec(25,2)
  COST: dec(9,2)
  RATE: float
  SIZE: char(1)
  ORIGIN: char(4)
  NOTE: string
indexes:
  BY_MATERIAL: {fields: [MATERIAL]}
partitions:
  field: CALYEAR
  parts: {OLD: [{to: 2023}], Y2024: [2024], REST: others}
---
kind: transformation
name: SALES
source: SALES_FILE
target: SALES
lookups:
  MAT: {store: 0MATERIAL, match: {MATERIAL: MATERIAL}, key-date: POSTED, on-miss: error, strategy: shared}
  FX: {store: RATES, match: {CURRENCY: CURRENCY}, latest: {DAY: POSTED}, where: {CURRENCY: [{not: XXX}]}}
rules:
  CALYEAR: {field: POSTED, time: calyear}
  QTY: {field: QTY, aggregation: sum}
  COST: {formula: "IF(QTY = 0, 0, QTY * MAT.PRICE)"}
  RATE: {lookup: FX.RATE}
  SIZE: {routine: "PERFORM size_of USING SOURCE_FIELDS-amount CHANGING RESULT."}
  ORIGIN: {constant: FILE}
global: |
  DATA title TYPE c LENGTH 9.
start: |
  DELETE SOURCE_PACKAGE WHERE note = 'void'.
end: |
  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields> WHERE note IS INITIAL.
    SELECT SINGLE title FROM /bi0/pmaterial INTO title WHERE material = <result_fields>-material AND objvers = 'A'.
    CHECK sy-subrc = 0.
    CALL FUNCTION 'Z_SHOUT' EXPORTING text = |{ title }| IMPORTING loud = <result_fields>-note.
  ENDLOOP.
---
kind: dtp
name: SALES
transformation: SALES
package-size: 4
workers: 2
filter:
  CURRENCY: [USD, {from: C, to: F}, {pattern: "G*"}, {not: DEM}]
  DOC: {routine: "APPEND VALUE #( sign = 'I' option = 'GT' low = '0000' ) TO l_t_range."}
semantic-key: [DOC]
errors: {handling: stack, limit: 10}
---
kind: store
name: REVENUE
type: cube
key: [CALYEAR, KIND]
fields: {CALYEAR: numc(4), KIND: char(4), AMOUNT: "dec(25,2)"}
---
kind: transformation
name: REVENUE
source: SALES
target: REVENUE
groups:
  SOLD: {KIND: {constant: SOLD}, AMOUNT: AMOUNT}
  COST: {KIND: {constant: COST}, AMOUNT: COST}
---
{kind: dtp, name: REVENUE, transformation: REVENUE}
---
kind: source
name: ERP_ITEMS
table: {connection: ERP, name: public.items, delta-field: CHANGED, safety-interval: 5}
key: [DOC]
fields: {DOC: numc(4), QTY: int, CHANGED: int8, ORIGIN: char(4)}
appended: [ORIGIN]
exit: |
  DELETE c_t_data WHERE qty = 0.
  LOOP AT c_t_data ASSIGNING FIELD-SYMBOL(<item>).
    <item>-origin = 'ERP'.
  ENDLOOP.
---
kind: store
name: ITEMS
type: write-optimized
fields: {DOC: numc(4), QTY: int8, ORIGIN: char(4)}
---
{kind: transformation, name: ITEMS, source: ERP_ITEMS, target: ITEMS}
---
{kind: dtp, name: ITEMS, transformation: ITEMS}
---
{kind: store, name: ALL_SALES, type: union, of: [SALES, ITEMS]}
---
kind: store
name: DOUBLES
type: write-optimized
fields: {DOC: numc(4), QTY: int}
---
kind: transformation
name: DOUBLES
source: ITEMS
target: DOUBLES
global-2: |
  DATA calls TYPE i.
expert: |
  calls += 1.
  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
    RESULT_FIELDS = CORRESPONDING #( <source_fields> ).
    RESULT_FIELDS-qty = zcl_tax=>doubled( RESULT_FIELDS-qty ).
    APPEND RESULT_FIELDS TO RESULT_PACKAGE.
  ENDLOOP.
---
{kind: dtp, name: DOUBLES, transformation: DOUBLES, buffering: "off"}
---
kind: source
name: STOCK_FILE
file: {}
fields: {PLANT: char(1), MATERIAL: char(4) alpha, QTY: int}
---
kind: store
name: STOCK
type: cube
key: [PLANT]
fields: {PLANT: char(1), QTY: int}
partitions:
  field: PLANT
  parts: {A: [A], REST: others}
---
{kind: transformation, name: STOCK, source: STOCK_FILE, target: STOCK}
---
{kind: dtp, name: STOCK, transformation: STOCK}
---
kind: store
name: PEAKS
type: standard
key: [MATERIAL]
fields: {MATERIAL: char(4) alpha, MOST: int, LEAST: int, TITLE: char(9), PLANT: char(1), QTY: int}
---
kind: transformation
name: PEAKS
source: STOCK_FILE
target: PEAKS
lookups:
  MAT: {store: 0MATERIAL, match: {MATERIAL: MATERIAL}, on-miss: error}
rules:
  MOST: {field: QTY, aggregation: max}
  LEAST: {field: QTY, aggregation: min}
  TITLE: {lookup: MAT.TITLE}
  PLANT: {initial: true}
  QTY: {no-update: true}
---
{kind: dtp, name: PEAKS, transformation: PEAKS, package-size: 1, workers: 1}
---
{kind: dtp, name: PEAKS_ON_SPARK, transformation: PEAKS, mode: full, workers: 64, engine: spark}
---
kind: chain
name: NIGHTLY
loads: [REVENUE, SALES, MATERIALS, RATES, ITEMS, DOUBLES]
after: {ITEMS: [SALES]}
schedule: "0 2 29 2 *"
deadline: "06:00"
time-zone: Europe/Berlin
---
{kind: chain, name: BY_HAND, loads: [PEAKS]}
