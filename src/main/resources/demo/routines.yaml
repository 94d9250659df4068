kind: source
name: DEMO_CONDITION_FILE
description: Purchasing conditions file
file: {}
fields:
  MATERIAL: char(18) alpha
  COND_TYPE: char(4)
  RATE: dec(5,2)
---
kind: store
name: DEMO_CONDITION
description: Discounts by material
type: standard
key: [MATERIAL, COND_TYPE]
fields:
  MATERIAL: char(18) alpha
  COND_TYPE: char(4)
  RATE: dec(5,2)
---
kind: transformation
name: DEMO_CONDITION
description: Discounts from their file
source: DEMO_CONDITION_FILE
target: DEMO_CONDITION
---
kind: dtp
name: DEMO_CONDITION
description: Load discounts
transformation: DEMO_CONDITION
---
kind: source
name: DEMO_ORDER_FILE
description: Purchase orders
file: {}
fields:
  ORDER_NO: char(10) alpha
  MATERIAL: char(18) alpha
  VENDOR: char(10) alpha
  QUANTITY: int
---
kind: store
name: DEMO_ORDER
description: Purchase orders, enriched by several routines
type: standard
key: [ORDER_NO]
fields:
  ORDER_NO: char(10) alpha
  MATERIAL: char(18) alpha
  VENDOR: char(10) alpha
  QUANTITY: int
  CITY: char(20)
  COUNTRY: char(2)
  MATL_GROUP: char(12)
  LIST_VALUE: dec(13,2)
  DISCOUNT: dec(5,2)
---
kind: transformation
name: DEMO_ORDER_CITY
description: Vendor lookup in an end routine
source: DEMO_ORDER_FILE
target: DEMO_ORDER
end: |
  TYPES: BEGIN OF ty_vendor,
           vendor TYPE /bic/oivendor,
           city   TYPE /bic/oicity,
         END OF ty_vendor.
  DATA lt_vendors TYPE STANDARD TABLE OF ty_vendor.
  FIELD-SYMBOLS <vendor> TYPE ty_vendor.

  CHECK RESULT_PACKAGE IS NOT INITIAL.
  SELECT vendor city FROM /bic/pdemo_vendor INTO TABLE lt_vendors
    FOR ALL ENTRIES IN RESULT_PACKAGE
    WHERE vendor = RESULT_PACKAGE-vendor AND objvers = 'A'.
  SORT lt_vendors BY vendor.

  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
    READ TABLE lt_vendors ASSIGNING <vendor> WITH KEY vendor = <result_fields>-vendor BINARY SEARCH.
    IF sy-subrc = 0.
      <result_fields>-city = <vendor>-city.
    ENDIF.
  ENDLOOP.
---
kind: dtp
name: DEMO_ORDER_CITY
description: "Orders: vendor lookup in an end routine"
transformation: DEMO_ORDER_CITY
package-size: 5000
---
kind: transformation
name: DEMO_ORDER_VALUE
description: A hashed table, filled in the start routine and read in a field routine
source: DEMO_ORDER_FILE
target: DEMO_ORDER
global: |
  TYPES: BEGIN OF ty_price,
           material TYPE /bic/oimaterial,
           price    TYPE /bic/oiprice,
         END OF ty_price.
  DATA gt_prices TYPE HASHED TABLE OF ty_price WITH UNIQUE KEY material.
start: |
  CHECK SOURCE_PACKAGE IS NOT INITIAL.
  SELECT material price FROM /bic/pdemo_material INTO TABLE gt_prices
    FOR ALL ENTRIES IN SOURCE_PACKAGE
    WHERE material = SOURCE_PACKAGE-material AND objvers = 'A'.
rules:
  LIST_VALUE:
    routine: |
      READ TABLE gt_prices ASSIGNING FIELD-SYMBOL(<price>) WITH TABLE KEY material = SOURCE_FIELDS-material.
      IF sy-subrc = 0.
        RESULT = SOURCE_FIELDS-quantity * <price>-price.
      ENDIF.
