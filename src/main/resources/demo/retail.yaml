kind: source
name: DEMO_MATERIAL_FILE
description: Material file
file: {}
fields:
  MATERIAL: char(18) alpha
  DESCRIPTION: char(40)
  MATL_GROUP: char(12)
  PRICE: dec(11,2)
  PHASED_OUT: char(1)
---
kind: store
name: DEMO_MATERIAL
description: Materials
type: master
key: [MATERIAL]
fields:
  MATERIAL: char(18) alpha
  DESCRIPTION: char(40)
  MATL_GROUP: char(12)
  PRICE: dec(11,2)
  PHASED_OUT: char(1)
---
kind: transformation
name: DEMO_MATERIAL
description: Materials from their file
source: DEMO_MATERIAL_FILE
target: DEMO_MATERIAL
---
kind: dtp
name: DEMO_MATERIAL
description: Load materials
transformation: DEMO_MATERIAL
---
kind: source
name: DEMO_VENDOR_FILE
description: Vendor file
file: {}
fields:
  VENDOR: char(10) alpha
  COUNTRY: char(2)
  CITY: char(20)
---
kind: store
name: DEMO_VENDOR
description: Vendors
type: master
key: [VENDOR]
fields:
  VENDOR: char(10) alpha
  COUNTRY: char(2)
  CITY: char(20)
---
kind: transformation
name: DEMO_VENDOR
description: Vendors from their file
source: DEMO_VENDOR_FILE
target: DEMO_VENDOR
---
kind: dtp
name: DEMO_VENDOR
description: Load vendors
transformation: DEMO_VENDOR
---
kind: source
name: DEMO_SALES_FILE
description: Till receipts
file: {}
fields:
  DOC: char(10) alpha
  ITEM: numc(3)
  POSTED: date
  SHOP: char(4)
  MATERIAL: char(18) alpha
  VENDOR: char(10) alpha
  QUANTITY: int
  AMOUNT: dec(13,2)
---
kind: store
name: DEMO_SALES
description: Sales by receipt item
type: standard
key: [DOC, ITEM]
fields:
  DOC: char(10) alpha
  ITEM: numc(3)
  POSTED: date
  SHOP: char(4)
  MATERIAL: char(18) alpha
  MATL_GROUP: char(12)
  COUNTRY: char(2)
  CURRENCY: char(3)
  QUANTITY: int
  AMOUNT: dec(13,2)
  COST: dec(13,2)
---
kind: transformation
name: DEMO_SALES
description: Receipts with material group, vendor country and cost
source: DEMO_SALES_FILE
target: DEMO_SALES
lookups:
  MAT: {store: DEMO_MATERIAL, match: {MATERIAL: MATERIAL}, strategy: package}
  VEN: {store: DEMO_VENDOR, match: {VENDOR: VENDOR}}
rules:
  MATL_GROUP: {lookup: MAT.MATL_GROUP}
  COUNTRY: {lookup: VEN.COUNTRY}
  CURRENCY: {constant: EUR}
  COST: {formula: "QUANTITY * MAT.PRICE"}
---
kind: dtp
name: DEMO_SALES
description: Load sales
transformation: DEMO_SALES
package-size: 20000
---
kind: store
name: DEMO_REVENUE
description: Revenue by month, shop and material group
type: cube
key: [CALYEAR, CALMONTH, SHOP, MATL_GROUP]
fields:
  CALYEAR: numc(4)
  CALMONTH: numc(6)
  SHOP: char(4)
  MATL_GROUP: char(12)
  QUANTITY: int8
  AMOUNT: dec(17,2)
  COST: dec(17,2)
indexes:
  BY_SHOP: {fields: [SHOP]}
partitions:
  field: CALYEAR
  parts:
    Y2023: [2023]
    Y2024: [2024]
    Y2025: [2025]
    REST: others
---
kind: transformation
name: DEMO_REVENUE
description: The change log of sales, summed up
source: DEMO_SALES
target: DEMO_REVENUE
rules:
  CALYEAR: {field: POSTED, time: calyear}
  CALMONTH: {field: POSTED, time: calmonth}
---
kind: dtp
name: DEMO_REVENUE
description: Load the revenue cube by delta
transformation: DEMO_REVENUE
---
kind: source
name: DEMO_RETURNS_FILE
description: Returns as typed at the service desk
file: {}
fields:
  RETURN_NO: char(10) alpha
  MATERIAL: char(18) alpha
  QUANTITY: char(8)
  STATE: char(10)
---
kind: store
name: DEMO_RETURNS
description: Returns
type: standard
key: [RETURN_NO]
fields:
  RETURN_NO: char(10) alpha
  MATERIAL: char(18) alpha
  MATL_GROUP: char(12)
  QUANTITY: int
  STATE: char(10)
---
kind: transformation
name: DEMO_RETURNS
description: Returns, checked against the materials
source: DEMO_RETURNS_FILE
target: DEMO_RETURNS
lookups:
  MAT: {store: DEMO_MATERIAL, match: {MATERIAL: MATERIAL}, on-miss: error}
rules:
  MATL_GROUP: {lookup: MAT.MATL_GROUP}
tests:
  TYPING_MISTAKES:
    input:
      - {RETURN_NO: "1", MATERIAL: "7", QUANTITY: "2"}
      - {RETURN_NO: "2", MATERIAL: "8", QUANTITY: "2"}
      - {RETURN_NO: "3", MATERIAL: "7", QUANTITY: two}
    stores:
      DEMO_MATERIAL:
        - {MATERIAL: "7", MATL_GROUP: Tools}
    expected:
      - {RETURN_NO: "1", MATL_GROUP: Tools, QUANTITY: "2"}
    errors: [2, 3]
---
kind: dtp
name: DEMO_RETURNS
description: Load returns, with an error stack
transformation: DEMO_RETURNS
semantic-key: [RETURN_NO]
errors: {handling: stack}
