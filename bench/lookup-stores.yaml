# What the load benchmarks read: the items, and three stores to look up.
kind: source
name: ITEMS
table: {connection: ERP, name: erp.items}
fields: {DOC: char(10), ITEM: numc(6), POSTED: date, MATERIAL: char(18), VENDOR: char(10), PLANT: char(4), QTY: "dec(13,3)", AMOUNT: "dec(15,2)"}
---
kind: source
name: MAT_IN
table: {connection: ERP, name: erp.materials}
fields: {MATERIAL: char(18), MATL_GROUP: char(9), Z_APOREL: char(1), PRICE: "dec(15,2)"}
---
kind: store
name: MAT
type: master
key: [MATERIAL]
fields: {MATERIAL: char(18), MATL_GROUP: char(9), Z_APOREL: char(1), PRICE: "dec(15,2)"}
---
{kind: transformation, name: MAT, source: MAT_IN, target: MAT}
---
{kind: dtp, name: MAT, transformation: MAT}
---
kind: source
name: VEN_IN
table: {connection: ERP, name: erp.vendors}
fields: {VENDOR: char(10), COUNTRY: char(3), CITY: char(35)}
---
kind: store
name: VEN
type: master
key: [VENDOR]
fields: {VENDOR: char(10), COUNTRY: char(3), CITY: char(35)}
---
{kind: transformation, name: VEN, source: VEN_IN, target: VEN}
---
{kind: dtp, name: VEN, transformation: VEN}
---
kind: source
name: COND_IN
table: {connection: ERP, name: erp.conditions}
fields: {DOC: char(10), ITEM: numc(6), PLANT: char(4), GRP: char(4), RATE: "dec(15,2)"}
---
kind: store
name: COND
type: standard
key: [DOC, ITEM, PLANT, GRP]
fields: {DOC: char(10), ITEM: numc(6), PLANT: char(4), GRP: char(4), RATE: "dec(15,2)"}
---
{kind: transformation, name: COND, source: COND_IN, target: COND}
---
{kind: dtp, name: COND, transformation: COND}