---
kind: dtp
name: DEMO_ORDER_VALUE
description: "Orders: hashed table per package"
transformation: DEMO_ORDER_VALUE
package-size: 5000
---
kind: transformation
name: DEMO_ORDER_COUNTRY
description: A CLASS-DATA buffer that outlives the package
source: DEMO_ORDER_FILE
target: DEMO_ORDER
global: |
  CLASS-DATA gt_vendors TYPE SORTED TABLE OF /bic/pdemo_vendor WITH UNIQUE KEY vendor.
start: |
  IF gt_vendors IS INITIAL.
    SELECT * FROM /bic/pdemo_vendor INTO TABLE gt_vendors WHERE objvers = 'A'.
  ENDIF.
rules:
  COUNTRY:
    routine: |
      RESULT = VALUE #( gt_vendors[ vendor = SOURCE_FIELDS-vendor ]-country OPTIONAL ).
---
kind: dtp
name: DEMO_ORDER_COUNTRY
description: "Orders: CLASS-DATA buffer"
transformation: DEMO_ORDER_COUNTRY
package-size: 5000
---
kind: transformation
name: DEMO_ORDER_DISCOUNT
description: A parallel cursor over each material's discounts
source: DEMO_ORDER_FILE
target: DEMO_ORDER
end: |
  DATA: lt_conditions TYPE STANDARD TABLE OF /bic/ademo_condition00,
        l_first       TYPE sy-tabix.

  CHECK RESULT_PACKAGE IS NOT INITIAL.
  SELECT * FROM /bic/ademo_condition00 INTO TABLE lt_conditions
    FOR ALL ENTRIES IN RESULT_PACKAGE WHERE material = RESULT_PACKAGE-material.
  SORT lt_conditions BY material.

  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
    READ TABLE lt_conditions TRANSPORTING NO FIELDS WITH KEY material = <result_fields>-material BINARY SEARCH.
    CHECK sy-subrc = 0.
    l_first = sy-tabix.
    LOOP AT lt_conditions ASSIGNING FIELD-SYMBOL(<condition>) FROM l_first.
      IF <condition>-material <> <result_fields>-material.
        EXIT.
      ENDIF.
      ADD <condition>-rate TO <result_fields>-discount.
    ENDLOOP.
  ENDLOOP.
---
kind: dtp
name: DEMO_ORDER_DISCOUNT
description: "Orders: parallel cursor"
transformation: DEMO_ORDER_DISCOUNT
package-size: 5000
---
kind: transformation
name: DEMO_ORDER_GROUP
description: One SELECT per row, as it is often written
source: DEMO_ORDER_FILE
target: DEMO_ORDER
end: |
  LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
    SELECT SINGLE matl_group FROM /bic/pdemo_material INTO <result_fields>-matl_group
      WHERE material = <result_fields>-material AND objvers = 'A'.
  ENDLOOP.
---
kind: dtp
name: DEMO_ORDER_UNBUFFERED
description: "Orders: SELECT per row, buffering off"
transformation: DEMO_ORDER_GROUP
package-size: 5000
buffering: off
---
kind: dtp
name: DEMO_ORDER_BUFFERED
description: "Orders: the same SELECT per row, buffering on"
transformation: DEMO_ORDER_GROUP
package-size: 5000
---
kind: store
name: DEMO_LAST_ORDER
description: Orders of materials that are being phased out
type: write-optimized
fields:
  ORDER_NO: char(10) alpha
  MATERIAL: char(18) alpha
  QUANTITY: int
---
kind: transformation
name: DEMO_LAST_ORDER
description: A start routine that filters by a master-data attribute
source: DEMO_ORDER_FILE
target: DEMO_LAST_ORDER
start: |
  DATA lt_phased_out TYPE HASHED TABLE OF /bic/oimaterial WITH UNIQUE KEY table_line.

  SELECT material FROM /bic/pdemo_material INTO TABLE lt_phased_out
    WHERE phased_out = 'X' AND objvers = 'A'.
  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
    IF NOT line_exists( lt_phased_out[ table_line = <source_fields>-material ] ).
      DELETE SOURCE_PACKAGE.
    ENDIF.
  ENDLOOP.
---
kind: dtp
name: DEMO_LAST_ORDER
description: "Orders: filtered by an attribute"
transformation: DEMO_LAST_ORDER
package-size: 5000
